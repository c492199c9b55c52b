/* The C kernel: splitting text into letters and matching it against dice. _native.py is its twin. */
#include "letters.h"

/* Fixed-size, so that writing one is a single copy whatever its length. */
enum { SPELLING_SIZE = 7 };
typedef struct {
    Py_UCS2 letters[SPELLING_SIZE], length;
} Spelling;

static struct {
    Spelling letter[LETTER_COUNT], open[OPEN_COUNT], final[FINAL_COUNT];
} spellings[LEVELS];

/* The most letters that one character becomes, at each level. */
static const int GROWTH[LEVELS] = {3, 5, 7};
/* The last copy of a Spelling may reach this far past the end of the letters. */
enum { SLACK = sizeof(Spelling) / sizeof(Py_UCS2), SHORT_TEXT = 64 };

static void append_letter(Spelling *spelling, int letter, int level)
{
    if (splits_at(letter, level)) {
        append_letter(spelling, PARTS[letter].first, level);
        append_letter(spelling, PARTS[letter].second, level);
    }
    else
        spelling->letters[spelling->length++] = (Py_UCS2)(FIRST_LETTER + letter);
}

static void fill_spellings(void)
{
    memset(spellings, 0, sizeof spellings);
    for (int level = 0; level < LEVELS; level++) {
        for (int i = 0; i < LETTER_COUNT; i++)
            append_letter(&spellings[level].letter[i], i, level);
        for (int i = 0; i < OPEN_COUNT; i++) {
            append_letter(&spellings[level].open[i], INITIALS[i / MEDIAL_COUNT], level);
            append_letter(&spellings[level].open[i], A + i % MEDIAL_COUNT, level);
        }
        for (int i = 1; i < FINAL_COUNT; i++)
            append_letter(&spellings[level].final[i], FINALS[i - 1], level);
    }
}

/* Return the letter that a compatibility or conjoining character stands for, or -1. */
static inline int loose_letter(Py_UCS4 c)
{
    if (c < 0x1100)
        return -1;
    if (c - FIRST_LETTER < LETTER_COUNT)
        return (int)(c - FIRST_LETTER);
    if (c - 0x1100 < INITIAL_COUNT)
        return INITIALS[c - 0x1100];
    if (c - 0x1161 < MEDIAL_COUNT)
        return A + (int)(c - 0x1161);
    if (c - 0x11A8 < FINAL_COUNT - 1)
        return FINALS[c - 0x11A8];
    return -1;
}

static inline Py_UCS2 *write_narrow(Py_UCS2 *out, const Spelling *spelling)
{
    memcpy(out, spelling, sizeof *spelling);
    return out + spelling->length;
}

static inline Py_UCS4 *write_wide(Py_UCS4 *out, const Spelling *spelling)
{
    for (int i = 0; i < SPELLING_SIZE; i++)
        out[i] = spelling->letters[i];
    return out + spelling->length;
}

/* Define a function that spells `length` characters into `start` and returns how many it wrote. */
#define DEFINE_SPELL(name, Char, write)                                                   \
    static inline Py_ssize_t name(const Char *text, Py_ssize_t length, Char *start, int level) \
    {                                                                                     \
        Char *out = start;                                                                \
        for (Py_ssize_t i = 0; i < length; i++) {                                         \
            uint32_t syllable = (uint32_t)text[i] - FIRST_SYLLABLE;                       \
            int letter;                                                                   \
            if (syllable < SYLLABLE_COUNT) {                                              \
                out = write(out, &spellings[level].open[syllable / FINAL_COUNT]);         \
                out = write(out, &spellings[level].final[syllable % FINAL_COUNT]);        \
            }                                                                             \
            else if ((letter = loose_letter(text[i])) >= 0)                               \
                out = write(out, &spellings[level].letter[letter]);                       \
            else                                                                          \
                *out++ = text[i];                                                         \
        }                                                                                 \
        return out - start;                                                               \
    }
DEFINE_SPELL(spell_narrow, Py_UCS2, write_narrow)
DEFINE_SPELL(spell_wide, Py_UCS4, write_wide)

static int require_text(PyObject *object)
{
    if (is_text(object))
        return 0;
    PyErr_Format(PyExc_TypeError, "expected str, not %.100s", Py_TYPE(object)->tp_name);
    return -1;
}

/* Unusual arguments go to Python, so both kernels accept the same forms and raise the same errors. */
static PyObject *ask_python(const char *module, const char *name, PyObject *argument)
{
    PyObject *function = import_from(module, name);
    PyObject *result = function ? PyObject_CallOneArg(function, argument) : NULL;
    Py_XDECREF(function);
    return result;
}

static int read_level(PyObject *split, int usual)
{
    int level = split ? known_level(split) : usual;
    if (level < 0) {
        Py_XDECREF(ask_python("raon.hangul.letters", "split_level", split));
        if (!PyErr_Occurred())
            PyErr_SetString(PyExc_TypeError, "split must be a plain str");
    }
    return level;
}

static int read_dice(PyObject *object, Dice *dice)
{
    if (read_plain_dice(object, dice))
        return 0;
    PyObject *plain = ask_python("raon.hangul.dice", "read_dice", object);
    int done = plain && read_plain_dice(plain, dice);
    if (plain && !done)
        PyErr_SetString(PyExc_SystemError, "read_dice() returned no letters");
    Py_XDECREF(plain);
    return done ? 0 : -1;
}

