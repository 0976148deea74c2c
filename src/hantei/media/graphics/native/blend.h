/* Blends rectangles of 32-bit ARGB pixels onto a target, with pygame's own arithmetic.
 * A see-through target, which pygame gets wrong, has that of compositing.py.
 *
 * Plain C with no intrinsics. A block is a loop of fixed length with no branch, which
 * compilers turn into SSE2, AVX2, NEON or WebAssembly SIMD. */

#ifndef HANTEI_BLEND_H
#define HANTEI_BLEND_H

#include <stdint.h>
#include <string.h>

#if defined(__GNUC__)
#define HT_INLINE static inline __attribute__((always_inline))
#define HT_PREFETCH(address) __builtin_prefetch(address, 1)
#elif defined(_MSC_VER)
#define HT_INLINE static __forceinline
#define HT_PREFETCH(address) ((void)0)
#else
#define HT_INLINE static inline
#define HT_PREFETCH(address) ((void)0)
#endif

/* Where the loader can choose between two builds of a function, one of them uses AVX2. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__)
#define HT_WIDEST static __attribute__((target_clones("avx2", "default")))
#else
#define HT_WIDEST static
#endif

#define HT_MIN(a, b) ((a) < (b) ? (a) : (b))
#define HT_MAX(a, b) ((a) > (b) ? (a) : (b))
#define HT_RGB 0x00FFFFFFu
#define HT_ALPHA 0xFF000000u

typedef long long ht_int;

/* Blend modes, numbered as in compositing.py. */
enum { HT_MODE_NORMAL, HT_MODE_ADD, HT_MODE_MULTIPLY };

/* A surface's pixels, and the area that may be drawn on. `pitch` counts pixels. */
typedef struct {
    size_t address;
    ht_int pitch, left, top, right, bottom;
    int has_alpha, blend_mode;
} ht_target;

/* A source pixel becomes (pixel & keep) | add, and its alpha is scaled by alpha / 255.
 * `cut_out` promises that every pixel is either clear or solid. */
typedef struct {
    uint32_t keep, add, alpha, cut_out;
} ht_ink;

HT_INLINE uint32_t *ht_pixel_at(const ht_target *target, ht_int x, ht_int y) {
    return (uint32_t *)target->address + y * target->pitch + x;
}

/* Each channel becomes (under * (256 - alpha) + over * (alpha + 1)) >> 8, two at a time. */
HT_INLINE uint32_t ht_mix(uint32_t under, uint32_t over, uint32_t alpha) {
    uint32_t ends = under & 0xFF00FF, new_ends = over & 0xFF00FF;
    uint32_t green = under & 0xFF00, new_green = over & 0xFF00;
    ends = (ends << 8) + new_ends + (new_ends - ends) * alpha;
    green = (green << 8) + new_green + (new_green - green) * alpha;
    return ((ends & 0xFF00FF00u) | (green & 0xFF0000)) >> 8;
}

HT_INLINE uint32_t ht_over_255(uint32_t product) { return (product + 1 + (product >> 8)) >> 8; }

/* To the nearest whole number. Floats are exact for these sizes, and their division vectorises. */
HT_INLINE uint32_t ht_divide(uint32_t amount, uint32_t by) {
    return (uint32_t)(int32_t)((float)(int32_t)(amount + (by >> 1)) / (float)(int32_t)(by + !by));
}

/* Each channel's sum, which stops at 255. */
HT_INLINE uint32_t ht_sum(uint32_t a, uint32_t b) {
    uint32_t ends = (a & 0xFF00FF) + (b & 0xFF00FF), green = (a & 0xFF00) + (b & 0xFF00);
    uint32_t carries = (ends & 0x1000100) | (green & 0x10000);
    return (ends & 0xFF00FF) | (green & 0xFF00) | (carries - (carries >> 8));
}

HT_INLINE uint32_t ht_product(uint32_t a, uint32_t b) {
    return (((a >> 16 & 255) * (b >> 16 & 255) + 255) & 0xFF00) << 8 |
           (((a >> 8 & 255) * (b >> 8 & 255) + 255) & 0xFF00) | ((a & 255) * (b & 255) + 255) >> 8;
}

