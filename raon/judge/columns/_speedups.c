/* Judging a whole column: first every row that C can settle, without the GIL, then the rest by
   asking Python. _native.py is the twin. */
#include "arrow_column.h"
#include "blocks.h"

enum { WORTH_RELEASING = 512 }; /* Rows. Getting the GIL back can take longer than judging fewer. */

static ALWAYS_INLINE void judge_each_format(const Array *given, const Rules *rules, Results results)
{
    const Array strings = *given;
    if (strings.format == STRING)
        judge_blocks(STRING, &strings, strings.length, rules, results);
    else if (strings.format == LARGE_STRING)
        judge_blocks(LARGE_STRING, &strings, strings.length, rules, results);
    else if (strings.format == STRING_VIEW)
        judge_blocks(STRING_VIEW, &strings, strings.length, rules, results);
    else
        judge_blocks(NULLS, &strings, strings.length, rules, results);
}

#if defined(__GNUC__) && defined(__x86_64__)
#define HAS_NEWER_LOOP 1
/* The same loop is an eighth quicker where bits can be counted and shifted in one instruction. */
__attribute__((target("popcnt,bmi2"))) static void judge_newer(const Array *strings, const Rules *rules,
                                                               Results results)
{
    judge_each_format(strings, rules, results);
}
#endif

static void judge_strings(const Array *strings, const Rules *rules, Results results)
{
#ifdef HAS_NEWER_LOOP
    /* Short arrays keep to the portable loop, so that the tests run both. */
    if (strings->length >= WORTH_RELEASING && __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2")) {
        judge_newer(strings, rules, results);
        return;
    }
#endif
    judge_each_format(strings, rules, results);
}

/* Judge each entry of the dictionary once, unless it has more of them than there are rows. */
static void judge_dictionary(const Chunk *chunk, const Rules *rules, Results results)
{
    const Array indices = chunk->indices;
    int64_t entries = chunk->strings.length;
    uint8_t *memory = entries <= indices.length ? PyMem_RawMalloc(2 * (size_t)entries) : NULL;
    if (!memory) {
        judge_blocks(ANY_CHUNK, chunk, indices.length, rules, results);
        return;
    }
    Results judged = {memory, memory + entries};
    judge_strings(&chunk->strings, rules, judged);
    for (int64_t row = 0, entry; row < indices.length; row++) {
        int found = entry_at(&indices, row, entries, &entry);
        results.states[row] = found == FOUND ? judged.states[entry] : found == MISSING ? ROW_REFUSED : ROW_FOR_PYTHON;
        results.counts[row] = found == FOUND ? judged.counts[entry] : 0;
    }
    PyMem_RawFree(memory);
}

/* Neither a tuple nor a column can change, and the caller holds it, so this needs no GIL. */
static void judge_in_c(PyObject *words, Py_ssize_t rows, const Rules *rules, Results results)
{
    if (PyTuple_CheckExact(words)) {
        judge_blocks(OBJECTS, PySequence_Fast_ITEMS(words), rows, rules, results);
        return;
    }
    const ArrowColumn *column = (ArrowColumn *)words;
    for (Py_ssize_t i = 0; i < column->chunk_count; i++) {
        const Chunk *chunk = &column->chunks[i];
        Results part = {results.states + chunk->first_row, results.counts + chunk->first_row};
        if (chunk->indices.format)
            judge_dictionary(chunk, rules, part);
        else
            judge_strings(&chunk->strings, rules, part);
    }
}

/* Give Python the rows that are left. Return -1 with an exception. */
static int judge_in_python(PyObject *words, Py_ssize_t rows, PyObject *answer_for, Results results)
{
    uint8_t *state = results.states, *end = state + rows;
    for (; (state = memchr(state, ROW_FOR_PYTHON, (size_t)(end - state))); state++) {
        Py_ssize_t row = state - results.states;
        PyObject *word = PySequence_GetItem(words, row);
        if (!word)
            return -1;
        int ok = 0, status = 1;
        if (PyUnicode_Check(word)) {
            PyObject *plain = PyUnicode_FromObject(word); /* A subclass may hash as it likes. */
            PyObject *answer = plain ? PyObject_CallOneArg(answer_for, plain) : NULL;
            status = answer && PyArg_Parse(answer, "(pb)", &ok, &results.counts[row]);
            Py_XDECREF(answer);
            Py_XDECREF(plain);
        }
        Py_DECREF(word);
        if (!status)
            return -1;
        *state = (uint8_t)ok;
    }
    return 0;
}

