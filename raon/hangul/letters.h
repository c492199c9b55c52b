/* Letters as bits of one 64-bit mask, for the extensions that match words against dice. */
#ifndef RAON_LETTERS_H
#define RAON_LETTERS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

/* In the order of the compatibility block, so a letter's code point is FIRST_LETTER + its name. */
enum {
    G, GG, GS, N, NJ, NH, D, DD, R, RG, RM, RB, RS, RT, RP, RH, M, B, BB, BS, S, SS, NG, J, JJ,
    CH, K, T, P, H,
    A, AE, YA, YAE, EO, E, YEO, YE, O, WA, WAE, OE, YO, U, WO, WE, WI, YU, EU, UI, I,
    LETTER_COUNT
};
enum { SPLIT_NONE, SPLIT_KEYS, SPLIT_BASIC, LEVELS };
enum {
    FIRST_LETTER = 0x3131, FIRST_SYLLABLE = 0xAC00, SYLLABLE_COUNT = 11172,
    INITIAL_COUNT = 19, MEDIAL_COUNT = 21, FINAL_COUNT = 28,
    OPEN_COUNT = INITIAL_COUNT * MEDIAL_COUNT /* Syllables without a final. */
};

static const uint8_t INITIALS[INITIAL_COUNT] = {
    G, GG, N, D, DD, R, M, B, BB, S, SS, NG, J, JJ, CH, K, T, P, H};
static const uint8_t FINALS[FINAL_COUNT - 1] = {
    G, GG, GS, N, NJ, NH, D, R, RG, RM, RB, RS, RT, RP, RH, M, B, BS, S, SS, NG, J, CH, K, T, P, H};

/* The split level at which each compound letter comes apart, and its two parts: ㅘ is ㅗ and ㅏ from
   level 1 ("keys"), and ㄲ is ㄱ and ㄱ at level 2 ("basic"). A letter with no parts has level 0. */
static const struct { uint8_t level, first, second; } PARTS[LETTER_COUNT] = {
    [GS] = {1, G, S}, [NJ] = {1, N, J}, [NH] = {1, N, H}, [RG] = {1, R, G}, [RM] = {1, R, M},
    [RB] = {1, R, B}, [RS] = {1, R, S}, [RT] = {1, R, T}, [RP] = {1, R, P}, [RH] = {1, R, H},
    [BS] = {1, B, S}, [WA] = {1, O, A}, [WAE] = {1, O, AE}, [OE] = {1, O, I}, [WO] = {1, U, EO},
    [WE] = {1, U, E}, [WI] = {1, U, I}, [UI] = {1, EU, I},
    [GG] = {2, G, G}, [DD] = {2, D, D}, [BB] = {2, B, B}, [SS] = {2, S, S}, [JJ] = {2, J, J},
    [AE] = {2, A, I}, [YAE] = {2, YA, I}, [E] = {2, EO, I}, [YE] = {2, YEO, I}};

/* The dice letters that each letter, open syllable and final matches, at each split level. These
   small tables stay in the L1 cache, which one table of all 11,172 syllables would not. */
static struct {
    uint64_t letter[LETTER_COUNT], open[OPEN_COUNT], final[FINAL_COUNT];
} masks[LEVELS];

static inline int splits_at(int letter, int level)
{
    return PARTS[letter].level && PARTS[letter].level <= level;
}

static uint64_t contained(int letter, int level)
{
    uint64_t mask = (uint64_t)1 << letter;
    if (splits_at(letter, level))
        mask |= contained(PARTS[letter].first, level) | contained(PARTS[letter].second, level);
    return mask;
}

static inline void fill_masks(void)
{
    for (int level = 0; level < LEVELS; level++) {
        uint64_t *letter = masks[level].letter;
        for (int i = 0; i < LETTER_COUNT; i++)
            letter[i] = contained(i, level);
        for (int i = 0; i < OPEN_COUNT; i++)
            masks[level].open[i] = letter[INITIALS[i / MEDIAL_COUNT]] | letter[A + i % MEDIAL_COUNT];
        for (int i = 1; i < FINAL_COUNT; i++)
            masks[level].final[i] = letter[FINALS[i - 1]];
    }
}

static inline uint64_t syllable_mask(uint32_t syllable, int level)
{
    return masks[level].open[syllable / FINAL_COUNT] | masks[level].final[syllable % FINAL_COUNT];
}

/* Count with plain arithmetic, because not every processor has a POPCNT instruction. */
static inline int count_bits(uint64_t x)
{
    x -= (x >> 1) & 0x5555555555555555u;
    x = (x & 0x3333333333333333u) + ((x >> 2) & 0x3333333333333333u);
    x = (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
    return (int)((x * 0x0101010101010101u) >> 56);
}

/* Say whether this is a str whose characters can be read in place. */
static inline int is_text(PyObject *object)
{
#if PY_VERSION_HEX < 0x030C0000
    if (PyUnicode_Check(object) && PyUnicode_READY(object) < 0) {
        PyErr_Clear();
        return 0;
    }
#endif
    return PyUnicode_Check(object);
}

/* Return the level that a split names, or -1 with no exception set. */
static inline int known_level(PyObject *split)
{
    static const char *const names[LEVELS] = {"none", "keys", "basic"};
    if (is_text(split))
        for (int level = 0; level < LEVELS; level++)
            if (PyUnicode_CompareWithASCIIString(split, names[level]) == 0)
                return level;
    return -1;
}

typedef struct {
    uint64_t mask;
    int count;
    uint8_t letters[LETTER_COUNT]; /* Distinct, in the order given. */
} Dice;

/* Read dice written as a str of letters, such as "ㄱㄴㅁ" or "ㄱ, ㄴ". For anything else, return 0
   with no exception set: the caller then asks dice.py. */
static inline int read_plain_dice(PyObject *text, Dice *dice)
{
    if (!is_text(text) || PyUnicode_KIND(text) != PyUnicode_2BYTE_KIND)
        return 0;
    const Py_UCS2 *data = PyUnicode_2BYTE_DATA(text);
    uint64_t mask = 0;
    int count = 0;
    for (Py_ssize_t i = 0, length = PyUnicode_GET_LENGTH(text); i < length; i++) {
        uint32_t letter = (uint32_t)data[i] - FIRST_LETTER;
        if (letter < LETTER_COUNT) {
            if (!(mask >> letter & 1))
                dice->letters[count++] = (uint8_t)letter;
            mask |= (uint64_t)1 << letter;
        }
        else if (data[i] != ' ' && data[i] != ',' && data[i] != '/')
            return 0;
    }
    dice->mask = mask;
    dice->count = count;
    return count > 0;
}

/* Return the dice letters that are in a word's mask, as a str. */
static inline PyObject *matched_letters(const Dice *dice, uint64_t word)
{
    int count = count_bits(word & dice->mask);
    PyObject *result = PyUnicode_New(count, count ? 0xFFFF : 0);
    if (result && count) {
        Py_UCS2 *out = PyUnicode_2BYTE_DATA(result);
        for (int i = 0; i < dice->count; i++)
            if (word >> dice->letters[i] & 1)
                *out++ = (Py_UCS2)(FIRST_LETTER + dice->letters[i]);
    }
    return result;
}

#endif
