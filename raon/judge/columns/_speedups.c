/* Judging a whole column. C first settles every row that it can, without the GIL, and then asks
   Python about the rest. _native.py is the twin. */
#include "arrow_column.h"
#include "blocks.h"

enum { WORTH_RELEASING = 512 }; /* Rows. Getting the GIL back can take longer than judging fewer. */

static PyThreadState *release_gil(Py_ssize_t length)
{
    return length >= WORTH_RELEASING ? PyEval_SaveThread() : NULL;
}

static void take_gil_back(PyThreadState *thread)
{
    if (thread)
        PyEval_RestoreThread(thread);
}

static ALWAYS_INLINE void judge_in_format(int has_own, const Array *given, const ColumnTerms *terms, Rows rows)
{
    const Array strings = *given;
    if (strings.format == STRING)
        judge_blocks(STRING, has_own, &strings, strings.length, terms, rows);
    else if (strings.format == LARGE_STRING)
        judge_blocks(LARGE_STRING, has_own, &strings, strings.length, terms, rows);
    else if (strings.format == STRING_VIEW)
        judge_blocks(STRING_VIEW, has_own, &strings, strings.length, terms, rows);
    else
        judge_blocks(NULLS, has_own, &strings, strings.length, terms, rows);
}

static ALWAYS_INLINE void judge_array(const Array *strings, const ColumnTerms *terms, Rows rows)
{
    if (rows.own)
        judge_in_format(1, strings, terms, rows);
    else
        judge_in_format(0, strings, terms, rows);
}

#if defined(__GNUC__) && defined(__x86_64__)
#define HAS_BMI2_LOOP 1
/* The same loop is an eighth quicker where bits can be counted and shifted in one instruction. */
__attribute__((target("popcnt,bmi2"))) static void judge_with_bmi2(const Array *strings, const ColumnTerms *terms,
                                                                   Rows rows)
{
    judge_array(strings, terms, rows);
}
#endif

static void judge_strings(const Array *strings, const ColumnTerms *terms, Rows rows)
{
#ifdef HAS_BMI2_LOOP
    /* Short arrays keep to the portable loop, so that the tests run both. */
    if (strings->length >= WORTH_RELEASING && __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2")) {
        judge_with_bmi2(strings, terms, rows);
        return;
    }
#endif
    judge_array(strings, terms, rows);
}

/* Judge each entry of a dictionary once, if all rows have the same terms and outnumber the entries. */
static void judge_dictionary(const Chunk *chunk, const ColumnTerms *terms, Rows rows)
{
    const Array indices = chunk->indices;
    int64_t entries = chunk->strings.length;
    uint8_t *memory = !rows.own && entries <= indices.length ? PyMem_RawMalloc(2 * (size_t)entries) : NULL;
    if (!memory) {
        judge_blocks(ANY_CHUNK, rows.own != NULL, chunk, indices.length, terms, rows);
        return;
    }
    Rows judged = {NULL, memory, memory + entries};
    judge_strings(&chunk->strings, terms, judged);
    for (int64_t row = 0, entry; row < indices.length; row++) {
        int found = entry_at(&indices, row, entries, &entry);
        rows.outcomes[row] = found == FOUND ? judged.outcomes[entry] : found == MISSING ? NOT_HANGUL : ASK_PYTHON;
        rows.counts[row] = found == FOUND ? judged.counts[entry] : 0;
    }
    PyMem_RawFree(memory);
}

/* The next three functions each walk a column: a tuple or an ArrowColumn. They need no GIL, because
   neither kind can change, and the caller holds a reference. */

static void judge_words(PyObject *words, const ColumnTerms *terms, Rows rows)
{
    const ArrowColumn *column = (ArrowColumn *)words;
    if (PyTuple_CheckExact(words) && rows.own)
        judge_blocks(OBJECTS, 1, PySequence_Fast_ITEMS(words), PyTuple_GET_SIZE(words), terms, rows);
    else if (PyTuple_CheckExact(words))
        judge_blocks(OBJECTS, 0, PySequence_Fast_ITEMS(words), PyTuple_GET_SIZE(words), terms, rows);
    else
        for (Py_ssize_t i = 0; i < column->chunk_count; i++) {
            const Chunk *chunk = &column->chunks[i];
            if (chunk->indices.format)
                judge_dictionary(chunk, terms, rows_from(rows, chunk->first_row));
            else
                judge_strings(&chunk->strings, terms, rows_from(rows, chunk->first_row));
        }
}

static void read_dice_column(PyObject *dice, RowTerms *own)
{
    const ArrowColumn *column = (ArrowColumn *)dice;
    if (PyTuple_CheckExact(dice))
        read_dice_cells(OBJECTS, PySequence_Fast_ITEMS(dice), PyTuple_GET_SIZE(dice), own);
    else
        for (Py_ssize_t i = 0; i < column->chunk_count; i++) {
            const Chunk chunk = column->chunks[i];
            read_dice_cells(ANY_CHUNK, &chunk, chunk.owned.length, own + chunk.first_row);
        }
}

