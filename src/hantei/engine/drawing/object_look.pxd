cimport cython
from libc.math cimport isfinite
from hantei.engine.core.object_record cimport ObjectRecord, record_of
from hantei.geometry.native.inline cimport Whole
from hantei.media.graphics.viewport cimport Viewport, color_number, nearest_even, whole_degrees

cdef Whole DRAW, NUMBERS, SOURCE, FLIPS, OFFSET, COLOR, EVERYTHING, FLIP_X, FLIP_Y, NO_TINT, _WHITE
cdef Whole NORMAL
cdef dict _PARTS

@cython.final
cdef class ObjectLook:
    cdef bint shared
    cdef list names
    cdef Whole computed, own, stale, flips, scale_flips, color, tint, flash, mode
    cdef object draw, parallax, source, style
    cdef double alpha, scale_x, scale_y, angle, dx, dy, anchor_x, anchor_y, pivot_x, pivot_y

    cdef int share_among(self, object kind) except -1
    cdef void forget(self) noexcept
    @cython.locals(attributes=dict, at=Py_ssize_t, part=Whole)
    cdef void select(self, object thing) except *
    cdef int read_draw(self, object thing, object default_draw) except -1
    @cython.locals(flash=Whole)
    cdef void add_to(
        self, Viewport view, object thing, ObjectRecord record, Whole now, bint ask
    ) except *
    cdef int add_blended(
        self, Viewport view, object thing, ObjectRecord record, Whole now, Whole flash, bint ask
    ) except -1
    @cython.locals(
        x=double, y=double, w=double, h=double, dx=double, dy=double, angle=double, turn=Whole,
        opacity=Whole
    )
    cdef int add_picture(
        self, Viewport view, object thing, ObjectRecord record, Whole now, Whole flash, bint ask
    ) except -1
    @cython.locals(x=double, y=double, angle=double, color=Whole, even=bint)
    cdef void add_outline(
        self, Viewport view, object thing, ObjectRecord record, Whole flash, bint ask
    ) except *
    @cython.locals(seen=bint, across=double, down=double)
    cdef int read_numbers(self, object thing) except -1
    cdef int read_style(self, object style) except -1

cdef object _turned_about(double pivot_x, double pivot_y, double x, double y, double angle)
cdef object _turned_with_body(ObjectRecord record, double x, double y, double angle)
cpdef object picture_source(object thing)
