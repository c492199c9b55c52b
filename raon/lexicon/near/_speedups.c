/* Searching a trie of keystrokes for the words within some edits of typed text.
   _native.py is the twin of this file, and edits.py says what an edit is. */
#include "../../hangul/keyboard.h"
#include "trie.h"

/* As edits.py packs it. A key that an edit does not have is the empty set. */
typedef struct {
    KeySet typed[2], meant[2], after, before;
    uint64_t cost;
} Edit;

/* An edit that applies at one position of the typed keys. */
typedef struct {
    KeySet meant[2];
    int typed_count, cost;
} Move;

enum { MAX_MOVES = 32, MAX_BUDGET = 255 };

typedef struct {
    Move moves[MAX_MOVES]; /* Cheapest first. */
    int count;
    /* For 0, 1 and 2 typed keys: the single keys that some move puts in their place, and EDGE if some
       move puts nothing there. */
    KeySet covered[3];
} Position;

typedef struct {
    Trie trie;
    int budget, length;
    uint8_t typed[MAX_KEYS + MOST_KEYS_IN_CHARACTER + 2]; /* EDGE fills what follows the keys. */
    Position positions[MAX_KEYS + 1];
    Py_UCS2 meant[MAX_KEYS + 1]; /* The letters on the path from the root, and room for a NUL. */
    PyObject *found;             /* A dict from word to cost. */
} Search;

/* A place in the search. It is small enough to be passed in registers. */
typedef struct {
    Node node;
    uint16_t depth; /* How many keys lead to the node. */
    uint16_t at;    /* How many typed keys they account for. */
    uint16_t cost, edits_left;
} Path;

static inline int lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return count_bits((bits & (0 - bits)) - 1);
#endif
}

/* Record the word that the first `depth` keys of `meant` type. Return -1 with an exception. */
static int record(Search *search, int depth, int cost)
{
    Py_UCS2 syllables[MAX_KEYS];
    search->meant[depth] = 0;
    Py_ssize_t length = type_keys(TWO_BYTES, search->meant, depth, syllables);
    for (Py_ssize_t i = 0; i < length; i++)
        if (!is_syllable(syllables[i]))
            return 0;
    if (!length)
        return 0;
    PyObject *word = copy_of_buffer(syllables, length), *number = word ? PyLong_FromLong(cost) : NULL;
    PyObject *earlier = number ? PyDict_SetDefault(search->found, word, number) : NULL;
    int status = earlier ? 0 : -1;
    if (earlier && PyLong_AsLong(earlier) > cost)
        status = PyDict_SetItem(search->found, word, number);
    Py_XDECREF(word);
    Py_XDECREF(number);
    return status;
}

static int walk(Search *search, Path path);

static inline int can_afford(const Search *search, Path path, const Move *move)
{
    return path.edits_left > 0 && path.cost + move->cost <= search->budget;
}

static inline int can_edit(const Search *search, Path path)
{
    const Position *position = &search->positions[path.at];
    return position->count && can_afford(search, path, &position->moves[0]);
}

static inline Path step_down(Search *search, Path path, int key)
{
    search->meant[path.depth++] = (Py_UCS2)(FIRST_LETTER + key);
    path.node = child(path.node, key);
    return path;
}

/* Return the keys by which a path could go on: the next typed key, or one that a move puts there. */
static inline KeySet useful_keys(const Search *search, Path path)
{
    const Position *position = &search->positions[path.at];
    KeySet keys = only(search->typed[path.at]);
    for (int i = 0; i < position->count && can_afford(search, path, &position->moves[i]); i++)
        keys |= position->moves[i].meant[0] ? position->moves[i].meant[0] : ~(KeySet)0;
    return keys;
}

/* Filter a set of keys down to those that may lead to a word. Most are dead ends, which walk()
   would find one at a time, with a cache miss and a mispredicted branch for each. This follows all
   the keys together, without branching on the trie, for as long as no further edit is possible and
   the typed keys are the only way on. */