static void read_topic_column(PyObject *topics, TopicNumbers *numbers, RowTerms *own)
{
    const ArrowColumn *column = (ArrowColumn *)topics;
    if (PyTuple_CheckExact(topics))
        read_topic_cells(OBJECTS, PySequence_Fast_ITEMS(topics), 0, PyTuple_GET_SIZE(topics), numbers, own);
    else
        for (Py_ssize_t i = 0; i < column->chunk_count; i++) {
            const Chunk chunk = column->chunks[i];
            read_topic_cells(ANY_CHUNK, &chunk, chunk.first_row, chunk.owned.length, numbers, own);
        }
}

/* The memory that check_rows needs while it runs. */
typedef struct {
    TopicNumbers numbers;
    Card cards[MOST_CARDS];
    const Card *by_number[MOST_CARDS];
    PyObject *card_objects[MOST_CARDS]; /* They own the bytes that `cards` point to. */
    RowTerms own[];
} Workspace;

static void free_workspace(Workspace *space)
{
    for (int number = FIRST_TOPIC; space && number < space->numbers.count; number++)
        Py_XDECREF(space->card_objects[number]);
    PyMem_Free(space);
}

/* Ask Python for the card of each distinct topic. Return -1 with an exception. */
static int fetch_cards(Workspace *space, PyObject *card_at)
{
    for (int number = FIRST_TOPIC; number < space->numbers.count; number++) {
        PyObject *card = PyObject_CallFunction(card_at, "n", space->numbers.names[number].first_row);
        space->card_objects[number] = card;
        if (!card || (card != Py_None && read_card(card, &space->cards[number]) < 0))
            return -1;
        space->by_number[number] = card == Py_None ? NULL : &space->cards[number];
    }
    return 0;
}

static int is_column(PyObject *object)
{
    return PyTuple_CheckExact(object) || Py_IS_TYPE(object, &ArrowColumnType);
}

static int is_none_or_column_of(PyObject *object, Py_ssize_t length)
{
    return object == Py_None || (is_column(object) && PySequence_Size(object) == length);
}

/* Read an OwnTerms of terms.py into a new workspace. Return NULL with an exception. */
static Workspace *read_own_terms(PyObject *given, const Terms *shared, Py_ssize_t length)
{
    PyObject *dice = field_of(given, "dice"), *topics = field_of(given, "topics");
    PyObject *card_at = field_of(given, "card_at");
    if (!card_at)
        return NULL;
    if (!is_none_or_column_of(dice, length) || !is_none_or_column_of(topics, length)) {
        PyErr_SetString(PyExc_TypeError, "dice and topics must be columns as long as the words");
        return NULL;
    }
    Workspace *space = PyMem_Malloc(sizeof(Workspace) + (size_t)length * sizeof(RowTerms));
    if (!space) {
        PyErr_NoMemory();
        return NULL;
    }
    space->numbers.count = FIRST_TOPIC;
    memset(space->numbers.slots, 0, sizeof space->numbers.slots);
    memset(space->card_objects, 0, sizeof space->card_objects);
    space->by_number[NO_CARD] = NULL;
    space->by_number[SHARED_CARD] = shared->card;
    PyThreadState *thread = release_gil(length);
    for (Py_ssize_t row = 0; row < length; row++)
        space->own[row] = (RowTerms){shared->dice, SHARED_CARD};
    if (topics != Py_None)
        read_topic_column(topics, &space->numbers, space->own);
    if (dice != Py_None) /* After the topics, since unreadable dice take a row's card away. */
        read_dice_column(dice, space->own);
    take_gil_back(thread);
    if (fetch_cards(space, card_at) == 0)
        return space;
    free_workspace(space);
    return NULL;
}

/* Ask Python about each row that C left to it. Return -1 with an exception. */
static int judge_in_python(Py_ssize_t length, PyObject *answer_at, Rows rows)
{
    uint8_t *outcome = rows.outcomes, *end = outcome + length;
    for (; (outcome = memchr(outcome, ASK_PYTHON, (size_t)(end - outcome))); outcome++) {
        Py_ssize_t row = outcome - rows.outcomes;
        PyObject *answer = PyObject_CallFunction(answer_at, "n", row);
        int is_read = answer && PyArg_Parse(answer, "(bb)", outcome, &rows.counts[row]);
        Py_XDECREF(answer);
        if (!is_read)
            return -1;
    }
    return 0;
}

