/* Finding a row's text in Arrow's buffers, in place. Nothing here needs the GIL.
   Arrow does not give the size of most buffers, so a column's length and its last offset are taken
   on trust. Every other number is read once, and checked before it is used.
   arrow_in_python.py is the twin. */
#ifndef RAON_ARROW_H
#define RAON_ARROW_H

#include "../../lexicon/word_table.h"

/* The three structures of Arrow's C interface, whose layout its specification fixes. */
typedef struct ArrowSchema {
    const char *format, *name, *metadata;
    int64_t flags, n_children;
    struct ArrowSchema **children, *dictionary;
    void (*release)(struct ArrowSchema *);
    void *private_data;
} ArrowSchema;

typedef struct ArrowArray {
    int64_t length, null_count, offset, n_buffers, n_children;
    const char **buffers;
    struct ArrowArray **children, *dictionary;
    void (*release)(struct ArrowArray *);
    void *private_data;
} ArrowArray;

typedef struct ArrowStream {
    int (*get_schema)(struct ArrowStream *, ArrowSchema *);
    int (*get_next)(struct ArrowStream *, ArrowArray *);
    const char *(*get_last_error)(struct ArrowStream *);
    void (*release)(struct ArrowStream *);
    void *private_data;
} ArrowStream;

/* Arrow's format letters. A string view's format is "vu", and 'v' stands for it here. */
enum { NULLS = 'n', STRING = 'u', LARGE_STRING = 'U', STRING_VIEW = 'v' };
enum { VIEW_BYTES = 16, LONGEST_INLINE = 12 };
#define MOST_ROWS (PY_SSIZE_T_MAX / (4 * VIEW_BYTES)) /* So that no position overflows. */

/* An array whose structure has been checked: of strings, or of indices into a dictionary. */
typedef struct {
    char format;
    int64_t length, offset;
    const char *validity; /* NULL if no row is missing. */
    const char *rows;     /* Offsets, views or indices. */
    const char *text;     /* The bytes that offsets point into. */
    int64_t text_size;    /* Where the last row ends. */
    const char **heaps, *heap_sizes; /* The buffers that views point into, and their sizes. */
    int64_t heap_count;
} Array;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Text;

enum { FOUND, MISSING, DAMAGED };

static ALWAYS_INLINE int64_t offset_at(const Array *array, char format, int64_t place)
{
    return format == STRING ? (int32_t)load32(array->rows + 4 * place) : (int64_t)load64(array->rows + 8 * place);
}

/* Return 0 if the structure cannot be that of an array of this format. */
static int read_array(const ArrowArray *source, char format, Array *array)
{
    if (!source || source->length < 0 || source->length > MOST_ROWS || source->offset < 0 || source->offset > MOST_ROWS)
        return 0;
    *array = (Array){format, source->length, source->offset};
    if (format == NULLS || !source->length)
        return 1;
    const char **buffers = source->buffers;
    int has_offsets = format == STRING || format == LARGE_STRING;
    int64_t extra = source->n_buffers < 2 ? -1 : source->n_buffers - 2;
    if ((format == STRING_VIEW ? extra < 1 : extra != has_offsets) || !buffers || !buffers[1]
        || (source->null_count > 0 && !buffers[0]))
        return 0;
    array->validity = source->null_count ? buffers[0] : NULL;
    array->rows = buffers[1];
    if (has_offsets) {
        array->text = buffers[2] ? buffers[2] : "";
        array->text_size = buffers[2] ? offset_at(array, format, array->offset + array->length) : 0;
    }
    else if (format == STRING_VIEW) {
        array->heaps = buffers + 2;
        array->heap_sizes = buffers[1 + extra];
        array->heap_count = array->heap_sizes ? extra - 1 : 0;
    }
    return 1;
}

static ALWAYS_INLINE int is_missing(const Array *array, int64_t place)
{
    return array->validity && !((uint8_t)array->validity[place >> 3] >> (place & 7) & 1);
}

static ALWAYS_INLINE int viewed_text(const Array *array, const char *view, Text *text)
{
    int64_t size = (int32_t)load32(view);
    const char *bytes = view + 4;
    if (size < 0)
        return DAMAGED;
    if (size > LONGEST_INLINE) {
        int64_t heap = (int32_t)load32(view + 8), start = (int32_t)load32(view + 12);
        if (heap < 0 || heap >= array->heap_count || !array->heaps[heap] || start < 0
            || start + size > (int64_t)load64(array->heap_sizes + 8 * heap))
            return DAMAGED;
        bytes = array->heaps[heap] + start;
    }
    *text = (Text){(const uint8_t *)bytes, (size_t)size};
    return FOUND;
}

/* Find a row's text. `format` repeats the array's format, so that a loop can pass a constant and
   have the other formats' code left out. */
static ALWAYS_INLINE int text_at(const Array *array, char format, int64_t row, Text *text)
{
    int64_t place = array->offset + row;
    if (format == NULLS || is_missing(array, place))
        return MISSING;
    if (format == STRING_VIEW)
        return viewed_text(array, array->rows + VIEW_BYTES * place, text);
    int64_t start = offset_at(array, format, place), end = offset_at(array, format, place + 1);
    if (start < 0 || start > end || end > array->text_size)
        return DAMAGED;
    *text = (Text){(const uint8_t *)array->text + start, (size_t)(end - start)};
    return FOUND;
}

static inline uint16_t load16(const void *at)
{
    uint16_t number;
    memcpy(&number, at, sizeof number);
    return number;
}

/* Find the index of the dictionary entry that a row refers to. */
static ALWAYS_INLINE int entry_at(const Array *indices, int64_t row, int64_t entries, int64_t *entry)
{
    int64_t place = indices->offset + row;
    const char *rows = indices->rows;
    if (is_missing(indices, place))
        return MISSING;
    switch (indices->format) {
    case 'c': *entry = (int8_t)rows[place]; break;
    case 'C': *entry = (uint8_t)rows[place]; break;
    case 's': *entry = (int16_t)load16(rows + 2 * place); break;
    case 'S': *entry = load16(rows + 2 * place); break;
    case 'i': *entry = (int32_t)load32(rows + 4 * place); break;
    case 'I': *entry = load32(rows + 4 * place); break;
    default: *entry = (int64_t)load64(rows + 8 * place);
    }
    return (uint64_t)*entry < (uint64_t)entries ? FOUND : DAMAGED;
}

/* One piece of a column. `indices.format` is 0 unless `strings` is a dictionary. */
typedef struct {
    ArrowArray owned;
    Array strings, indices;
    Py_ssize_t first_row;
} Chunk;

static ALWAYS_INLINE int chunk_text(const Chunk *chunk, int64_t row, Text *text)
{
    int found = chunk->indices.format ? entry_at(&chunk->indices, row, chunk->strings.length, &row) : FOUND;
    return found == FOUND ? text_at(&chunk->strings, chunk->strings.format, row, text) : found;
}

#endif
