/* A `Shape` of shape.py, and whether a word has it. */
#ifndef RAON_SHAPE_H
#define RAON_SHAPE_H

#include "../../hangul/letters.h"

enum { LENGTH, STARTS, PREFIX, SUFFIX, INITIAL_LETTERS, SPELLED, TILES, FIELDS };
enum { ANY = '?', FEWEST_LETTERS = 2, MOST_LETTERS = 7 /* Basic letters in one syllable. */ };

typedef struct {
    const void *data;
    int kind;
    Py_ssize_t length;
} Text;

typedef struct {
    PyObject *fields[FIELDS]; /* These own the texts. */
    Py_ssize_t length, tile_counts[LETTER_COUNT];
    Text starts, prefix, suffix, initials, spelled, tiles;
    uint64_t lacking; /* The basic letters of which there is no tile. */
} Shape;

typedef struct {
    uint8_t count, letters[MOST_LETTERS];
} Spelling;

/* All three are filled as the module loads, and only read after that. */
static PyObject *field_names[FIELDS];
static Spelling open_spellings[OPEN_COUNT], final_spellings[FINAL_COUNT];

static void add_basic_letters(Spelling *spelling, int letter)
{
    if (splits_at(letter, SPLIT_BASIC)) {
        add_basic_letters(spelling, PARTS[letter].first);
        add_basic_letters(spelling, PARTS[letter].second);
    }
    else
        spelling->letters[spelling->count++] = (uint8_t)letter;
}

static int prepare_shapes(void)
{
    static const char *const names[FIELDS] = {
        [LENGTH] = "length", [STARTS] = "starts", [PREFIX] = "prefix", [SUFFIX] = "suffix",
        [INITIAL_LETTERS] = "initials", [SPELLED] = "spelled", [TILES] = "tiles"};
    fill_masks();
    for (int i = 0; i < OPEN_COUNT; i++) {
        Spelling spelling = {0};
        add_basic_letters(&spelling, INITIALS[i / MEDIAL_COUNT]);
        add_basic_letters(&spelling, A + i % MEDIAL_COUNT);
        open_spellings[i] = spelling;
    }
    for (int i = 1; i < FINAL_COUNT; i++) {
        Spelling spelling = {0};
        add_basic_letters(&spelling, FINALS[i - 1]);
        final_spellings[i] = spelling;
    }
    for (int i = 0; i < FIELDS; i++)
        if (!(field_names[i] = PyUnicode_InternFromString(names[i])))
            return -1;
    return 0;
}

static inline uint32_t character_at(const Text *text, Py_ssize_t i)
{
    return PyUnicode_READ(text->kind, text->data, i);
}

static void count_tiles(Shape *shape)
{
    for (Py_ssize_t i = 0; i < shape->tiles.length; i++) {
        uint32_t letter = character_at(&shape->tiles, i) - FIRST_LETTER;
        if (letter < LETTER_COUNT)
            shape->tile_counts[letter]++;
    }
    for (int letter = 0; shape->tiles.length && letter < LETTER_COUNT; letter++)
        if (!shape->tile_counts[letter] && !splits_at(letter, SPLIT_BASIC))
            shape->lacking |= (uint64_t)1 << letter;
}

/* Fill a zeroed shape, or return -1 with an exception. Either way, release it afterwards. */
static int read_shape(PyObject *given, Shape *shape)
{
    Text *texts[FIELDS] = {
        [STARTS] = &shape->starts, [PREFIX] = &shape->prefix, [SUFFIX] = &shape->suffix,
        [INITIAL_LETTERS] = &shape->initials, [SPELLED] = &shape->spelled, [TILES] = &shape->tiles};
    for (int i = 0; i < FIELDS; i++) {
        PyObject *field = shape->fields[i] = PyObject_GetAttr(given, field_names[i]);
        if (!field) {
            if (PyErr_ExceptionMatches(PyExc_AttributeError))
                PyErr_SetString(PyExc_TypeError, "expected a Shape");
            return -1;
        }
        if (i == LENGTH)
            continue;
        if (!is_text(field)) {
            PyErr_Format(PyExc_TypeError, "a shape's %U must be a string", field_names[i]);
            return -1;
        }
        *texts[i] = (Text){PyUnicode_DATA(field), PyUnicode_KIND(field), PyUnicode_GET_LENGTH(field)};
    }
    count_tiles(shape);
    shape->length = PyNumber_AsSsize_t(shape->fields[LENGTH], NULL); /* Too large is clipped. */
    return shape->length == -1 && PyErr_Occurred() ? -1 : 0;
}

