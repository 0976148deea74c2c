cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.mover cimport Mover
from hantei.physics.state.space cimport Space

cdef double TOUCH
cdef Whole MAX_CHAIN, BLOCKER, GROUND, SOLID

@cython.final
cdef class Pusher:
    cdef public Space space
    cdef Mover mover

    cpdef void step(self, Whole slot) except *
    cdef Whole crate_against(self, Whole slot, double dx, double dy) except? 987654321
    cdef bint lean(self, Whole slot, double vx, double left) except -1
    cdef int shift(self, Whole slot, double dx, double dy, Whole depth) except -1
    @cython.locals(rider=Whole)
    cdef int bring_along(self, object riders, double dx, double dy, Whole depth) except -1
    @cython.locals(other=Whole)
    cdef object riders_of(self, Whole slot)
    @cython.locals(gave_way=bint)
    cdef bint push(self, Whole slot, double dx, double dy, Whole depth) except -1
