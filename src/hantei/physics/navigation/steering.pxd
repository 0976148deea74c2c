cimport cython
from hantei.geometry.native.inline cimport Whole, floor_whole, reals, sqrt
from hantei.physics.navigation.clearance cimport Clearance
from hantei.physics.navigation.search cimport OPEN_GROUND, SEES_ROOT, SETTLED, Search

@cython.final
cdef class Steering:
    cdef Search search
    cdef Clearance clearance
    cdef double speed
    cdef readonly double vx, vy

    @cython.locals(count=Whole)
    cpdef void steer_all(self, object columns) except *
    cpdef void steer(self, double x, double y) except *
    @cython.locals(best=Whole, column=Whole, row=Whole, chunk=Whole, node=Whole, place=Whole)
    cdef bint steer_near_obstacle(self, double x, double y, Whole west, Whole north) except -1
    cdef bint comes_close(self, double x, double y, double dx, double dy) except -1
    cdef int head_for(self, double x, double y, double to_x, double to_y) except -1
