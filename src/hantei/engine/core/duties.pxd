cimport cython
from hantei.engine.core.object_record cimport ObjectRecord, own_record
from hantei.geometry.native.inline cimport Whole

@cython.final
cdef class OptIn:
    cdef readonly object name, inherited
    cdef Whole duty

cdef list _opt_ins

cdef bint _is_inherited(object kind, object name) except -1
@cython.locals(duties=Whole, duty=Whole)
cdef Whole duties_of_class(object kind) except? 987654321
@cython.locals(duties=Whole, each=OptIn)
cdef Whole duties_gained(object kind, Whole known) except? 987654321
@cython.locals(duties=Whole, each=OptIn)
cdef Whole duties_in(object attributes) except? 987654321