static KeySet promising(const Search *search, Path path, KeySet keys, KeySet then)
{
    /* Siblings have neighbouring slots and one rotation, so the first step needs no hashing. */
    Node nodes[EDGE], eldest = child(path.node, 0);
    uint8_t first_keys[EDGE];
    int count = 0;
    KeySet useful = as_stored(then ? then : useful_keys(search, path), eldest);
    for (const char *slots = slot_of(search->trie, eldest); keys; keys &= keys - 1) {
        int key = lowest_bit(keys);
        first_keys[count] = (uint8_t)key;
        count += (read_slot(slots + key * sizeof(KeySet)) & useful) != 0;
    }
    for (int i = 0; i < count; i++)
        nodes[i] = eldest + first_keys[i];
    while (count && !then && search->typed[path.at] != EDGE && !can_edit(search, path)) {
        int key = search->typed[path.at++], kept = 0;
        useful = useful_keys(search, path);
        for (int i = 0; i < count; i++) {
            Node node = nodes[kept] = child(nodes[i], key);
            first_keys[kept] = first_keys[i];
            kept += (next_keys(search->trie, node) & useful) != 0;
        }
        count = kept;
    }
    while (count--)
        keys |= only(first_keys[count]);
    return keys;
}

/* Go down by each of some keys, and then by each key of `then`, if it has any. */
static int descend(Search *search, Path path, KeySet keys, KeySet then)
{
    KeySet alive = path.depth < MAX_KEYS ? promising(search, path, keys, then) : 0;
    for (; alive; alive &= alive - 1) {
        Path below = step_down(search, path, lowest_bit(alive));
        KeySet second = then & next_keys(search->trie, below.node);
        if ((then ? descend(search, below, second, 0) : walk(search, below)) < 0)
            return -1;
    }
    return 0;
}

/* Follow the rest of the typed keys down the trie, trying every affordable move on the way. */
static int walk(Search *search, Path path)
{
    for (;; path.at++) {
        KeySet next = next_keys(search->trie, path.node);
        const Position *position = &search->positions[path.at];
        for (int i = 0; i < position->count && can_afford(search, path, &position->moves[i]); i++) {
            const Move *move = &position->moves[i];
            Path moved = path;
            moved.at += move->typed_count;
            moved.cost += move->cost;
            moved.edits_left--;
            if (!move->meant[0] && next & useful_keys(search, moved) && walk(search, moved) < 0)
                return -1;
            if (next & move->meant[0] && descend(search, moved, next & move->meant[0], move->meant[1]) < 0)
                return -1;
        }
        int key = search->typed[path.at];
        if (!(next & only(key)))
            return 0;
        if (key == EDGE)
            return record(search, path.depth, path.cost);
        if (path.depth == MAX_KEYS)
            return 0;
        path = step_down(search, path, key);
    }
}

/* Add a move to a position, less the keys that a cheaper move has. Return -1 with an exception. */
static int add_move(Position *position, Move move)
{
    if (!move.meant[1]) {
        KeySet *covered = &position->covered[move.typed_count];
        KeySet keys = (move.meant[0] ? move.meant[0] : only(EDGE)) & ~*covered;
        if (!keys)
            return 0;
        *covered |= keys;
        move.meant[0] &= keys;
    }
    if (position->count == MAX_MOVES || move.cost < 1) {
        PyErr_SetString(PyExc_ValueError, "an edit costs nothing, or too many apply to one key");
        return -1;
    }
    int at = position->count++;
    for (; at && position->moves[at - 1].cost > move.cost; at--)
        position->moves[at] = position->moves[at - 1];
    position->moves[at] = move;
    return 0;
}

/* Work out once which edits apply at each position. Return -1 with an exception. */
static int list_moves(Search *search, const char *edits, size_t edit_count, int swap_cost)
{
    const uint8_t *typed = search->typed;
    const KeySet letters = only(EDGE) - 1;
    KeySet present = 0;
    uint64_t places[EDGE + 1] = {0}; /* For each key, a bit for each position where it was typed. */
    for (int at = 0; at <= search->length; at++) {
        Position *position = &search->positions[at];
        position->count = 0;
        memset(position->covered, 0, sizeof position->covered);
        present |= only(typed[at]) & letters;
        places[typed[at]] |= (uint64_t)1 << at;
        Move swap = {{only(typed[at + 1]), only(typed[at])}, 2, swap_cost};
        if (at + 1 < search->length && swap_cost <= search->budget && add_move(position, swap) < 0)
            return -1;
    }
    for (size_t i = 0; i < edit_count; i++) {
        Edit edit;
        memcpy(&edit, edits + i * sizeof edit, sizeof edit);
        if ((edit.typed[0] && !(edit.typed[0] & present)) || edit.cost > (uint64_t)search->budget)
            continue;
        int count = edit.typed[0] ? 1 + (edit.typed[1] != 0) : 0;
        Move move = {{edit.meant[0] & letters, edit.meant[1] & letters}, count, (int)edit.cost};
        uint64_t starts = count ? 0 : ~(uint64_t)0 >> (MAX_KEYS - search->length);
        for (KeySet keys = edit.typed[0] & present; keys; keys &= keys - 1)
            starts |= places[lowest_bit(keys)];
        for (; starts; starts &= starts - 1) {
            int at = lowest_bit(starts);
            int applies = (count < 2 || edit.typed[1] & letters & only(typed[at + 1]))
                          && edit.after & only(at ? typed[at - 1] : EDGE)
                          && edit.before & only(typed[at + count]);
            if (applies && add_move(&search->positions[at], move) < 0)
                return -1;
        }
    }
    return 0;
}

