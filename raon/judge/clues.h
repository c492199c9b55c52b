/* A quick filter for refused words. It says whether Python must look again at a word, for a lenient
   reading (readings.py) or a vulgar part (compounds.py). clues.py says what the clues are. A false
   positive costs only time, and there are no false negatives. Nothing here needs the GIL. */
#ifndef RAON_CLUES_H
#define RAON_CLUES_H

#include "../lexicon/listing.h"

/* As clues.Clue. */
enum {
    CLUE_NAME = 1, CLUE_SPELLING = 2, CLUE_MODIFIER = 4,
    CLUE_HEAD = 8, CLUE_HEAD_OF_TOPICS = 16, CLUE_HEAD_OF_TWO = 32
};
enum { CLUE_BYTES = 1 << 17, LONGEST_SPLIT = 20 /* As in readings.py and compounds.py. */ };

/* The table holds one Bloom filter for each CLUE_ flag, in that bit of every byte. A piece of text
   hashes to two bytes, and may have a flag only if both bytes have it. */
static inline size_t clue_place(const Word *piece, int which)
{
    return piece->hash >> (which ? 40 : 20) & (CLUE_BYTES - 1);
}

static inline int clues_to(const uint8_t *clues, const Word *piece)
{
    return clues[clue_place(piece, 0)] & clues[clue_place(piece, 1)];
}

static inline Word piece_of(const Word *word, size_t start, size_t end)
{
    Word piece = {0};
    read_syllables(word->syllables + start, end - start, 0, &piece, NULL);
    return piece;
}

/* Say whether a piece could stand before a head that has these clues. */
static inline int may_modify(const WordTable *table, const uint8_t *clues, Word piece, int head)
{
    return clues_to(clues, &piece) & (CLUE_MODIFIER | CLUE_SPELLING)
           || (head & CLUE_HEAD_OF_TOPICS && piece.length > 1 && look_up(table, &piece));
}

static int may_be_compound(const WordTable *table, const uint8_t *clues, const Word *word, size_t head_at, int head)
{
    if (may_modify(table, clues, piece_of(word, 0, head_at), head))
        return 1;
    for (size_t at = 1; head & CLUE_HEAD_OF_TWO && at < head_at; at++)
        if (may_modify(table, clues, piece_of(word, 0, at), head)
            && may_modify(table, clues, piece_of(word, at, head_at), head))
            return 1;
    return 0;
}

/* Say whether a word could be a name, an everyday spelling or a compound. The caller clears
   `may_be_spelling` for a word that the lexicon file lists, and `may_be_made` (it may be a
   compound) for a word that is labelled as not fitting the topic. */
static int may_have_reading(const WordTable *table, const uint8_t *clues, const Word *word,
                            int may_be_spelling, int may_be_made)
{
    if (clues_to(clues, word) & (may_be_spelling ? CLUE_NAME | CLUE_SPELLING : CLUE_NAME))
        return 1;
    if (word->length > LONGEST_SPLIT || !(may_be_spelling || may_be_made))
        return 0;
    for (size_t at = 1; at < word->length; at++) {
        Word start = piece_of(word, 0, at), end = piece_of(word, at, word->length);
        int at_end = clues_to(clues, &end);
        if (may_be_spelling && ((end.length > 1 && at_end & CLUE_SPELLING)
                                || (start.length > 1 && clues_to(clues, &start) & CLUE_SPELLING)))
            return 1;
        if (may_be_made && at_end & CLUE_HEAD && may_be_compound(table, clues, word, at, at_end))
            return 1;
    }
    return 0;
}

/* An everyday spelling or a name may be vulgar too, so Python looks at those. */
static int may_have_vulgar_part(const WordTable *table, const uint8_t *clues, const Word *word)
{
    for (size_t start = 0; word->length <= LONGEST_SPLIT && start < word->length; start++)
        for (size_t end = start + 1; end <= word->length; end++) {
            Word piece = piece_of(word, start, end);
            if (clues_to(clues, &piece) & (CLUE_SPELLING | CLUE_NAME) || is_vulgar(look_up(table, &piece)))
                return 1;
        }
    return 0;
}

#endif
