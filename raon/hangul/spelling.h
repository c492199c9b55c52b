/* The portable loops of decompose and initials. */
#ifndef RAON_SPELLING_H
#define RAON_SPELLING_H

#include "characters.h"

/* The letters of one character. The size is fixed, so that writing any of them is a single copy. */
enum { SPELLING_SIZE = 7 };
typedef struct {
    Py_UCS2 letters[SPELLING_SIZE], length;
} Spelling;

/* One table for each split level. Its rows are the syllables, then the loose letters, and then one
   placeholder row, OTHER, for every character that is not Hangul. */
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

/* Return a level's table. It is filled on first use, so that importing stays cheap. That would be a
   race without the GIL, so there prepare_spellings() fills every table at import. */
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

/* Each character's row in a table of spellings, stored as OTHER minus the row. Characters that are
   not Hangul are then 0, so their pages of this array are never written. A look-up is faster than a
   test for Hangul, because the processor cannot predict where the spaces in a text fall. */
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
        /* Write the character itself too. If it is not Hangul (row 0) it replaces the placeholder.
           If it is Hangul it lands past the letters, where it is overwritten or cut off later.
           `(row + 0xFFFF) >> 16` means `row != 0`, which compilers would turn into a branch. */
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
