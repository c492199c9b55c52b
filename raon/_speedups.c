/* Which copy of raon may use the other extensions. _kernel.py says why only one may. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

static PyThread_type_lock claimed;

/* Return True the first time in a process, and False ever after. */
static PyObject *claim(PyObject *self, PyObject *unused)
{
    return PyBool_FromLong(PyThread_acquire_lock(claimed, NOWAIT_LOCK));
}

static PyMethodDef methods[] = {{"claim", claim, METH_NOARGS, NULL}, {NULL}};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "raon._speedups", NULL, -1, methods};

PyMODINIT_FUNC PyInit__speedups(void)
{
    if (!claimed && !(claimed = PyThread_allocate_lock()))
        return PyErr_NoMemory();
    PyObject *module = PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
    if (module)
        PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
