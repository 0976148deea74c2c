cimport cython
from hantei.geometry.native.inline cimport Whole, Wholes, wholes
from hantei.media.graphics.texture cimport Texture

cdef Whole PLAIN, STYLED, FILL, ROUND_BOX, POLYGONS, BLEND_MODE, NORMAL

cdef class SpriteList

cdef class Renderer:
    cdef public Whole width, height

    cpdef void blit(self, Texture texture, Whole x, Whole y, Whole alpha) except *
    cpdef void blit_styled(
        self, Texture texture, Whole x, Whole y, Whole w, Whole h,
        Whole flips, Whole tint, Whole flash, Whole angle, Whole alpha
    ) except *
    cpdef void fill(self, Whole x, Whole y, Whole w, Whole h, Whole color) except *
    cpdef void round_box(
        self, Whole x, Whole y, Whole w, Whole h, Whole diameter, Whole border, Whole color
    ) except *
    cpdef void polygons(self, object figures, Whole x, Whole y, Whole color) except *
    cpdef void set_blend_mode(self, Whole mode) except *
    @cython.locals(
        textures=list, tints=list, modes=list, table=Wholes, texture=Texture, tint=Whole,
        mode=Whole, wanted=Whole, at=Whole, row=Whole, no_tint=Whole, flips=Whole
    )
    cpdef void draw_rows(self, object rows, Whole start, Whole end) except *
    cpdef void draw_list(self, SpriteList sprites) except *
    cpdef void flush(self) except *
    cpdef Renderer batch(self)

cdef class SpriteList(Renderer):
    cdef Renderer output
    cdef readonly Whole count, capacity
    cdef readonly object numbers
    cdef readonly list sources
    cdef Wholes kind, x, y, w, h, color, alpha, flips, flash, angle, diameter, border

    cdef Wholes column(self, Whole number) except *
    cdef Whole new_row(self, Whole kind, Whole x, Whole y, Whole w, Whole h) except? 987654321
    cpdef void blit(self, Texture texture, Whole x, Whole y, Whole alpha) except *
    cpdef void blit_styled(
        self, Texture texture, Whole x, Whole y, Whole w, Whole h,
        Whole flips, Whole tint, Whole flash, Whole angle, Whole alpha
    ) except *
    cpdef void fill(self, Whole x, Whole y, Whole w, Whole h, Whole color) except *
    cpdef void round_box(
        self, Whole x, Whole y, Whole w, Whole h, Whole diameter, Whole border, Whole color
    ) except *
    cpdef void polygons(self, object figures, Whole x, Whole y, Whole color) except *
    cpdef void set_blend_mode(self, Whole mode) except *
    cpdef void flush(self) except *
    cpdef void send(self, Whole row, Renderer to) except *
