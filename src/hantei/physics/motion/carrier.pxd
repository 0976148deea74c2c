cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.moving_obstacles cimport MovingObstacles
from hantei.physics.motion.plans cimport Plans
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport clamp

cdef double CURVE_STRIDE, MAX_COORDINATE, MAX_SQUEEZE, PARALLEL, TOUCH
cdef Whole MAX_BOUNCES, ALL_ACTORS, CRUSHED, LASTING, NO_ACTORS, PUSHERS, SOLID, UNMOVED

@cython.final
cdef class Carrier:
    cdef public Space space
    cdef Mover mover
    cdef MovingObstacles obstacles
    cdef Manifold manifold
    cdef Plans plans
    cdef double wanted_x, wanted_y, rate_x, rate_y, best, fastest, drive, floor_drive, x, y
    cdef double solid_x, solid_y, direction_x, direction_y
    cdef Whole floor
    cdef bint final

    cdef bint is_near_moving_solid(self, Whole slot) except -1
    cdef void find_ride(self, Whole slot, double x, double y) except *
    cdef double drive_of(self, Whole k) except? -1e300
    cdef bint leave_solids(self, Whole slot) except -1
    cdef bint sweep(self, Whole slot, double x, double y, Whole meets, bint final) except -1
    cdef bint drop_what_yields(self, double x, double y) except -1
    cdef void follow_pushers(self) except *
    cdef int crush(self, Whole slot, double time) except -1
    cdef int record(self, Whole face, double time, Whole flags) except -1
    cdef bint leads_into(self, Whole face, double dx, double dy) except -1
    cdef double speed_of(self, Whole face) except? -1e300
    cdef void offer(self, double dx, double dy) except *
    cdef bint choose_rate(self) except -1
    cdef int offer_in_direction(self) except -1
    @cython.locals(pushed=bint)
    cdef double press(self, double time) except? -1e300
