/* A trie of keystrokes that is built in one pass over the words, with no sorting and no pointers.

   A node is the hash of the keys that lead to it. The hash chooses a 64-bit slot, which has a bit
   for each key that can come next. Nodes share slots, as the items of a Bloom filter do, so a node
   may seem to have a child that it lacks, but it never loses one. */
#ifndef RAON_NEAR_TRIE_H
#define RAON_NEAR_TRIE_H

#include "../../hangul/characters.h"

/* A key is the number of its letter. EDGE comes before the first key and after the last. */
enum { EDGE = LETTER_COUNT, MAX_KEYS = 63, MOST_KEYS_IN_CHARACTER = 5 };

/* The children of a node differ only in their lowest bits, which hold the key. Their slots are then
   side by side, so trying every key in one place reads few cache lines. */
enum { SIBLINGS = 64 };

typedef uint64_t Node;
typedef uint64_t KeySet;
static const Node ROOT = 1;

typedef struct {
    char *slots; /* They need not be aligned, so numbers are copied in and out. */
    uint64_t count; /* More than SIBLINGS. */
} Trie;

static inline KeySet only(int key)
{
    return (KeySet)1 << key;
}

static inline Node child(Node node, int key)
{
    Node hash = ((node ^ node >> 29) + 1) * 0x9E3779B97F4A7C15u;
    return hash - hash % SIBLINGS + (Node)key;
}

static inline char *slot_of(Trie trie, Node node)
{
    return trie.slots + sizeof(KeySet) * (((node >> 32) * (trie.count - SIBLINGS) >> 32) + node % SIBLINGS);
}

/* Each node rotates its bits by its own amount. Otherwise common keys such as ㅇ and ㅏ would be set
   in most slots. */
static inline int rotation_of(Node node)
{
    return (int)(node >> 26 & 63);
}

static inline KeySet as_stored(KeySet keys, Node node)
{
    return keys << rotation_of(node) | keys >> (-rotation_of(node) & 63);
}

static inline KeySet read_slot(const char *slot)
{
    KeySet bits;
    memcpy(&bits, slot, sizeof bits);
    return bits;
}

static inline KeySet next_keys(Trie trie, Node node)
{
    KeySet bits = read_slot(slot_of(trie, node));
    return bits >> rotation_of(node) | bits << (-rotation_of(node) & 63);
}

static inline void add_next_key(Trie trie, Node node, int key)
{
    KeySet bits = read_slot(slot_of(trie, node)) | as_stored(only(key), node);
    memcpy(slot_of(trie, node), &bits, sizeof bits);
}

static inline int write_letter_keys(int letter, uint8_t *keys)
{
    if (!splits_at(letter, SPLIT_KEYS)) {
        keys[0] = (uint8_t)letter;
        return 1;
    }
    keys[0] = PARTS[letter].first;
    keys[1] = PARTS[letter].second;
    return 2;
}

/* Write the keys that type a syllable or a loose letter, and return how many there are. Any other
   character has none. */
static inline int write_keys(Py_UCS4 c, uint8_t *keys)
{
    if (!is_syllable(c))
        return c - FIRST_LETTER < LETTER_COUNT ? write_letter_keys((int)(c - FIRST_LETTER), keys) : 0;
    int number = (int)(c - FIRST_SYLLABLE), final = number % FINAL_COUNT;
    keys[0] = INITIALS[number / FINAL_COUNT / MEDIAL_COUNT];
    int count = 1 + write_letter_keys(A + number / FINAL_COUNT % MEDIAL_COUNT, keys + 1);
    return final ? count + write_letter_keys(FINALS[final - 1], keys + count) : count;
}

/* Add the words of a text in UTF-16LE. Any character that is not Hangul ends a word. */
static void add_words(Trie trie, const uint8_t *text, Py_ssize_t characters)
{
    Node node = ROOT;
    for (Py_ssize_t i = 0; i < characters; i++) {
        uint8_t keys[MOST_KEYS_IN_CHARACTER];
        int count = write_keys((Py_UCS4)(text[2 * i] | text[2 * i + 1] << 8), keys);
        for (int k = 0; k < count; k++) {
            add_next_key(trie, node, keys[k]);
            node = child(node, keys[k]);
        }
        if (!count) {
            add_next_key(trie, node, EDGE);
            node = ROOT;
        }
    }
}

#endif