/* Source-over: the new colour's weight is its share of the alpha that results. */
HT_INLINE uint32_t ht_onto_alpha(uint32_t under, uint32_t color, uint32_t alpha) {
    uint32_t behind = under >> 24, total = alpha + behind - ht_over_255(alpha * behind);
    return ht_mix(under, color, ht_divide(alpha * 255, total)) | total << 24;
}

HT_INLINE uint32_t ht_add_onto_alpha(uint32_t under, uint32_t color, uint32_t alpha) {
    uint32_t behind = under >> 24, total = HT_MIN(alpha + behind, 255), result = total << 24;
    int shift;
    for (shift = 0; shift < 24; shift += 8) {
        uint32_t light = (color >> shift & 255) * alpha + (under >> shift & 255) * behind;
        result |= HT_MIN(ht_divide(light, total), 255) << shift;
    }
    return result;
}

/* Each loop is compiled once for each of these, so that none has a branch. */
enum { HT_SELECT, HT_MIX, HT_FADE, HT_ONTO_ALPHA, HT_ADD, HT_MULTIPLY };

HT_INLINE uint32_t ht_blend_pixel(uint32_t under, uint32_t over, ht_ink ink, int method) {
    uint32_t color = (over & ink.keep) | ink.add, alpha = color >> 24;
    if (method == HT_SELECT) return (under ^ ((under ^ color) & (0u - (color >> 31)))) & HT_RGB;
    if (method != HT_MIX) alpha = ht_over_255(alpha * ink.alpha);
    if (method == HT_ADD) return ht_sum(under, ht_mix(0, color, alpha));
    if (method == HT_MULTIPLY) return ht_product(under, ht_mix(HT_RGB, color, alpha));
    return method == HT_ONTO_ALPHA ? ht_onto_alpha(under, color, alpha) : ht_mix(under, color, alpha);
}

/* A row of N pixels or more. Its last block overlaps the one before, so is worked out first. */
#define HT_DEFINE_ROW(N)                                                                           \
    HT_INLINE void ht_row_##N(uint32_t *to, const uint32_t *from, ht_int w, ht_ink ink,            \
                              int method) {                                                        \
        uint32_t block[N], last[N];                                                                \
        ht_int x, end = w - N;                                                                     \
        int i;                                                                                     \
        for (i = 0; i < N; i++) last[i] = ht_blend_pixel(to[end + i], from[end + i], ink, method); \
        for (x = 0; x < end; x += N) {                                                             \
            for (i = 0; i < N; i++) block[i] = ht_blend_pixel(to[x + i], from[x + i], ink, method); \
            memcpy(to + x, block, sizeof block);                                                   \
        }                                                                                          \
        memcpy(to + end, last, sizeof last);                                                       \
    }

HT_DEFINE_ROW(8)
HT_DEFINE_ROW(4)

HT_INLINE void ht_rows(uint32_t *to, ht_int pitch, const uint32_t *from, ht_int stride, ht_int w,
                       ht_int h, ht_ink ink, int method) {
    ht_int x;
    if (w >= 8)
        for (; h > 0; h--, to += pitch, from += stride) ht_row_8(to, from, w, ink, method);
    else if (w >= 4)
        for (; h > 0; h--, to += pitch, from += stride) ht_row_4(to, from, w, ink, method);
    else
        for (; h > 0; h--, to += pitch, from += stride)
            for (x = 0; x < w && x < 3; x++) to[x] = ht_blend_pixel(to[x], from[x], ink, method);
}

/* Adding and multiplying onto a see-through target are too rare to be worth unrolling. */
static void ht_rare_rows(uint32_t *to, ht_int pitch, const uint32_t *from, ht_int stride, ht_int w,
                         ht_int h, ht_ink ink, int blend_mode) {
    ht_int x;
    for (; h > 0; h--, to += pitch, from += stride)
        for (x = 0; x < w; x++) {
            uint32_t under = to[x], color = (from[x] & ink.keep) | ink.add;
            uint32_t alpha = ht_over_255((color >> 24) * ink.alpha);
            to[x] = blend_mode == HT_MODE_ADD
                        ? ht_add_onto_alpha(under, color, alpha)
                        : ht_onto_alpha(under, ht_mix(color, ht_product(color, under), under >> 24),
                                        alpha);
        }
}

