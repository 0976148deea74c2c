/* A light in polar form. It follows `shadow_map.cast_rays` and `light_picture._shaded` step by
 * step, which say what each part is for and give the same bytes with no compiler. */

#ifndef HANTEI_SHADOWS_H
#define HANTEI_SHADOWS_H

#include <math.h>

#include "lights.h"

#define HT_PI 3.141592653589793
#define HT_MOST_COLUMNS 256

typedef struct {
    ht_int rays, columns, half, depth_steps;
    const double *cosines, *sines, *angles;
    const uint8_t *entering, *leaving; /* a row of `columns` for each depth */
    const uint16_t *falloff;
} ht_tables;

typedef struct {
    double x, y, reach, zoom, seam;
    double cone, angle, cone_edge; /* in radians; a cone of 0 is all round */
    ht_int first, end;
} ht_light;

static ht_int ht_first_ray_from(double x, double y, ht_int rays) {
    return (ht_int)ceil(atan2(y, x) * (rays / (2 * HT_PI)) + (rays - 1) / 2.0);
}

/* `nearest` has three rows: where each ray enters, leaves, and enters again. */
static void ht_cast_rays(const ht_tables *t, const ht_light *light, const double *edges,
                         ht_int count, double *nearest) {
    ht_int rays = t->rays, pass, n, i;
    double reach = light->reach;
    for (i = 0; i < 3 * rays; i++) nearest[i] = INFINITY;
    for (pass = 0; pass < 2; pass++)
        for (n = 0; n < count; n++) {
            double x0 = edges[n] - light->x, y0 = edges[count + n] - light->y, area;
            double x1 = edges[2 * count + n] - light->x, y1 = edges[3 * count + n] - light->y;
            ht_int start, end, ray, span, offset;
            int back;
            if (HT_MIN(x0, x1) >= reach || HT_MAX(x0, x1) <= -reach) continue;
            if (HT_MIN(y0, y1) >= reach || HT_MAX(y0, y1) <= -reach) continue;
            x0 *= light->zoom, y0 *= light->zoom, x1 *= light->zoom, y1 *= light->zoom;
            area = x0 * y1 - y0 * x1, back = area > 0;
            if (area == 0 || (back && !pass)) continue;
            start = ht_first_ray_from(x0, y0, rays), end = ht_first_ray_from(x1, y1, rays);
            ray = back ? start : end, span = (start + end - 2 * ray + rays) % rays;
            if (span > rays / 2 + 1) continue;
            /* An edge that lies outside a cone, and the four rays that its blur reads each side. */
            offset = (ray - light->first + 4 + 4 * rays) % rays;
            if (offset >= light->end - light->first + 8 && offset + span <= rays) continue;
            for (; span > 0; span--, ray++) {
                double slant, distance, *best;
                if (ray >= rays) ray -= rays;
                slant = fabs(t->cosines[ray] * (y1 - y0) - t->sines[ray] * (x1 - x0));
                distance = fabs(area) / HT_MAX(slant, 1e-12);
                if (pass && distance <= nearest[ray] + (back ? -light->seam : light->seam)) continue;
                best = nearest + (!pass ? 0 : back ? rays : 2 * rays) + ray;
                *best = HT_MIN(*best, distance);
            }
        }
    for (i = 0; i < rays; i++)
        if (nearest[2 * rays + i] <= nearest[rays + i] + light->seam) nearest[rays + i] = INFINITY;
}

static inline void ht_lit_row(const ht_tables *t, const double *nearest, ht_int ray,
                              uint8_t *__restrict to) {
    double most = (double)(t->half + 1), enters = nearest[ray], leaves = nearest[t->rays + ray];
    ht_int columns = t->columns, i;
    const uint8_t *a = t->entering + columns * (ht_int)(HT_MIN(enters, most) * t->depth_steps + 0.5);
    const uint8_t *b = t->leaving + columns * (ht_int)(HT_MIN(leaves, most) * t->depth_steps + 0.5);
    for (i = 0; i < columns; i++) to[i] = HT_MIN(a[i], b[i]);
}

static inline uint16_t ht_cone(const ht_light *light, double angle) {
    double off, share;
    if (light->cone == 0) return 256;
    off = fmod(angle + (HT_PI - light->angle), 2 * HT_PI);
    off = fabs((off < 0 ? off + 2 * HT_PI : off) - HT_PI);
    share = (light->cone / 2 - off) / light->cone_edge + 0.5;
    share = HT_MIN(HT_MAX(share, 0), 1);
    return (uint16_t)rint(share * share * (3 - 2 * share) * 256);
}

/* The blur is the sum of the last eight rows, added to that sum a row earlier. */
HT_WIDEST void ht_shade(const ht_tables *t, const ht_light *light, const double *nearest,
                        uint8_t *polar) {
    uint8_t recent[8][HT_MOST_COLUMNS] = {{0}}, row[HT_MOST_COLUMNS];
    uint16_t sums[HT_MOST_COLUMNS] = {0};
    ht_int rays = t->rays, columns = t->columns, n, i;
    const uint16_t *__restrict falloff = t->falloff;
    memset(polar, 0, (size_t)(rays * columns));
    for (n = light->first - 8; n < light->end; n++) {
        ht_int ray = (n + 2 * rays) % rays;
        uint8_t *__restrict to = polar + ray * columns, *__restrict oldest = recent[n & 7];
        uint16_t cone = n < light->first ? 0 : ht_cone(light, t->angles[ray]);
        ht_lit_row(t, nearest, (ray + 4) % rays, row);
        for (i = 0; i < columns; i++) {
            uint16_t sum = (uint16_t)(sums[i] + row[i] - oldest[i]);
            uint16_t lit = (uint16_t)((uint16_t)((sum + sums[i]) >> 4) * cone) >> 8;
            to[i] = (uint8_t)((uint16_t)(lit * falloff[i]) >> 8);
            sums[i] = sum, oldest[i] = row[i];
        }
    }
}

#endif
