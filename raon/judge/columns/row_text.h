/* Reading one row, a str or UTF-8, as a word. Nothing here needs the GIL. */
#ifndef RAON_SPELLING_H
#define RAON_SPELLING_H

#include "arrow.h"

/* What is known of a row. The first two are also its `ok`. */
enum { ROW_REFUSED, ROW_ACCEPTED, ROW_FOR_PYTHON, ROW_UNREAD };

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

static int unclean_units(int kind, const void *units, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!could_be_in_word(PyUnicode_READ(kind, units, (Py_ssize_t)i)))
            return ROW_REFUSED;
    return ROW_FOR_PYTHON;
}

/* Find the characters of a str that has two bytes to each, as a clean word does. */
static ALWAYS_INLINE int find_ucs2(PyObject *object, Text *text)
{
    if (!PyUnicode_CheckExact(object) || !PyUnicode_IS_COMPACT(object))
        return object == Py_None || PyFloat_CheckExact(object) ? ROW_REFUSED : ROW_FOR_PYTHON;
    int kind = PyUnicode_KIND(object);
    size_t length = (size_t)PyUnicode_GET_LENGTH(object);
    if (kind != PyUnicode_2BYTE_KIND)
        return kind == PyUnicode_1BYTE_KIND ? ROW_REFUSED : unclean_units(kind, PyUnicode_DATA(object), length);
    *text = (Text){PyUnicode_DATA(object), 2 * length};
    return ROW_UNREAD;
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

/* Characters of `width` bytes: 2 in a str, and 3 in UTF-8. */
enum { UCS2 = 2, UTF8 = 3 };

/* The letters of every syllable. A single word would find it out of the cache; a column gains. */
static uint64_t letters_of[LEVELS][SYLLABLE_COUNT];

static void fill_letters(void)
{
    fill_masks();
    for (int level = 0; level < LEVELS; level++)
        for (uint32_t syllable = 0; syllable < SYLLABLE_COUNT; syllable++)
            letters_of[level][syllable] = syllable_mask(syllable, level);
}

#define LANES(bits) ((uint64_t)(bits) * 0x0001000100010001u)

/* Return 1 to 4 characters in the 16-bit lanes of a number, repeating the last; or 0 for bad UTF-8. */
static ALWAYS_INLINE uint64_t load_four(const uint8_t *bytes, size_t width, size_t characters)
{
    size_t last = width * (characters - 1);
    const uint8_t *at[4] = {bytes, bytes + Py_MIN(width, last), bytes + Py_MIN(2 * width, last), bytes + last};
    uint64_t heads = 0, tails = 0;
    for (int i = 0; i < 4; i++) {
        heads |= (uint64_t)load16(at[i]) << 16 * i;
        tails |= (uint64_t)at[i][width - 1] << 16 * i;
    }
    if (width == UCS2)
        return heads;
    /* 1110xxxx 10xxxxxx 10xxxxxx, with the third byte's mark moved into spare bits of the second. */
    if (((heads & LANES(0xC0F0)) | (tails & LANES(0xC0)) << 2) != LANES(0x82E0))
        return 0;
    return (heads & LANES(0x0F)) << 12 | (heads & LANES(0x3F00)) >> 2 | (tails & LANES(0x3F));
}

/* As read_syllables, with four at a time in one number. The word points into `units`, which has
   room for MAX_WORD. */
static ALWAYS_INLINE int read_text(Text text, size_t width, const uint64_t *table, Py_UCS2 *units, Word *word,
                                   uint64_t *letters)
{
    Py_BUILD_ASSERT(KEY_SYLLABLES == 4 && MAX_WORD % 4 == 0);
    size_t length = text.size / width;
    if (text.size != width * length || length - 1 >= MAX_WORD)
        return 0;
    uint64_t key = 0, hash = 0, mask = 0;
    for (size_t start = 0; start < length; start += 4) {
        size_t characters = Py_MIN(length - start, 4);
        uint64_t four = load_four(text.bytes + width * start, width, characters);
        /* The lowest lane that holds no syllable sets its top bit, in one of these two. */
        uint64_t numbers = four - LANES(FIRST_SYLLABLE);
        if ((numbers | (numbers + LANES(0x8000 - SYLLABLE_COUNT))) & LANES(0x8000))
            return 0;
        for (int i = 0; i < 4; i++)
            mask |= table[(uint16_t)(numbers >> 16 * i)];
        memcpy(units + start, &four, sizeof four);
        key = four & ~(uint64_t)0 >> 16 * (4 - characters);
        hash = mix(hash, key);
    }
    *word = (Word){units, length, key, hash};
    *letters = mask;
    return 1;
}

static inline int unclean(Text text, size_t width)
{
    return width == UCS2 ? unclean_units(PyUnicode_2BYTE_KIND, text.bytes, text.size / UCS2) : unclean_utf8(text);
}

#endif
