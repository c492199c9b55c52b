/* Reading one row, a str or UTF-8, as a word. Nothing here needs the GIL. */
#ifndef RAON_SPELLING_H
#define RAON_SPELLING_H

#include "arrow.h"

/* What is known of a row. The first two are also its `ok`. */
enum { ROW_REFUSED, ROW_ACCEPTED, ROW_FOR_PYTHON, ROW_CLEAN };

/* Say whether a character could be part of a word once words.py has cleaned it: a syllable, a
   conjoining letter, white space or an ignorable. A wrong yes costs only time. */
static inline int could_be_in_word(uint32_t c)
{
    if (c < 0x1100)
        return c <= ' ' || c == 0x85 || c == 0xA0 || c == 0xAD || c == 0x34F || c == 0x61C;
    return c - FIRST_SYLLABLE < SYLLABLE_COUNT || c < 0x1200 || (0x1680 <= c && c <= 0x180F)
           || (0x2000 <= c && c <= 0x206F) || c == 0x3000 || c == 0x3164 || (0xFE00 <= c && c <= 0xFEFF)
           || (0xFFA0 <= c && c <= 0xFFF8) || (0x1BCA0 <= c && c <= 0x1D17A) || c >= 0xE0000;
}

static int unclean_object(PyObject *text)
{
    int kind = PyUnicode_KIND(text);
    if (kind == PyUnicode_1BYTE_KIND)
        return ROW_REFUSED;
    for (Py_ssize_t i = 0; i < PyUnicode_GET_LENGTH(text); i++)
        if (!could_be_in_word(PyUnicode_READ(kind, PyUnicode_DATA(text), i)))
            return ROW_REFUSED;
    return ROW_FOR_PYTHON;
}

static ALWAYS_INLINE int read_object(PyObject *object, int level, Word *word, uint64_t *letters)
{
    if (!PyUnicode_CheckExact(object) || !PyUnicode_IS_COMPACT(object))
        return object == Py_None || PyFloat_CheckExact(object) ? ROW_REFUSED : ROW_FOR_PYTHON;
    return read_word(object, level, word, letters) ? ROW_CLEAN : unclean_object(object);
}

/* Bytes that are not UTF-8 are refused either way: here, or by Python as U+FFFD. */
static int unclean_utf8(Text text)
{
    for (size_t at = 0; at < text.size;) {
        uint32_t c = text.bytes[at++];
        size_t more = (size_t)((c >= 0xC0) + (c >= 0xE0) + (c >= 0xF0));
        if (more > text.size - at)
            return ROW_REFUSED;
        if (more)
            c &= 0x3Fu >> more;
        while (more--)
            c = c << 6 | (text.bytes[at++] & 0x3F);
        if (!could_be_in_word(c))
            return ROW_REFUSED;
    }
    return text.size ? ROW_FOR_PYTHON : ROW_REFUSED;
}

#define LANES(bits) ((uint64_t)(bits) * 0x0001000100010001u)

/* Decode characters of three bytes each, four at a time in the lanes of one number, repeating the
   last. Return 0 if they are anything else. */
static ALWAYS_INLINE int decode_triples(const uint8_t *bytes, size_t length, Py_UCS2 *units)
{
    for (size_t start = 0; start < length; start += 4) {
        uint64_t heads = 0, tails = 0;
        for (size_t i = 0; i < 4; i++) {
            const uint8_t *triple = bytes + 3 * Py_MIN(start + i, length - 1);
            heads |= (uint64_t)load16(triple) << 16 * i;
            tails |= (uint64_t)triple[2] << 16 * i;
        }
        if (((heads & LANES(0xC0F0)) ^ LANES(0x80E0)) | ((tails & LANES(0xC0)) ^ LANES(0x80)))
            return 0;
        uint64_t four = (heads & LANES(0x0F)) << 12 | (heads & LANES(0x3F00)) >> 2 | (tails & LANES(0x3F));
        memcpy(units + start, &four, sizeof four);
    }
    return 1;
}

/* `units` has room for MAX_WORD, and the word points into it. */
static ALWAYS_INLINE int read_utf8(Text text, Py_UCS2 *units, int level, Word *word, uint64_t *letters)
{
    Py_BUILD_ASSERT(MAX_WORD % 4 == 0);
    size_t length = text.size / 3;
    if (text.size == 3 * length && length <= MAX_WORD && decode_triples(text.bytes, length, units)
        && read_syllables(units, length, level, word, letters))
        return ROW_CLEAN;
    return unclean_utf8(text);
}

#endif
