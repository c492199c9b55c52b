/* What a value from look_up() says about a word: the twin of listing.py. C outside this folder asks
   these functions, and never reads a flag or a label itself. None of them needs the GIL. */
#ifndef RAON_LISTING_H
#define RAON_LISTING_H

#include "word_table.h"

enum { RAREST_FAMILIARITY = 6 }; /* That of an unrated word. */
enum { VALUE_FAMILIARITY = 0x07, VALUE_OWN = 0x40 };

static inline int familiarity_of(uint32_t value)
{
    return value & VALUE_FAMILIARITY;
}

static inline int is_vulgar(uint32_t value)
{
    return (value & FLAG_VULGAR) != 0;
}

/* Say whether a user added the word to another lexicon. */
static inline int is_own(uint32_t value)
{
    return (value & VALUE_OWN) != 0;
}

/* A byte for each label: whether its words fit a topic, and whether that answer is known. */
typedef struct {
    const char *fits, *was_read;
    size_t count;
} Labels;

/* An index.TopicFit. House words have labels of their own. */
typedef struct {
    Labels file, house;
} TopicFit;

enum { FITS, DOES_NOT_FIT, MAY_FIT };

static inline int fit_of(const TopicFit *topic, uint32_t value)
{
    const Labels *labels = value & FLAG_HOUSE ? &topic->house : &topic->file;
    size_t label = value >> LABEL_SHIFT;
    if (label >= labels->count) /* A label beyond the arrays has no known answer. */
        return MAY_FIT;
    return labels->fits[label] ? FITS : labels->was_read[label] ? DOES_NOT_FIT : MAY_FIT;
}

#endif
