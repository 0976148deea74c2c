cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Reals, Whole, reals, sqrt

cdef double FAR

cdef class MinkowskiDifference:
    cdef bint is_box
    cdef double left, top, right, bottom, radius
    cdef Whole count, capacity, versions
    cdef object buffer
    cdef Reals corner_x, corner_y, face_x, face_y, reach
    cdef Hull hull_a, hull_b
    cdef public double nx, ny

    cdef int allocate(self, Whole capacity) except -1
    cdef void boxes(self, double left, double top, double right, double bottom) noexcept
    cpdef int pair(self, Hull a, Hull b) except -1
    cdef void add_edges(self, Hull a, Hull b) noexcept
    cpdef double distance(self, double x, double y) noexcept
    cdef double box_distance(self, double x, double y) noexcept
    cdef double outside_distance(self, double x, double y) noexcept
    cdef double past_start(self, Whole face, double x, double y) noexcept
    cdef double before_end(self, Whole face, double x, double y) noexcept
