/* ArrowColumn: a sequence of str and None that owns the Arrow data behind it. It never changes. */
#ifndef RAON_ARROW_COLUMN_H
#define RAON_ARROW_COLUMN_H

#include "../refusals.h"
#include "arrow.h"

typedef struct {
    PyObject_HEAD
    PyObject *errors; /* The module errors.py. */
    char string_format, index_format;
    Chunk *chunks; /* None of them is empty. */
    Py_ssize_t chunk_count, capacity, length;
} ArrowColumn;

/* Release an Arrow structure. The callback may run Python code, so any pending exception is put
   aside meanwhile. */
#define RELEASE(structure)                        \
    do {                                          \
        PyObject *type, *value, *traceback;       \
        PyErr_Fetch(&type, &value, &traceback);   \
        if ((structure)->release)                 \
            (structure)->release(structure);      \
        PyErr_Restore(type, value, traceback);    \
    } while (0)

static void column_dealloc(ArrowColumn *column)
{
    for (Py_ssize_t i = 0; i < column->chunk_count; i++)
        RELEASE(&column->chunks[i].owned);
    PyMem_Free(column->chunks);
    Py_XDECREF(column->errors);
    Py_TYPE(column)->tp_free(column);
}

/* Raise the error that a function of errors.py makes, and return -1. */
static int raise_error(const ArrowColumn *column, const char *function, const char *detail)
{
    PyObject *make = get_attribute(column->errors, function);
    PyObject *error = make ? PyObject_CallFunction(make, detail ? "y" : NULL, detail) : NULL;
    Py_XDECREF(make);
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    return -1;
}

static int is_one_of(const char *format, const char *letters)
{
    return format[0] && !format[1] && strchr(letters, format[0]);
}

static int read_schema(ArrowColumn *column, const ArrowSchema *schema)
{
    if (!schema->release || !schema->format)
        return raise_error(column, "damaged", NULL);
    const char *format = schema->dictionary ? schema->dictionary->format : schema->format;
    if (!format || (schema->dictionary && !is_one_of(schema->format, "cCsSiIlL")))
        return raise_error(column, "damaged", NULL);
    if (!is_one_of(format, "nuU") && strcmp(format, "vu"))
        return raise_error(column, "wrong_arrow_type", format);
    column->string_format = format[0];
    column->index_format = schema->dictionary ? schema->format[0] : 0;
    return 0;
}

static int read_chunk(const ArrowColumn *column, Chunk *chunk)
{
    const ArrowArray *array = &chunk->owned;
    if (!column->index_format)
        return read_array(array, column->string_format, &chunk->strings);
    return read_array(array, column->index_format, &chunk->indices)
           && (!array->length || read_array(array->dictionary, column->string_format, &chunk->strings));
}

static int make_room(ArrowColumn *column)
{
    if (column->chunk_count == column->capacity) {
        Chunk *chunks = PyMem_Realloc(column->chunks, (size_t)(2 * column->capacity + 1) * sizeof(Chunk));
        if (!chunks) {
            PyErr_NoMemory();
            return -1;
        }
        column->chunks = chunks;
        column->capacity = 2 * column->capacity + 1;
    }
    return 0;
}

/* Take an array over from its producer. It is released here unless the column keeps it. */
static int add_chunk(ArrowColumn *column, ArrowArray *array)
{
    Chunk chunk = {.owned = *array, .first_row = column->length};
    array->release = NULL;
    int is_sound = chunk.owned.release && read_chunk(column, &chunk) && chunk.owned.length <= MOST_ROWS - column->length;
    int status = is_sound ? make_room(column) : raise_error(column, "damaged", NULL);
    if (status == 0 && chunk.owned.length) {
        column->chunks[column->chunk_count++] = chunk;
        column->length += (Py_ssize_t)chunk.owned.length;
    }
    else
        RELEASE(&chunk.owned);
    return status;
}

