cimport cython
from hantei.geometry.native.inline cimport Reals, Whole, reals
from hantei.media.graphics.sprite_list cimport Renderer, SpriteList
from hantei.media.graphics.texture cimport Texture

cdef extern from "native/blend.h":
    ctypedef struct Target "ht_target":
        size_t address
        Whole pitch, left, top, right, bottom
        bint has_alpha
        int blend_mode
    void ht_fill(Target target, Whole x, Whole y, Whole w, Whole h, unsigned int color) noexcept
    void ht_prefetch_area(Target target, Whole x, Whole y, Whole w, Whole h) noexcept

cdef extern from "native/pictures.h":
    ctypedef struct Picture "ht_picture":
        size_t address, runs
        Whole pitch, w, h
        int kinds
    ctypedef struct Style "ht_style":
        Whole w, h, angle
        bint flip_x, flip_y
        int extended
        unsigned int tint, flash
    Whole ht_runs_per_row(Whole w) noexcept
    int ht_classify(Picture picture) noexcept
    void ht_blit(Target target, Picture picture, Whole x, Whole y, Whole alpha) noexcept
    void ht_stencil(Target target, Picture picture, Whole x, Whole y, unsigned int color) noexcept
    void ht_blit_styled(
        Target target, Picture picture, Whole x, Whole y, Style style, Whole alpha
    ) noexcept

cdef extern from "native/polygons.h":
    void ht_fill_edges(
        Target target, size_t address, Whole count, unsigned int color, bint smooth
    ) noexcept

cdef extern from "native/scatter.h":
    ctypedef struct Points "ht_points":
        const double *x
        const double *y
        const double *previous_x
        const double *previous_y
        const Whole *choices
        Whole count, stride
        double lag, left, top, zoom
    Whole ht_picture_bytes() noexcept
    void ht_set_picture(size_t pictures, Whole index, Picture picture) noexcept
    void ht_scatter(Target target, size_t pictures, Whole choices, Points points) noexcept

cdef Whole FLIP_X, FLIP_Y, MAX_MASK_DIAMETER, MAX_MASK_SIDE, MAX_SCALED_PIXELS, MAX_TURNED_PIXELS
cdef Whole NO_TINT, SCALE_WHOLE, _MAX_MIRRORED_PIXELS, _LOOK_AHEAD, _NOT_COPIED

cdef size_t _address(object array) except? 0

cdef class Blitter(Renderer):
    cdef readonly object fallback
    cdef object surface, edges
    cdef size_t edges_address
    cdef bint smooth, direct, in_list
    cdef dict masks
    cdef Whole mask_pixels
    cdef Target target
    cdef Picture picture
    cdef Style style
    cdef Points points

    @cython.locals(address=size_t, pitch=Whole)
    cpdef bint bind(self) except -1
    cdef bint load(self, Texture texture) except -1
    cdef void copy_pixels(self, Texture texture) except *
    @cython.locals(column=Whole, row=Whole, columns=Whole, rows=Whole)
    cdef void blit_visible_part(self, Whole x, Whole y, Whole alpha) except *
    cdef Texture mask(self, Whole w, Whole h, Whole diameter, Whole border)
    cpdef void blit(self, Texture texture, Whole x, Whole y, Whole alpha) except *
    cpdef void blit_styled(
        self, Texture texture, Whole x, Whole y, Whole w, Whole h,
        Whole flips, Whole tint, Whole flash, Whole angle, Whole alpha
    ) except *
    cpdef void fill(self, Whole x, Whole y, Whole w, Whole h, Whole color) except *
    cpdef void round_box(
        self, Whole x, Whole y, Whole w, Whole h, Whole diameter, Whole border, Whole color
    ) except *
    @cython.locals(count=Whole, at=Whole, first=Whole, px=double, py=double)
    cpdef void polygons(self, object figures, Whole x, Whole y, Whole color) except *
    cpdef void set_blend_mode(self, Whole mode) except *
    cpdef void draw_list(self, SpriteList sprites) except *
    @cython.locals(address=size_t, index=Whole)
    cpdef bint scatter(
        self, list textures, const Whole[::1] choices, const double[::1] xs, const double[::1] ys,
        const double[::1] previous_xs, const double[::1] previous_ys, tuple view, double blend
    ) except -1
    cpdef Renderer batch(self)
