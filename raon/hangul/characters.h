/* Reading the characters of a str, in composed or conjoining (NFD) form. */
#ifndef RAON_CHARACTERS_H
#define RAON_CHARACTERS_H

#include "letters.h"

enum {
    CONJOINING_INITIAL = 0x1100, CONJOINING_MEDIAL = 0x1161, CONJOINING_FINAL = 0x11A8,
    CONJOINING_COUNT = 0x100 /* The whole Unicode block, archaic letters included. */
};

/* Text of up to this many characters uses a buffer on the stack, and no vector instructions. */
enum { SHORT_TEXT = 64 };

#define ONE_BYTE PyUnicode_1BYTE_KIND
#define TWO_BYTES PyUnicode_2BYTE_KIND
#define FOUR_BYTES PyUnicode_4BYTE_KIND

/* A function that takes a `kind` is called with a constant one, and inlined, so that the compiler
   makes one tight loop for each width of character. */
#if defined(_MSC_VER)
#define FOR_EACH_KIND static __forceinline
#elif defined(__GNUC__)
#define FOR_EACH_KIND static inline __attribute__((always_inline))
#else
#define FOR_EACH_KIND static inline
#endif

static inline int is_syllable(Py_UCS4 c)
{
    return c - FIRST_SYLLABLE < SYLLABLE_COUNT;
}

static inline int is_conjoining(Py_UCS4 c)
{
    return c - CONJOINING_INITIAL < CONJOINING_COUNT;
}

static inline Py_UCS4 open_syllable(Py_UCS4 initial, Py_UCS4 medial)
{
    return FIRST_SYLLABLE + (initial * MEDIAL_COUNT + medial) * FINAL_COUNT;
}

/* Return the letter that a compatibility or conjoining character stands for, or -1. */
static inline int loose_letter(Py_UCS4 c)
{
    if (c - CONJOINING_INITIAL >= FIRST_LETTER + LETTER_COUNT - CONJOINING_INITIAL)
        return -1;
    if (c >= FIRST_LETTER)
        return (int)(c - FIRST_LETTER);
    if (c - CONJOINING_INITIAL < INITIAL_COUNT)
        return INITIALS[c - CONJOINING_INITIAL];
    if (c - CONJOINING_MEDIAL < MEDIAL_COUNT)
        return A + (int)(c - CONJOINING_MEDIAL);
    if (c - CONJOINING_FINAL < FINAL_COUNT - 1)
        return FINALS[c - CONJOINING_FINAL];
    return -1;
}

/* Return an unfilled str with as many bytes to a character as `text`, which is not Latin-1.
   Python requires every str to use the narrowest width that holds its characters. That holds for our
   results, because each wide character of the text is either copied or replaced by other Hangul. */
static inline PyObject *new_like(PyObject *text, Py_ssize_t length)
{
    return PyUnicode_New(length, PyUnicode_MAX_CHAR_VALUE(text));
}

/* Cut a new str to the length that was filled. This steals the reference. */
static inline PyObject *cut_to(PyObject *text, Py_ssize_t length)
{
    if (PyUnicode_Resize(&text, length) < 0)
        Py_CLEAR(text);
    return text;
}

static inline PyObject *copy_of_buffer(const Py_UCS2 *buffer, Py_ssize_t length)
{
    PyObject *result = PyUnicode_New(length, 0xFFFF);
    if (result)
        memcpy(PyUnicode_2BYTE_DATA(result), buffer, (size_t)length * sizeof *buffer);
    return result;
}

static inline int has_conjoining(PyObject *text)
{
    int kind = PyUnicode_KIND(text);
    const void *data = PyUnicode_DATA(text);
    for (Py_ssize_t i = 0, length = PyUnicode_GET_LENGTH(text); i < length; i++)
        if (is_conjoining(PyUnicode_READ(kind, data, i)))
            return 1;
    return 0;
}

/* Return a copy of text with its NFD syllables composed. A conjoining letter that is in no syllable
   becomes the ordinary (compatibility) letter, such as ㄱ. The text is not Latin-1. */
static inline PyObject *whole_syllables(PyObject *text)
{
    Py_ssize_t length = PyUnicode_GET_LENGTH(text), at = 0;
    PyObject *result = new_like(text, length);
    if (!result)
        return NULL;
    int kind = PyUnicode_KIND(text);
    const void *data = PyUnicode_DATA(text);
    void *out = PyUnicode_DATA(result);
    Py_UCS4 last = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        Py_UCS4 c = PyUnicode_READ(kind, data, i);
        if (last - CONJOINING_INITIAL < INITIAL_COUNT && c - CONJOINING_MEDIAL < MEDIAL_COUNT)
            last = open_syllable(last - CONJOINING_INITIAL, c - CONJOINING_MEDIAL);
        else if (c - CONJOINING_FINAL < FINAL_COUNT - 1 && is_syllable(last)
                 && (last - FIRST_SYLLABLE) % FINAL_COUNT == 0)
            last += c - CONJOINING_FINAL + 1;
        else {
            last = c;
            at++;
        }
        int letter = loose_letter(last);
        PyUnicode_WRITE(kind, out, at - 1, letter < 0 ? last : (Py_UCS4)(FIRST_LETTER + letter));
    }
    return cut_to(result, at);
}

#endif
