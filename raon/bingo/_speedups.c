/* Reading all ten lines of a bingo board. _native.py is its twin, and describes the result. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

enum { CELLS = 16, COLOUR = 4, STRAIGHT = 8 };

/* Each line's first position, and the step to the next. */
static const unsigned char LINES[10][2] = {
    {0, 1}, {4, 1}, {8, 1}, {12, 1}, {0, 4}, {1, 4}, {2, 4}, {3, 4}, {0, 5}, {3, 3}};

static inline unsigned read_line(const unsigned char *first, int step, int reversed_too)
{
    int values[4], colours[4], lowest = 0;
    for (int i = 0; i < 4; i++) {
        if (!first[i * step])
            return 0;
        values[i] = first[i * step] & 7;
        colours[i] = first[i * step] >> 3 & 3;
        if (values[i] < values[lowest])
            lowest = i;
    }
    int same = 1, rising = 1, falling = reversed_too;
    for (int i = 1; i < 4; i++) {
        same &= colours[i] == colours[0];
        rising &= values[(lowest + i) & 3] == values[lowest] + i;
        falling &= values[(lowest + 4 - i) & 3] == values[lowest] + i;
    }
    unsigned kind = (same ? COLOUR : 0) | (rising | falling ? STRAIGHT : 0);
    return kind ? kind | (unsigned)colours[lowest] : 0;
}

static PyObject *outcome(PyObject *self, PyObject *const *args, Py_ssize_t nargs)
{
    if (nargs != 3 || !PyBytes_Check(args[0]) || PyBytes_GET_SIZE(args[0]) != CELLS)
        return PyErr_Format(PyExc_TypeError, "outcome() takes 16 bytes and two flags");
    int diagonals = PyObject_IsTrue(args[1]), reversed_too;
    if (diagonals < 0 || (reversed_too = PyObject_IsTrue(args[2])) < 0)
        return NULL;
    const unsigned char *cells = (const unsigned char *)PyBytes_AS_STRING(args[0]);
    unsigned long long result = 0;
    for (int line = 0; line < (diagonals ? 10 : 8); line++)
        result |= (unsigned long long)read_line(cells + LINES[line][0], LINES[line][1], reversed_too) << 4 * line;
    return PyLong_FromUnsignedLongLong(result);
}

static PyMethodDef methods[] = {
    {"outcome", (PyCFunction)(void (*)(void))outcome, METH_FASTCALL, NULL}, {NULL}};

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "raon.bingo._speedups", NULL, -1, methods};

PyMODINIT_FUNC PyInit__speedups(void)
{
    PyObject *created = PyModule_Create(&module);
#ifdef Py_GIL_DISABLED
    /* Safe without the GIL: there is no state, and the only object read is immutable bytes. */
    if (created && PyUnstable_Module_SetGIL(created, Py_MOD_GIL_NOT_USED) < 0)
        Py_CLEAR(created);
#endif
    return created;
}
