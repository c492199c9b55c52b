/* The twin of refusals.py, for clean words and the terms that need no game. It needs no GIL. */
#ifndef RAON_REFUSALS_H
#define RAON_REFUSALS_H

#include "../lexicon/word_table.h"

/* In the order of Contract.reasons. ASK_PYTHON is for what only refusals.py can settle. */
enum { ACCEPTED, TOO_FEW_JAMO, NOT_HIGHER, VULGAR, NOT_A_WORD, OFF_TOPIC, TOPIC_UNKNOWN, ASK_PYTHON };

typedef struct {
    const char *fits, *was_read; /* A byte for each label. */
    size_t labels;
} Labels;

/* A contract.Card, as C reads it. The pointers last as long as that does. */
typedef struct {
    int has_topic;
    uint64_t own_name; /* The hash of the card's name. */
    Labels file, house;
} Card;

typedef struct {
    const WordTable *table; /* NULL if only the letters count. */
    const Card *card;
    uint64_t dice;
    long minimum, to_reach;
    int level, lenient, vulgar;
} Terms;

/* PyObject_GetAttrString would leave a new copy of the name in the interpreter's cache each time. */
static inline PyObject *get_attribute(PyObject *object, const char *name)
{
    PyObject *interned = PyUnicode_InternFromString(name);
    PyObject *value = interned ? PyObject_GetAttr(object, interned) : NULL;
    Py_XDECREF(interned);
    return value;
}

static inline int read_labels(PyObject *card, const char *fits_name, const char *read_name, Labels *labels)
{
    PyObject *fits = get_attribute(card, fits_name);
    PyObject *was_read = fits ? get_attribute(card, read_name) : NULL;
    if (was_read && PyBytes_Check(fits) && PyBytes_Check(was_read))
        *labels = (Labels){PyBytes_AS_STRING(fits), PyBytes_AS_STRING(was_read),
                           (size_t)Py_MIN(PyBytes_GET_SIZE(fits), PyBytes_GET_SIZE(was_read))};
    else if (was_read)
        PyErr_SetString(PyExc_TypeError, "a card's labels must be bytes");
    Py_XDECREF(fits);
    Py_XDECREF(was_read);
    return PyErr_Occurred() ? -1 : 0;
}

/* Read a contract.Card, with the GIL. Return -1 with an exception. */
static inline int read_card(PyObject *object, Card *card)
{
    PyObject *has_topic = get_attribute(object, "has_topic");
    PyObject *own_name = has_topic ? get_attribute(object, "own_name") : NULL;
    Word name;
    card->has_topic = has_topic == Py_True;
    card->own_name = own_name && read_word(own_name, 0, &name, NULL) ? name.hash : 0;
    Py_XDECREF(has_topic);
    Py_XDECREF(own_name);
    if (!own_name || read_labels(object, "fits", "was_read", &card->file) < 0)
        return -1;
    return read_labels(object, "house_fits", "house_was_read", &card->house);
}

/* The refusals that a count of letters settles. */
static inline int count_refusal(const Terms *terms, int count)
{
    return count < terms->minimum ? TOO_FEW_JAMO : count < terms->to_reach ? NOT_HIGHER : ACCEPTED;
}

/* The rest, given what look_up() said of the word. */
static inline int lexicon_refusal(const Terms *terms, const Word *word, uint32_t value)
{
    const Card *card = terms->card;
    int objection = value ? ACCEPTED : NOT_A_WORD;
    if (value & FLAG_VULGAR && !terms->vulgar)
        return VULGAR;
    if (word->hash == card->own_name)
        return ASK_PYTHON;
    if (value && card->has_topic) {
        const Labels *labels = value & FLAG_HOUSE ? &card->house : &card->file;
        size_t label = value >> LABEL_SHIFT;
        if (label >= labels->labels) /* The topic is newer than the file. */
            objection = TOPIC_UNKNOWN;
        else
            objection = labels->fits[label] ? ACCEPTED : labels->was_read[label] ? OFF_TOPIC : TOPIC_UNKNOWN;
    }
    return objection != ACCEPTED && terms->lenient ? ASK_PYTHON : objection;
}

#endif
