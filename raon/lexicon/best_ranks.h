/* best_ranks: find the words that match the most dice letters. Each letter has a bitset (a
   "column") with a bit for each word. The columns are added up, 64 words at a time, and the
   positions with the highest counts are kept. */
#ifndef RAON_BEST_RANKS_H
#define RAON_BEST_RANKS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

/* The counts are bit-sliced: plane p holds bit p of every position's count, and six planes count up
   to 63. A block is 1,024 positions. */
enum { MAX_COLUMNS = 63, PLANES = 6, BLOCK = 16, BLOCK_BYTES = BLOCK * 8 };

typedef struct {
    PyObject *ranks[MAX_COLUMNS + 1]; /* For each count, a list of the positions that reach it. */
    Py_ssize_t kept, limit;           /* `kept` positions have a count of `needed` or more. */
    int needed, columns;
} Best;

static void load(uint64_t *block, PyObject *bits, Py_ssize_t offset, size_t size)
{
    memcpy(block, PyBytes_AS_STRING(bits) + offset, size);
    memset((char *)block + size, 0, BLOCK_BYTES - size);
}

/* Bits are addressed through bytes, so the result does not depend on the byte order. */
static inline int bit_at(const uint64_t *block, int position)
{
    return ((const unsigned char *)block)[position / 8] >> (position % 8) & 1;
}

/* Positions come in rising order, so once `limit` are kept only a higher count can displace one. */
static int keep(Best *best, int count, Py_ssize_t position)
{
    PyObject *rank = PyLong_FromSsize_t(position);
    int failed = !rank || PyList_Append(best->ranks[count], rank) < 0;
    Py_XDECREF(rank);
    if (failed)
        return -1;
    for (best->kept++; best->kept >= best->limit && best->needed <= best->columns; best->needed++)
        best->kept -= PyList_GET_SIZE(best->ranks[best->needed]);
    return 0;
}

/* Of the i-th 64 positions, return those whose count is at least `needed`. */
static inline uint64_t reaching(uint64_t planes[PLANES][BLOCK], int depth, int i, int needed)
{
    uint64_t enough = needed >> depth ? 0 : ~(uint64_t)0;
    for (int p = 0; p < depth; p++)
        enough = needed >> p & 1 ? enough & planes[p][i] : enough | planes[p][i];
    return enough;
}

static int scan_block(Best *best, PyObject *columns, PyObject *allowed, Py_ssize_t offset, size_t size)
{
    uint64_t planes[PLANES][BLOCK], carry[BLOCK], wanted[BLOCK], any = 0;
    load(wanted, allowed, offset, size);
    for (int i = 0; i < BLOCK; i++)
        any |= wanted[i];
    if (!any) /* Among the unrated words, most blocks have none on a given topic. */
        return 0;
    int depth = 0;
    for (int column = 0; column < best->columns; column++) {
        load(carry, PyTuple_GET_ITEM(columns, column), offset, size);
        for (int p = 0; p < depth; p++)
            for (int i = 0; i < BLOCK; i++) {
                uint64_t both = planes[p][i] & carry[i];
                planes[p][i] ^= carry[i];
                carry[i] = both;
            }
        if ((column + 1) >> depth)
            memcpy(planes[depth++], carry, sizeof carry);
    }
    for (int i = 0; i < BLOCK; i++) {
        uint64_t found = wanted[i] & reaching(planes, depth, i, best->needed);
        for (int bit = 0; found && bit < 64; bit++) {
            if (!bit_at(&found, bit))
                continue;
            int count = 0;
            for (int p = 0; p < depth; p++)
                count |= bit_at(&planes[p][i], bit) << p;
            if (count >= best->needed && keep(best, count, offset * 8 + i * 64 + bit) < 0)
                return -1;
        }
    }
    return 0;
}

static PyObject *search(Best *best, PyObject *columns, PyObject *allowed)
{
    Py_ssize_t size = PyBytes_GET_SIZE(allowed);
    for (int i = 0; i < best->columns; i++) {
        PyObject *column = PyTuple_GET_ITEM(columns, i);
        if (!PyBytes_Check(column) || PyBytes_GET_SIZE(column) < size)
            return PyErr_Format(PyExc_ValueError, "each column must be bytes, as long as `allowed`");
    }
    for (int count = 0; count <= best->columns; count++)
        if (!(best->ranks[count] = PyList_New(0)))
            return NULL;
    for (Py_ssize_t offset = 0; offset < size && best->needed <= best->columns; offset += BLOCK_BYTES)
        if (scan_block(best, columns, allowed, offset, (size_t)Py_MIN(size - offset, BLOCK_BYTES)) < 0)
            return NULL;
    PyObject *result = PyList_New(0);
    for (int count = best->columns; result && count >= 0; count--)
        if (PyList_SetSlice(result, PY_SSIZE_T_MAX, PY_SSIZE_T_MAX, best->ranks[count]) < 0)
            Py_CLEAR(result);
    if (result && PyList_SetSlice(result, best->limit, PY_SSIZE_T_MAX, NULL) < 0)
        Py_CLEAR(result);
    return result;
}

static PyObject *best_ranks(PyObject *self, PyObject *args)
{
    PyObject *columns, *allowed, *result = NULL;
    Best best = {{NULL}};
    if (!PyArg_ParseTuple(args, "OSin:best_ranks", &columns, &allowed, &best.needed, &best.limit)
        || !(columns = PySequence_Tuple(columns)))
        return NULL;
    if (PyTuple_GET_SIZE(columns) > MAX_COLUMNS || best.needed < 0 || best.limit < 0)
        PyErr_SetString(PyExc_ValueError, "too many columns, or a negative minimum or limit");
    else {
        best.columns = (int)PyTuple_GET_SIZE(columns);
        result = search(&best, columns, allowed);
    }
    for (int count = 0; count <= MAX_COLUMNS; count++)
        Py_XDECREF(best.ranks[count]);
    Py_DECREF(columns);
    return result;
}

#endif
