cimport cython
from hantei.geometry.native.inline cimport Whole
from hantei.physics.state.bodies cimport Bodies

cdef double ROUNDING
cdef Whole TILTED

cdef double without_rounding(double component, double x, double y) noexcept

@cython.final
cdef class Frame:
    cdef double up_x, up_y
    cdef bint tilted

    cdef int of_actor(self, Bodies bodies, Whole slot) except -1
    cdef bint is_oblique(self) noexcept
    cdef double local_x(self, double x, double y) noexcept
    cdef double local_y(self, double x, double y) noexcept
    cdef double world_x(self, double x, double y) noexcept
    cdef double world_y(self, double x, double y) noexcept
