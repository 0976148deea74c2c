cimport cython
from libc.math cimport isfinite
from hantei.engine.core.object_record cimport ObjectRecord, record_of
from hantei.geometry.native.inline cimport Whole
from hantei.media.graphics.viewport cimport Viewport, color_number, nearest_even, whole_degrees

cdef Whole DRAW, NUMBERS, SOURCE, FLIPS, OFFSET, COLOR, EVERYTHING, FLIP_X, FLIP_Y, NO_TINT, _WHITE
cdef dict _PARTS

@cython.final
cdef class ObjectLook:
    cdef bint shared
    cdef list names
    cdef Whole computed, own, stale, flips, color
    cdef object draw, parallax, source
    cdef double alpha, scale, angle, dx, dy

    cdef int share_among(self, object kind) except -1
    cdef void forget(self) noexcept
    @cython.locals(attributes=dict, at=Py_ssize_t, part=Whole)
    cdef void select(self, object thing) except *
    cdef int read_draw(self, object thing, object default_draw) except -1
    @cython.locals(x=double, y=double, flash=Whole, turn=Whole, opacity=Whole)
    cdef void add_to(
        self, Viewport view, object thing, ObjectRecord record, Whole now, bint ask
    ) except *
    @cython.locals(x=double, y=double, color=Whole)
    cdef int add_outline(
        self, Viewport view, object thing, ObjectRecord record, bint flash, bint ask
    ) except -1
    @cython.locals(seen=bint)
    cdef int read_numbers(self, object thing) except -1

cpdef object picture_source(object thing)
