/* The loop over a column's rows. Nothing here needs the GIL. */
#ifndef RAON_BLOCKS_H
#define RAON_BLOCKS_H

#include "../refusals.h"
#include "sieve.h"
#include "spelling.h"

enum { BLOCK = 32, OBJECTS_AHEAD = 16 };

typedef struct {
    Terms terms;
    const uint8_t *sieve; /* NULL if any word might be accepted. */
} Rules;

/* Where results go, a byte for each row. */
typedef struct {
    uint8_t *states, *counts;
} Results;

/* A word that only the lexicon could still refuse. */
typedef struct {
    int64_t row;
    Word word;
    Py_UCS2 units[MAX_WORD];
} Waiting;

/* Rows come from a tuple, from any chunk, or from an Array of strings in a known format. */
enum { OBJECTS, ANY_CHUNK };

static ALWAYS_INLINE int find_row(char form, const void *source, int64_t row, int64_t rows, Text *text)
{
    if (form == OBJECTS) {
        PyObject *const *objects = source;
        uintptr_t ahead = (uintptr_t)objects[Py_MIN(row + OBJECTS_AHEAD, rows - 1)];
        PREFETCH((const char *)ahead);
        PREFETCH((const char *)(ahead + sizeof(PyCompactUnicodeObject)));
        return find_ucs2(objects[row], text);
    }
    int found = form == ANY_CHUNK ? chunk_text(source, row, text) : text_at(source, form, row, text);
    /* Python raises when it fetches a damaged row. */
    return found == FOUND ? ROW_UNREAD : found == MISSING ? ROW_REFUSED : ROW_FOR_PYTHON;
}

/* A block's words are all read, and their buckets sent for, before any is looked up. */
static ALWAYS_INLINE void judge_blocks(char form, const void *source, int64_t rows, const Rules *given,
                                       Results results)
{
    const Rules rules = *given; /* A copy, which writing a result cannot be thought to change. */
    const Terms *terms = &rules.terms;
    const size_t width = form == OBJECTS ? UCS2 : UTF8;
    const uint64_t *table = letters_of[terms->level];
    Waiting block[BLOCK];
    for (int64_t row = 0; row < rows;) {
        Waiting *next = block;
        for (int64_t end = Py_MIN(row + BLOCK, rows); row < end; row++) {
            Text text = {0};
            uint64_t letters;
            int count = 0, state = find_row(form, source, row, rows, &text);
            if (state == ROW_UNREAD && read_text(text, width, table, next->units, &next->word, &letters)) {
                state = ROW_REFUSED;
                count = count_bits(letters & terms->dice);
                next->row = row;
                int may_fit = 1;
                if (rules.sieve)
                    may_fit = passes(rules.sieve, next->word.hash);
                else
                    prefetch_word(terms->table, &next->word);
                if (links_up(terms, next->units[0]))
                    next += may_fit & (count >= terms->minimum); /* With no branch. */
            }
            else if (state == ROW_UNREAD)
                state = unclean(text, width);
            results.states[row] = (uint8_t)state;
            results.counts[row] = (uint8_t)count;
        }
        for (const Waiting *waiting = block; rules.sieve && waiting < next; waiting++)
            prefetch_word(terms->table, &waiting->word);
        for (const Waiting *waiting = block; waiting < next; waiting++) {
            int refusal = lexicon_refusal(terms, &waiting->word, look_up(terms->table, &waiting->word));
            results.states[waiting->row] = refusal == ASK_PYTHON ? ROW_FOR_PYTHON : refusal == ACCEPTED;
        }
    }
}

#endif