/* Read typed text as keys. Return 0 if it is too long, or not wholly Hangul. */
static int read_typed(Search *search, PyObject *text)
{
    memset(search->typed, EDGE, sizeof search->typed);
    search->length = 0;
    for (Py_ssize_t i = 0; i < PyUnicode_GET_LENGTH(text); i++) {
        int count = write_keys(PyUnicode_READ_CHAR(text, i), search->typed + search->length);
        if (!count || (search->length += count) > MAX_KEYS)
            return 0;
    }
    return 1;
}

static Trie trie_in(PyObject *bytes)
{
    return (Trie){PyBytes_AS_STRING(bytes), (uint64_t)PyBytes_GET_SIZE(bytes) / sizeof(KeySet)};
}

/* Fill `search->found`, given an `Edits` of edits.py. Return -1 with an exception. */
static int run_search(Search *search, PyObject *edits, uint16_t most_edits)
{
    uint64_t swap_cost;
    if (PyBytes_GET_SIZE(edits) % sizeof(Edit) != sizeof swap_cost) {
        PyErr_SetString(PyExc_ValueError, "the edits are not packed as edits.py packs them");
        return -1;
    }
    memcpy(&swap_cost, PyBytes_AS_STRING(edits), sizeof swap_cost);
    if (list_moves(search, PyBytes_AS_STRING(edits) + sizeof swap_cost, PyBytes_GET_SIZE(edits) / sizeof(Edit),
                   (int)Py_MIN(swap_cost, MAX_BUDGET + 1)) < 0)
        return -1;
    return walk(search, (Path){.node = ROOT, .edits_left = most_edits});
}

static PyObject *search_trie(PyObject *module, PyObject *args)
{
    PyObject *trie, *text, *edits;
    unsigned char budget, most_edits;
    if (!PyArg_ParseTuple(args, "SUSbb:search_trie", &trie, &text, &edits, &budget, &most_edits))
        return NULL;
    if (trie_in(trie).count <= SIBLINGS)
        return PyErr_Format(PyExc_ValueError, "the trie did not come from build_trie()");
    Search *search = PyMem_Malloc(sizeof *search); /* It is too large for a thread's small stack. */
    if (!search)
        return PyErr_NoMemory();
    PyObject *found = search->found = PyDict_New();
    search->trie = trie_in(trie);
    search->budget = budget;
    if (found && read_typed(search, text) && run_search(search, edits, most_edits) < 0)
        Py_CLEAR(found);
    PyMem_Free(search);
    return found;
}

static PyObject *build_trie(PyObject *module, PyObject *argument)
{
    Py_buffer text;
    if (PyObject_GetBuffer(argument, &text, PyBUF_SIMPLE) < 0)
        return NULL;
    /* A trie has about one node for each character. This gives six nodes to a slot, so that about
       one bit in ten is set. A larger trie would be more exact, but would not stay in the cache. */
    Py_ssize_t characters = text.len / 2, size = (characters / 6 + 2 * SIBLINGS) * (Py_ssize_t)sizeof(KeySet);
    PyObject *trie = PyBytes_FromStringAndSize(NULL, size);
    if (trie) {
        memset(PyBytes_AS_STRING(trie), 0, (size_t)size);
        add_words(trie_in(trie), text.buf, characters);
    }
    PyBuffer_Release(&text);
    return trie;
}

static int prepare_module(PyObject *module)
{
    fill_keyboard();
    return 0;
}

static PyMethodDef methods[] = {
    {"build_trie", build_trie, METH_O, NULL}, {"search_trie", search_trie, METH_VARARGS, NULL}, {NULL}};

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, prepare_module},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL}};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "raon.lexicon.near._speedups", .m_methods = methods, .m_slots = slots};

PyMODINIT_FUNC PyInit__speedups(void)
{
    return PyModuleDef_Init(&definition);
}
