cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, reals, sqrt

@cython.final
cdef class Hull:
    cdef readonly Whole count, fingerprint
    cdef readonly double radius, left, top, right, bottom
    cdef readonly bint is_box
    cdef Whole first, first_mirrored
    cdef object buffer
    cdef Reals x, y, nx, ny
