/* The C kernel: splitting text into letters, joining them, and matching them against dice.
   _native.py has the same functions in Python. Importing this does not turn the GIL back on. */
#include "../arguments.h"
#include "contract.h"
#include "keyboard.h"
#include "vectors.h"

enum { DECOMPOSE, COMPOSE, INITIALS_OF, SYLLABLES, COUNT_MATCHES, MATCHED_JAMO, COUNT_MANY, SIGNATURES };
static Signature signatures[SIGNATURES] = {
    [DECOMPOSE] = {"decompose", 1, 2, 2, {"text", "split"}},
    [COMPOSE] = {"compose", 1, 1, 1, {"text"}},
    [INITIALS_OF] = {"initials", 1, 1, 1, {"text"}},
    [SYLLABLES] = {"syllables", 1, 1, 1, {"text"}},
    [COUNT_MATCHES] = {"count_matches", 2, 3, 3, {"word", "dice", "split"}},
    [MATCHED_JAMO] = {"matched_jamo", 2, 3, 3, {"word", "dice", "split"}},
    [COUNT_MANY] = {"count_many", 2, 3, 3, {"words", "dice", "split"}}};

static int has_vectors;

/* Return a borrowed reference to the only argument of a call, or NULL with an exception. */
static inline PyObject *only_argument(int function, PyObject *const *args, Py_ssize_t nargs,
                                      PyObject *keywords)
{
    if (nargs == 1 && !keywords)
        return args[0];
    PyObject *given[1] = {NULL};
    return bind_arguments(&signatures[function], args, nargs, keywords, given) < 0 ? NULL : given[0];
}

FOR_EACH_KIND PyObject *spell_long(int kind, PyObject *text, int level, int vectors)
{
    const void *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (length > (PY_SSIZE_T_MAX - SLACK) / SPELLING_SIZE)
        return PyErr_NoMemory();
    const Spelling *table = spellings_at(level);
    size_t room = vectors ? vector_spelled_length(data, length) : spelled_length(kind, data, length, table);
    PyObject *result = new_like(text, (Py_ssize_t)room + SLACK);
    if (!result)
        return NULL;
    void *out = PyUnicode_DATA(result);
    return cut_to(result, vectors ? vector_spell(data, length, out) : spell(kind, data, length, table, out));
}

static inline PyObject *decompose_with(int vectors, PyObject *const *args, Py_ssize_t nargs,
                                       PyObject *keywords)
{
    PyObject *given[2] = {NULL};
    int level;
    if (bind_arguments(&signatures[DECOMPOSE], args, nargs, keywords, given) < 0
        || (level = read_level(given[1], SPLIT_NONE)) < 0 || require_text(given[0]) < 0)
        return NULL;
    PyObject *text = given[0];
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (PyUnicode_KIND(text) == ONE_BYTE)
        return PyUnicode_FromObject(text);
    if (PyUnicode_KIND(text) == FOUR_BYTES)
        return spell_long(FOUR_BYTES, text, level, 0);
    if (length > SHORT_TEXT)
        return spell_long(TWO_BYTES, text, level, vectors && level == SPLIT_NONE);
    Py_UCS2 buffer[SHORT_TEXT * SPELLING_SIZE + SLACK];
    length = spell(TWO_BYTES, PyUnicode_DATA(text), length, spellings_at(level), buffer);
    return copy_of_buffer(buffer, length);
}

static PyObject *decompose(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    return decompose_with(has_vectors, args, nargs, keywords);
}

static PyObject *portable_decompose(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    return decompose_with(0, args, nargs, keywords);
}

/* Return the initials of text that is not Latin-1. `*trusted` becomes 0 if the text has conjoining
   (NFD) letters, in which case the caller composes the text and tries again. */
static inline PyObject *try_initials(PyObject *text, int vectors, int *trusted)
{
    const void *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    PyObject *result = new_like(text, length);
    if (!result)
        return NULL;
    void *out = PyUnicode_DATA(result);
    if (PyUnicode_KIND(text) == FOUR_BYTES)
        *trusted = write_initials(FOUR_BYTES, data, length, out);
    else if (length > SHORT_TEXT && vectors)
        *trusted = vector_write_initials(data, length, out);
    else
        *trusted = write_initials(TWO_BYTES, data, length, out);
    return result;
}

