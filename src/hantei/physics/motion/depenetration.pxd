cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, sqrt
from hantei.physics.motion.obstacles cimport Obstacles
from hantei.physics.state.space cimport Space

cdef double MAX_COORDINATE, MIN_SIZE, TOUCH
cdef Whole MAX_BOUNCES, SOLID, MAX_LAYERS, TURNS_AMONG_ACTORS

@cython.final
cdef class Depenetration:
    cdef Obstacles obstacles, center_test
    cdef Hull point
    cdef double from_x, from_y, moment, best
    cdef bint buried
    cdef public double x, y

    cdef bint find(self, double x, double y, bint was_crushed) except -1
    cdef double distance_to(self, double x, double y) except? -1e300
    cdef void march(self, double x, double y, double ux, double uy) except *
    cdef int offer(self, double x, double y) except -1
