/* The usual call of check(), without a Python frame. Every other call goes to judge.py. */
#include "hangul/letters.h"
#include <structmember.h>

enum { MAX_WORD = 200, UNLABELLED = 0 };
enum { OK, WORD, REASON, MATCHED, TOKENS, LEXICON, TOPIC, SLOT_COUNT };
enum { TOO_FEW_JAMO, NOT_A_WORD, OFF_TOPIC, TOPIC_UNKNOWN, REASON_COUNT };

/* Fetched on the first call and kept for the life of the process. */
static struct {
    int ready;
    PyObject *check, *verdict_type, *lexicon_type, *index_name, *reasons[REASON_COUNT];
    PyObject *default_lexicon;
    Py_ssize_t slots[SLOT_COUNT];
} python;

static int fetch_python(void)
{
    static const char *const slots[SLOT_COUNT] = {
        "ok", "word", "reason", "matched", "tokens", "_lexicon", "_topic"};
    static const char *const reasons[REASON_COUNT] = {
        "TOO_FEW_JAMO", "NOT_A_WORD", "OFF_TOPIC", "TOPIC_UNKNOWN"};
    PyObject *reason_type;
    if (!(python.check = import_from("raon.judge", "check_in_python"))
        || !(python.verdict_type = import_from("raon.verdict", "Verdict"))
        || !(python.lexicon_type = import_from("raon.lexicon", "Lexicon"))
        || !(python.index_name = PyUnicode_InternFromString("_index"))
        || !(reason_type = import_from("raon.verdict", "Reason")))
        return -1;
    for (int i = 0; i < REASON_COUNT && !PyErr_Occurred(); i++)
        python.reasons[i] = PyObject_GetAttrString(reason_type, reasons[i]);
    Py_DECREF(reason_type);
    for (int i = 0; i < SLOT_COUNT && !PyErr_Occurred(); i++) {
        PyObject *slot = PyObject_GetAttrString(python.verdict_type, slots[i]);
        if (slot && Py_IS_TYPE(slot, &PyMemberDescr_Type))
            python.slots[i] = ((PyMemberDescrObject *)slot)->d_member->offset;
        else if (slot)
            PyErr_Format(PyExc_SystemError, "Verdict.%s is not a slot", slots[i]);
        Py_XDECREF(slot);
    }
    python.ready = !PyErr_Occurred();
    return python.ready ? 0 : -1;
}

/* Everything but the word. The references are borrowed from `index` and from the arguments. */
typedef struct {
    Dice dice;
    int level;
    long minimum;
    PyObject *lexicon, *topic, *find, *labels, *fits;
} Terms;

/* Return the lexicon's index, which keeps the terms alive; or NULL, and an exception only if the
   call failed rather than being unusual. `given` is dice, topic, minimum, split and lexicon. */
static PyObject *read_terms(PyObject *const *given, Terms *terms)
{
    PyObject *dice = given[0], *topic = given[1], *minimum = given[2], *lexicon = given[4];
    int overflow = 0;
    if (minimum && !PyLong_CheckExact(minimum))
        return NULL;
    terms->minimum = minimum ? PyLong_AsLongAndOverflow(minimum, &overflow) : 2;
    terms->level = given[3] ? known_level(given[3]) : SPLIT_BASIC;
    terms->topic = topic ? topic : Py_None;
    if (terms->minimum < 0 || terms->level < 0
        || (terms->topic != Py_None && !PyUnicode_CheckExact(topic)))
        return NULL;
    if (!dice || dice == Py_None)
        terms->dice.mask = terms->dice.count = terms->minimum = 0;
    else if (!read_plain_dice(dice, &terms->dice))
        return NULL;

    if (!lexicon || lexicon == Py_None) {
        if (!python.default_lexicon)
            python.default_lexicon = PyObject_CallMethod(python.lexicon_type, "default", NULL);
        lexicon = python.default_lexicon;
    }
    if (!lexicon || (PyObject *)Py_TYPE(lexicon) != python.lexicon_type)
        return NULL;
    terms->lexicon = lexicon;

    /* (word -> id, each id's label, topic -> whether each label fits it) */
    PyObject *index = PyObject_GetAttr(lexicon, python.index_name);
    if (index && PyTuple_CheckExact(index) && PyTuple_GET_SIZE(index) == 3
        && PyDict_CheckExact(PyTuple_GET_ITEM(index, 2))) {
        terms->find = PyTuple_GET_ITEM(index, 0);
        terms->labels = PyTuple_GET_ITEM(index, 1);
        terms->fits = NULL;
        if (terms->topic == Py_None)
            return index;
        terms->fits = PyDict_GetItemWithError(PyTuple_GET_ITEM(index, 2), topic);
        if (terms->fits && PyBytes_CheckExact(terms->fits))
            return index;
    }
    Py_XDECREF(index);
    return NULL;
}

/* Say whether a word needs no cleaning, and if so give its letters. */
static inline int read_clean_word(PyObject *word, int level, uint64_t *mask)
{
    if (!PyUnicode_CheckExact(word) || !is_text(word) || PyUnicode_KIND(word) != PyUnicode_2BYTE_KIND
        || PyUnicode_GET_LENGTH(word) > MAX_WORD)
        return 0;
    const Py_UCS2 *data = PyUnicode_2BYTE_DATA(word);
    *mask = 0;
    for (Py_ssize_t i = 0; i < PyUnicode_GET_LENGTH(word); i++) {
        uint32_t syllable = (uint32_t)data[i] - FIRST_SYLLABLE;
        if (syllable >= SYLLABLE_COUNT)
            return 0;
        *mask |= syllable_mask(syllable, level);
    }
    return 1;
}

