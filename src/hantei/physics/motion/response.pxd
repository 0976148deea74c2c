cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.energy cimport BounceEnergy
from hantei.physics.motion.frame cimport Frame
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.stops cimport StopRecorder
from hantei.physics.motion.manifold cimport Manifold
from hantei.physics.state.space cimport Space
from hantei.physics.state.table cimport clamp
from hantei.physics.tiles.cells cimport Cells

cdef double MAX_COORDINATE, PARALLEL, REST_SPEED, REST_STEPS
cdef Whole REBOUND, SENSOR, SPRUNG, SLIDE, FOLLOW, DROP

cdef class CollisionResponse:
    cdef public Space space
    cdef Obstacles obstacles
    cdef Frame frame
    cdef Manifold manifold
    cdef StopRecorder stops
    cdef BounceEnergy energy
    cdef public double x, y, time, vx, vy, bounce, min_up, spring, conveyor, grip
    cdef double rate_x, rate_y, end_x, end_y, wanted_x, wanted_y, out_x, out_y
    cdef bint weighted, bounced_by_gravity, came_to_rest
    cdef Whole footing

    cdef int set_heading(self, double rate_x, double rate_y) except -1
    cdef int read_floor(self, Whole face) except -1
    @cython.locals(cells=Cells)
    cdef int read_piece(self, Whole k) except -1
    cdef int spring_off(self, Whole face) except -1
    cdef int project(self, Whole how, Whole face, double dx, double dy) except -1
    @cython.locals(pushing=bint)
    cdef Whole response_to(self, Whole face) except? 987654321
    @cython.locals(better=bint)
    cdef void slide(self) except *
    cdef int halt(self) except -1
    @cython.locals(facing=bint)
    cdef int rebound(self, Whole face) except -1
    cdef int stay_in_range(self) except -1
