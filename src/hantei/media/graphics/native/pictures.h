/* Draws a picture as it is, or tinted, flashed, flipped, scaled and turned, with no copy kept.
 *
 * Sampling is nearest-neighbour in fixed point, and chooses the same pixels as
 * pygame.transform.scale followed by turning.py. */

#ifndef HANTEI_PICTURES_H
#define HANTEI_PICTURES_H

#include <math.h>
#include <stdlib.h>

#include "blend.h"

#define HT_RUN 16    /* pixels to an entry of a picture's run map */
#define HT_STRIP 512 /* pixels sampled at a time */

/* The kinds of pixel that a picture, or part of one, holds. */
enum { HT_CLEAR = 1, HT_SOLID = 2, HT_PARTIAL = 4 };

/* ARGB pixels, `pitch` to a row. `runs` is 0, or the kinds in each HT_RUN pixels of each row. */
typedef struct {
    size_t address, runs;
    ht_int pitch, w, h;
    int kinds;
} ht_picture;

/* `w` and `h` are the size before turning. `angle` is in degrees clockwise, from 0 to 359.
 * `extended` has the bits of turning.py. */
typedef struct {
    ht_int w, h, angle;
    int flip_x, flip_y, extended;
    uint32_t tint, flash;
} ht_style;

HT_INLINE ht_int ht_runs_per_row(ht_int w) { return (w + HT_RUN - 1) / HT_RUN; }

/* Fill the picture's run map, if it has one, and return the kinds in the whole picture. */
HT_WIDEST int ht_classify(ht_picture picture) {
    const uint32_t *row = (const uint32_t *)picture.address;
    uint8_t *run = (uint8_t *)picture.runs;
    ht_int x, y, i;
    uint32_t all = 0;
    for (y = 0; y < picture.h; y++, row += picture.pitch) {
        for (x = 0; x < picture.w; x += HT_RUN) {
            ht_int end = HT_MIN(x + HT_RUN, picture.w);
            uint32_t kinds = 0;
            for (i = x; i < end; i++) {
                uint32_t alpha = row[i] >> 24;
                kinds |= alpha == 0 ? HT_CLEAR : alpha == 255 ? HT_SOLID : HT_PARTIAL;
            }
            if (run) *run++ = (uint8_t)kinds;
            all |= kinds;
        }
    }
    return (int)all;
}

HT_INLINE void ht_draw_rows(const ht_target *target, ht_int x, ht_int y, ht_int w, ht_int h,
                            const uint32_t *from, ht_int stride, ht_ink ink, int kinds) {
    ink.cut_out = !(kinds & HT_PARTIAL);
    if (kinds == HT_SOLID && ink.alpha == 255 && !target->blend_mode)
        ht_copy(target, x, y, w, h, from, stride, ink);
    else if (kinds != HT_CLEAR) ht_blend(target, x, y, w, h, from, stride, ink);
}

/* Clear runs are skipped and solid ones copied, which is most of a backdrop. */
static void ht_draw_picture(ht_target target, ht_picture picture, ht_int x, ht_int y, ht_ink ink) {
    ht_int west = HT_MAX(target.left - x, 0), east = HT_MIN(target.right - x, picture.w);
    ht_int north = HT_MAX(target.top - y, 0), south = HT_MIN(target.bottom - y, picture.h);
    const uint32_t *row;
    if (west >= east || north >= south) return;
    row = (const uint32_t *)picture.address + north * picture.pitch;
    if (!picture.runs || picture.kinds == HT_SOLID) {
        ht_draw_rows(&target, x + west, y + north, east - west, south - north, row + west,
                     picture.pitch, ink, picture.kinds);
        return;
    }
    for (; north < south; north++, row += picture.pitch) {
        const uint8_t *runs = (const uint8_t *)picture.runs + north * ht_runs_per_row(picture.w);
        ht_int start = west, run = west / HT_RUN, last = (east - 1) / HT_RUN;
        while (start < east) {
            int kinds = runs[run], mixed = kinds > HT_SOLID;
            ht_int end;
            /* A short plain run between mixed ones is quicker blended along with them. */
            for (run++; run <= last; run++) {
                if (mixed ? runs[run] <= HT_SOLID && (run == last || runs[run + 1] <= HT_SOLID)
                          : runs[run] != kinds)
                    break;
                kinds |= runs[run];
            }
            end = HT_MIN(run * HT_RUN, east);
            ht_draw_rows(&target, x + start, y + north, end - start, 1, row + start, 0, ink, kinds);
            start = end;
        }
    }
}

/* Draw a picture with its own colours. */
HT_INLINE void ht_blit(ht_target target, ht_picture picture, ht_int x, ht_int y, ht_int alpha) {
    ht_ink ink = {0xFFFFFFFFu, 0, 0, 0};
    ink.alpha = (uint32_t)alpha;
    ht_draw_picture(target, picture, x, y, ink);
}

