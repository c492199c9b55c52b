/* Reading the fields of a named tuple that Python hands to an extension. Each function does
   nothing once an exception is set, so a caller reads every field and then checks once. */
#ifndef RAON_ATTRIBUTES_H
#define RAON_ATTRIBUTES_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

/* Return a new reference to an attribute, or NULL with an exception. PyObject_GetAttrString would
   leave a new copy of the name in the interpreter's cache each time. */
static inline PyObject *get_attribute(PyObject *object, const char *name)
{
    PyObject *interned = PyErr_Occurred() ? NULL : PyUnicode_InternFromString(name);
    PyObject *value = interned ? PyObject_GetAttr(object, interned) : NULL;
    Py_XDECREF(interned);
    return value;
}

/* Return a field, or NULL with an exception. The reference is borrowed from the tuple. */
static inline PyObject *field_of(PyObject *tuple, const char *name)
{
    PyObject *value = get_attribute(tuple, name);
    int is_held = 0;
    for (Py_ssize_t i = 0; value && PyTuple_Check(tuple) && i < PyTuple_GET_SIZE(tuple); i++)
        is_held |= PyTuple_GET_ITEM(tuple, i) == value;
    if (value && !is_held)
        PyErr_Format(PyExc_TypeError, "%s must be a field of a named tuple", name);
    Py_XDECREF(value);
    return is_held ? value : NULL;
}

/* As field_of(), for a field that must be of one type. */
static inline PyObject *typed_field(PyObject *tuple, const char *name, PyTypeObject *type)
{
    PyObject *value = field_of(tuple, name);
    if (value && !PyObject_TypeCheck(value, type))
        return PyErr_Format(PyExc_TypeError, "%s must be of the type %s", name, type->tp_name);
    return value;
}

/* Return an int or a bool field, or -1 with an exception. */
static inline long number_field(PyObject *tuple, const char *name)
{
    PyObject *value = typed_field(tuple, name, &PyLong_Type);
    return value ? PyLong_AsLong(value) : -1;
}

#endif
