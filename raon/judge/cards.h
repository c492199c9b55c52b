/* The cache of cards (see Card in contract.py) that each Lexicon has, and making Verdict
   objects. */
#ifndef RAON_CARDS_H
#define RAON_CARDS_H

#include "refusals.h"

enum { OK, WORD, REASON, TOKENS, DICE, SPLIT, MINIMUM, DETAILS, AFTER, FIELD_COUNT };
enum { SPARES = 2, LARGEST_NUMBER = 255 };

/* Set once by connect(), and kept for the life of the process. Only one copy of raon in a process
   uses the extensions; raon/_kernel.py sees to that. */
static struct {
    PyObject *contract; /* It holds the objects that are borrowed below. */
    PyTypeObject *verdict_type, *lexicon_type, *table_type;
    PyObject *reasons[ASK_PYTHON], *default_lexicon, *card_for, *no_lexicon;
    PyObject *splits[LEVELS], *numbers[LARGEST_NUMBER + 1];
    PyObject *shipped; /* A dict that holds the shipped lexicon under None, once that is open. */
    Py_ssize_t offsets[FIELD_COUNT];
    Py_UCS2 at_the_start[OPEN_COUNT]; /* 두음 법칙: 녀 gives 여. 0 where nothing changes. */
} python;

/* The options that change what a card says of a word. */
typedef struct {
    int lenient, vulgar, familiarity;
} CardOptions;

/* One cached card. It is stored in the lexicon's `memo` dict, keyed by topic and options. */
typedef struct {
    PyObject_HEAD
    Card card;
    PyObject *source, *grounds, *second_look; /* The contract.Card, and two of its fields. */
    PyObject *spares[SPARES]; /* Verdicts given out earlier; see new_verdict(). */
} KeptCard;

static void kept_card_dealloc(KeptCard *kept)
{
    Py_XDECREF(kept->source);
    for (int i = 0; i < SPARES; i++)
        Py_XDECREF(kept->spares[i]);
    Py_TYPE(kept)->tp_free(kept);
}

static PyTypeObject KeptCardType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "raon.judge._speedups.KeptCard",
    .tp_basicsize = sizeof(KeptCard),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_dealloc = (destructor)kept_card_dealloc,
};

/* Return the shipped lexicon, borrowed; or NULL with an exception. */
static inline PyObject *shipped_lexicon(void)
{
#ifdef Py_GIL_DISABLED
    PyObject *shipped = PyDict_GetItemWithError(python.shipped, Py_None);
#else
    static PyObject *shipped;
#endif
    if (!shipped) {
        PyObject *opened = PyObject_CallNoArgs(python.default_lexicon);
        shipped = opened ? PyDict_SetDefault(python.shipped, Py_None, opened) : NULL;
        Py_XDECREF(opened);
    }
    return shipped;
}

/* Ask Python for a card, and cache it. Nothing is ever removed from `memo`, so the borrowed
   reference that this returns is safe on any thread. */
static KeptCard *keep_card(WordSet *lexicon, PyObject *key)
{
    PyObject *source = PyObject_CallFunctionObjArgs(python.card_for, lexicon, key, NULL), *first = NULL;
    KeptCard *kept = source && source != Py_None ? (KeptCard *)KeptCardType.tp_alloc(&KeptCardType, 0) : NULL;
    if (kept) {
        kept->source = Py_NewRef(source);
        kept->grounds = field_of(source, "grounds");
        kept->second_look = field_of(source, "second_look");
        if (read_card(source, &kept->card) == 0)
            first = PyDict_SetDefault(lexicon->memo, key, (PyObject *)kept);
    }
    Py_XDECREF(kept);
    Py_XDECREF(source);
    return (KeptCard *)first;
}

static KeptCard *find_card(WordSet *lexicon, PyObject *topic, CardOptions options)
{
    if (topic != Py_None && !PyUnicode_CheckExact(topic))
        return NULL;
    PyObject *key = PyTuple_Pack(4, topic, options.lenient ? Py_True : Py_False, options.vulgar ? Py_True : Py_False,
                                 python.numbers[options.familiarity]);
    KeptCard *kept = key ? (KeptCard *)PyDict_GetItemWithError(lexicon->memo, key) : NULL;
    if (!kept && !PyErr_Occurred())
        kept = keep_card(lexicon, key);
    Py_XDECREF(key);
#ifndef Py_GIL_DISABLED
    if (kept) {
        lexicon->last_value = (PyObject *)kept;
        Py_XSETREF(lexicon->last_key, Py_NewRef(topic));
    }
#endif
    return kept;
}

/* Return a card, borrowed; or NULL to have Python judge, with an exception only if something failed. */
static ALWAYS_INLINE KeptCard *card_of(WordSet *lexicon, PyObject *topic, CardOptions options)
{
    KeptCard *last = (KeptCard *)lexicon->last_value;
    if (topic == lexicon->last_key && last->card.lenient == options.lenient && last->card.vulgar == options.vulgar
        && last->card.familiarity == options.familiarity)
        return last;
    return find_card(lexicon, topic, options);
}

static inline PyObject **field(PyObject *verdict, int name)
{
    return (PyObject **)((char *)verdict + python.offsets[name]);
}

/* Return a verdict to fill in. Most verdicts are dropped as soon as they are read, so each card
   remembers its last two, and reuses one whose reference count shows that nobody else holds it.
   zip() reuses its tuple in the same way. Two are needed because, in a loop, the caller's variable
   still holds the previous verdict during the next call. */
static ALWAYS_INLINE PyObject *new_verdict(KeptCard *kept)
{
#ifndef Py_GIL_DISABLED
    for (int i = 0; kept && i < SPARES; i++)
        if (kept->spares[i] && Py_REFCNT(kept->spares[i]) == 1)
            return Py_NewRef(kept->spares[i]);
#endif
    /* A verdict is never part of a reference cycle, so the garbage collector need not track it. */
    PyObject *verdict = PyObject_GC_New(PyObject, python.verdict_type);
    if (!verdict)
        return NULL;
    for (int name = 0; name < FIELD_COUNT; name++)
        *field(verdict, name) = NULL;
#ifndef Py_GIL_DISABLED
    if (kept) {
        PyObject *oldest = kept->spares[1];
        kept->spares[1] = kept->spares[0];
        kept->spares[0] = Py_NewRef(verdict);
        Py_XDECREF(oldest);
    }
#endif
    return verdict;
}

static inline void put(PyObject *verdict, int name, PyObject *value)
{
    PyObject *old = *field(verdict, name);
    *field(verdict, name) = Py_NewRef(value);
    Py_XDECREF(old);
}

/* As put(), for a field that is nearly always the same from one call to the next. */
static inline void put_again(PyObject *verdict, int name, PyObject *value)
{
    if (*field(verdict, name) != value)
        put(verdict, name, value);
}

#endif