/* Draw one colour, as solid as each of the picture's pixels. */
static void ht_stencil(ht_target target, ht_picture picture, ht_int x, ht_int y, uint32_t color) {
    ht_ink ink = {HT_ALPHA, 0, 0, 0};
    ink.add = color & HT_RGB, ink.alpha = color >> 24;
    ht_draw_picture(target, picture, x, y, ink);
}

/* Multiply by the tint, then move towards white, as pygame's BLEND_RGBA_MULT and ADD do. */
HT_WIDEST void ht_recolor(uint32_t *pixels, ht_int count, uint32_t tint, uint32_t flash) {
    uint32_t a = tint >> 24, r = tint >> 16 & 255, g = tint >> 8 & 255, b = tint & 255;
    ht_int i;
    for (i = 0; i < count; i++) {
        uint32_t p = pixels[i];
        uint32_t red = ((p >> 16 & 255) * r + 255) >> 8, blue = ((p & 255) * b + 255) >> 8;
        uint32_t green = ((p >> 8 & 255) * g + 255) >> 8, alpha = ((p >> 24) * a + 255) >> 8;
        uint32_t ends = ((red << 16 | blue) * (255 - flash) + 0xFF00FF) >> 8 & 0xFF00FF;
        green = (green * (255 - flash) + 255) & 0xFF00;
        pixels[i] = alpha << 24 | ((ends | green) + flash * 0x010101);
    }
}

/* Pixel n of a scaled side comes from pixel (first + n * step) >> 16 of the picture. */
typedef struct {
    ht_int first, step;
} ht_axis;

HT_INLINE ht_axis ht_scaled_axis(ht_int from, ht_int to, int flip) {
    ht_axis axis;
    axis.step = (from << 16) / to, axis.first = axis.step / 2;
    if (flip) axis.first = (from << 16) - 1 - axis.first, axis.step = -axis.step;
    return axis;
}

HT_INLINE int ht_is_recolored(ht_style style) { return style.tint != 0xFFFFFFFFu || style.flash; }

HT_INLINE int ht_tinted_kinds(ht_picture picture, ht_style style) {
    return style.tint >= HT_ALPHA ? picture.kinds : picture.kinds | HT_PARTIAL;
}

HT_INLINE void ht_sample_row(uint32_t *samples, ht_picture picture, ht_int line,
                             const uint32_t *columns, ht_int count) {
    const uint32_t *row = (const uint32_t *)picture.address + line * picture.pitch;
    ht_int i;
    for (i = 0; i < count; i++) samples[i] = row[columns[i]];
}

/* Several rows are sampled before any is blended. A row that repeats is sampled once. */
static void ht_draw_scaled(const ht_target *target, ht_picture picture, ht_int x, ht_int y,
                           ht_style style, ht_ink ink) {
    ht_axis across = ht_scaled_axis(picture.w, style.w, style.flip_x);
    ht_axis down = ht_scaled_axis(picture.h, style.h, style.flip_y);
    ht_int west = HT_MAX(target->left - x, 0), east = HT_MIN(target->right - x, style.w);
    ht_int north = HT_MAX(target->top - y, 0), south = HT_MIN(target->bottom - y, style.h);
    int kinds = ht_tinted_kinds(picture, style);
    uint32_t samples[HT_STRIP], columns[HT_STRIP];
    for (; west < east; west += HT_STRIP) {
        ht_int count = HT_MIN(east - west, HT_STRIP), i, top, end;
        for (i = 0; i < count; i++)
            columns[i] = (uint32_t)((across.first + (west + i) * across.step) >> 16);
        for (top = north; top < south; top = end) {
            ht_int filled = 0, line = (down.first + top * down.step) >> 16;
            for (end = top + 1; end < south && (down.first + end * down.step) >> 16 == line;) end++;
            if (end - top > 1 && count > 32) {
                ht_sample_row(samples, picture, line, columns, count);
                filled = count;
            } else {
                for (end = top; end < south && filled + count <= HT_STRIP; end++, filled += count) {
                    line = (down.first + end * down.step) >> 16;
                    ht_sample_row(samples + filled, picture, line, columns, count);
                }
            }
            if (ht_is_recolored(style)) ht_recolor(samples, filled, style.tint, style.flash);
            ht_draw_rows(target, x + west, y + top, count, end - top, samples,
                         filled > count ? count : 0, ink, kinds);
        }
    }
}

/* Places in a turned picture count in 1 / (1 << HT_TURN_BITS) of a pixel. */
#define HT_TURN_BITS 25
#define HT_TURN_HALF ((ht_int)1 << (HT_TURN_BITS - 1))
#define HT_OVERLAP (HT_TURN_HALF >> 9) /* OVERLAP of turning.py */

#if defined(__GNUC__)
#define HT_RARELY(condition) __builtin_expect(condition, 0)
#else
#define HT_RARELY(condition) (condition)
#endif

enum { HT_EXTEND_LEFT = 8, HT_EXTEND_TOP = 16, HT_EXTEND_RIGHT = 32, HT_EXTEND_BOTTOM = 64 };

