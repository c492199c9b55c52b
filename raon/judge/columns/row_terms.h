/* Reading the columns of dice and topics that check_rows is given. Nothing here needs the GIL. */
#ifndef RAON_ROW_TERMS_H
#define RAON_ROW_TERMS_H

#include <math.h>

#include "row_text.h"

/* One row's own terms, in eight bytes. */
typedef struct {
    uint64_t dice : LETTER_COUNT;      /* A mask of letters, or 0 if letters do not count. */
    uint64_t card : 64 - LETTER_COUNT; /* One of the numbers below, or that of a topic's card. */
} RowTerms;

enum {
    NO_CARD,     /* C could not read the row's dice or topic, so Python must judge it. */
    SHARED_CARD, /* The card in the column's terms, for a row that names no topic of its own. */
    FIRST_TOPIC,
    MOST_CARDS = 2048
};

/* Find the text of a row's dice or topic. `*width` becomes UTF8, or the bytes in each character of
   a str. An object other than a plain str counts as DAMAGED, which sends its row to Python. */
static ALWAYS_INLINE int find_cell(char form, const void *source, int64_t row, Text *text, size_t *width)
{
    *width = UTF8;
    if (form != OBJECTS)
        return form == ANY_CHUNK ? chunk_text(source, row, text) : text_at(source, form, row, text);
    PyObject *cell = ((PyObject *const *)source)[row];
    if (cell == Py_None || (PyFloat_CheckExact(cell) && isnan(PyFloat_AS_DOUBLE(cell))))
        return MISSING;
    if (!PyUnicode_CheckExact(cell) || !PyUnicode_IS_COMPACT(cell))
        return DAMAGED;
    *width = PyUnicode_KIND(cell);
    *text = (Text){PyUnicode_DATA(cell), *width * (size_t)PyUnicode_GET_LENGTH(cell)};
    return FOUND;
}

/* As read_plain_dice() in letters.h. Return the mask, or 0 for text that dice.py must read. */
static ALWAYS_INLINE uint64_t dice_mask(Text text, size_t width)
{
    uint64_t mask = 0;
    for (const uint8_t *at = text.bytes, *end = at + text.size; at < end;) {
        uint32_t c;
        if (width == UCS2) {
            c = load16(at);
            at += UCS2;
        }
        else if (end - at >= UTF8 && at[0] == 0xE3 && (at[1] & 0xC0) == 0x80 && (at[2] & 0xC0) == 0x80) {
            c = 0x3000 | (at[1] & 0x3Fu) << 6 | (at[2] & 0x3Fu);
            at += UTF8;
        }
        else
            c = *at++;
        if (c - FIRST_LETTER < LETTER_COUNT)
            mask |= (uint64_t)1 << (c - FIRST_LETTER);
        else if (c != ' ' && c != ',' && c != '/')
            return 0;
    }
    return mask;
}

static ALWAYS_INLINE void read_dice_cells(char form, const void *source, int64_t rows, RowTerms *own)
{
    const size_t hangul_width = form == OBJECTS ? UCS2 : UTF8;
    for (int64_t row = 0; row < rows; row++) {
        Text text = {0};
        size_t width;
        int found = find_cell(form, source, row, &text, &width);
        uint64_t mask = found == FOUND && width == hangul_width ? dice_mask(text, hangul_width) : 0;
        own[row] = (RowTerms){mask, mask || found == MISSING ? own[row].card : NO_CARD};
    }
}

/* A topic's text. Up to 16 bytes, `head` and `tail` hold all of it, so comparing needs no loop. */
typedef struct {
    uint64_t head, tail;
    Text text;
    size_t width;
    Py_ssize_t first_row;
} TopicName;

enum { NAME_SLOT_BITS = 13, LONGEST_PACKED = 16 };

/* A hash table that gives each distinct topic of a column a card number. */
typedef struct {
    int count; /* The next number to give. */
    uint16_t slots[1 << NAME_SLOT_BITS];
    TopicName names[MOST_CARDS];
} TopicNumbers;

static ALWAYS_INLINE TopicName topic_name(Text text, size_t width, Py_ssize_t row)
{
    TopicName name = {0, 0, text, width, row};
    const uint8_t *start = text.bytes, *end = start + text.size;
    if (text.size >= 4) {
        size_t step = text.size >= 8 ? 4 : 0; /* The four loads overlap in shorter text. */
        name.head = (uint64_t)load32((const char *)start) << 32 | load32((const char *)start + step);
        name.tail = (uint64_t)load32((const char *)end - 4) << 32 | load32((const char *)end - 4 - step);
    }
    else if (text.size)
        name.head = (uint64_t)start[0] << 16 | (uint64_t)start[text.size / 2] << 8 | end[-1];
    return name;
}

static ALWAYS_INLINE int is_same_name(const TopicName *a, const TopicName *b)
{
    return a->head == b->head && a->tail == b->tail && a->text.size == b->text.size && a->width == b->width
           && (a->text.size <= LONGEST_PACKED || !memcmp(a->text.bytes, b->text.bytes, a->text.size));
}

/* Return a topic's number, which is new if the topic is; or NO_CARD if the table is full. */
static ALWAYS_INLINE int number_of(TopicNumbers *numbers, TopicName name)
{
    uint64_t hash = (name.head * 0x9E3779B97F4A7C15u + name.tail) * 0xD6E8FEB86659FD93u;
    size_t slot = (size_t)(hash >> (64 - NAME_SLOT_BITS));
    for (; numbers->slots[slot]; slot = (slot + 1) % (1 << NAME_SLOT_BITS))
        if (is_same_name(&numbers->names[numbers->slots[slot]], &name))
            return numbers->slots[slot];
    if (numbers->count == MOST_CARDS)
        return NO_CARD;
    numbers->names[numbers->count] = name;
    return numbers->slots[slot] = (uint16_t)numbers->count++;
}

/* Set each row's card number. `own` covers the whole column; these rows start at `first_row`. */
static ALWAYS_INLINE void read_topic_cells(char form, const void *source, Py_ssize_t first_row, int64_t rows,
                                           TopicNumbers *numbers, RowTerms *own)
{
    for (int64_t row = 0; row < rows; row++) {
        Text text = {0};
        size_t width;
        Py_ssize_t place = first_row + (Py_ssize_t)row;
        int found = find_cell(form, source, row, &text, &width);
        if (found != MISSING)
            own[place].card = found == FOUND ? number_of(numbers, topic_name(text, width, place)) : NO_CARD;
    }
}

#endif
