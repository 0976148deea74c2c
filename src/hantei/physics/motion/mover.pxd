cimport cython
from hantei.geometry.native.inline cimport Whole, sqrt
from hantei.physics.motion.response cimport CollisionResponse
from hantei.physics.motion.depenetration cimport Depenetration
from hantei.physics.motion.frame cimport Frame
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.stops cimport side_of
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport Items, clamp

cdef double CURVE_STRIDE, MAX_COORDINATE, MAX_SPEED, PARALLEL, RADIANS_PER_DEGREE, TOUCH
cdef Whole MAX_BOUNCES, MAX_STRIDES, CEILING, CRUSHED, GROUND, LASTING, SOLID, WALL_LEFT
cdef Whole WALL_RIGHT, WEIGHTED, ZONE_GRAVITY

@cython.final
cdef class Mover(CollisionResponse):
    cdef Depenetration depenetration
    cdef Whole slot, pusher
    cdef Items nudged, place_in_nudged
    cdef bint in_step, walking, pressing
    cdef double offset_x, offset_y, pushed_x, pushed_y, gravity_x, gravity_y, origin_x, origin_y
    cdef double hit_x, hit_y, escape_x, escape_y

    cdef int load(self, Whole slot) except -1
    cdef bint has_weight(self, Whole slot, Frame frame) except -1
    cdef int place(self, double x, double y) except -1
    cdef double world_x(self) noexcept
    cdef double world_y(self) noexcept
    cdef int collect(self) except -1
    cdef bint cast(self, double dx, double dy) except -1
    cdef void note_nudge(self, Whole slot) except *
    cpdef void step(self, Whole slot) except *
    cdef int shift(self, Whole slot, double dx, double dy, Whole pusher) except -1
    cdef double rehearse(self, Whole slot, double dx, double dy, bint among_actors) except? -1e300
    cdef bint must_leave(self) except -1
    @cython.locals(was_crushed=bint)
    cdef bint depenetrate(self) except -1
    cdef void travel(self, double dx, double dy) except *
    cdef bint fly(self) except -1
    cdef Whole support(self) except? 987654321
    @cython.locals(curved=bint)
    cdef bint walk(self) except -1
    cdef bint land(self, Whole face) except -1
    @cython.locals(walkable=bint)
    cdef int stop_at_wall(self, double way) except -1
    cdef int stride(self, Whole face, double way, bint curved) except -1
    cdef void mark_bend(self) except *
    cdef int finish(self) except -1
    cdef void detect_floor(self) except *
    cdef int detect_sides(self) except -1
