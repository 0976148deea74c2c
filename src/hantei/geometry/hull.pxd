cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, reals, sqrt

@cython.final
cdef class Hull:
    cdef readonly Whole count, fingerprint
    cdef readonly double radius, left, top, right, bottom
    cdef readonly bint is_box
    cdef Whole first, first_mirrored, version
    cdef readonly Hull base
    cdef object buffer
    cdef Reals x, y, nx, ny

    cdef int allocate(self, Whole count) except -1
    cdef int measure(self) except -1
    cdef double reach(self) noexcept
    cpdef void turn(self, Hull base, double cosine, double sine) except *
