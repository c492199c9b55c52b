/* The loop of compose: joining letters into syllables as a two-set keyboard would. */
#ifndef RAON_KEYBOARD_H
#define RAON_KEYBOARD_H

#include "characters.h"

/* Each consonant's index among the initials, and among the finals. 0 is for one that cannot be a
   final, such as ㄸ. */
static uint8_t initial_places[A], final_places[A];

/* The compound letter that two keys make, as ㅗ and ㅏ make ㅘ, or 0 if they make none. */
static uint8_t joined[LETTER_COUNT][LETTER_COUNT];

static void fill_keyboard(void)
{
    for (int i = 0; i < INITIAL_COUNT; i++)
        initial_places[INITIALS[i]] = (uint8_t)i;
    for (int i = 1; i < FINAL_COUNT; i++)
        final_places[FINALS[i - 1]] = (uint8_t)i;
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        if (splits_at(letter, SPLIT_KEYS))
            joined[PARTS[letter].first][PARTS[letter].second] = (uint8_t)letter;
}

static inline int is_vowel(uint32_t key)
{
    return key - A < MEDIAL_COUNT;
}

/* How far the current character has got, which decides what the next key may add to it:
   ㄱ is INITIAL, ㅗ is LONE_VOWEL, 고 is OPEN, 골 is CLOSED, and 곪 is FINISHED. */
typedef enum { FINISHED, INITIAL, LONE_VOWEL, OPEN, CLOSED } Stage;

typedef struct {
    void *out;
    Py_ssize_t length;
    Stage stage;
    Py_UCS4 character; /* The last character in `out`. */
    uint32_t letter;   /* The last letter of that character. */
} Typing;

/* Start a new character with a key. */
FOR_EACH_KIND void begin(int kind, Typing *typing, Stage stage, uint32_t key)
{
    typing->stage = stage;
    typing->letter = key;
    typing->character = FIRST_LETTER + key;
    PyUnicode_WRITE(kind, typing->out, typing->length++, typing->character);
}

/* Replace the last character, to which a key has added a letter. */
FOR_EACH_KIND void amend(int kind, Typing *typing, Stage stage, uint32_t letter, Py_UCS4 character)
{
    typing->stage = stage;
    typing->letter = letter;
    typing->character = character;
    PyUnicode_WRITE(kind, typing->out, typing->length - 1, character);
}

FOR_EACH_KIND void type_vowel(int kind, Typing *typing, uint32_t key)
{
    uint32_t last = typing->letter, both;
    if (typing->stage == INITIAL)
        amend(kind, typing, OPEN, key, open_syllable(initial_places[last], key - A));
    else if (typing->stage == OPEN && (both = joined[last][key]))
        amend(kind, typing, OPEN, both, typing->character + (both - last) * FINAL_COUNT);
    else if (typing->stage == LONE_VOWEL && (both = joined[last][key]))
        amend(kind, typing, FINISHED, both, FIRST_LETTER + both);
    else
        begin(kind, typing, LONE_VOWEL, key);
}

/* Type a consonant that no vowel follows. */
FOR_EACH_KIND void type_final(int kind, Typing *typing, uint32_t key)
{
    uint32_t last = typing->letter, both;
    if (typing->stage == OPEN && final_places[key])
        amend(kind, typing, CLOSED, key, typing->character + final_places[key]);
    else if (typing->stage == CLOSED && (both = joined[last][key]))
        amend(kind, typing, FINISHED, both, typing->character - final_places[last] + final_places[both]);
    else
        begin(kind, typing, FINISHED, key);
}

/* Write the syllables to `out`, which is as long as the text, and return how many there are. The text
   has no modern conjoining letters, and like every str it ends with a NUL. */
FOR_EACH_KIND Py_ssize_t type_keys(int kind, const void *text, Py_ssize_t length, void *out)
{
    Typing typing = {out, 0, FINISHED, 0, 0};
    for (Py_ssize_t i = 0; i < length; i++) {
        uint32_t key = PyUnicode_READ(kind, text, i) - FIRST_LETTER, next;
        if (key >= LETTER_COUNT)
            begin(kind, &typing, FINISHED, key);
        else if (is_vowel(key))
            type_vowel(kind, &typing, key);
        else if (!is_vowel(next = PyUnicode_READ(kind, text, i + 1) - FIRST_LETTER))
            type_final(kind, &typing, key);
        else { /* A consonant before a vowel starts a syllable, and splits a cluster: ㄷㅏㄺㅣ is 달기. */
            if (splits_at((int)key, SPLIT_KEYS)) {
                type_final(kind, &typing, PARTS[key].first);
                key = PARTS[key].second;
            }
            begin(kind, &typing, INITIAL, key);
            type_vowel(kind, &typing, next);
            i++;
        }
    }
    return typing.length;
}

#endif
