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

cdef extern from "native/shadows.h":
    ctypedef struct Tables "ht_tables":
        Whole rays, columns, half, depth_steps
        const double *cosines
        const double *sines
        const double *angles
        const unsigned char *entering
        const unsigned char *leaving
        const unsigned short *falloff
    ctypedef struct Light "ht_light":
        double x, y, reach, zoom, seam, cone, angle, cone_edge
        Whole first, end
    void ht_cast_rays(
        const Tables *tables, const Light *light, const double *edges, Whole count, double *nearest
    ) noexcept
    void ht_shade(
        const Tables *tables, const Light *light, const double *nearest, unsigned char *polar
    ) noexcept

cdef Whole _BLUR_RAYS, _SOFT

@cython.final
cdef class Shader:
    cdef Tables tables
    cdef Light light
    cdef object arrays
    cdef double[::1] nearest
    cdef unsigned char[::1] polar
    cdef const unsigned int[:, ::1] places

    cdef void point_at(
        self, const double[::1] cosines, const double[::1] sines, const double[::1] angles,
        const unsigned char[:, ::1] entering, const unsigned char[:, ::1] leaving
    ) except *
    cpdef void cast(self, const double[:, ::1] edges, tuple place, tuple rays, double seam) except *
    cpdef void shade(self, const unsigned short[::1] falloff, tuple cone) except *
    @cython.locals(
        n=Whole, ray=Whole, most=double, reach=double, x=double, y=double,
        left=double, top=double, right=double, bottom=double
    )
    cpdef tuple lit_box(self, double face_depth)
    @cython.locals(y=Whole)
    cpdef void unwrap(self, Whole left, Whole top, unsigned char[:, ::1] levels) except *

@cython.locals(address=size_t, pitch=Whole, left=Whole, top=Whole, table=Whole[::1], at=Whole)
cpdef void light_area(
    object surface, tuple area, unsigned long long ambient, list glows
) except *
cdef void _describe(
    Whole *row, const unsigned char[:, ::1] levels, const unsigned short[:, ::1] palette
) except *
