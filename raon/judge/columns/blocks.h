/* The loop over a column's words. Nothing here needs the GIL. */
#ifndef RAON_BLOCKS_H
#define RAON_BLOCKS_H

#include "row_terms.h"
#include "topic_filter.h"

enum { BLOCK = 32, OBJECTS_AHEAD = 16 };

/* A ColumnTerms of terms.py, as C reads it. */
typedef struct {
    Terms shared;
    const uint8_t *topic_filter; /* NULL if every word is to be looked up. */
    const Card *const *cards;    /* By RowTerms.card. A card is NULL if Python must judge its rows. */
} ColumnTerms;

/* What the loop reads and writes for each row. `own` is NULL if all rows have the same terms. */
typedef struct {
    const RowTerms *own;
    uint8_t *outcomes, *counts;
} Rows;

static inline Rows rows_from(Rows rows, Py_ssize_t first)
{
    return (Rows){rows.own ? rows.own + first : NULL, rows.outcomes + first, rows.counts + first};
}

/* A word that has passed the dice, and is waiting to be looked up. */
typedef struct {
    int64_t row;
    Word word;
    Py_UCS2 units[MAX_WORD];
} Waiting;

/* Find a row's text and return ROW_UNREAD, or else return the row's outcome. */
static ALWAYS_INLINE int find_word(char form, const void *source, int64_t row, int64_t length, Text *text)
{
    if (form == OBJECTS) {
        PyObject *const *objects = source;
        uintptr_t ahead = (uintptr_t)objects[Py_MIN(row + OBJECTS_AHEAD, length - 1)];
        PREFETCH((const char *)ahead);
        PREFETCH((const char *)(ahead + sizeof(PyCompactUnicodeObject)));
        return find_ucs2(objects[row], text);
    }
    int found = form == ANY_CHUNK ? chunk_text(source, row, text) : text_at(source, form, row, text);
    /* A damaged row goes to Python, which raises the error when it fetches the row. */
    return found == FOUND ? ROW_UNREAD : found == MISSING ? NOT_HANGUL : ASK_PYTHON;
}

/* Clean a row's text, and read it into `waiting`. Return its letters, or 0 if it is still no word. */
static uint64_t read_cleaned(Text text, size_t width, const uint64_t *table, Waiting *waiting)
{
    uint64_t letters;
    Text cleaned = clean_text(text, width, waiting->units);
    return read_text(cleaned, UCS2, table, waiting->units, &waiting->word, &letters) ? letters : 0;
}

/* Judge the rows in blocks. A look-up mostly waits for memory, so the loop first reads a block's
   words and prefetches their buckets, and only then looks the words up.

   `form` and `has_own` are constants in each call, so that the loop is compiled once for each. */
static ALWAYS_INLINE void judge_blocks(char form, int has_own, const void *source, int64_t length,
                                       const ColumnTerms *given, Rows rows)
{
    /* In a local copy, the compiler knows that writing an outcome does not change the terms. */
    const ColumnTerms column = *given;
    const Terms *shared = &column.shared;
    const uint8_t *filter = has_own ? NULL : column.topic_filter;
    const size_t width = form == OBJECTS ? UCS2 : UTF8;
    const uint64_t *table = letters_of[shared->level];
    Terms terms = *shared; /* The terms of the row that is being looked up. */
    Waiting block[BLOCK];
    for (int64_t row = 0; row < length;) {
        Waiting *next = block;
        for (int64_t end = Py_MIN(row + BLOCK, length); row < end; row++) {
            Text text = {0};
            uint64_t letters = 0, dice = has_own ? rows.own[row].dice : shared->dice;
            int count = 0, outcome = find_word(form, source, row, length, &text);
            if (has_own && !column.cards[rows.own[row].card])
                outcome = ASK_PYTHON;
            if (outcome == ROW_UNREAD && !read_text(text, width, table, next->units, &next->word, &letters)
                && !(letters = read_cleaned(text, width, table, next)))
                outcome = unclean_outcome(text, width);
            if (outcome == ROW_UNREAD) {
                int may_fit = 1, is_linked = links_up(shared, next->units[0]);
                count = count_bits(letters & dice);
                int has_enough = (count >= shared->minimum) | (has_own && !dice);
                if (filter)
                    may_fit = passes_filter(filter, next->word.hash);
                else
                    prefetch_word(shared->table, &next->word);
                /* Arithmetic instead of branches, which the processor could not predict here. */
                outcome = TOO_FEW_JAMO + has_enough * ((is_linked ? ROW_UNEXPLAINED : NO_LINK) - TOO_FEW_JAMO);
                next->row = row;
                next += may_fit & has_enough & is_linked;
            }
            rows.outcomes[row] = (uint8_t)outcome;
            rows.counts[row] = (uint8_t)count;
        }
        for (const Waiting *waiting = block; filter && waiting < next; waiting++)
            prefetch_word(shared->table, &waiting->word);
        for (const Waiting *waiting = block; waiting < next; waiting++) {
            if (has_own)
                terms.card = column.cards[rows.own[waiting->row].card];
            uint32_t value = look_up(terms.table, &waiting->word);
            rows.outcomes[waiting->row] = (uint8_t)lexicon_refusal(&terms, &waiting->word, value);
        }
    }
}

#endif
