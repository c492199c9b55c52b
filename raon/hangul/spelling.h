/* The portable loops of decompose and initials. */
#ifndef RAON_SPELLING_H
#define RAON_SPELLING_H

#include "characters.h"

/* Fixed-size, so that writing one is a single copy whatever its length. */
enum { SPELLING_SIZE = 7 };
typedef struct {
    Py_UCS2 letters[SPELLING_SIZE], length;
} Spelling;

/* For each level: every syllable, then every loose letter, then a stand-in for any other character. */
enum { LOOSE = SYLLABLE_COUNT, OTHER = LOOSE + LETTER_COUNT };
static Spelling spellings[LEVELS][OTHER + 1];

/* The last copy of a Spelling may reach this far past the end of the letters. */
enum { SLACK = sizeof(Spelling) / sizeof(Py_UCS2) };

static void append_letter(Spelling *spelling, int letter, int level)
{
    if (splits_at(letter, level)) {
        append_letter(spelling, PARTS[letter].first, level);
        append_letter(spelling, PARTS[letter].second, level);
    }
    else
        spelling->letters[spelling->length++] = (Py_UCS2)(FIRST_LETTER + letter);
}

/* Return a level's table, filling it on first use so that importing stays cheap. Only the GIL makes
   that safe: see prepare_spellings(). */
static const Spelling *spellings_at(int level)
{
    Spelling *table = spellings[level];
    if (table[OTHER].length)
        return table;
    for (int i = 0; i < SYLLABLE_COUNT; i++) {
        append_letter(&table[i], INITIALS[i / FINAL_COUNT / MEDIAL_COUNT], level);
        append_letter(&table[i], A + i / FINAL_COUNT % MEDIAL_COUNT, level);
        if (i % FINAL_COUNT)
            append_letter(&table[i], FINALS[i % FINAL_COUNT - 1], level);
    }
    for (int i = 0; i < LETTER_COUNT; i++)
        append_letter(&table[LOOSE + i], i, level);
    table[OTHER].length = 1;
    return table;
}

/* Each character's row in a table, counted back from OTHER so that most of this stays zero and
   untouched. Spaces come unpredictably in text, and a look-up does not branch on them. */
static uint16_t rows[0x10000];

static void prepare_spellings(void)
{
#ifdef Py_GIL_DISABLED /* Fill every table now, so that threads only ever read them. */
    for (int level = 0; level < LEVELS; level++)
        spellings_at(level);
#endif
    for (int i = 0; i < SYLLABLE_COUNT; i++)
        rows[FIRST_SYLLABLE + i] = (uint16_t)(OTHER - i);
    for (Py_UCS4 c = CONJOINING_INITIAL; c < FIRST_LETTER + LETTER_COUNT; c++)
        if (loose_letter(c) >= 0)
            rows[c] = (uint16_t)(OTHER - LOOSE - loose_letter(c));
}

static inline size_t row_of(Py_UCS4 c)
{
    return c > 0xFFFF ? 0 : rows[c];
}

FOR_EACH_KIND size_t spelled_length(int kind, const void *text, Py_ssize_t length, const Spelling *table)
{
    size_t total = 0;
    for (Py_ssize_t i = 0; i < length; i++)
        total += table[OTHER - row_of(PyUnicode_READ(kind, text, i))].length;
    return total;
}

/* Write the letters to `out`, which has room for them and SLACK more. Return how many there are. */
FOR_EACH_KIND Py_ssize_t spell(int kind, const void *text, Py_ssize_t length, const Spelling *table,
                               void *out)
{
    Py_ssize_t at = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, text, i);
        size_t row = row_of(c);
        const Spelling *spelling = &table[OTHER - row];
        if (kind == TWO_BYTES)
            memcpy((Py_UCS2 *)out + at, spelling, sizeof *spelling);
        else
            for (int j = 0; j < SPELLING_SIZE; j++)
                ((Py_UCS4 *)out)[at + j] = spelling->letters[j];
        /* Any other character replaces its stand-in; for Hangul this lands in the slack.
           Compilers turn `row != 0` into a branch, so it is written as a carry. */
        PyUnicode_WRITE(kind, out, at + ((row + 0xFFFF) >> 16) * SPELLING_SIZE, c);
        at += spelling->length;
    }
    return at;
}

/* Write each character's initial to `out`. Return 0 if the text has conjoining letters, which must
   be composed first. */
FOR_EACH_KIND int write_initials(int kind, const void *text, Py_ssize_t length, void *out)
{
    int conjoining = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, text, i);
        conjoining |= is_conjoining(c);
        if (is_syllable(c))
            c = FIRST_LETTER + INITIALS[(c - FIRST_SYLLABLE) / (MEDIAL_COUNT * FINAL_COUNT)];
        PyUnicode_WRITE(kind, out, i, c);
    }
    return !conjoining;
}

#endif
