/* The C kernel: splitting text into letters and matching it against dice. _native.py is its twin. */
#include "../arguments.h"
#include "letters.h"

/* Fixed-size, so that writing one is a single copy whatever its length. */
enum { SPELLING_SIZE = 7 };
typedef struct {
    Py_UCS2 letters[SPELLING_SIZE], length;
} Spelling;

/* For each level: every syllable, then every loose letter, then a stand-in for any other character. */
enum { LOOSE = SYLLABLE_COUNT, OTHER = LOOSE + LETTER_COUNT };
static Spelling spellings[LEVELS][OTHER + 1];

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

/* Return a level's table, filling it on first use so that importing stays cheap. */
static const Spelling *spellings_at(int level)
{
    Spelling *table = spellings[level];
    if (table[OTHER].length)
        return table;
    for (int i = 0; i < SYLLABLE_COUNT; i++) {
        append_letter(&table[i], INITIALS[i / FINAL_COUNT / MEDIAL_COUNT], level);
        append_letter(&table[i], A + i / FINAL_COUNT % MEDIAL_COUNT, level);
        if (i % FINAL_COUNT)
            append_letter(&table[i], FINALS[i % FINAL_COUNT - 1], level);
    }
    for (int i = 0; i < LETTER_COUNT; i++)
        append_letter(&table[LOOSE + i], i, level);
    table[OTHER].length = 1;
    return table;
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

/* Each character's row in a table, counted back from OTHER so that most of this stays zero and
   untouched. Spaces come unpredictably in text, and a look-up does not branch on them. */
static uint16_t rows[0x10000];

static void fill_rows(void)
{
    for (int i = 0; i < SYLLABLE_COUNT; i++)
        rows[FIRST_SYLLABLE + i] = (uint16_t)(OTHER - i);
    for (Py_UCS4 c = 0x1100; c < FIRST_LETTER + LETTER_COUNT; c++)
        if (loose_letter(c) >= 0)
            rows[c] = (uint16_t)(OTHER - LOOSE - loose_letter(c));
}

static inline size_t row_of(Py_UCS4 c)
{
    return c > 0xFFFF ? 0 : rows[c];
}

/* These take a constant `kind`, so that the compiler makes one tight loop for each width. */
static inline size_t spelled_length(int kind, const void *text, Py_ssize_t length, const Spelling *table)
{
    size_t total = 0;
    for (Py_ssize_t i = 0; i < length; i++)
        total += table[OTHER - row_of(PyUnicode_READ(kind, text, i))].length;
    return total;
}

/* Write the letters to `out`, which has room for them and SLACK more. Return how many there are. */
static inline Py_ssize_t spell(int kind, const void *text, Py_ssize_t length, const Spelling *table,
                               void *out)
{
    Py_ssize_t at = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, text, i);
        size_t row = row_of(c);
        const Spelling *spelling = &table[OTHER - row];
        if (kind == PyUnicode_2BYTE_KIND)
            memcpy((Py_UCS2 *)out + at, spelling, sizeof *spelling);
        else
            for (int j = 0; j < SPELLING_SIZE; j++)
                ((Py_UCS4 *)out)[at + j] = spelling->letters[j];
        /* Any other character replaces its stand-in; for Hangul this lands in the slack.
           Compilers turn `row != 0` into a branch, so it is written as a carry. */
        PyUnicode_WRITE(kind, out, at + ((row + 0xFFFF) >> 16) * SPELLING_SIZE, c);
        at += spelling->length;
    }
    return at;
}

static inline PyObject *spell_long(int kind, PyObject *text, const Spelling *table)
{
    const void *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (length > (PY_SSIZE_T_MAX - SLACK) / SPELLING_SIZE)
        return PyErr_NoMemory();
    Py_ssize_t room = (Py_ssize_t)spelled_length(kind, data, length, table) + SLACK;
    PyObject *result = PyUnicode_New(room, PyUnicode_MAX_CHAR_VALUE(text));
    if (result && PyUnicode_Resize(&result, spell(kind, data, length, table, PyUnicode_DATA(result))) < 0)
        Py_CLEAR(result);
    return result;
}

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
    PyObject *imported = PyImport_ImportModule(module);
    PyObject *function = imported ? PyObject_GetAttrString(imported, name) : NULL;
    Py_XDECREF(imported);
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
    static Signature signature = {"decompose", 1, 2, 2, {"text", "split"}};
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
    const Spelling *table = spellings_at(level);
    if (kind == PyUnicode_4BYTE_KIND)
        return spell_long(PyUnicode_4BYTE_KIND, text, table);
    if (length > SHORT_TEXT)
        return spell_long(PyUnicode_2BYTE_KIND, text, table);
    Py_UCS2 buffer[SHORT_TEXT * SPELLING_SIZE + SLACK];
    length = spell(PyUnicode_2BYTE_KIND, PyUnicode_DATA(text), length, table, buffer);
    if ((result = PyUnicode_New(length, 0xFFFF)))
        memcpy(PyUnicode_2BYTE_DATA(result), buffer, (size_t)length * sizeof *buffer);
    return result;
}

/* Read the (subject, dice, split) of a matching function. Return the level, or -1. */
static inline int read_match(Signature *signature, PyObject *const *args, Py_ssize_t nargs,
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
    static Signature signature = {"count_matches", 2, 3, 3, {"word", "dice", "split"}};
    PyObject *word;
    Dice dice;
    int level = read_match(&signature, args, nargs, keywords, &word, &dice);
    return level < 0 ? NULL : count_word(word, &dice, level);
}

static PyObject *matched_jamo(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static Signature signature = {"matched_jamo", 2, 3, 3, {"word", "dice", "split"}};
    PyObject *word;
    Dice dice;
    int level = read_match(&signature, args, nargs, keywords, &word, &dice);
    if (level < 0 || require_text(word) < 0)
        return NULL;
    return matched_letters(&dice, word_mask(word, level));
}

static PyObject *count_many(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static Signature signature = {"count_many", 2, 3, 3, {"words", "dice", "split"}};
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
    fill_rows();
    return PyModule_Create(&module);
}
