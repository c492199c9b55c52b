/* SSE4.1 versions of the loops in spelling.h, for long two-byte text at SPLIT_NONE. They take eight
   characters at a step, and are used only if the processor has the instructions.
   vector_spell() gives the same result as spell(), and so on. Each calls the portable loop for the
   last few characters, and for any step that has a conjoining (NFD) letter. */
#ifndef RAON_VECTORS_H
#define RAON_VECTORS_H

#include "spelling.h"

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)

#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#include <smmintrin.h>

/* Only these functions may use the instructions. MSVC allows them anywhere. */
#if defined(__GNUC__) || defined(__clang__)
#define SSE41 __attribute__((target("sse4.1")))
#else
#define SSE41
#endif

enum { STEP = 8 };

/* The letter of each initial and final, padded to two vectors. */
static uint8_t initial_letters[32], final_letters[32];

/* A vector holds two characters, each with four places for letters, of which it fills one to three.
   These are the shuffles that close the gaps, and the letters that are left. The index has two bits
   for each character: whether it is a syllable, and whether it has a final. */
static uint8_t packings[16][16], packed_lengths[16];

/* Fill the tables, and say whether this processor can run what follows. */
static int prepare_vectors(void)
{
    memcpy(initial_letters, INITIALS, sizeof INITIALS);
    memcpy(final_letters + 1, FINALS, sizeof FINALS);
    for (int shape = 0; shape < 16; shape++) {
        int at = 0;
        for (int half = 0; half < 2; half++) {
            int letters = 1 + count_bits((uint64_t)(shape >> 2 * half & 3));
            for (int byte = 0; byte < 2 * letters; byte++)
                packings[shape][at++] = (uint8_t)(8 * half + byte);
        }
        packed_lengths[shape] = (uint8_t)(at / 2);
    }
#ifdef _MSC_VER
    int registers[4];
    __cpuid(registers, 1);
    return registers[2] >> 19 & 1;
#else
    unsigned a, b, c, d;
    return __get_cpuid(1, &a, &b, &c, &d) && (c & bit_SSE4_1);
#endif
}

SSE41 static inline __m128i load(const void *from)
{
    return _mm_loadu_si128((const __m128i *)from);
}

SSE41 static inline __m128i each(int value)
{
    return _mm_set1_epi16((short)value);
}

/* Return all ones for each character that is among the `count` from `first` on. */
SSE41 static inline __m128i within(__m128i characters, int first, int count)
{
    __m128i offsets = _mm_sub_epi16(characters, each(first));
    return _mm_cmpeq_epi16(_mm_min_epu16(offsets, each(count - 1)), offsets);
}

SSE41 static inline int any_conjoining(__m128i characters)
{
    return _mm_movemask_epi8(within(characters, CONJOINING_INITIAL, CONJOINING_COUNT));
}

/* Divide by multiplying. It is exact for 7 and for 21, on anything up to 13,000. */
SSE41 static inline __m128i divide(__m128i numbers, int divisor)
{
    return _mm_mulhi_epu16(numbers, each(0x10000 / divisor + 1));
}

/* Return the compatibility letters that a table of 32 holds at these places. A shuffle gives zero
   for an index whose top bit is set, which the additions arrange for the wrong half. */
SSE41 static inline __m128i letters_at(const uint8_t *table, __m128i places)
{
    __m128i low = _mm_shuffle_epi8(load(table), _mm_add_epi8(places, each(0x8070)));
    __m128i high = _mm_shuffle_epi8(load(table + 16), _mm_add_epi8(places, each(0x80F0)));
    return _mm_add_epi16(_mm_or_si128(low, high), each(FIRST_LETTER));
}

/* Eight characters, taken apart. For one that is not a syllable, `first` is the character itself. */
typedef struct {
    __m128i first, second, third;
    __m128i is_syllable, has_final; /* All ones, or zero. */
} Step;

