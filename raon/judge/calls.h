/* Reading the arguments of check() or of a scoring function. Each reader returns 0 for an argument
   that Python must read, so that every error message is written once, in Python. */
#ifndef RAON_CALLS_H
#define RAON_CALLS_H

#include "cards.h"

/* The arguments that C knows. Any other must have its default, or the call goes to Python. */
enum {
    ARG_WORD, ARG_DICE, ARG_TOPIC, ARG_TOKENS_DOWN, ARG_MINIMUM, ARG_AFTER, ARG_LEXICON, ARG_SPLIT,
    ARG_LENIENT, ARG_VULGAR, ARG_FAMILIARITY, ARG_UNKNOWN
};
static const char *const ARGUMENT_NAMES[ARG_UNKNOWN] = {
    "word", "dice", "topic", "tokens_down", "minimum", "after", "lexicon", "split",
    "lenient", "vulgar", "familiarity"};

/* One call's arguments and terms. Every reference is borrowed. */
typedef struct {
    Terms terms;
    CardOptions options;
    KeptCard *kept; /* NULL if only the letters count. */
    PyObject *word, *dice, *topic, *after, *lexicon;
    long tokens_down, already_paid, flat_tokens;
} Call;

/* The C copy of Arithmetic in contract.py. `tokens_per_word` is -1 if a word earns one token for
   each letter matched. */
typedef struct {
    long outbid_by, tokens_per_word;
    int needs_dice, counts_vowels, tops_up, looks_up;
} Arithmetic;

static inline int read_flag(PyObject *flag, int *value)
{
    *value = flag == Py_True;
    return flag == Py_True || flag == Py_False;
}

static inline int read_number(PyObject *number, long *value)
{
    int overflow;
    *value = PyLong_CheckExact(number) ? PyLong_AsLongAndOverflow(number, &overflow) : -1;
    return 0 <= *value && *value <= LARGEST_NUMBER;
}

static inline int read_familiarity(PyObject *number, int *familiarity)
{
    long value = RAREST_FAMILIARITY;
    if (number != Py_None && !read_number(number, &value))
        return 0;
    *familiarity = (int)value;
    return 1 <= value && value <= RAREST_FAMILIARITY;
}

static inline int read_split(PyObject *split, int *level)
{
    *level = SPLIT_BASIC;
    while (*level >= 0 && split != python.splits[*level])
        --*level;
    return *level >= 0 || (*level = known_level(split)) >= 0;
}

/* Read the dice into a bit mask. The dice string is kept too, because the verdict works out
   `matched` from it if that attribute is read. */
static ALWAYS_INLINE int read_dice(PyObject *dice, Call *call)
{
    call->dice = dice;
    if (!PyUnicode_CheckExact(dice) || !is_text(dice) || PyUnicode_KIND(dice) != PyUnicode_2BYTE_KIND)
        return dice == Py_None;
    const Py_UCS2 *faces = PyUnicode_2BYTE_DATA(dice);
    uint64_t mask = 0;
    for (Py_ssize_t i = 0, length = PyUnicode_GET_LENGTH(dice); i < length; i++) {
        uint32_t letter = (uint32_t)faces[i] - FIRST_LETTER;
        if (letter < LETTER_COUNT)
            mask |= (uint64_t)1 << letter;
        else if (faces[i] != ' ' && faces[i] != ',' && faces[i] != '/')
            return 0;
    }
    return (call->terms.dice = mask) != 0;
}

/* The twin of linking_syllables() in chain.py. */
static inline int read_after(PyObject *after, Call *call)
{
    Word word;
    call->after = after;
    if (!read_word(after, 0, &word, NULL))
        return after == Py_None;
    Py_UCS2 last = word.syllables[word.length - 1];
    Py_UCS2 changed = python.at_the_start[(last - FIRST_SYLLABLE) / FINAL_COUNT];
    call->terms.links[0] = last;
    call->terms.links[1] = changed ? (Py_UCS2)(changed + (last - FIRST_SYLLABLE) % FINAL_COUNT) : last;
    return 1;
}

static ALWAYS_INLINE int read_argument(int argument, PyObject *value, Call *call)
{
    switch (argument) {
    case ARG_WORD: call->word = value; return 1;
    case ARG_DICE: return read_dice(value, call);
    case ARG_TOPIC: call->topic = value; return 1;
    case ARG_TOKENS_DOWN: return read_number(value, &call->tokens_down);
    case ARG_MINIMUM: return read_number(value, &call->terms.minimum);
    case ARG_AFTER: return read_after(value, call);
    case ARG_LEXICON: call->lexicon = value; return 1;
    case ARG_SPLIT: return read_split(value, &call->terms.level);
    case ARG_LENIENT: return read_flag(value, &call->options.lenient);
    case ARG_VULGAR: return read_flag(value, &call->options.vulgar);
    case ARG_FAMILIARITY: return read_familiarity(value, &call->options.familiarity);
    default: return 0;
    }
}

/* Call this once every argument is read. It applies the mode's numbers, as mode_terms() in
   scoring.py does, and then finds the card for the topic. */
static ALWAYS_INLINE int finish_call(const Arithmetic *mode, Call *call)
{
    Terms *terms = &call->terms;
    if ((mode->needs_dice && !terms->dice) || (!mode->counts_vowels && terms->dice >> A))
        return 0;
    if (!terms->dice)
        terms->minimum = 0;
    terms->to_reach = call->tokens_down + mode->outbid_by;
    call->already_paid = mode->tops_up ? call->tokens_down : 0;
    call->flat_tokens = mode->tokens_per_word;
    if (!mode->looks_up)
        return 1;
    PyObject *lexicon = call->lexicon == Py_None ? shipped_lexicon() : call->lexicon;
    if (!lexicon || !Py_IS_TYPE(lexicon, python.lexicon_type) || !(terms->table = ((WordSet *)lexicon)->table)
        || !(call->kept = card_of((WordSet *)lexicon, call->topic, call->options)))
        return 0;
    terms->card = &call->kept->card;
    return 1;
}

#endif
