/* What the kernel asks of Python: the `Contract` of kernel.py, which is given once. Unusual arguments
   go there, so that both kernels accept the same forms and raise the same errors. */
#ifndef RAON_HANGUL_CONTRACT_H
#define RAON_HANGUL_CONTRACT_H

#include "letters.h"

enum { SPLIT_LEVEL, READ_DICE, ITERATE_WORDS, NOT_TEXT, SYLLABLE_OF, JOIN_SYLLABLES, QUESTIONS };

static PyObject *contract[QUESTIONS];

static PyObject *connect_contract(PyObject *self, PyObject *given)
{
    static const char *const names[QUESTIONS] = {
        [SPLIT_LEVEL] = "split_level", [READ_DICE] = "read_dice", [ITERATE_WORDS] = "iterate_words",
        [NOT_TEXT] = "not_text", [SYLLABLE_OF] = "syllable_of", [JOIN_SYLLABLES] = "join_syllables"};
    /* A function is never replaced, since another thread may be calling it. */
    for (int i = 0; i < QUESTIONS; i++)
        if (!contract[i] && !(contract[i] = PyObject_GetAttrString(given, names[i])))
            return NULL;
    Py_RETURN_NONE;
}

static PyObject *ask(int question, PyObject *argument)
{
    if (!contract[question])
        return PyErr_Format(PyExc_RuntimeError, "the kernel was not given its contract");
    return PyObject_CallOneArg(contract[question], argument);
}

static inline int require_text(PyObject *object)
{
    if (is_text(object))
        return 0;
    PyObject *error = ask(NOT_TEXT, object);
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    return -1;
}

/* Return the level that a split names, `usual` if none was given, or -1. */
static inline int read_level(PyObject *split, int usual)
{
    long level = split ? known_level(split) : usual;
    if (level >= 0)
        return (int)level;
    PyObject *answer = ask(SPLIT_LEVEL, split);
    level = answer ? PyLong_AsLong(answer) : -1;
    Py_XDECREF(answer);
    if (level >= 0 && level < LEVELS)
        return (int)level;
    if (!PyErr_Occurred())
        PyErr_SetString(PyExc_SystemError, "split_level() returned no level");
    return -1;
}

static int read_dice(PyObject *object, Dice *dice)
{
    if (read_plain_dice(object, dice))
        return 0;
    PyObject *plain = ask(READ_DICE, object);
    int done = plain && read_plain_dice(plain, dice);
    if (plain && !done)
        PyErr_SetString(PyExc_SystemError, "read_dice() returned no letters");
    Py_XDECREF(plain);
    return done ? 0 : -1;
}

#endif
