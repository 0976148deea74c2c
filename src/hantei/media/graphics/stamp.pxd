cimport cython
from hantei.geometry.native.inline cimport Pixels, Whole, Wholes, floor_whole, pixels, prefetch_pixel, wholes
from hantei.physics.state.table cimport Items
from hantei.physics.swarms.members cimport Members

@cython.final
cdef class Stamps:
    cdef public object arrays
    cdef Pixels colors, keeps
    cdef Wholes layout
    cdef public bint blended
    cdef public Whole left, top, right, bottom
    cdef Whole pitch
    cdef Items waiting

    cpdef void draw(
        self, object target, Whole pitch, object clip, Members members, object choices,
        double shift_x, double shift_y, double zoom, double blend
    ) except *
    cdef void stamp(self, Pixels screen, Whole entry, Whole x, Whole y) except *
