/* words_shaped: in each sorted run of the text, read only the words whose first syllable could match.
   It builds no index and keeps nothing between calls. _native.py is its twin. */
#include "shape.h"

enum { RUN_BYTES = 8 };

typedef struct {
    uint32_t low, end;
} Span; /* Of syllables, from `low` up to but not including `end`. */

typedef struct {
    const uint8_t *text;
    Py_ssize_t first_rank, count, length;
} Run;

typedef struct {
    Shape shape;
    Span spans[OPEN_COUNT]; /* Where the first syllable may lie, in rising order. */
    int span_count;
    const uint8_t *allowed;
    Py_ssize_t limit;
    PyObject *found;
} Search;

static void add_span(Search *search, uint32_t low, uint32_t end)
{
    if (search->span_count && search->spans[search->span_count - 1].end == low)
        search->spans[search->span_count - 1].end = end;
    else
        search->spans[search->span_count++] = (Span){low, end};
}

/* Return the lowest of some syllables that is `from` or above, or SYLLABLE_COUNT. */
static uint32_t lowest_from(const Text *syllables, uint32_t from)
{
    uint32_t lowest = SYLLABLE_COUNT;
    for (Py_ssize_t i = 0; i < syllables->length; i++) {
        uint32_t syllable = character_at(syllables, i) - FIRST_SYLLABLE;
        if (syllable >= from && syllable < lowest)
            lowest = syllable;
    }
    return lowest;
}

static int choose_spans(Search *search)
{
    const Shape *shape = &search->shape;
    Text starts = shape->starts;
    if (starts.length > OPEN_COUNT) {
        PyErr_SetString(PyExc_ValueError, "a shape has too many starts");
        return -1;
    }
    if (!starts.length && shape->prefix.length)
        starts = (Text){shape->prefix.data, shape->prefix.kind, 1};
    if (starts.length) {
        for (uint32_t next = 0; (next = lowest_from(&starts, next)) < SYLLABLE_COUNT; next++)
            add_span(search, next, next + 1);
        return 0;
    }
    /* A final only adds letters, so a syllable that fails without one fails with any. */
    for (uint32_t open = 0; open < SYLLABLE_COUNT; open += FINAL_COUNT) {
        Py_ssize_t letters = 0;
        if (!(syllable_mask(open, SPLIT_BASIC) & shape->lacking) && allows_syllable(shape, open, 0, &letters))
            add_span(search, open, open + FINAL_COUNT);
    }
    return 0;
}

static inline const uint8_t *word_at(const Run *run, Py_ssize_t i)
{
    return run->text + 2 * i * (run->length + 1);
}

/* Return the first word from `low` on that starts with this syllable or a later one. */
static Py_ssize_t first_from(const Run *run, Py_ssize_t low, uint32_t syllable)
{
    for (Py_ssize_t left = run->count - low; left > 0; left /= 2)
        low += syllable_at(word_at(run, low + left / 2), 0) < syllable ? left - left / 2 : 0;
    return low;
}

/* `has_shape` has checked that the word is all syllables, so Python stores it in two bytes a character. */
static int keep(Search *search, const uint8_t *word, Py_ssize_t length)
{
    PyObject *string = PyUnicode_New(length, 0xFFFF);
    if (!string)
        return -1;
    for (Py_ssize_t i = 0; i < length; i++)
        PyUnicode_2BYTE_DATA(string)[i] = (Py_UCS2)(FIRST_SYLLABLE + syllable_at(word, i));
    int status = PyList_Append(search->found, string);
    Py_DECREF(string);
    return status;
}

static inline int is_full(const Search *search)
{
    return PyList_GET_SIZE(search->found) >= search->limit;
}

static int search_run(Search *search, const Run *run)
{
    Py_ssize_t i = 0;
    for (const Span *span = search->spans; span < search->spans + search->span_count; span++)
        for (i = first_from(run, i, span->low); i < run->count; i++) {
            const uint8_t *word = word_at(run, i);
            size_t rank = (size_t)(run->first_rank + i);
            if (syllable_at(word, 0) >= span->end)
                break;
            if (!(search->allowed[rank / 8] >> rank % 8 & 1) || !has_shape(&search->shape, word, run->length))
                continue;
            if (keep(search, word, run->length) < 0)
                return -1;
            if (is_full(search))
                return 0;
        }
    return 0;
}

static uint64_t number_at(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint64_t)bytes[3] << 24;
}

static int search_runs(Search *search, const Py_buffer *text, PyObject *runs, uint64_t ranks)
{
    const uint8_t *numbers = (const uint8_t *)PyBytes_AS_STRING(runs);
    uint64_t rank = 0, start = 0, characters = (uint64_t)text->len / 2;
    for (Py_ssize_t at = 0; at + RUN_BYTES <= PyBytes_GET_SIZE(runs); at += RUN_BYTES) {
        if (rank >= ranks || is_full(search))
            break;
        uint64_t length = number_at(numbers + at), count = number_at(numbers + at + 4);
        if (!count || count * (length + 1) > characters - start) {
            PyErr_SetString(PyExc_ValueError, "the runs do not fit the text");
            return -1;
        }
        Run run = {(const uint8_t *)text->buf + 2 * start, (Py_ssize_t)rank,
                   (Py_ssize_t)Py_MIN(count, ranks - rank), (Py_ssize_t)length};
        if (allows_length(&search->shape, run.length) && search_run(search, &run) < 0)
            return -1;
        rank += count;
        start += count * (length + 1);
    }
    return 0;
}

static PyObject *words_shaped(PyObject *self, PyObject *args)
{
    Py_buffer text;
    PyObject *runs, *allowed, *shape;
    Search search = {0};
    if (!PyArg_ParseTuple(args, "y*SSOn:words_shaped", &text, &runs, &allowed, &shape, &search.limit))
        return NULL;
    search.allowed = (const uint8_t *)PyBytes_AS_STRING(allowed);
    if (read_shape(shape, &search.shape) == 0 && choose_spans(&search) == 0 && (search.found = PyList_New(0))
        && search_runs(&search, &text, runs, 8 * (uint64_t)PyBytes_GET_SIZE(allowed)) < 0)
        Py_CLEAR(search.found);
    release_shape(&search.shape);
    PyBuffer_Release(&text);
    return search.found;
}

static PyMethodDef methods[] = {{"words_shaped", words_shaped, METH_VARARGS, NULL}, {NULL}};

static int prepare_module(PyObject *module)
{
    static int is_prepared; /* The tables are shared, so importing the module again keeps them. */
    if (!is_prepared && prepare_shapes() < 0)
        return -1;
    is_prepared = 1;
    return 0;
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, prepare_module},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL}};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "raon.lexicon.search._speedups", .m_methods = methods, .m_slots = slots};

PyMODINIT_FUNC PyInit__speedups(void)
{
    return PyModuleDef_Init(&definition);
}
