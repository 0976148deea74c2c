cimport cython
from hantei.engine.core.object_record cimport record_of

cdef object Animation, _MISSING
cdef tuple _NAMES

@cython.final
cdef class Watched:
    cdef object name, value, heir
    cdef bint is_image

cpdef void watch_pictures(object kind, object base) except *
cdef bint _is_still(object image) except -1
