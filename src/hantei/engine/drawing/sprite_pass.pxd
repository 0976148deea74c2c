cimport cython
from libc.math cimport isfinite
from hantei.engine.core.object_record cimport ObjectRecord, record_of
from hantei.geometry.native.inline cimport Whole
from hantei.media.graphics.sprite_list cimport Renderer
from hantei.media.graphics.texture cimport Texture
from hantei.media.graphics.viewport cimport Viewport, color_number, nearest_even, whole_degrees
from hantei.physics.body cimport Body, body_x, body_y, previous_x, previous_y

cdef Whole FLIP_X, FLIP_Y, NO_TINT, _WHITE

@cython.final
cdef class SpritePass:
    cdef object camera, base, default_draw, canvas
    cdef double blend
    cdef Whole now
    cdef Viewport view
    cdef Renderer batch
    cdef dict layers
    cdef list items, orders

    @cython.locals(body=Body)
    cpdef void add_bodies(self, list bodies) except *
    @cython.locals(record=ObjectRecord)
    cpdef void add_objects(self, dict records) except *
    @cython.locals(
        record=ObjectRecord, view=Viewport, number=Whole, own_visible=bint, own_place=bint,
        kind=object
    )
    cpdef void draw(self) except *
    @cython.locals(body=Body)
    cdef void draw_other(self, object item) except *
    cdef tuple layer(self, object parallax)
    @cython.locals(view=Viewport)
    cdef Viewport batched(self, object canvas)

cpdef object picture_source(object thing)

@cython.locals(
    alpha=double, scale=double, angle=double, x=double, y=double, dx=double, dy=double,
    color=Whole, flips=Whole, flash=Whole, turn=Whole, opacity=Whole, finite=bint
)
cdef void add_appearance(
    Viewport view, object thing, ObjectRecord record, Whole now, bint own_place
) except *
