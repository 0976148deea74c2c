cimport cython
from hantei.geometry.native.inline cimport Whole

@cython.final
cdef class Texture:
    cdef readonly object surface
    cdef readonly Whole width, height, serial
    cdef readonly bint constant
    cdef object pixels, runs
    cdef size_t pixels_address, runs_address
    cdef int kinds
    cdef Texture mirrored

    cpdef void forget_pixels(self) except *

@cython.final
cdef class Timeline:
    cdef readonly list textures, ends
    cdef readonly Whole duration
    cdef readonly bint loop

    @cython.locals(low=Whole, high=Whole, end=Whole)
    cpdef Whole index(self, Whole step) except? 987654321
