/* A topic filter is a Bloom filter with one bit for each word of a topic. It fits the processor's
   first-level cache, so on the card 동물 a row such as 사과 is usually refused with no look-up. The
   filter cannot tell off_topic from not_a_word, so such a row is left ROW_UNEXPLAINED. */
#ifndef RAON_TOPIC_FILTER_H
#define RAON_TOPIC_FILTER_H

#include "../refusals.h"

enum { FILTER_BYTES = 8192 };

/* Use bits 16 to 31 of a word's hash, because the word table stores those even for a long word. */
static inline uint32_t filter_bit(uint64_t hash)
{
    return (uint32_t)hash >> 16;
}

static inline int passes_filter(const uint8_t *filter, uint64_t hash)
{
    return filter[filter_bit(hash) / 8] >> filter_bit(hash) % 8 & 1;
}

static void add_to_filter(uint8_t *filter, const WordTable *table, const Card *card)
{
    for (uint64_t number = 0; number < table->bucket_count; number++)
        for (int slot = 0; slot < SLOTS; slot++) {
            const char *bucket = bucket_at(table, number);
            uint32_t value = load32(bucket + VALUES_AT + 4 * slot);
            if (fit_of(&card->topic, value) == FITS) {
                uint32_t bit = filter_bit(hash_in_key(load64(bucket + 8 * slot)));
                filter[bit / 8] |= (uint8_t)(1 << bit % 8);
            }
        }
}

/* Return the filter as a new bytes object, or NULL with an exception. */
static PyObject *new_topic_filter(const Terms *terms)
{
    uint8_t filter[FILTER_BYTES] = {0};
    for (const WordTable *table = terms->table; table; table = table->below)
        add_to_filter(filter, table, terms->card);
    return PyBytes_FromStringAndSize((char *)filter, FILTER_BYTES);
}

#endif
