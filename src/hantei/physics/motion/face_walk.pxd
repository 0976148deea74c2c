cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole
from hantei.physics.motion.mover cimport Mover
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.motion.stretches cimport Stretches
from hantei.physics.state.space cimport Space

cdef double MAX_COORDINATE, ONE_WAY_UP, TOUCH, NEAR, CLEARANCE, LARGEST, FASTEST, STEEPEST
cdef Whole GROUND

@cython.final
cdef class FaceWalk:
    cdef Space space
    cdef Mover mover
    cdef Obstacles obstacles
    cdef Stretches stretches
    cdef double nx, ny, depth, low, high, room

    cdef void project(self, Hull hull, double side) noexcept
    cdef bint step(self, Whole slot) except -1
    @cython.locals(top=double, low=double, high=double, first=Whole, last=Whole)
    cdef bint walk_on_tops(self, Whole slot, double x, double y, double vx) except -1
    cdef Whole nearer(self, Whole best, Whole k, double x, double y) except? 987654321
    cdef bint stands_on(self, Whole slot, Whole k, double x, double y, double vx) except -1
    @cython.locals(both_boxes=bint)
    cdef bint walk(self, Whole slot, Whole floor, double x, double y, double vx) except -1
    @cython.locals(across=double)
    cdef void look_ahead(self, Whole slot, Whole floor, double x, double y, double vx) except *
    @cython.locals(nearest=double)
    cdef bint stays_outside(self, Whole k, double x, double y, double dx, double dy) except -1
    @cython.locals(underfoot=bint)
    cdef bint is_clear(self, Whole floor, double x, double y, double dx, double dy) except -1