/* Read a ColumnTerms, which keeps alive all that the rules point to. Return -1 with an exception. */
static int read_rules(PyObject *given, Rules *rules, Card *card)
{
    Terms *terms = &rules->terms;
    Dice dice = {0};
    *rules = (Rules){.terms.card = card};
    terms->minimum = number_field(given, "minimum");
    PyObject *table = field_of(given, "word_table"), *card_source = field_of(given, "card");
    PyObject *split = field_of(given, "split"), *dice_text = typed_field(given, "dice", &PyUnicode_Type);
    PyObject *links = typed_field(given, "links", &PyUnicode_Type);
    PyObject *sieve = typed_field(given, "sieve", &PyBytes_Type);
    if (!sieve)
        return -1;
    if (strcmp(Py_TYPE(table)->tp_name, "raon.lexicon._speedups.WordTable") || (terms->level = known_level(split)) < 0
        || (PyUnicode_GET_LENGTH(dice_text) && !read_plain_dice(dice_text, &dice))) {
        PyErr_SetString(PyExc_TypeError, "these are not the terms of a column");
        return -1;
    }
    terms->table = (WordTable *)table;
    terms->dice = dice.mask;
    if (PyBytes_GET_SIZE(sieve) == SIEVE_BYTES)
        rules->sieve = (const uint8_t *)PyBytes_AS_STRING(sieve);
    for (Py_ssize_t i = 0; i < Py_MIN(PyUnicode_GET_LENGTH(links), 2); i++)
        terms->links[i] = (Py_UCS2)PyUnicode_READ_CHAR(links, i);
    return read_card(card_source, card);
}

static PyObject *judge_rows(PyObject *self, PyObject *args)
{
    PyObject *words, *terms, *answer_for, *result = NULL;
    Rules rules;
    Card card;
    if (!PyArg_ParseTuple(args, "OO!O:judge_rows", &words, &PyTuple_Type, &terms, &answer_for)
        || read_rules(terms, &rules, &card) < 0)
        return NULL;
    if (!PyTuple_CheckExact(words) && !Py_IS_TYPE(words, &ArrowColumnType))
        return PyErr_Format(PyExc_TypeError, "words must be a tuple or come from read_arrow()");
    Py_ssize_t rows = PySequence_Size(words);
    PyObject *ok = PyBytes_FromStringAndSize(NULL, rows);
    PyObject *counts = ok ? PyBytes_FromStringAndSize(NULL, rows) : NULL;
    PyObject *tokens = counts ? PyBytes_FromStringAndSize(NULL, rows) : NULL;
    if (tokens) {
        Results results = {(uint8_t *)PyBytes_AS_STRING(ok), (uint8_t *)PyBytes_AS_STRING(counts)};
        PyThreadState *thread = rows >= WORTH_RELEASING ? PyEval_SaveThread() : NULL;
        judge_in_c(words, rows, &rules, results);
        if (thread)
            PyEval_RestoreThread(thread);
        if (judge_in_python(words, rows, answer_for, results) == 0) {
            uint8_t *earned = (uint8_t *)PyBytes_AS_STRING(tokens);
            for (Py_ssize_t row = 0; row < rows; row++)
                earned[row] = results.states[row] * results.counts[row];
            result = PyTuple_Pack(3, ok, counts, tokens);
        }
    }
    Py_XDECREF(ok);
    Py_XDECREF(counts);
    Py_XDECREF(tokens);
    return result;
}

static PyObject *sieve_for(PyObject *self, PyObject *args)
{
    PyObject *terms;
    Rules rules;
    Card card;
    if (!PyArg_ParseTuple(args, "O!:sieve_for", &PyTuple_Type, &terms) || read_rules(terms, &rules, &card) < 0)
        return NULL;
    return new_sieve(&rules.terms);
}

static PyMethodDef methods[] = {
    {"sieve_for", sieve_for, METH_VARARGS, NULL},
    {"read_arrow", read_arrow, METH_VARARGS, NULL},
    {"judge_rows", judge_rows, METH_VARARGS, NULL},
    {NULL}};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "raon.judge.columns._speedups", NULL, -1, methods};

PyMODINIT_FUNC PyInit__speedups(void)
{
    fill_letters();
    PyObject *module = PyType_Ready(&ArrowColumnType) < 0 ? NULL : PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
    if (module)
        PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