/* Return the lexicon's objection or None, borrowed; or NULL with an exception. */
static PyObject *look_up(PyObject *word, const Terms *terms)
{
    PyObject *id = PyObject_CallOneArg(terms->find, word);
    if (!id)
        return NULL;
    if (id == Py_None || !terms->fits) {
        PyObject *reason = id == Py_None ? python.reasons[NOT_A_WORD] : Py_None;
        Py_DECREF(id);
        return reason;
    }
    PyObject *number = PyObject_GetItem(terms->labels, id);
    Py_ssize_t label = number ? PyLong_AsSsize_t(number) : -1;
    Py_XDECREF(number);
    Py_DECREF(id);
    if (label < 0 || label >= PyBytes_GET_SIZE(terms->fits))
        return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_IndexError, "no such label");
    if (PyBytes_AS_STRING(terms->fits)[label])
        return Py_None;
    return python.reasons[label == UNLABELLED ? TOPIC_UNKNOWN : OFF_TOPIC];
}

static PyObject *judge(PyObject *word, uint64_t mask, const Terms *terms)
{
    int count = count_bits(mask & terms->dice.mask);
    PyObject *reason = count < terms->minimum ? python.reasons[TOO_FEW_JAMO] : look_up(word, terms);
    if (!reason)
        return NULL;
    PyTypeObject *type = (PyTypeObject *)python.verdict_type;
    PyObject *matched = matched_letters(&terms->dice, mask);
    PyObject *tokens = matched ? PyLong_FromLong(reason == Py_None ? count : 0) : NULL;
    PyObject *verdict = tokens ? type->tp_alloc(type, 0) : NULL;
    if (verdict) {
        PyObject *values[SLOT_COUNT] = {
            [OK] = reason == Py_None ? Py_True : Py_False, [WORD] = word, [REASON] = reason,
            [MATCHED] = matched, [TOKENS] = tokens, [LEXICON] = terms->lexicon, [TOPIC] = terms->topic};
        for (int i = 0; i < SLOT_COUNT; i++)
            *(PyObject **)((char *)verdict + python.slots[i]) = Py_NewRef(values[i]);
    }
    Py_XDECREF(matched);
    Py_XDECREF(tokens);
    return verdict;
}

static PyObject *check(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static const Signature signature = {
        "check", 1, 3, 6, {"word", "dice", "topic", "minimum", "split", "lexicon"}};
    PyObject *given[6] = {NULL};
    Terms terms;
    uint64_t mask;
    if ((!python.ready && fetch_python() < 0)
        || bind_arguments(&signature, args, nargs, keywords, given) < 0)
        return NULL;
    PyObject *index = read_terms(given + 1, &terms), *verdict = NULL;
    if (index && read_clean_word(given[0], terms.level, &mask))
        verdict = judge(given[0], mask, &terms);
    else if (!PyErr_Occurred())
        verdict = PyObject_Vectorcall(python.check, args, (size_t)nargs, keywords);
    Py_XDECREF(index);
    return verdict;
}

/* `self` is the tuple that prepare() made. */
static PyObject *judge_prepared(PyObject *self, PyObject *word)
{
    Terms terms;
    uint64_t mask;
    memcpy(&terms, PyBytes_AS_STRING(PyTuple_GET_ITEM(self, 0)), sizeof terms);
    if (read_clean_word(word, terms.level, &mask))
        return judge(word, mask, &terms);
    return PyObject_CallOneArg(PyTuple_GET_ITEM(self, 1), word);
}

static PyObject *prepare(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *keywords)
{
    static const Signature signature = {
        "prepare", 6, 6, 6, {"fallback", "dice", "topic", "minimum", "split", "lexicon"}};
    static PyMethodDef method = {"judge", judge_prepared, METH_O, NULL};
    PyObject *given[6] = {NULL};
    Terms terms = {0};
    if ((!python.ready && fetch_python() < 0)
        || bind_arguments(&signature, args, nargs, keywords, given) < 0)
        return NULL;
    PyObject *index = read_terms(given + 1, &terms);
    if (!index)
        return PyErr_Occurred() ? NULL : Py_NewRef(given[0]);
    PyObject *kept = Py_BuildValue("y#OOOOO", (const char *)&terms, (Py_ssize_t)sizeof terms, given[0],
                                   index, terms.lexicon, terms.topic, terms.fits ? terms.fits : Py_None);
    PyObject *prepared = kept ? PyCFunction_New(&method, kept) : NULL;
    Py_XDECREF(kept);
    Py_DECREF(index);
    return prepared;
}

static PyMethodDef methods[] = {
    FAST_METHOD(check,
                "check(word, dice=None, topic=None, *, minimum=2, split='basic', lexicon=None)\n--\n\n"
                "Judge a word: is it a noun, does it match `minimum` dice letters, does it fit the topic?\n\n"
                "A bad word is a refusal. Bad dice or an unknown topic raise DiceError or TopicError."),
    FAST_METHOD(prepare, "Return a function that judges one word on these terms."),
    {NULL}};

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "raon._fastcheck", NULL, -1, methods};

PyMODINIT_FUNC PyInit__fastcheck(void)
{
    fill_masks();
    return PyModule_Create(&module);
}
