cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport clamp

cdef double CURVE_STRIDE, MAX_COORDINATE, MAX_SQUEEZE, PARALLEL, TOUCH
cdef Whole MAX_BOUNCES, MAX_CHAIN, CRUSHED, LASTING, SOLID

@cython.final
cdef class Carrier:
    cdef public Space space
    cdef Mover mover
    cdef Obstacles obstacles
    cdef Manifold manifold
    cdef double wanted_x, wanted_y, rate_x, rate_y, best, fastest
    cdef bint bounces

    cdef void find_wish(self, Whole slot) except *
    cdef bint is_near_motion(self, Whole slot) except -1
    cdef void carry(self, Whole slot, double wanted_x, double wanted_y) except *
    cdef bint leads_into(self, Whole face, double dx, double dy) except -1
    cdef double speed_of(self, Whole face) except? -1e300
    cdef void offer(self, double dx, double dy) except *
    cdef bint choose_rate(self) except -1
    cdef double press(self, double time) except? -1e300
