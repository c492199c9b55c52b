/* The usual cases of clean() in hangul/words.py: white space, and syllables in NFD, as a Mac's file
   names have them. It needs no GIL. */
#ifndef RAON_CLEANING_H
#define RAON_CLEANING_H

#include "../hangul/characters.h"
#include "../lexicon/word_table.h"

/* Write the syllables of some text into `out`, which has room for MAX_WORD, and return how many.
   Return 0 for text that holds anything else, which words.py must clean. */
static inline size_t clean_syllables(const Py_UCS2 *text, size_t length, Py_UCS2 *out)
{
    size_t count = 0;
    if (length > 4 * MAX_WORD)
        return 0;
    for (size_t i = 0; i < length; i++) {
        Py_UCS4 c = text[i];
        if (c - CONJOINING_INITIAL < INITIAL_COUNT && i + 1 < length
            && (Py_UCS4)text[i + 1] - CONJOINING_MEDIAL < MEDIAL_COUNT) {
            c = open_syllable(c - CONJOINING_INITIAL, text[++i] - CONJOINING_MEDIAL);
            if (i + 1 < length && (Py_UCS4)text[i + 1] - CONJOINING_FINAL < FINAL_COUNT - 1)
                c += text[++i] - CONJOINING_FINAL + 1;
        }
        if (is_syllable(c) && count < MAX_WORD)
            out[count++] = (Py_UCS2)c;
        else if (!Py_UNICODE_ISSPACE(c))
            return 0;
    }
    return count;
}

#endif
