/* Draws a small picture on each of very many points, as a swarm needs. */

#ifndef HANTEI_SCATTER_H
#define HANTEI_SCATTER_H

#include "pictures.h"

#define HT_POINTS 128 /* placed at a time, so that those ahead can be fetched */
#define HT_AHEAD 4

/* A point is `lag` of the way back to its previous place, and (point - left, top) * zoom on screen.
 * With a `stride` of 0, one choice of picture serves for all. */
typedef struct {
    const double *x, *y, *previous_x, *previous_y;
    const ht_int *choices;
    ht_int count, stride;
    double lag, left, top, zoom;
} ht_points;

typedef struct {
    ht_int x, y;
    const ht_picture *picture;
} ht_placed;

HT_INLINE ht_int ht_floor(double x) { return (ht_int)x - ((double)(ht_int)x > x); }

/* Store picture number `index` in an array of them. */
HT_INLINE void ht_set_picture(size_t pictures, ht_int index, ht_picture picture) {
    ((ht_picture *)pictures)[index] = picture;
}

HT_INLINE ht_int ht_picture_bytes(void) { return sizeof(ht_picture); }

/* Strips N wide, top to bottom. The last may overlap the one before: selecting twice is harmless. */
#define HT_DEFINE_CUT_OUT(N)                                                                       \
    HT_INLINE void ht_cut_out_##N(uint32_t *to, ht_int pitch, const uint32_t *from, ht_int w,      \
                                  ht_int h, ht_ink ink) {                                          \
        ht_int x, y;                                                                               \
        int i;                                                                                     \
        for (x = 0; x < w; x += N) {                                                               \
            uint32_t *under = to + HT_MIN(x, w - N), block[N];                                     \
            const uint32_t *over = from + HT_MIN(x, w - N);                                        \
            for (y = 0; y < h; y++, under += pitch, over += w) {                                   \
                for (i = 0; i < N; i++) block[i] = ht_blend_pixel(under[i], over[i], ink, HT_SELECT); \
                for (i = 0; i < N; i++) under[i] = block[i];                                       \
            }                                                                                      \
        }                                                                                          \
    }

HT_DEFINE_CUT_OUT(8)
HT_DEFINE_CUT_OUT(4)

/* The same pixels as ht_blit. The usual case, wholly on an opaque target, is inlined. */
HT_INLINE void ht_stamp(const ht_target *target, ht_placed at) {
    const ht_ink ink = {0xFFFFFFFFu, 0, 255, 0};
    const ht_picture *picture = at.picture;
    const uint32_t *from = (const uint32_t *)picture->address;
    ht_int w = picture->w, h = picture->h;
    if (target->has_alpha || target->blend_mode || picture->runs || at.x < target->left ||
        at.y < target->top || at.x + w > target->right || at.y + h > target->bottom)
        ht_draw_picture(*target, *picture, at.x, at.y, ink);
    else if (picture->kinds & HT_PARTIAL)
        ht_rows(ht_pixel_at(target, at.x, at.y), target->pitch, from, w, w, h, ink, HT_MIX);
    else if (w >= 8)
        ht_cut_out_8(ht_pixel_at(target, at.x, at.y), target->pitch, from, w, h, ink);
    else if (w >= 4)
        ht_cut_out_4(ht_pixel_at(target, at.x, at.y), target->pitch, from, w, h, ink);
    else
        ht_rows(ht_pixel_at(target, at.x, at.y), target->pitch, from, w, w, h, ink, HT_SELECT);
}

HT_WIDEST void ht_scatter(ht_target target, size_t pictures, ht_int choices, ht_points points) {
    ht_placed placed[HT_POINTS];
    ht_int i = 0, count, k;
    while (i < points.count) {
        for (count = 0; i < points.count && count < HT_POINTS; i++) {
            ht_int choice = points.choices[i * points.stride];
            const ht_picture *picture = (const ht_picture *)pictures;
            double x = points.x[i], y = points.y[i];
            if (choice < 0 || choice >= choices) continue;
            picture += choice;
            x = (x + (points.previous_x[i] - x) * points.lag - points.left) * points.zoom;
            y = (y + (points.previous_y[i] - y) * points.lag - points.top) * points.zoom;
            x += (1 - picture->w) * 0.5, y += (1 - picture->h) * 0.5;
            /* NaN fails each of these. */
            if (x > -picture->w && x < target.right && y > -picture->h && y < target.bottom) {
                placed[count].x = ht_floor(x), placed[count].y = ht_floor(y);
                placed[count++].picture = picture;
            }
        }
        for (k = -HT_AHEAD; k < count; k++) {
            if (k + HT_AHEAD < count) {
                ht_placed soon = placed[k + HT_AHEAD];
                ht_prefetch_area(target, soon.x, soon.y, soon.picture->w, soon.picture->h);
            }
            if (k >= 0) ht_stamp(&target, placed[k]);
        }
    }
}

#endif