/* Read a ColumnTerms of terms.py, which owns all that `terms` points to. Return -1 with an exception. */
static int read_column_terms(PyObject *given, ColumnTerms *terms, Card *card)
{
    Terms *shared = &terms->shared;
    Dice dice = {0};
    *terms = (ColumnTerms){.shared.card = card};
    shared->minimum = number_field(given, "minimum");
    PyObject *table = field_of(given, "word_table"), *card_source = field_of(given, "card");
    PyObject *split = field_of(given, "split"), *dice_text = typed_field(given, "dice", &PyUnicode_Type);
    PyObject *links = typed_field(given, "links", &PyUnicode_Type);
    PyObject *filter = typed_field(given, "topic_filter", &PyBytes_Type);
    if (!filter)
        return -1;
    if (strcmp(Py_TYPE(table)->tp_name, "raon.lexicon._speedups.WordTable") || (shared->level = known_level(split)) < 0
        || (PyUnicode_GET_LENGTH(dice_text) && !read_plain_dice(dice_text, &dice))) {
        PyErr_SetString(PyExc_TypeError, "these are not the terms of a column");
        return -1;
    }
    shared->table = (WordTable *)table;
    shared->dice = dice.mask;
    if (PyBytes_GET_SIZE(filter) == FILTER_BYTES)
        terms->topic_filter = (const uint8_t *)PyBytes_AS_STRING(filter);
    for (Py_ssize_t i = 0; i < Py_MIN(PyUnicode_GET_LENGTH(links), 2); i++)
        shared->links[i] = (Py_UCS2)PyUnicode_READ_CHAR(links, i);
    return read_card(card_source, card);
}

enum { OUTCOMES, OK, COUNTS, TOKENS, RESULTS }; /* The items of the tuple that judge_rows returns. */

/* Return a tuple of unfilled bytes objects, and point `bytes` into them; or NULL with an exception. */
static PyObject *new_results(Py_ssize_t length, uint8_t *bytes[RESULTS])
{
    PyObject *results = PyTuple_New(RESULTS);
    for (int i = 0; results && i < RESULTS; i++) {
        PyObject *item = PyBytes_FromStringAndSize(NULL, length);
        if (item) {
            PyTuple_SET_ITEM(results, i, item);
            bytes[i] = (uint8_t *)PyBytes_AS_STRING(item);
        }
        else
            Py_CLEAR(results);
    }
    return results;
}

static void fill_ok_and_tokens(Py_ssize_t length, Rows rows, uint8_t *ok, uint8_t *tokens)
{
    for (Py_ssize_t row = 0; row < length; row++) {
        uint8_t is_accepted = rows.outcomes[row] == ACCEPTED, count = rows.counts[row];
        ok[row] = is_accepted;
        tokens[row] = is_accepted ? count : 0;
    }
}

static PyObject *judge_rows(PyObject *self, PyObject *args)
{
    PyObject *words, *given_terms, *own_terms, *answer_at;
    ColumnTerms terms;
    Card card;
    Workspace *space = NULL;
    uint8_t *bytes[RESULTS];
    if (!PyArg_ParseTuple(args, "OO!OO:judge_rows", &words, &PyTuple_Type, &given_terms, &own_terms, &answer_at)
        || read_column_terms(given_terms, &terms, &card) < 0)
        return NULL;
    if (!is_column(words))
        return PyErr_Format(PyExc_TypeError, "words must be a tuple or come from read_arrow()");
    Py_ssize_t length = PySequence_Size(words);
    if (own_terms != Py_None && !(space = read_own_terms(own_terms, &terms.shared, length)))
        return NULL;
    PyObject *results = new_results(length, bytes);
    if (results) {
        Rows rows = {space ? space->own : NULL, bytes[OUTCOMES], bytes[COUNTS]};
        terms.cards = space ? space->by_number : NULL;
        PyThreadState *thread = release_gil(length);
        judge_words(words, &terms, rows);
        take_gil_back(thread);
        if (judge_in_python(length, answer_at, rows) == 0)
            fill_ok_and_tokens(length, rows, bytes[OK], bytes[TOKENS]);
        else
            Py_CLEAR(results);
    }
    free_workspace(space);
    return results;
}

static PyObject *topic_filter_for(PyObject *self, PyObject *args)
{
    PyObject *given;
    ColumnTerms terms;
    Card card;
    if (!PyArg_ParseTuple(args, "O!:topic_filter_for", &PyTuple_Type, &given)
        || read_column_terms(given, &terms, &card) < 0)
        return NULL;
    return new_topic_filter(&terms.shared);
}

static PyMethodDef methods[] = {
    {"topic_filter_for", topic_filter_for, METH_VARARGS, NULL},
    {"read_arrow", read_arrow, METH_VARARGS, NULL},
    {"judge_rows", judge_rows, METH_VARARGS, NULL},
    {NULL}};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "raon.judge.columns._speedups", NULL, -1, methods};

PyMODINIT_FUNC PyInit__speedups(void)
{
    fill_letters();
    PyObject *module = PyType_Ready(&ArrowColumnType) < 0 ? NULL : PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
    if (module)
        PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
