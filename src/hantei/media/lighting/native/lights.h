/* The two loops of lighting that visit every pixel. Each has a twin in NumPy or pygame that gives
 * the same bytes. Plain C with no intrinsics, for a little-endian machine. */

#ifndef HANTEI_LIGHTS_H
#define HANTEI_LIGHTS_H

#include <stdint.h>
#include <string.h>

/* As in the blitter: where the loader can choose, one build of a function uses AVX2. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__)
#define HT_WIDEST static __attribute__((target_clones("avx2", "default")))
#else
#define HT_WIDEST static
#endif

#define HT_MIN(a, b) ((a) < (b) ? (a) : (b))
#define HT_MAX(a, b) ((a) > (b) ? (a) : (b))
#define HT_SPAN 1024       /* pixels of a row that are worked on at a time */
#define HT_MOST_SUMMED 255 /* lights, before a 16-bit sum could overflow */

typedef long long ht_int;

/* A place is an index into `polar`, then four bits of the way to the next entry. Entries are
 * fetched first, so that the loop which mixes them vectorises. `count` is at most HT_SPAN. */
HT_WIDEST void ht_unwrap_row(const uint8_t *polar, const uint32_t *__restrict places,
                             uint8_t *__restrict to, ht_int count) {
    uint16_t pairs[HT_SPAN];
    ht_int x;
    for (x = 0; x < count; x++) memcpy(pairs + x, polar + (places[x] >> 4), 2);
    for (x = 0; x < count; x++) {
        uint16_t way = places[x] & 15;
        to[x] = (uint8_t)((uint16_t)((pairs[x] & 255) * (16 - way) + (pairs[x] >> 8) * way) >> 4);
    }
}

/* One light. `palette` has 256 colours, each as four 16-bit channels in a pixel's order. */
typedef struct {
    ht_int levels, palette, x, y, w, h;
} ht_glow;

typedef union {
    uint64_t pixels[HT_SPAN];
    uint16_t channels[4 * HT_SPAN];
} ht_sums;

HT_WIDEST void ht_start_span(uint64_t *sums, uint64_t ambient, ht_int count) {
    ht_int i;
    for (i = 0; i < count; i++) sums[i] = ambient;
}

HT_WIDEST void ht_multiply_span(uint8_t *__restrict to, const uint16_t *__restrict sums,
                                ht_int bytes) {
    ht_int i;
    for (i = 0; i < bytes; i++) {
        uint16_t light = sums[i] < 255 ? sums[i] : 255;
        to[i] = (uint8_t)((uint16_t)(to[i] * light + 255) >> 8);
    }
}

static inline void ht_add_glow(ht_sums *sums, const ht_glow *glow, ht_int left, ht_int right, ht_int y) {
    const uint64_t *__restrict palette = (const uint64_t *)(size_t)glow->palette;
    const uint8_t *row = (const uint8_t *)(size_t)glow->levels + (y - glow->y) * glow->w;
    ht_int x = HT_MAX(left, glow->x), end = HT_MIN(right, glow->x + glow->w);
    for (; x + 8 <= end; x += 8) {
        const uint8_t *from = row + (x - glow->x);
        uint64_t eight, *__restrict to = sums->pixels + (x - left);
        int i;
        memcpy(&eight, from, 8);
        if (eight) /* Shadows and corners are skipped. */
            for (i = 0; i < 8; i++) to[i] += palette[from[i]];
    }
    for (; x < end; x++) sums->pixels[x - left] += palette[row[x - glow->x]];
}

/* Multiply a rectangle of 32-bit pixels by the sum of `ambient` and the lights, a row at a time,
 * so that the sum never leaves the processor's cache. `pitch` counts bytes. */
static void ht_light_area(size_t address, ht_int pitch, ht_int width, ht_int height,
                          uint64_t ambient, const ht_int *table, ht_int count) {
    const ht_glow *glows = (const ht_glow *)table;
    ht_sums sums;
    ht_int y, left, n, i, changed = 1;
    for (y = 0; y < height; y++)
        for (left = 0; left < width; left += HT_SPAN) {
            ht_int w = HT_MIN(HT_SPAN, width - left), summed = 0;
            if (changed) ht_start_span(sums.pixels, ambient, HT_MIN(HT_SPAN, width));
            for (n = 0; n < count; n++) {
                if (y < glows[n].y || y >= glows[n].y + glows[n].h) continue;
                ht_add_glow(&sums, glows + n, left, left + w, y);
                if (++summed % HT_MOST_SUMMED == 0)
                    for (i = 0; i < 4 * w; i++) sums.channels[i] = HT_MIN(sums.channels[i], 255);
            }
            changed = summed;
            ht_multiply_span((uint8_t *)address + y * pitch + 4 * left, sums.channels, 4 * w);
        }
}

#endif
