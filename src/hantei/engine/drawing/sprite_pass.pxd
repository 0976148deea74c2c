cimport cython
from hantei.engine.core.object_record cimport ObjectRecord
from hantei.engine.drawing.object_look cimport ObjectLook
from hantei.geometry.native.inline cimport Whole
from hantei.media.graphics.sprite_list cimport Renderer
from hantei.media.graphics.viewport cimport Viewport, color_number
from hantei.physics.body cimport Body, body_x, body_y, previous_x, previous_y

cdef Whole _MIN_TO_SHARE

@cython.locals(bottom=double, lower=double)
cdef double feet_of(ObjectRecord record) except? -1

@cython.final
cdef class SpritePass:
    cdef object camera, base, default_draw, canvas, kind, framing, locked_on
    cdef double blend, pace_x, pace_y
    cdef Whole now
    cdef Viewport view
    cdef Renderer batch
    cdef dict layers, shared_looks
    cdef list items, orders, steadied
    cdef bint blinks, in_order, ask_visible, ask_place
    cdef ObjectLook look, kind_look

    cpdef void add(self, object order, object item) except *
    @cython.locals(body=Body)
    cpdef void add_bodies(self, list bodies) except *
    @cython.locals(record=ObjectRecord)
    cpdef void add_objects(self, dict records) except *
    cpdef void draw(self, object standing) except *
    cdef int draw_items(self, list items) except -1
    @cython.locals(
        record=ObjectRecord, body=Body, order=list, behind=list, drawn=Whole, count=Whole, end=Whole
    )
    cdef int draw_by_feet(self, list items, object standing) except -1
    @cython.locals(record=ObjectRecord, view=Viewport, kind=object)
    cdef void draw_item(self, object item) except *
    @cython.locals(look=ObjectLook)
    cdef int call(self, object draw, object canvas) except -1
    @cython.locals(look=ObjectLook)
    cdef ObjectLook look_for(self, ObjectRecord record)
    @cython.locals(body=Body, dx=double, dy=double)
    cdef int draw_other(self, object item) except -1
    cdef tuple layer(self, object parallax)
    @cython.locals(axes=Whole, view=Viewport)
    cdef tuple steady_layer(self, ObjectRecord record)
    @cython.locals(view=Viewport)
    cdef Viewport batched(self, object canvas)