SSE41 static inline Step take_apart(__m128i characters)
{
    __m128i numbers = _mm_sub_epi16(characters, each(FIRST_SYLLABLE));
    __m128i opens = divide(_mm_srli_epi16(numbers, 2), FINAL_COUNT / 4);
    __m128i initials = divide(opens, MEDIAL_COUNT);
    __m128i medials = _mm_sub_epi16(opens, _mm_mullo_epi16(initials, each(MEDIAL_COUNT)));
    __m128i finals = _mm_sub_epi16(numbers, _mm_mullo_epi16(opens, each(FINAL_COUNT)));
    Step step;
    step.is_syllable = within(characters, FIRST_SYLLABLE, SYLLABLE_COUNT);
    step.has_final = _mm_and_si128(step.is_syllable, _mm_cmpgt_epi16(finals, each(0)));
    step.first = _mm_blendv_epi8(characters, letters_at(initial_letters, initials), step.is_syllable);
    step.second = _mm_add_epi16(medials, each(FIRST_LETTER + A));
    step.third = letters_at(final_letters, finals);
    return step;
}

/* Return the two bits of each character that index `packings`. */
SSE41 static inline unsigned shapes_of(const Step *step)
{
    __m128i both = _mm_or_si128(_mm_srli_epi16(step->is_syllable, 8), _mm_slli_epi16(step->has_final, 8));
    return (unsigned)_mm_movemask_epi8(both);
}

SSE41 static size_t vector_spelled_length(const Py_UCS2 *text, Py_ssize_t length)
{
    __m128i sums = each(0);
    Py_ssize_t i = 0;
    for (; i + STEP <= length; i += STEP) { /* A conjoining letter becomes one letter, so it adds none. */
        Step step = take_apart(load(text + i));
        __m128i extra = _mm_abs_epi16(_mm_add_epi16(step.is_syllable, step.has_final));
        sums = _mm_add_epi64(sums, _mm_sad_epu8(extra, each(0)));
    }
    size_t extra = (size_t)(_mm_cvtsi128_si64(sums) + _mm_extract_epi64(sums, 1));
    return (size_t)i + extra + spelled_length(TWO_BYTES, text + i, length - i, spellings_at(SPLIT_NONE));
}

SSE41 static inline Py_UCS2 *write_pair(Py_UCS2 *out, __m128i pair, unsigned shapes)
{
    _mm_storeu_si128((__m128i *)out, _mm_shuffle_epi8(pair, load(packings[shapes & 15])));
    return out + packed_lengths[shapes & 15];
}

SSE41 static Py_ssize_t vector_spell(const Py_UCS2 *text, Py_ssize_t length, Py_UCS2 *start)
{
    Py_UCS2 *out = start;
    Py_ssize_t i = 0;
    for (; i + STEP <= length; i += STEP) {
        __m128i characters = load(text + i);
        if (any_conjoining(characters)) {
            out += spell(TWO_BYTES, text + i, STEP, spellings_at(SPLIT_NONE), out);
            continue;
        }
        Step step = take_apart(characters);
        unsigned shapes = shapes_of(&step);
        __m128i heads = _mm_unpacklo_epi16(step.first, step.second);
        __m128i tails = _mm_unpacklo_epi16(step.third, step.third);
        out = write_pair(out, _mm_unpacklo_epi32(heads, tails), shapes);
        out = write_pair(out, _mm_unpackhi_epi32(heads, tails), shapes >> 4);
        heads = _mm_unpackhi_epi16(step.first, step.second);
        tails = _mm_unpackhi_epi16(step.third, step.third);
        out = write_pair(out, _mm_unpacklo_epi32(heads, tails), shapes >> 8);
        out = write_pair(out, _mm_unpackhi_epi32(heads, tails), shapes >> 12);
    }
    return out - start + spell(TWO_BYTES, text + i, length - i, spellings_at(SPLIT_NONE), out);
}

SSE41 static int vector_write_initials(const Py_UCS2 *text, Py_ssize_t length, Py_UCS2 *out)
{
    int conjoining = 0;
    Py_ssize_t i = 0;
    for (; i + STEP <= length; i += STEP) {
        __m128i characters = load(text + i);
        _mm_storeu_si128((__m128i *)(out + i), take_apart(characters).first);
        conjoining |= any_conjoining(characters);
    }
    return write_initials(TWO_BYTES, text + i, length - i, out + i) && !conjoining;
}

#else

/* Other processors use the portable loops. These definitions only let the callers compile. */
#define prepare_vectors() 0
#define vector_spelled_length(text, length) 0
#define vector_spell(text, length, out) 0
#define vector_write_initials(text, length, out) 0

#endif
#endif
