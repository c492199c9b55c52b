/* The lexicon's speed-critical functions. _native.py is their Python twin. */
#include "best_ranks.h"
#include "fold.h"
#include "word_table.h"

static PyTypeObject WordTableType;

static void table_dealloc(WordTable *table)
{
    PyBuffer_Release(&table->buckets);
    PyBuffer_Release(&table->text);
    Py_XDECREF(table->below);
    Py_TYPE(table)->tp_free(table);
}

static PyObject *table_new(PyTypeObject *type, PyObject *args, PyObject *keywords)
{
    static char *positional[] = {"", "", "", NULL};
    PyObject *buckets, *text, *below;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "OOO:WordTable", positional, &buckets, &text, &below))
        return NULL;
    if (below != Py_None && (!Py_IS_TYPE(below, &WordTableType) || ((WordTable *)below)->below))
        return PyErr_Format(PyExc_TypeError, "house words can be laid over a file's table, but not over other house words");
    WordTable *table = (WordTable *)type->tp_alloc(type, 0);
    if (!table)
        return NULL;
    table->below = below == Py_None ? NULL : (WordTable *)Py_NewRef(below);
    if (PyObject_GetBuffer(buckets, &table->buckets, PyBUF_SIMPLE) == 0
        && PyObject_GetBuffer(text, &table->text, PyBUF_SIMPLE) == 0) {
        table->bucket_count = (uint64_t)table->buckets.len / BUCKET_BYTES;
        if (table->bucket_count - 1 < UINT32_MAX && table->buckets.len % BUCKET_BYTES == 0)
            return (PyObject *)table;
        PyErr_SetString(PyExc_ValueError, "buckets must be one or more, of 64 bytes each");
    }
    Py_DECREF(table);
    return NULL;
}

static PyObject *table_get(WordTable *table, PyObject *object)
{
    Word word;
    return PyLong_FromUnsignedLong(read_word(object, 0, &word, NULL) ? look_up(table, &word) : 0);
}

static PyMethodDef table_methods[] = {{"get", (PyCFunction)table_get, METH_O, NULL}, {NULL}};

static PyTypeObject WordTableType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "raon.lexicon._speedups.WordTable",
    .tp_basicsize = sizeof(WordTable),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = table_new,
    .tp_dealloc = (destructor)table_dealloc,
    .tp_methods = table_methods,
};

/* A WordSet refers to its index, and nothing in the index refers back to it. It can never be part
   of a cycle, so it needs no garbage collection. */
static void set_dealloc(WordSet *set)
{
    Py_XDECREF(set->table);
    Py_XDECREF(set->fallback);
    Py_XDECREF(set->memo);
    Py_XDECREF(set->last_key);
    Py_TYPE(set)->tp_free(set);
}

static int set_init(WordSet *set, PyObject *args, PyObject *keywords)
{
    static char *positional[] = {"", "", NULL};
    PyObject *table, *fallback;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O!O:WordSet", positional, &WordTableType, &table,
                                     &fallback))
        return -1;
    if (set->memo) {
        PyErr_SetString(PyExc_TypeError, "a lexicon cannot be changed");
        return -1;
    }
    if (!(set->memo = PyDict_New()))
        return -1;
    set->fallback = Py_NewRef(fallback);
    set->table = (WordTable *)Py_NewRef(table);
    return 0;
}

static int set_contains(WordSet *set, PyObject *object)
{
    Word word;
    if (!set->table) {
        PyErr_SetString(PyExc_TypeError, "this lexicon was never initialised");
        return -1;
    }
    if (read_word(object, 0, &word, NULL))
        return look_up(set->table, &word) != 0;
    if (is_text(object) && PyUnicode_KIND(object) == PyUnicode_1BYTE_KIND)
        return 0; /* Cleaning never turns Latin-1 text into Hangul. */
    PyObject *listing = PyObject_CallOneArg(set->fallback, object);
    int found = listing ? listing != Py_None : -1;
    Py_XDECREF(listing);
    return found;
}

static PySequenceMethods set_as_sequence = {.sq_contains = (objobjproc)set_contains};

static PyTypeObject WordSetType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "raon.lexicon._speedups.WordSet",
    .tp_basicsize = sizeof(WordSet),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_init = (initproc)set_init,
    .tp_dealloc = (destructor)set_dealloc,
    .tp_as_sequence = &set_as_sequence,
};

static PyObject *ranks_with_label(PyObject *self, PyObject *args)
{
    Py_buffer wanted, labels, ranked;
    if (!PyArg_ParseTuple(args, "y*y*y*:ranks_with_label", &wanted, &labels, &ranked))
        return NULL;
    size_t ids = (size_t)labels.len / 4, ranks = (size_t)ranked.len / 4;
    PyObject *result = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(ranks + 7) / 8);
    char *bits = result ? memset(PyBytes_AS_STRING(result), 0, (ranks + 7) / 8) : NULL;
    for (size_t rank = 0; bits && rank < ranks; rank++) {
        size_t id = load32((const char *)ranked.buf + 4 * rank);
        size_t label = id < ids ? load32((const char *)labels.buf + 4 * id) : SIZE_MAX;
        if (label >= (size_t)wanted.len) {
            PyErr_SetString(PyExc_IndexError, "an id or a label is out of range");
            Py_CLEAR(result);
            break;
        }
        bits[rank / 8] |= (char)((((const char *)wanted.buf)[label] != 0) << rank % 8);
    }
    PyBuffer_Release(&wanted);
    PyBuffer_Release(&labels);
    PyBuffer_Release(&ranked);
    return result;
}

static PyMethodDef methods[] = {
    {"best_ranks", best_ranks, METH_VARARGS, NULL},
    {"ranks_with_label", ranks_with_label, METH_VARARGS, NULL},
    {"shortened_for_crc", shortened_for_crc, METH_O, NULL},
    {NULL}};

static int prepare_module(PyObject *module)
{
    WordSetType.tp_new = PyType_GenericNew;
    return PyModule_AddType(module, &WordTableType) < 0 ? -1 : PyModule_AddType(module, &WordSetType);
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, prepare_module},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL}};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "raon.lexicon._speedups", .m_methods = methods, .m_slots = slots};

PyMODINIT_FUNC PyInit__speedups(void)
{
    return PyModuleDef_Init(&definition);
}
