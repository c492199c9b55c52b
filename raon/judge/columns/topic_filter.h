/* A sieve has a bit set for each word of one topic. It fits the first-level cache, and a column
   needs only to know whether a word is accepted, so most rows never touch the lexicon's index. */
#ifndef RAON_SIEVE_H
#define RAON_SIEVE_H

#include "../refusals.h"

enum { SIEVE_BYTES = 8192 };

/* Bits 16 to 31 of a hash, which a long word's key has too. */
static inline uint32_t sieve_place(uint64_t hash)
{
    return (uint32_t)hash >> 16;
}

static inline int passes(const uint8_t *sieve, uint64_t hash)
{
    return sieve[sieve_place(hash) / 8] >> sieve_place(hash) % 8 & 1;
}

static void mark_words(uint8_t *sieve, const WordTable *table, const Card *card)
{
    for (uint64_t number = 0; number < table->bucket_count; number++)
        for (int slot = 0; slot < SLOTS; slot++) {
            const char *bucket = bucket_at(table, number);
            uint32_t value = load32(bucket + VALUES_AT + 4 * slot);
            if (fit_of(&card->topic, value) == FITS) {
                uint32_t place = sieve_place(hash_in_key(load64(bucket + 8 * slot)));
                sieve[place / 8] |= (uint8_t)(1 << place % 8);
            }
        }
}

/* Return a new bytes object, or NULL with an exception. */
static PyObject *new_sieve(const Terms *terms)
{
    uint8_t sieve[SIEVE_BYTES] = {0};
    for (const WordTable *table = terms->table; table; table = table->below)
        mark_words(sieve, table, terms->card);
    return PyBytes_FromStringAndSize((char *)sieve, SIEVE_BYTES);
}

#endif
