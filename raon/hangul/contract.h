/* The Python functions that this extension calls. They are the methods of `Contract` in kernel.py.
   C reads only the usual form of each argument. It hands the others, such as dice given as a list, to
   Python, so that both kernels accept the same forms and raise the same errors. */
#ifndef RAON_HANGUL_CONTRACT_H
#define RAON_HANGUL_CONTRACT_H

#include "letters.h"

enum { SPLIT_LEVEL, READ_DICE, READ_SHARED_DICE, ITERATE_WORDS, NOT_TEXT, SYLLABLE_OF, JOIN_SYLLABLES, CALLBACKS };

static PyObject *contract[CALLBACKS];

static PyObject *connect_contract(PyObject *self, PyObject *given)
{
    static const char *const names[CALLBACKS] = {
        [SPLIT_LEVEL] = "split_level", [READ_DICE] = "read_dice", [READ_SHARED_DICE] = "read_shared_dice",
        [ITERATE_WORDS] = "iterate_words", [NOT_TEXT] = "not_text", [SYLLABLE_OF] = "syllable_of",
        [JOIN_SYLLABLES] = "join_syllables"};
    /* A second call changes nothing, since another thread may be running one of the functions. */
    for (int i = 0; i < CALLBACKS; i++)
        if (!contract[i] && !(contract[i] = PyObject_GetAttrString(given, names[i])))
            return NULL;
    Py_RETURN_NONE;
}

static PyObject *call_python(int callback, PyObject *argument)
{
    if (!contract[callback])
        return PyErr_Format(PyExc_RuntimeError, "the kernel was not given its contract");
    return PyObject_CallOneArg(contract[callback], argument);
}

static inline int require_text(PyObject *object)
{
    if (is_text(object))
        return 0;
    PyObject *error = call_python(NOT_TEXT, object);
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    return -1;
}

/* Return the level that `split=` names, `usual` if it was not given, or -1 with an exception. */
static inline int read_level(PyObject *split, int usual)
{
    long level = split ? known_level(split) : usual;
    if (level >= 0)
        return (int)level;
    PyObject *answer = call_python(SPLIT_LEVEL, split);
    level = answer ? PyLong_AsLong(answer) : -1;
    Py_XDECREF(answer);
    if (level >= 0 && level < LEVELS)
        return (int)level;
    if (!PyErr_Occurred())
        PyErr_SetString(PyExc_SystemError, "split_level() returned no level");
    return -1;
}

/* `callback` reads dice that are not plain text: READ_DICE or READ_SHARED_DICE. */
static int read_dice(PyObject *object, int callback, Dice *dice)
{
    if (read_plain_dice(object, dice))
        return 0;
    PyObject *plain = call_python(callback, object);
    int done = plain && read_plain_dice(plain, dice);
    if (plain && !done)
        PyErr_SetString(PyExc_SystemError, "read_dice() returned no letters");
    Py_XDECREF(plain);
    return done ? 0 : -1;
}

#endif