/* Rounds down, as Python's // does. */
HT_INLINE ht_int ht_half(ht_int n) { return (n - (n < 0)) / 2; }

/* Narrow [*first, *end) to the n for which start + n * step is from low to high. */
HT_INLINE void ht_narrow(ht_int *first, ht_int *end, ht_int start, ht_int step, ht_int low,
                         ht_int high) {
    ht_int nearest = step < 0 ? start - high : low - start, farthest = nearest + high - low;
    step = step < 0 ? -step : step;
    if (farthest < 0 || (!step && nearest > 0)) *end = *first;
    else if (step) {
        /* Floats are exact for these sizes, and divide faster. */
        ht_int from = (ht_int)((double)(nearest + step - 1) / (double)step);
        ht_int to = (ht_int)((double)farthest / (double)step) + 1;
        *first = HT_MAX(*first, from), *end = HT_MIN(*end, to);
    }
}

/* The picture's row or column at a place on a scaled side. Just outside, it is the edge's. */
HT_INLINE ht_int ht_texel(ht_axis axis, ht_int place, ht_int length) {
    ht_int n = (ht_int)((uint64_t)place >> HT_TURN_BITS);
    if (HT_RARELY(n >= length)) n = place < 0 ? 0 : length - 1;
    return (axis.first + n * axis.step) >> 16;
}

HT_INLINE ht_int ht_margin(ht_style style, int side, ht_int sliver) {
    return HT_OVERLAP + (style.extended & side ? sliver : 0);
}

/* (u, v) is the place of a pixel's centre in the scaled picture. */
static void ht_draw_turned(const ht_target *target, ht_picture picture, ht_int x, ht_int y,
                           ht_style style, ht_ink ink) {
    ht_axis across = ht_scaled_axis(picture.w, style.w, style.flip_x);
    ht_axis down = ht_scaled_axis(picture.h, style.h, style.flip_y);
    const uint32_t *pixels = (const uint32_t *)picture.address;
    double radians = (double)style.angle * .017453292519943295;
    /* These two are for a step of half a pixel. */
    ht_int cosine = llround(cos(radians) * HT_TURN_HALF);
    ht_int sine = llround(sin(radians) * HT_TURN_HALF);
    ht_int sliver = llabs(cosine) + llabs(sine), w = style.w, h = style.h;
    ht_int u_low = -ht_margin(style, HT_EXTEND_LEFT, sliver);
    ht_int v_low = -ht_margin(style, HT_EXTEND_TOP, sliver);
    ht_int u_high = (w << HT_TURN_BITS) + ht_margin(style, HT_EXTEND_RIGHT, sliver);
    ht_int v_high = (h << HT_TURN_BITS) + ht_margin(style, HT_EXTEND_BOTTOM, sliver);
    ht_int reach = ((w * llabs(sine) + h * llabs(cosine)) >> HT_TURN_BITS) + 3;
    ht_int twice_x = 2 * x + w, twice_y = 2 * y + h, line, south;
    int kinds = ht_tinted_kinds(picture, style);
    uint32_t samples[HT_STRIP];
    /* A quarter turn can put the edges between pixels. They go up and left, as in pygame. */
    if (style.angle % 180 == 90) twice_x -= (w - h) & 1, twice_y -= (w - h) & 1;
    south = HT_MIN(target->bottom, ht_half(twice_y) + reach);
    for (line = HT_MAX(target->top, ht_half(twice_y) - reach); line < south; line++) {
        ht_int dx = 2 * target->left + 1 - twice_x, dy = 2 * line + 1 - twice_y;
        ht_int u = dx * cosine + dy * sine + w * HT_TURN_HALF;
        ht_int v = dy * cosine - dx * sine + h * HT_TURN_HALF;
        ht_int at = 0, end = target->right - target->left, count, i;
        ht_narrow(&at, &end, u, 2 * cosine, u_low, u_high);
        ht_narrow(&at, &end, v, -2 * sine, v_low, v_high);
        for (u += at * 2 * cosine, v -= at * 2 * sine; at < end; at += count) {
            count = HT_MIN(end - at, HT_STRIP);
            for (i = 0; i < count; i++, u += 2 * cosine, v -= 2 * sine)
                samples[i] = pixels[ht_texel(down, v, h) * picture.pitch + ht_texel(across, u, w)];
            if (ht_is_recolored(style)) ht_recolor(samples, count, style.tint, style.flash);
            ht_draw_rows(target, target->left + at, line, count, 1, samples, 0, ink, kinds);
        }
    }
}

/* (x, y) is the top-left before turning. */
static void ht_blit_styled(ht_target target, ht_picture picture, ht_int x, ht_int y,
                           ht_style style, ht_int alpha) {
    ht_ink ink = {0xFFFFFFFFu, 0, 0, 0};
    ink.alpha = (uint32_t)alpha;
    if (style.angle) ht_draw_turned(&target, picture, x, y, style, ink);
    else ht_draw_scaled(&target, picture, x, y, style, ink);
}

#endif
