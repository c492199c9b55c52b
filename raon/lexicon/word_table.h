/* Looking a word up in a lexicon's exact index, in place. hashing.py writes what this reads.
   Nothing here needs the GIL, and no content of the buffers can make it read outside them. */
#ifndef RAON_WORD_TABLE_H
#define RAON_WORD_TABLE_H

#include "../hangul/letters.h"

enum { MAX_WORD = 200, KEY_SYLLABLES = 4, SLOTS = 5, BUCKET_BYTES = 64 };
enum { VALUES_AT = 8 * SLOTS, PASSED_AT = 12 * SLOTS };

/* A value is `label << LABEL_SHIFT | flags`, as in hashing.py. 0 means that the word is not
   listed. */
enum { LABEL_SHIFT = 8, FLAG_STRUCK = 0x08, FLAG_HOUSE = 0x10, FLAG_UNOFFERED = 0x20, FLAG_VULGAR = 0x80 };

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define PREFETCH(address) ((void)(address))
#define ALWAYS_INLINE inline
#endif

typedef struct WordTable {
    PyObject_HEAD
    Py_buffer buckets, text;
    uint64_t bucket_count;
    struct WordTable *below; /* For house words, the file's table; otherwise NULL. */
} WordTable;

/* The base class of Lexicon. */
typedef struct {
    PyObject_HEAD
    WordTable *table;   /* NULL until __init__ has run. */
    PyObject *fallback; /* Cleans a word, and returns its listing or None. */
    PyObject *memo;     /* A dict in which C keeps what it has worked out about this lexicon. */
    PyObject *last_key, *last_value; /* The entry of `memo` used last. The value is borrowed. */
} WordSet;

/* A word of 1 to MAX_WORD whole syllables. */
typedef struct {
    const Py_UCS2 *syllables;
    size_t length;
    uint64_t key, hash; /* `key` is the whole word only if it has at most KEY_SYLLABLES. */
} Word;

static inline uint64_t mix(uint64_t hash, uint64_t chunk)
{
    hash = (hash ^ chunk) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 32;
}

/* Given a key from a bucket, return a number that agrees with its word's hash in bits 16 to 31. A
   short word's key is the word, which is hashed here. A long word's key holds those bits
   already. */
static inline uint64_t hash_in_key(uint64_t key)
{
    int is_whole_word = key >> 15 & 1;
    return is_whole_word ? mix(0, key) : key;
}

/* Fill in a word, and its letters if `mask` is not NULL. Return 0 unless the text is a clean word. */
static ALWAYS_INLINE int read_syllables(const Py_UCS2 *syllables, size_t length, int level,
                                        Word *word, uint64_t *mask)
{
    if (length - 1 >= MAX_WORD)
        return 0;
    uint64_t hash = 0, chunk = 0, letters = 0;
    /* Always read four syllables, repeating the last one if the word is shorter. A branch on the
       word's length would often be mispredicted. */
    for (size_t start = 0; start < length; start += KEY_SYLLABLES) {
        chunk = 0;
        for (size_t i = 0; i < KEY_SYLLABLES; i++) {
            uint64_t unit = syllables[Py_MIN(start + i, length - 1)];
            uint32_t syllable = (uint32_t)unit - FIRST_SYLLABLE;
            if (syllable >= SYLLABLE_COUNT)
                return 0;
            if (mask)
                letters |= syllable_mask(syllable, level);
            chunk |= unit << 16 * i;
        }
        chunk &= ~(uint64_t)0 >> 16 * (KEY_SYLLABLES - Py_MIN(length - start, KEY_SYLLABLES));
        hash = mix(hash, chunk);
    }
    *word = (Word){syllables, length, chunk, hash};
    if (mask)
        *mask = letters;
    return 1;
}

/* As read_syllables, for any object. It sets no exception. */
static ALWAYS_INLINE int read_word(PyObject *object, int level, Word *word, uint64_t *mask)
{
    return PyUnicode_CheckExact(object) && is_text(object)
           && PyUnicode_KIND(object) == PyUnicode_2BYTE_KIND
           && read_syllables(PyUnicode_2BYTE_DATA(object), (size_t)PyUnicode_GET_LENGTH(object), level,
                             word, mask);
}

/* Buffers need not be aligned, so numbers are copied out of them. */
static inline uint64_t load64(const char *at)
{
    uint64_t number;
    memcpy(&number, at, sizeof number);
    return number;
}

static inline uint32_t load32(const char *at)
{
    uint32_t number;
    memcpy(&number, at, sizeof number);
    return number;
}

static inline uint64_t home_bucket(const WordTable *table, const Word *word)
{
    return (word->hash >> 32) * table->bucket_count >> 32;
}

static inline const char *bucket_at(const WordTable *table, uint64_t number)
{
    return (const char *)table->buckets.buf + number * BUCKET_BYTES;
}

static inline int text_holds(const WordTable *table, uint64_t offset, const Word *word)
{
    uint64_t start = 2 * offset, size = 2 * word->length;
    const char *text = table->text.buf;
    return start + size + 2 <= (uint64_t)table->text.len
           && memcmp(text + start, word->syllables, size) == 0
           && memcmp(text + start + size, "\n\0", 2) == 0;
}

static ALWAYS_INLINE uint32_t search_bucket(const WordTable *table, const char *bucket, const Word *word)
{
    uint32_t value = 0;
    if (word->length <= KEY_SYLLABLES) {
        for (int slot = 0; slot < SLOTS; slot++) /* No branch: which slot matches is unpredictable. */
            value |= load32(bucket + VALUES_AT + 4 * slot) & (0u - (load64(bucket + 8 * slot) == word->key));
        return value;
    }
    uint32_t tag = ((uint32_t)word->hash & 0xFFFF7FFFu) | 1;
    for (int slot = 0; slot < SLOTS; slot++) {
        uint64_t key = load64(bucket + 8 * slot);
        if ((uint32_t)key == tag && text_holds(table, key >> 32, word))
            value |= load32(bucket + VALUES_AT + 4 * slot);
    }
    return value;
}

static ALWAYS_INLINE uint32_t search_table(const WordTable *table, const Word *word)
{
    uint64_t number = home_bucket(table, word);
    for (uint64_t left = table->bucket_count; left; left--) {
        const char *bucket = bucket_at(table, number);
        uint32_t value = search_bucket(table, bucket, word);
        if (value || !(load32(bucket + PASSED_AT) >> (word->hash >> 27 & 31) & 1))
            return value;
        number = number + 1 == table->bucket_count ? 0 : number + 1;
    }
    return 0;
}

/* Start fetching the memory that look_up() will need. */
static inline void prefetch_word(const WordTable *table, const Word *word)
{
    const WordTable *large = table->below ? table->below : table;
    PREFETCH(bucket_at(large, home_bucket(large, word)));
}

/* Return a word's value, or 0 if it is not listed. */
static ALWAYS_INLINE uint32_t look_up(const WordTable *table, const Word *word)
{
    uint32_t value = search_table(table, word);
    if (!value && table->below)
        value = search_table(table->below, word);
    return value & FLAG_STRUCK ? 0 : value;
}

#endif
