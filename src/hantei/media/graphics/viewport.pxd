cimport cython
from libc.math cimport cos, fmod, isfinite, sin, sqrt
from hantei.geometry.native.inline cimport Whole, floor_whole
from hantei.media.graphics.sprite_list cimport Renderer
from hantei.media.graphics.texture cimport Texture, Timeline

cdef double HALF, MAX_EXACT_STROKE, NUDGE, OVERLAP, _FAR, _RADIANS
cdef Whole FLIP_X, FLIP_Y, NO_TINT, SCALE_WHOLE, _FLASH_LEVELS
cdef Whole EXTEND_BOTTOM, EXTEND_LEFT, EXTEND_RIGHT, EXTEND_TOP
cdef object Animation, Box, Circle, Image
cdef dict _known_colors

cpdef Whole color_number(object color) except? 987654321
cpdef Whole flash_number(double flash) except? 987654321
cdef Whole nearest_pixel(double value) except? 987654321
cdef Whole _covering(double length) noexcept
@cython.locals(sides=Whole)
cdef Whole _uncovered_sides(
    double dx, double dy, double spare_w, double spare_h, Whole turn
) noexcept
cdef Whole nearest_even(double value) except? 987654321
cdef Whole whole_degrees(double angle) except? 987654321

@cython.final
cdef class Viewport:
    cdef readonly Renderer renderer
    cdef readonly object assets
    cdef readonly double left, top, zoom
    cdef dict named

    @cython.locals(x=double, y=double)
    cpdef tuple spot(self, object point)
    @cython.locals(x=double, y=double, w=double, h=double)
    cpdef tuple rect(self, object area)
    cpdef Whole thickness(self, object width) except? 987654321
    cpdef Texture texture(self, object picture)
    @cython.locals(timeline=Timeline)
    cdef Texture frame(self, object source, Whole age)
    @cython.locals(
        x=double, y=double, w=double, h=double, across=double, down=double, anchor_x=double,
        anchor_y=double, pivot_x=double, pivot_y=double, turn=Whole, flips=Whole, white=Whole,
        color=Whole, opacity=Whole
    )
    cpdef void image(
        self, object picture, object position, object anchor, bint flip_x, bint flip_y,
        double angle, object pivot, object scale, object alpha, object tint, double flash
    ) except *
    @cython.locals(resized=bint, reach=double, w=Whole, h=Whole, odd=Whole)
    cdef void sprite(
        self, Texture texture, double x, double y, double across, double down,
        Whole flips, Whole tint, Whole flash, Whole turn, Whole alpha
    ) except *
    @cython.locals(texture=Texture, x=double, y=double, stride=Whole, i=Whole)
    cpdef void scatter(
        self, list textures, const Whole[:] choices, const double[:] xs, const double[:] ys,
        const double[:] previous_xs, const double[:] previous_ys, double blend
    ) except *
    @cython.locals(texture=Texture, tint=Whole, i=Whole)
    cpdef void stretch(
        self, list textures, list tints, const Whole[:] choices, const Whole[:, :] rects
    ) except *
    @cython.locals(x=Whole, y=Whole, w=Whole, h=Whole, diameter=Whole)
    cpdef void box(self, object area, object color, object width, object radius) except *
    @cython.locals(x=double, y=double)
    cpdef void circle(self, object center, double radius, object color, object width) except *
    @cython.locals(start_x=double, start_y=double, end_x=double, end_y=double)
    cpdef bint plain_line(self, object start, object end, Whole color, Whole width) except -1
    cdef void disc(self, double x, double y, Whole side, Whole border, Whole color) except *
    cdef void pixel_box(
        self, Whole x, Whole y, Whole w, Whole h, Whole diameter, Whole border, Whole color
    ) except *
    @cython.locals(x=double, y=double, w=double, h=double, radius=double, px=double, py=double)
    cpdef void plain_shape(
        self, object shape, double dx, double dy, double scale, double angle, Whole color
    ) except *
    @cython.locals(px=double, py=double, west=double, north=double, east=double, south=double)
    cdef void turned(
        self, object points, double center_x, double center_y, double x, double y,
        double scale, double angle, Whole color
    ) except *
