cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.physics.state.bodies cimport Bodies
from hantei.physics.state.table cimport Items

cdef double CELL
cdef Whole BLOCKER, SIDE

@cython.final
cdef class BlockerMap:
    cdef Bodies bodies
    cdef Items cells
    cdef Whole step
    cdef bint is_full

    cdef int clear(self) except -1
    cdef void mark(self, Whole slot) except *
    cdef bint is_clear(self, double left, double top, double right, double bottom) except -1
