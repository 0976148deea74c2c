cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole, sqrt

cpdef double speed_to_rise(double height, double gravity) except? -1e300

@cython.final
cdef class BounceEnergy:
    cdef public double gravity, vx, vy
    cdef double down_x, down_y, origin_x, origin_y, total

    cdef int begin(self, double gx, double gy, double x, double y, double vx, double vy) except -1
    cdef double rise(self, double speed) except? -1e300
    cdef double kinetic(self, double x, double y) except? -1e300
    cdef double pull_on(self, double nx, double ny) except? -1e300
    cdef int lose(
        self, double x, double y, double vx, double vy, double nx, double ny, double bounce
    ) except -1
    cpdef void settle(self, double x, double y, double vx, double vy) except *
