/* Sorting a call's arguments into parameters, for every extension. */
#ifndef RAON_ARGUMENTS_H
#define RAON_ARGUMENTS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

enum { MAX_PARAMETERS = 10 };

typedef struct {
    const char *function;
    int required, positional, total;
    const char *names[MAX_PARAMETERS];
    /* Filled by intern_names(), if the module calls it. Keywords written in a call are interned
       too, so comparing addresses finds them. */
    PyObject *interned[MAX_PARAMETERS];
} Signature;

/* Call this once, as the module loads. Return -1 with an exception. */
static inline int intern_names(Signature *signature)
{
    for (int i = 0; i < signature->total; i++)
        if (!(signature->interned[i] = PyUnicode_InternFromString(signature->names[i])))
            return -1;
    return 0;
}

/* Return the position of the parameter that a keyword names, or -1. */
static inline int parameter_named(const Signature *signature, PyObject *keyword)
{
    for (int i = 0; i < signature->total; i++)
        if (signature->interned[i] == keyword)
            return i;
    for (int i = 0; i < signature->total; i++)
        if (PyUnicode_CompareWithASCIIString(keyword, signature->names[i]) == 0)
            return i;
    return -1;
}

/* Sort a vectorcall's arguments into `out`, which starts as NULLs. Return -1 with a TypeError. */
static inline int bind_arguments(const Signature *signature, PyObject *const *args,
                                 Py_ssize_t nargs, PyObject *keywords, PyObject **out)
{
    if (nargs > signature->positional) {
        PyErr_Format(PyExc_TypeError, "%s() takes at most %d positional arguments (%zd given)",
                     signature->function, signature->positional, nargs);
        return -1;
    }
    for (Py_ssize_t i = 0; i < nargs; i++)
        out[i] = args[i];
    for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); k++) {
        PyObject *keyword = PyTuple_GET_ITEM(keywords, k);
        int i = parameter_named(signature, keyword);
        if (i < 0 || out[i]) {
            PyErr_Format(PyExc_TypeError, "%s() got an unexpected or repeated argument %R",
                         signature->function, keyword);
            return -1;
        }
        out[i] = args[nargs + k];
    }
    for (int i = (int)nargs; i < signature->required; i++)
        if (!out[i]) {
            PyErr_Format(PyExc_TypeError, "%s() is missing the argument '%s'",
                         signature->function, signature->names[i]);
            return -1;
        }
    return 0;
}

#define FAST_METHOD(name, doc) \
    {#name, (PyCFunction)(void (*)(void))name, METH_FASTCALL | METH_KEYWORDS, doc}

#endif
