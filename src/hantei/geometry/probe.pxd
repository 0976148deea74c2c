cimport cython
from hantei.geometry.hull cimport Hull
from hantei.geometry.native.inline cimport Whole, sqrt
from hantei.geometry.minkowski cimport MinkowskiDifference

cdef double FAR, TOUCH

@cython.final
cdef class Probe(MinkowskiDifference):
    cdef readonly double time, leave, point_x, point_y
    cdef double enter, sink
    cdef double span_in, span_out, span_low, span_high
    cdef double other_nx, other_ny, behind, ahead

    cpdef bint meets(self, double x, double y, double dx, double dy) noexcept
    cdef bint cross(self, double x, double y, double dx, double dy) noexcept
    cdef bint cross_box(self, double x, double y, double dx, double dy) noexcept
    cdef bint cross_sharp(self, double x, double y, double dx, double dy, double inset) noexcept
    cdef bint cross_round(self, double x, double y, double dx, double dy, double radius) noexcept
    cdef bint touches(self, double x, double y) noexcept
    cdef bint touches_box(self, double x, double y) noexcept
    cdef bint touches_round(self, double x, double y) noexcept
    cpdef void locate(self, Hull a, double ax, double ay, Hull b, double bx, double by) noexcept
    cdef double furthest(self, Hull hull, double nx, double ny) noexcept