HT_WIDEST void ht_mode_rows(uint32_t *to, ht_int pitch, const uint32_t *from, ht_int stride,
                            ht_int w, ht_int h, ht_ink ink, int blend_mode) {
    if (blend_mode == HT_MODE_ADD) ht_rows(to, pitch, from, stride, w, h, ink, HT_ADD);
    else ht_rows(to, pitch, from, stride, w, h, ink, HT_MULTIPLY);
}

/* Blend a rectangle that is already clipped. With a `stride` of 0, one row is repeated. */
HT_WIDEST void ht_blend(const ht_target *target, ht_int x, ht_int y, ht_int w, ht_int h,
                        const uint32_t *from, ht_int stride, ht_ink ink) {
    uint32_t *to = ht_pixel_at(target, x, y);
    ht_int pitch = target->pitch;
    int mode = target->blend_mode;
    if (mode && target->has_alpha) ht_rare_rows(to, pitch, from, stride, w, h, ink, mode);
    else if (mode) ht_mode_rows(to, pitch, from, stride, w, h, ink, mode);
    else if (target->has_alpha) ht_rows(to, pitch, from, stride, w, h, ink, HT_ONTO_ALPHA);
    else if (ink.alpha < 255) ht_rows(to, pitch, from, stride, w, h, ink, HT_FADE);
    else if (ink.cut_out) ht_rows(to, pitch, from, stride, w, h, ink, HT_SELECT);
    else ht_rows(to, pitch, from, stride, w, h, ink, HT_MIX);
}

/* The same as ht_blend, for pixels that are known to be solid, in the normal blend mode. */
HT_WIDEST void ht_copy(const ht_target *target, ht_int x, ht_int y, ht_int w, ht_int h,
                       const uint32_t *from, ht_int stride, ht_ink ink) {
    uint32_t *to = ht_pixel_at(target, x, y);
    uint32_t keep = ink.keep & HT_RGB;
    uint32_t add = (ink.add & HT_RGB) | (target->has_alpha ? HT_ALPHA : 0);
    ht_int pitch = target->pitch;
    for (; h > 0; h--, to += pitch, from += stride) {
        if (keep)
            for (x = 0; x < w; x++) to[x] = (from[x] & keep) | add;
        else
            for (x = 0; x < w; x++) to[x] = add;
    }
}

static void ht_fill(ht_target target, ht_int x, ht_int y, ht_int w, ht_int h, uint32_t color) {
    ht_int left = HT_MAX(x, target.left), top = HT_MAX(y, target.top);
    ht_ink ink = {0, 0, 255, 0};
    ink.add = color;
    w = HT_MIN(x + w, target.right) - left, h = HT_MIN(y + h, target.bottom) - top;
    if (w > 0 && h > 0 && color >> 24) {
        const uint32_t *unused = ht_pixel_at(&target, left, top); /* `keep` is 0. */
        if (color >= HT_ALPHA && !target.blend_mode)
            ht_copy(&target, left, top, w, h, unused, target.pitch, ink);
        else ht_blend(&target, left, top, w, h, unused, target.pitch, ink);
    }
}

/* Start fetching the pixels under a small sprite that will be drawn soon. */
HT_INLINE void ht_prefetch_area(ht_target target, ht_int x, ht_int y, ht_int w, ht_int h) {
    if (w <= 32 && h <= 32 && x >= target.left && y >= target.top && x + w <= target.right &&
        y + h <= target.bottom) {
        const uint32_t *row = ht_pixel_at(&target, x, y);
        for (; h > 0; h--, row += target.pitch) {
            HT_PREFETCH(row);
            HT_PREFETCH(row + w - 1);
        }
    }
}

#endif
