/* zlib's CRC-32, by carry-less multiplication where the processor has it: several times faster. */

#ifndef HANTEI_CRC_H
#define HANTEI_CRC_H

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && defined(__GNUC__) && defined(__linux__)
#include <wmmintrin.h>

static uint32_t ht_crc_bits(uint32_t crc, const unsigned char *bytes, size_t size) {
    size_t i;
    int bit;
    for (i = 0; i < size; i++)
        for (crc ^= bytes[i], bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (0xEDB88320u & -(crc & 1));
    return crc;
}

/* Each 64 bytes are folded into the next 64, which leaves the CRC as it was. The two factors are
 * x^544 and x^480 modulo the polynomial, reflected and doubled. */
static __attribute__((target("pclmul"))) uint32_t ht_crc_folded(uint32_t crc,
                                                                const unsigned char *bytes,
                                                                size_t size) {
    const __m128i factors = _mm_set_epi64x(0x1C6E41596, 0x154442BD4);
    __m128i lanes[4];
    size_t at;
    int k;
    for (k = 0; k < 4; k++) lanes[k] = _mm_loadu_si128((const __m128i *)bytes + k);
    lanes[0] = _mm_xor_si128(lanes[0], _mm_cvtsi32_si128((int)crc));
    for (at = 64; at + 64 <= size; at += 64)
        for (k = 0; k < 4; k++)
            lanes[k] = _mm_xor_si128(_mm_xor_si128(_mm_clmulepi64_si128(lanes[k], factors, 0x00),
                                                   _mm_clmulepi64_si128(lanes[k], factors, 0x11)),
                                     _mm_loadu_si128((const __m128i *)(bytes + at) + k));
    return ht_crc_bits(ht_crc_bits(0, (const unsigned char *)lanes, 64), bytes + at, size - at);
}

/* Continues `crc` over some bytes. -1 if that is for zlib to do. */
static inline long long ht_crc32(long long crc, const void *bytes, long long size) {
    if (size < 64 || !__builtin_cpu_supports("pclmul")) return -1;
    return (uint32_t)~ht_crc_folded(~(uint32_t)crc, (const unsigned char *)bytes, (size_t)size);
}
#else
static inline long long ht_crc32(long long crc, const void *bytes, long long size) { return -1; }
#endif

#endif
