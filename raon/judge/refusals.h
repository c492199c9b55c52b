/* The C twin of refusals.py, for clean words. It leaves out the refusals that need the state of a
   game or a Chain, such as already_used and dead_end. */
#ifndef RAON_REFUSALS_H
#define RAON_REFUSALS_H

#include "../attributes.h"
#include "clues.h"

/* ASK_PYTHON is for what only refusals.py can settle. */
enum {
    ACCEPTED, NOT_HANGUL, TOO_FEW_JAMO, NO_LINK, NOT_HIGHER, VULGAR, NOT_A_WORD, TOO_RARE, OFF_TOPIC, TOPIC_UNKNOWN,
    ASK_PYTHON
};

/* A contract.Card, as C reads it. The pointers last as long as that object does. */
typedef struct {
    int has_topic, lenient, vulgar, familiarity;
    uint64_t own_name; /* The hash of the card's name. */
    TopicFit topic;
    const uint8_t *clues; /* NULL unless `lenient` is set or `vulgar` is not. */
} Card;

typedef struct {
    const WordTable *table; /* NULL if only the letters count. */
    const Card *card;
    uint64_t dice;
    long minimum, to_reach;
    int level;
    Py_UCS2 links[2]; /* In a word chain, the syllables that a word may start with; otherwise 0. */
} Terms;

static inline Labels read_labels(PyObject *card, const char *fits_name, const char *read_name)
{
    PyObject *fits = typed_field(card, fits_name, &PyBytes_Type);
    PyObject *was_read = typed_field(card, read_name, &PyBytes_Type);
    if (!was_read)
        return (Labels){0};
    return (Labels){PyBytes_AS_STRING(fits), PyBytes_AS_STRING(was_read),
                    (size_t)Py_MIN(PyBytes_GET_SIZE(fits), PyBytes_GET_SIZE(was_read))};
}

/* Read a contract.Card. Only this needs the GIL. Return -1 with an exception. */
static inline int read_card(PyObject *object, Card *card)
{
    Word name;
    card->has_topic = (int)number_field(object, "has_topic");
    card->lenient = (int)number_field(object, "lenient");
    card->vulgar = (int)number_field(object, "vulgar");
    card->familiarity = (int)number_field(object, "familiarity");
    card->topic.file = read_labels(object, "fits", "was_read");
    card->topic.house = read_labels(object, "house_fits", "house_was_read");
    PyObject *own_name = field_of(object, "own_name");
    PyObject *clues = typed_field(object, "clues", &PyBytes_Type);
    if (!clues)
        return -1;
    card->own_name = read_word(own_name, 0, &name, NULL) ? name.hash : 0;
    card->clues = PyBytes_GET_SIZE(clues) == CLUE_BYTES ? (const uint8_t *)PyBytes_AS_STRING(clues) : NULL;
    return 0;
}

static inline int links_up(const Terms *terms, Py_UCS2 first)
{
    return !terms->links[0] || first == terms->links[0] || first == terms->links[1];
}

/* The refusals that need no lexicon, for a word with this first syllable and count of letters. */
static inline int letters_refusal(const Terms *terms, Py_UCS2 first, int count)
{
    if (count < terms->minimum)
        return TOO_FEW_JAMO;
    return !links_up(terms, first) ? NO_LINK : count < terms->to_reach ? NOT_HIGHER : ACCEPTED;
}

/* Given a word that strict judging refuses, say whether Python must judge it again, because it may
   have a lenient reading or a vulgar part. */
static int needs_second_look(const Terms *terms, const Word *word, uint32_t value, int objection)
{
    const Card *card = terms->card;
    if (!card->clues)
        return 1;
    if (!card->vulgar && !value && may_have_vulgar_part(terms->table, card->clues, word))
        return 1;
    int may_be_spelling = !value || is_own(value), may_be_made = objection != OFF_TOPIC;
    return card->lenient && may_have_reading(terms->table, card->clues, word, may_be_spelling, may_be_made);
}

/* The other refusals, given what look_up() said of the word. */
static ALWAYS_INLINE int lexicon_refusal(const Terms *terms, const Word *word, uint32_t value)
{
    static const int by_fit[] = {[FITS] = ACCEPTED, [DOES_NOT_FIT] = OFF_TOPIC, [MAY_FIT] = TOPIC_UNKNOWN};
    const Card *card = terms->card;
    int objection = ACCEPTED;
    if (is_vulgar(value) && !card->vulgar)
        return VULGAR;
    if (word->hash == card->own_name)
        return ASK_PYTHON;
    if (!value)
        objection = NOT_A_WORD;
    else if (familiarity_of(value) > card->familiarity && !is_own(value))
        objection = TOO_RARE;
    else if (card->has_topic)
        objection = by_fit[fit_of(&card->topic, value)];
    if ((card->lenient || !card->vulgar) && objection != ACCEPTED && needs_second_look(terms, word, value, objection))
        return ASK_PYTHON;
    return objection;
}

#endif
