/* Fills polygons by their coverage of each pixel. raster.py is the same method in NumPy.
 *
 * Four scan lines cross each row. Where an edge crosses one, the coverage of everything to its
 * right changes; a running sum along the row then gives each pixel's share. */

#ifndef HANTEI_POLYGONS_H
#define HANTEI_POLYGONS_H

#include <math.h>

#include "blend.h"

#define HT_SCANS 4
#define HT_SCAN_SHARE 64
#define HT_PATCH_WIDTH 1024
#define HT_PATCH_CELLS 16384

/* The part of the target that is worked out at a time. */
typedef struct {
    ht_int x, y, w, h;
    int16_t changes[HT_PATCH_CELLS]; /* w + 2 to a row */
} ht_patch;

static void ht_add_edge(ht_patch *patch, const double *edge) {
    double ax = edge[0] - patch->x, ay = edge[1] - patch->y;
    double bx = edge[2] - patch->x, by = edge[3] - patch->y;
    double from = HT_MAX(HT_MIN(ay, by), 0), to = HT_MIN(HT_MAX(ay, by), (double)patch->h);
    int sign = by > ay ? 1 : -1;
    ht_int scan, end;
    if (!(from < to)) return;
    end = (ht_int)ceil(to * HT_SCANS - 0.5);
    for (scan = (ht_int)ceil(from * HT_SCANS - 0.5); scan < end; scan++) {
        double x = ax + ((scan + 0.5) / HT_SCANS - ay) * (bx - ax) / (by - ay);
        ht_int fine = (ht_int)lrint((x > 0 ? HT_MIN(x, (double)patch->w) : 0) * HT_SCAN_SHARE);
        int past = (int)(fine % HT_SCAN_SHARE);
        int16_t *cell = patch->changes + scan / HT_SCANS * (patch->w + 2) + fine / HT_SCAN_SHARE;
        cell[0] = (int16_t)(cell[0] + sign * (HT_SCAN_SHARE - past));
        cell[1] = (int16_t)(cell[1] + sign * past);
    }
}

HT_INLINE int ht_four_zeros(const int16_t *changes) {
    uint64_t four;
    memcpy(&four, changes, sizeof four);
    return !four;
}

static void ht_draw_patch(const ht_target *target, const ht_patch *patch, uint32_t color,
                          int smooth) {
    uint32_t cover[HT_PATCH_WIDTH];
    ht_ink ink = {HT_ALPHA, 0, 0, 0};
    ht_int x, y;
    ink.add = color & HT_RGB, ink.alpha = color >> 24;
    for (y = 0; y < patch->h; y++) {
        const int16_t *changes = patch->changes + y * (patch->w + 2);
        ht_int first = -1, end = 0;
        int16_t total = 0;
        for (x = 0; x < patch->w;) {
            uint32_t share;
            total = (int16_t)(total + changes[x]);
            share = (uint32_t)HT_MIN(total < 0 ? -total : total, 255);
            share = (smooth ? share : share >= 128 ? 255 : 0) << 24;
            if (share && first < 0) first = x;
            cover[x++] = share;
            for (; x + 4 <= patch->w && ht_four_zeros(changes + x); x += 4)
                cover[x] = cover[x + 1] = cover[x + 2] = cover[x + 3] = share;
            if (share) end = x;
        }
        if (end)
            ht_blend(target, patch->x + first, patch->y + y, end - first, 1, cover + first, 0, ink);
    }
}

/* `address` holds `count` edges, each four doubles: x and y of its start, then of its end. */
static void ht_fill_edges(ht_target target, size_t address, ht_int count, uint32_t color,
                          int smooth) {
    const double *edges = (const double *)address;
    double left = HUGE_VAL, top = HUGE_VAL, right = -HUGE_VAL, bottom = -HUGE_VAL;
    ht_int i, east, south;
    ht_patch patch;
    for (i = 0; i < 4 * count; i += 4) {
        left = HT_MIN(edges[i], left), right = HT_MAX(edges[i], right);
        top = HT_MIN(edges[i + 1], top), bottom = HT_MAX(edges[i + 1], bottom);
    }
    left = HT_MAX(left, (double)target.left), right = HT_MIN(right, (double)target.right);
    top = HT_MAX(top, (double)target.top), bottom = HT_MIN(bottom, (double)target.bottom);
    if (!(left < right && top < bottom)) return;
    east = (ht_int)ceil(right), south = (ht_int)ceil(bottom);
    for (patch.x = (ht_int)left; patch.x < east; patch.x += patch.w) {
        patch.w = HT_MIN(east - patch.x, HT_PATCH_WIDTH);
        for (patch.y = (ht_int)top; patch.y < south; patch.y += patch.h) {
            patch.h = HT_MIN(south - patch.y, HT_PATCH_CELLS / (patch.w + 2));
            memset(patch.changes, 0, (size_t)(patch.h * (patch.w + 2)) * sizeof(int16_t));
            for (i = 0; i < count; i++) ht_add_edge(&patch, edges + 4 * i);
            ht_draw_patch(&target, &patch, color, smooth);
        }
    }
}

#endif
