"""The exact index of a lexicon file: how a word is hashed, and how the buckets are filled.

word_table.h reads the same layout. docs/formats.md describes it.
"""

from collections.abc import Iterable, Sequence

BUCKET_BYTES = 64  # One cache line: five keys of 8 bytes, five values of 4, and `passed`.
SLOTS = 5
KEY_SYLLABLES = 4  # A word this short is its own key. A longer one is compared with the text.

# Where each part of a bucket starts, counted in its own unit.
KEYS_IN_BUCKET = BUCKET_BYTES // 8
NUMBERS_IN_BUCKET = BUCKET_BYTES // 4
FIRST_VALUE = 2 * SLOTS
PASSED = FIRST_VALUE + SLOTS

# A word's value in the exact index is its label, and then its byte of flags.
LABEL_SHIFT = 8
MAX_LABELS = 2**24
FAMILIARITY = 0x07
STRUCK = 0x08  # Only among house words: the word is taken out.
HOUSE = 0x10  # Only among house words: the label counts through them.
OWN = 0x40
VULGAR = 0x80

_MULTIPLIER = 0x9E3779B97F4A7C15
_64_BITS = 2**64 - 1


def hash_of(units: bytes) -> int:
    """Return the 64-bit hash of a word in UTF-16LE."""
    value = 0
    for at in range(0, len(units), 8):
        value = (value ^ int.from_bytes(units[at : at + 8], "little")) * _MULTIPLIER & _64_BITS
        value ^= value >> 32
    return value


def home_bucket(hashed: int, buckets: int) -> int:
    """Return the bucket where the search for a word starts."""
    return (hashed >> 32) * buckets >> 32


def tag_of(hashed: int) -> int:
    """Return the low half of a long word's key. Bit 15 is set in every syllable, and clear here."""
    return hashed & 0xFFFF7FFF | 1


def passing_bit(hashed: int) -> int:
    """Return the bit that a word leaves in `passed` of each full bucket that it had to pass."""
    return 1 << (hashed >> 27 & 31)


def word_text(words: Iterable[str]) -> bytes:
    """Return the text that long keys point into: each word and a line feed, in UTF-16LE."""
    return "\n".join([*words, ""]).encode("utf-16-le")


def fill_buckets(words: Sequence[str], values: Iterable[int]) -> bytes:
    """Return the buckets, two-thirds full, for the words of a `word_text`. No value may be 0."""
    buckets = len(words) * 3 // (2 * SLOTS) + 1
    data = bytearray(buckets * BUCKET_BYTES)
    keys, numbers = memoryview(data).cast("Q"), memoryview(data).cast("I")
    filled = bytearray(buckets)
    offset = 0
    for word, value in zip(words, values, strict=True):
        units = word.encode("utf-16-le")
        hashed = hash_of(units)
        bucket = home_bucket(hashed, buckets)
        while filled[bucket] == SLOTS:
            numbers[bucket * NUMBERS_IN_BUCKET + PASSED] |= passing_bit(hashed)
            bucket = (bucket + 1) % buckets
        slot = filled[bucket]
        filled[bucket] += 1
        if len(word) <= KEY_SYLLABLES:
            keys[bucket * KEYS_IN_BUCKET + slot] = int.from_bytes(units, "little")
        else:
            keys[bucket * KEYS_IN_BUCKET + slot] = offset << 32 | tag_of(hashed)
        numbers[bucket * NUMBERS_IN_BUCKET + FIRST_VALUE + slot] = value
        offset += len(word) + 1
    return bytes(data)