static inline uint64_t word_mask(PyObject *word, int level)
{
    int kind = PyUnicode_KIND(word);
    const void *data = PyUnicode_DATA(word);
    uint64_t mask = 0;
    for (Py_ssize_t i = 0, length = PyUnicode_GET_LENGTH(word); i < length; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, data, i);
        int letter;
        if (c - FIRST_SYLLABLE < SYLLABLE_COUNT)
            mask |= syllable_mask(c - FIRST_SYLLABLE, level);
        else if ((letter = loose_letter(c)) >= 0)
            mask |= masks[level].letter[letter];
    }
    return mask;
}

static PyObject *decompose(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static const Signature signature = {"decompose", 1, 2, 2, {"text", "split"}};
    PyObject *given[2] = {NULL};
    int level;
    if (bind_arguments(&signature, args, nargs, keywords, given) < 0
        || (level = read_level(given[1], SPLIT_NONE)) < 0 || require_text(given[0]) < 0)
        return NULL;

    /* A character that makes the text wide either stays or becomes letters, which are two bytes
       wide themselves. So a result as wide as the text is the canonical one. */
    PyObject *text = given[0], *result;
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    int kind = PyUnicode_KIND(text);
    if (kind == PyUnicode_1BYTE_KIND)
        return PyUnicode_FromObject(text);
    if (kind == PyUnicode_2BYTE_KIND && length <= SHORT_TEXT) {
        Py_UCS2 buffer[SHORT_TEXT * SPELLING_SIZE + SLACK];
        length = spell_narrow(PyUnicode_2BYTE_DATA(text), length, buffer, level);
        if ((result = PyUnicode_New(length, 0xFFFF)))
            memcpy(PyUnicode_2BYTE_DATA(result), buffer, (size_t)length * sizeof *buffer);
        return result;
    }
    if (length > (PY_SSIZE_T_MAX - SLACK) / GROWTH[level])
        return PyErr_NoMemory();
    if (!(result = PyUnicode_New(length * GROWTH[level] + SLACK, PyUnicode_MAX_CHAR_VALUE(text))))
        return NULL;
    length = kind == PyUnicode_2BYTE_KIND
        ? spell_narrow(PyUnicode_2BYTE_DATA(text), length, PyUnicode_2BYTE_DATA(result), level)
        : spell_wide(PyUnicode_4BYTE_DATA(text), length, PyUnicode_4BYTE_DATA(result), level);
    if (PyUnicode_Resize(&result, length) < 0)
        Py_CLEAR(result);
    return result;
}

/* Read the (subject, dice, split) of a matching function. Return the level, or -1. */
static inline int read_match(const Signature *signature, PyObject *const *args, Py_ssize_t nargs,
                             PyObject *keywords, PyObject **subject, Dice *dice)
{
    PyObject *given[3] = {NULL};
    int level;
    if (bind_arguments(signature, args, nargs, keywords, given) < 0
        || (level = read_level(given[2], SPLIT_BASIC)) < 0 || read_dice(given[1], dice) < 0)
        return -1;
    *subject = given[0];
    return level;
}

static inline PyObject *count_word(PyObject *word, const Dice *dice, int level)
{
    if (require_text(word) < 0)
        return NULL;
    return PyLong_FromLong(count_bits(word_mask(word, level) & dice->mask));
}

static PyObject *count_matches(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static const Signature signature = {"count_matches", 2, 3, 3, {"word", "dice", "split"}};
    PyObject *word;
    Dice dice;
    int level = read_match(&signature, args, nargs, keywords, &word, &dice);
    return level < 0 ? NULL : count_word(word, &dice, level);
}

static PyObject *matched_jamo(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static const Signature signature = {"matched_jamo", 2, 3, 3, {"word", "dice", "split"}};
    PyObject *word;
    Dice dice;
    int level = read_match(&signature, args, nargs, keywords, &word, &dice);
    if (level < 0 || require_text(word) < 0)
        return NULL;
    return matched_letters(&dice, word_mask(word, level));
}

static PyObject *count_many(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static const Signature signature = {"count_many", 2, 3, 3, {"words", "dice", "split"}};
    PyObject *words, *word;
    Dice dice;
    int level = read_match(&signature, args, nargs, keywords, &words, &dice);
    if (level < 0 || !(words = PyObject_GetIter(words)))
        return NULL;
    PyObject *counts = PyList_New(0);
    for (size_t seen = 1; counts && (word = PyIter_Next(words)); seen++) {
        PyObject *count = count_word(word, &dice, level);
        /* An endless iterator written in C would otherwise ignore Ctrl-C. */
        if (!count || PyList_Append(counts, count) < 0 || (!(seen & 0xFFFF) && PyErr_CheckSignals() < 0))
            Py_CLEAR(counts);
        Py_XDECREF(count);
        Py_DECREF(word);
    }
    Py_DECREF(words);
    if (PyErr_Occurred())
        Py_CLEAR(counts);
    return counts;
}

static PyMethodDef methods[] = {
    FAST_METHOD(decompose, "decompose(text, split='none')\n--\n\n"
                "Write each syllable as its letters. Other characters pass through."),
    FAST_METHOD(count_matches, "count_matches(word, dice, split='basic')\n--\n\n"
                "Count the distinct dice letters that the word contains."),
    FAST_METHOD(matched_jamo, "matched_jamo(word, dice, split='basic')\n--\n\n"
                "Return the distinct dice letters that the word contains, in dice order."),
    FAST_METHOD(count_many, "count_many(words, dice, split='basic')\n--\n\n"
                "Return count_matches for each word, reading the dice once."),
    {NULL}};

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "raon.hangul._speedups", NULL, -1, methods};

PyMODINIT_FUNC PyInit__speedups(void)
{
    fill_masks();
    fill_spellings();
    return PyModule_Create(&module);
}
