cimport cython
from hantei.geometry.native.inline cimport Reals, Whole
from hantei.physics.motion.plans cimport Plans
from hantei.physics.state.table cimport Items, Table

cdef class Jams(Table):
    cdef Reals direction_x, direction_y
    cdef Plans plans
    cdef Items members

    cdef int bind(self) except -1
    cdef Whole add(self) except? 987654321
    cdef int clear(self) except -1
    cdef Whole root_of(self, Whole slot) except? 987654321
    cdef int join(self, Whole mover, Whole moved) except -1
    cdef int include_in(self, Whole slot, Whole row) except -1
    cdef bint find(self) except -1
    cdef double squared_length(self, Whole row) except? -1e300
    @cython.locals(failed=bint)
    cdef bint give_up_failures(self) except -1
