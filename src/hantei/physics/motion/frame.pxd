cimport cython

cdef double ROUNDING

cdef double without_rounding(double component, double x, double y) noexcept

@cython.final
cdef class Frame:
    cdef double up_x, up_y
    cdef bint tilted

    cdef bint is_oblique(self) noexcept
    cdef double local_x(self, double x, double y) noexcept
    cdef double local_y(self, double x, double y) noexcept
    cdef double world_x(self, double x, double y) noexcept
    cdef double world_y(self, double x, double y) noexcept