static int stream_failed(const ArrowColumn *column, ArrowStream *stream)
{
    const char *message = stream->get_last_error(stream);
    return raise_error(column, "unreadable", message ? message : "");
}

static int read_stream(ArrowColumn *column, ArrowStream *stream)
{
    ArrowSchema schema = {0};
    if (!stream->release || !stream->get_schema || !stream->get_next || !stream->get_last_error)
        return raise_error(column, "damaged", NULL);
    if (stream->get_schema(stream, &schema))
        return stream_failed(column, stream);
    int status = read_schema(column, &schema);
    RELEASE(&schema);
    while (status == 0) {
        ArrowArray array = {0};
        int failure;
        Py_BEGIN_ALLOW_THREADS /* The producer may wait for a thread that needs the GIL. */
        failure = stream->get_next(stream, &array);
        Py_END_ALLOW_THREADS
        if (failure)
            return stream_failed(column, stream);
        if (!array.release)
            break;
        status = add_chunk(column, &array) < 0 ? -1 : PyErr_CheckSignals();
    }
    return status;
}

/* Take over the stream or the array. A schema stays in its capsule, whose destructor releases it. */
static int read_capsules(ArrowColumn *column, PyObject *capsules)
{
    if (PyCapsule_IsValid(capsules, "arrow_array_stream")) {
        ArrowStream *given = PyCapsule_GetPointer(capsules, "arrow_array_stream"), stream = *given;
        given->release = NULL;
        int status = read_stream(column, &stream);
        RELEASE(&stream);
        return status;
    }
    if (!PyTuple_Check(capsules) || PyTuple_GET_SIZE(capsules) != 2
        || !PyCapsule_IsValid(PyTuple_GET_ITEM(capsules, 0), "arrow_schema")
        || !PyCapsule_IsValid(PyTuple_GET_ITEM(capsules, 1), "arrow_array"))
        return raise_error(column, "damaged", NULL);
    if (read_schema(column, PyCapsule_GetPointer(PyTuple_GET_ITEM(capsules, 0), "arrow_schema")) < 0)
        return -1;
    return add_chunk(column, PyCapsule_GetPointer(PyTuple_GET_ITEM(capsules, 1), "arrow_array"));
}

static Py_ssize_t column_length(ArrowColumn *column)
{
    return column->length;
}

static PyObject *column_item(ArrowColumn *column, Py_ssize_t row)
{
    if (row < 0 || row >= column->length)
        return PyErr_Format(PyExc_IndexError, "row out of range");
    const Chunk *chunk = column->chunks;
    for (Py_ssize_t left = column->chunk_count; left > 1; left -= left / 2)
        if (chunk[left / 2].first_row <= row)
            chunk += left / 2;
    Text text;
    int found = chunk_text(chunk, row - chunk->first_row, &text);
    if (found == FOUND)
        return PyUnicode_DecodeUTF8((const char *)text.bytes, (Py_ssize_t)text.size, "replace");
    if (found == MISSING)
        Py_RETURN_NONE;
    raise_error(column, "damaged", NULL);
    return NULL;
}

static PySequenceMethods column_as_sequence = {.sq_length = (lenfunc)column_length,
                                               .sq_item = (ssizeargfunc)column_item};

static PyTypeObject ArrowColumnType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "raon.judge.columns._speedups.ArrowColumn",
    .tp_basicsize = sizeof(ArrowColumn),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_dealloc = (destructor)column_dealloc,
    .tp_as_sequence = &column_as_sequence,
};

static PyObject *read_arrow(PyObject *self, PyObject *args)
{
    PyObject *capsules, *errors;
    if (!PyArg_ParseTuple(args, "OO:read_arrow", &capsules, &errors))
        return NULL;
    ArrowColumn *column = (ArrowColumn *)ArrowColumnType.tp_alloc(&ArrowColumnType, 0);
    if (!column)
        return NULL;
    column->errors = Py_NewRef(errors);
    if (read_capsules(column, capsules) < 0)
        Py_CLEAR(column);
    return (PyObject *)column;
}

#endif
