cimport cython
from hantei.geometry.native.inline cimport Whole

cdef extern from "native/lights.h":
    void ht_unwrap_row(
        const unsigned char *polar, const unsigned int *places, unsigned char *to, Whole count
    ) noexcept
    void ht_light_area(
        size_t address, Whole pitch, Whole width, Whole height,
        unsigned long long ambient, const Whole *table, Whole count
    ) noexcept

@cython.locals(y=Whole)
cpdef void unwrap(
    const unsigned char[::1] polar, const unsigned int[:, :] places, unsigned char[:, ::1] levels
) except *
@cython.locals(address=size_t, pitch=Whole, table=Whole[::1], at=Whole)
cpdef void light_area(
    object surface, tuple area, unsigned long long ambient, list glows
) except *
cdef Whole _address_of(object array) except? 0