static inline PyObject *initials_with(int vectors, PyObject *text)
{
    if (!text || require_text(text) < 0)
        return NULL;
    if (PyUnicode_KIND(text) == ONE_BYTE)
        return PyUnicode_FromObject(text);
    int trusted;
    PyObject *result = try_initials(text, vectors, &trusted);
    if (!result || trusted)
        return result;
    Py_DECREF(result);
    if (!(text = whole_syllables(text)))
        return NULL;
    result = try_initials(text, vectors, &trusted); /* Any conjoining letter left is archaic. */
    Py_DECREF(text);
    return result;
}

static PyObject *initials(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    return initials_with(has_vectors, only_argument(INITIALS_OF, args, nargs, keywords));
}

static PyObject *portable_initials(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    return initials_with(0, only_argument(INITIALS_OF, args, nargs, keywords));
}

/* Call a function on the text, with any conjoining letters composed first. */
static inline PyObject *on_whole_syllables(PyObject *(*function)(PyObject *), PyObject *text)
{
    if (!has_conjoining(text))
        return function(text);
    PyObject *whole = whole_syllables(text), *result = whole ? function(whole) : NULL;
    Py_XDECREF(whole);
    return result;
}

static PyObject *type_text(PyObject *text)
{
    const void *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (PyUnicode_KIND(text) == ONE_BYTE)
        return PyUnicode_FromObject(text);
    if (PyUnicode_KIND(text) == TWO_BYTES && length <= SHORT_TEXT) {
        Py_UCS2 buffer[SHORT_TEXT];
        return copy_of_buffer(buffer, type_keys(TWO_BYTES, data, length, buffer));
    }
    PyObject *result = new_like(text, length);
    if (!result)
        return NULL;
    if (PyUnicode_KIND(text) == TWO_BYTES)
        return cut_to(result, type_keys(TWO_BYTES, data, length, PyUnicode_DATA(result)));
    return cut_to(result, type_keys(FOUR_BYTES, data, length, PyUnicode_DATA(result)));
}

static PyObject *compose(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    PyObject *text = only_argument(COMPOSE, args, nargs, keywords);
    if (!text)
        return NULL;
    return is_text(text) ? on_whole_syllables(type_text, text) : call_python(JOIN_SYLLABLES, text);
}

/* A cache of the Syllable tuple for each of the 11,172 syllables, with None for those not made yet.
   It is a Python list because lists are thread-safe. Two threads that race store equal tuples. */
static PyObject *known_syllables;

static inline PyObject *syllable_of(Py_UCS4 c)
{
    Py_ssize_t number = c - FIRST_SYLLABLE;
#ifdef Py_GIL_DISABLED
    PyObject *syllable = PyList_GetItemRef(known_syllables, number);
#else
    PyObject *syllable = Py_NewRef(PyList_GET_ITEM(known_syllables, number));
#endif
    if (syllable != Py_None)
        return syllable;
    Py_DECREF(syllable);
    PyObject *character = PyUnicode_FromOrdinal((int)c);
    syllable = character ? call_python(SYLLABLE_OF, character) : NULL;
    Py_XDECREF(character);
    if (syllable && PyList_SetItem(known_syllables, number, Py_NewRef(syllable)) < 0)
        Py_CLEAR(syllable);
    return syllable;
}

static PyObject *list_syllables(PyObject *text)
{
    int kind = PyUnicode_KIND(text);
    const void *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text), count = 0;
    for (Py_ssize_t i = 0; i < length; i++)
        count += is_syllable(PyUnicode_READ(kind, data, i));
    PyObject *list = PyList_New(count);
    for (Py_ssize_t i = 0, at = 0; list && at < count; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, data, i);
        if (!is_syllable(c))
            continue;
        PyObject *syllable = syllable_of(c);
        if (syllable)
            PyList_SET_ITEM(list, at++, syllable);
        else
            Py_CLEAR(list);
    }
    return list;
}

static PyObject *syllables(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    PyObject *text = only_argument(SYLLABLES, args, nargs, keywords);
    return !text || require_text(text) < 0 ? NULL : on_whole_syllables(list_syllables, text);
}

