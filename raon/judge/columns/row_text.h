/* Reading one row's text, a str or UTF-8, as a word. Nothing here needs the GIL. */
#ifndef RAON_ROW_TEXT_H
#define RAON_ROW_TEXT_H

#include "../cleaning.h"
#include "../refusals.h"
#include "arrow.h"

/* A row's outcome is one of these or one of the enum in refusals.h. outcomes.py has the same numbers. */
enum {
    ROW_UNEXPLAINED = 64, /* Refused, for a reason that is worked out only if the caller asks. */
    ROW_UNREAD            /* The text has been found but not yet read. This is never stored. */
};

/* The `form` argument says where a loop's rows come from: OBJECTS for a tuple, ANY_CHUNK for a
   Chunk of any format, or a format letter such as STRING for an Array of that format. */
enum { OBJECTS, ANY_CHUNK };

/* The bytes in a Hangul character: 2 in a str, and 3 in UTF-8. */
enum { UCS2 = 2, UTF8 = 3 };

/* Say whether a character could be part of a word once words.py has cleaned it: a syllable, a
   conjoining letter, white space or an ignorable. A wrong yes only sends the row to Python. */
static inline int could_be_in_word(uint32_t c)
{
    if (c < 0x1100)
        return c <= ' ' || c == 0x85 || c == 0xA0 || c == 0xAD || c == 0x34F || c == 0x61C;
    return c - FIRST_SYLLABLE < SYLLABLE_COUNT || c < 0x1200 || (0x1680 <= c && c <= 0x180F)
           || (0x2000 <= c && c <= 0x206F) || c == 0x3000 || c == 0x3164 || (0xFE00 <= c && c <= 0xFEFF)
           || (0xFFA0 <= c && c <= 0xFFF8) || (0x1BCA0 <= c && c <= 0x1D17A) || c >= 0xE0000;
}

/* Return the outcome of text that cannot be a word. Whether long text is too_long or not_hangul
   depends on its cleaned length, and NFC can turn one character into three. */
static inline int no_word(size_t characters)
{
    return characters <= MAX_WORD / 3 ? NOT_HANGUL : ROW_UNEXPLAINED;
}

static int unclean_units_outcome(int kind, const void *units, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!could_be_in_word(PyUnicode_READ(kind, units, (Py_ssize_t)i)))
            return no_word(length);
    return ASK_PYTHON;
}

/* If the object is a str stored with two bytes per character, as 고양이 is, point `text` at its
   characters and return ROW_UNREAD. For any other object, return the row's outcome. */
static ALWAYS_INLINE int find_ucs2(PyObject *object, Text *text)
{
    if (!PyUnicode_CheckExact(object) || !PyUnicode_IS_COMPACT(object))
        return object == Py_None || PyFloat_CheckExact(object) ? NOT_HANGUL : ASK_PYTHON;
    int kind = PyUnicode_KIND(object);
    size_t length = (size_t)PyUnicode_GET_LENGTH(object);
    if (kind == PyUnicode_1BYTE_KIND)
        return no_word(length);
    if (kind == PyUnicode_4BYTE_KIND)
        return unclean_units_outcome(kind, PyUnicode_DATA(object), length);
    *text = (Text){PyUnicode_DATA(object), 2 * length};
    return ROW_UNREAD;
}

#define INVALID_UTF8 0xFFFDu /* What Python decodes such bytes as. */

/* Decode the character at `*at`, and move past it. */
static inline uint32_t next_character(Text text, size_t *at)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t c = text.bytes[(*at)++];
    size_t more = (size_t)((c >= 0xC0) + (c >= 0xE0) + (c >= 0xF0));
    if (!more || c >= 0xF8 || more > text.size - *at)
        return c < 0x80 ? c : INVALID_UTF8;
    c &= 0x3Fu >> more;
    for (size_t i = 0; i < more; i++) {
        if ((text.bytes[*at] & 0xC0) != 0x80)
            return INVALID_UTF8;
        c = c << 6 | (text.bytes[(*at)++] & 0x3F);
    }
    return c < smallest[more] ? INVALID_UTF8 : c;
}

/* Return the outcome of text that C could not read as a word, even after clean_text(). */
static int unclean_outcome(Text text, size_t width)
{
    if (width == UCS2)
        return unclean_units_outcome(PyUnicode_2BYTE_KIND, text.bytes, text.size / UCS2);
    for (size_t at = 0; at < text.size;)
        if (!could_be_in_word(next_character(text, &at)))
            return no_word(text.size);
    return text.size ? ASK_PYTHON : NOT_HANGUL;
}

/* Clean text such as "고 양이" into `units`, which has room for MAX_WORD. Return the cleaned text, in
   UCS2; it is empty if cleaning.h does not cover this case. */
static Text clean_text(Text text, size_t width, Py_UCS2 *units)
{
    Py_UCS2 decoded[MAX_WORD];
    size_t length = width == UCS2 ? text.size / UCS2 : 0;
    for (size_t at = 0; width == UTF8 && at < text.size;) {
        uint32_t c = next_character(text, &at);
        if (c > 0xFFFF || length == MAX_WORD || !could_be_in_word(c))
            return (Text){0};
        decoded[length++] = (Py_UCS2)c;
    }
    const Py_UCS2 *characters = width == UCS2 ? (const Py_UCS2 *)text.bytes : decoded;
    return (Text){(const uint8_t *)units, length ? UCS2 * clean_syllables(characters, length, units) : 0};
}

/* The letters of every syllable. The table is too large to stay in the cache between single words,
   so `check` uses the small tables of letters.h. Over a whole column, this one is quicker. */
static uint64_t letters_of[LEVELS][SYLLABLE_COUNT];

static void fill_letters(void)
{
    fill_masks();
    for (int level = 0; level < LEVELS; level++)
        for (uint32_t syllable = 0; syllable < SYLLABLE_COUNT; syllable++)
            letters_of[level][syllable] = syllable_mask(syllable, level);
}

/* A 64-bit number is used as four lanes of 16 bits. This repeats some bits in every lane. */
#define LANES(bits) ((uint64_t)(bits) * 0x0001000100010001u)

/* Return 1 to 4 characters, one in each lane; the last character fills any spare lanes. Return 0
   if the UTF-8 is not all three-byte characters. */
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
    /* Check for 1110xxxx 10xxxxxx 10xxxxxx in one comparison. The third byte's top two bits are
       moved into bits of the second byte that the mask has cleared. */
    if (((heads & LANES(0xC0F0)) | (tails & LANES(0xC0)) << 2) != LANES(0x82E0))
        return 0;
    return (heads & LANES(0x0F)) << 12 | (heads & LANES(0x3F00)) >> 2 | (tails & LANES(0x3F));
}

/* Read text as a word and find its letters, four syllables at a time. Return 0 unless it is all
   syllables. The word points into `units`, which has room for MAX_WORD. */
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
        /* A character below 가 sets its lane's top bit in `numbers`, and one above 힣 in the sum. */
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

#endif