static void release_shape(Shape *shape)
{
    for (int i = 0; i < FIELDS; i++)
        Py_XDECREF(shape->fields[i]);
}

/* A word is UTF-16LE at any alignment. In a damaged text the result may be beyond the syllables. */
static inline uint32_t syllable_at(const uint8_t *word, Py_ssize_t i)
{
    return (uint32_t)(word[2 * i] | word[2 * i + 1] << 8) - FIRST_SYLLABLE;
}

static int allows_length(const Shape *shape, Py_ssize_t length)
{
    Py_ssize_t spelled = shape->spelled.length, tiles = shape->tiles.length;
    return length > 0 && (!shape->length || length == shape->length)
        && (!shape->initials.length || length == shape->initials.length)
        && length >= shape->prefix.length && length >= shape->suffix.length
        && (!spelled || (length <= spelled / FEWEST_LETTERS && length >= spelled / MOST_LETTERS))
        && (!tiles || length <= tiles / FEWEST_LETTERS);
}

static inline int is_letter_at(const Text *pattern, Py_ssize_t i, uint32_t letter)
{
    uint32_t wanted = character_at(pattern, i);
    return wanted == FIRST_LETTER + letter || wanted == ANY;
}

/* Say whether some letters come next in `spelled`, and move `*at` past them. */
static inline int spells_on(const Text *spelled, const Spelling *spelling, Py_ssize_t *at)
{
    if (spelling->count > spelled->length - *at)
        return 0;
    for (int i = 0; i < spelling->count; i++)
        if (!is_letter_at(spelled, (*at)++, spelling->letters[i]))
            return 0;
    return 1;
}

/* Say whether a syllable may be the i-th, after `*letters` basic letters. Add its letters to that count. */
static inline int allows_syllable(const Shape *shape, uint32_t syllable, Py_ssize_t i, Py_ssize_t *letters)
{
    if (syllable >= SYLLABLE_COUNT)
        return 0;
    uint32_t open = syllable / FINAL_COUNT;
    if (shape->initials.length && !is_letter_at(&shape->initials, i, INITIALS[open / MEDIAL_COUNT]))
        return 0;
    return !shape->spelled.length
        || (spells_on(&shape->spelled, &open_spellings[open], letters)
            && spells_on(&shape->spelled, &final_spellings[syllable % FINAL_COUNT], letters));
}

static inline int holds_at(const uint8_t *word, Py_ssize_t start, const Text *part)
{
    for (Py_ssize_t i = 0; i < part->length; i++)
        if (syllable_at(word, start + i) + FIRST_SYLLABLE != character_at(part, i))
            return 0;
    return 1;
}

/* Most words fail this test. It does not branch on each syllable, which the processor would mispredict. */
static inline int needs_a_lacking_tile(const Shape *shape, const uint8_t *word, Py_ssize_t length)
{
    uint64_t needed = 0;
    for (Py_ssize_t i = 0; i < length; i++)
        needed |= syllable_mask(Py_MIN(syllable_at(word, i), SYLLABLE_COUNT - 1), SPLIT_BASIC);
    return (needed & shape->lacking) != 0;
}

static int take_tiles(const Shape *shape, const Spelling *spelling, Py_ssize_t *used)
{
    for (int i = 0; i < spelling->count; i++)
        if (++used[spelling->letters[i]] > shape->tile_counts[spelling->letters[i]])
            return 0;
    return 1;
}

static int has_enough_tiles(const Shape *shape, const uint8_t *word, Py_ssize_t length)
{
    Py_ssize_t used[LETTER_COUNT] = {0};
    for (Py_ssize_t i = 0; i < length; i++) {
        uint32_t syllable = syllable_at(word, i);
        if (syllable >= SYLLABLE_COUNT || !take_tiles(shape, &open_spellings[syllable / FINAL_COUNT], used)
            || !take_tiles(shape, &final_spellings[syllable % FINAL_COUNT], used))
            return 0;
    }
    return 1;
}

/* The caller has already checked `starts` and `allows_length`. */
static inline int has_shape(const Shape *shape, const uint8_t *word, Py_ssize_t length)
{
    if (shape->lacking && needs_a_lacking_tile(shape, word, length))
        return 0;
    if (!holds_at(word, 0, &shape->prefix) || !holds_at(word, length - shape->suffix.length, &shape->suffix))
        return 0;
    Py_ssize_t letters = 0;
    for (Py_ssize_t i = 0; i < length; i++)
        if (!allows_syllable(shape, syllable_at(word, i), i, &letters))
            return 0;
    return letters == shape->spelled.length && (!shape->tiles.length || has_enough_tiles(shape, word, length));
}

#endif