static inline uint64_t word_mask(PyObject *word, int level)
{
    int kind = PyUnicode_KIND(word);
    const void *data = PyUnicode_DATA(word);
    uint64_t mask = 0;
    for (Py_ssize_t i = 0, length = PyUnicode_GET_LENGTH(word); i < length; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, data, i);
        int letter;
        if (is_syllable(c))
            mask |= syllable_mask(c - FIRST_SYLLABLE, level);
        else if ((letter = loose_letter(c)) >= 0)
            mask |= masks[level].letter[letter];
    }
    return mask;
}

/* Read the arguments of count_matches, matched_jamo or count_many. `*subject` becomes the word or
   words. Return the split level, or -1 with an exception. */
static inline int read_match(const Signature *signature, PyObject *const *args, Py_ssize_t nargs,
                             PyObject *keywords, PyObject **subject, Dice *dice)
{
    PyObject *given[3] = {NULL};
    int level, dice_reader = signature == &signatures[COUNT_MANY] ? READ_SHARED_DICE : READ_DICE;
    if (bind_arguments(signature, args, nargs, keywords, given) < 0
        || (level = read_level(given[2], SPLIT_BASIC)) < 0 || read_dice(given[1], dice_reader, dice) < 0)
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
    PyObject *word;
    Dice dice;
    int level = read_match(&signatures[COUNT_MATCHES], args, nargs, keywords, &word, &dice);
    return level < 0 ? NULL : count_word(word, &dice, level);
}

static PyObject *matched_jamo(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    PyObject *word;
    Dice dice;
    int level = read_match(&signatures[MATCHED_JAMO], args, nargs, keywords, &word, &dice);
    if (level < 0 || require_text(word) < 0)
        return NULL;
    return matched_letters(&dice, word_mask(word, level));
}

static PyObject *iterate_words(PyObject *words)
{
    if (PyList_CheckExact(words) || PyTuple_CheckExact(words))
        return PyObject_GetIter(words);
    return call_python(ITERATE_WORDS, words);
}

static PyObject *count_many(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    PyObject *words, *word;
    Dice dice;
    int level = read_match(&signatures[COUNT_MANY], args, nargs, keywords, &words, &dice);
    if (level < 0 || !(words = iterate_words(words)))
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
    FAST_METHOD(compose, "compose(text)\n--\n\n"
                "Join letters into syllables as a two-set keyboard would, or write a Syllable."),
    FAST_METHOD(initials, "initials(text)\n--\n\n"
                "Replace each syllable with its initial. Other characters pass through."),
    FAST_METHOD(syllables, "syllables(text)\n--\n\n"
                "Return the letters of each syllable. Other characters are left out."),
    FAST_METHOD(count_matches, "count_matches(word, dice, split='basic')\n--\n\n"
                "Count the distinct dice letters that the word contains."),
    FAST_METHOD(matched_jamo, "matched_jamo(word, dice, split='basic')\n--\n\n"
                "Return the distinct dice letters that the word contains, in dice order."),
    FAST_METHOD(count_many, "count_many(words, dice, split='basic')\n--\n\n"
                "Return count_matches for each word, reading the dice once."),
    FAST_METHOD(portable_decompose, "decompose, as a processor without vectors runs it."),
    FAST_METHOD(portable_initials, "initials, as a processor without vectors runs it."),
    {"connect", connect_contract, METH_O, "Give the extension the Contract of kernel.py."},
    {NULL}};

/* Fill the tables that the whole process shares. Return -1 with an exception. */
static int prepare_tables(void)
{
    fill_masks();
    prepare_spellings();
    fill_keyboard();
    has_vectors = prepare_vectors();
    for (int i = 0; i < SIGNATURES; i++)
        if (intern_names(&signatures[i]) < 0)
            return -1;
    if (!(known_syllables = PyList_New(SYLLABLE_COUNT)))
        return -1;
    for (int i = 0; i < SYLLABLE_COUNT; i++)
        PyList_SET_ITEM(known_syllables, i, Py_NewRef(Py_None));
    return 0;
}

static int prepare_module(PyObject *module)
{
    if (!known_syllables && prepare_tables() < 0)
        return -1;
    return PyModule_AddObjectRef(module, "VECTORS", has_vectors ? Py_True : Py_False);
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, prepare_module},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL}};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "raon.hangul._speedups", .m_methods = methods, .m_slots = slots};

PyMODINIT_FUNC PyInit__speedups(void)
{
    return PyModuleDef_Init(&definition);
}
