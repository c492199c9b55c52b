"""The "exact index": a lexicon file's hash table, from each word to its label and flags.

word_table.h reads the same layout. docs/formats.md describes it.
"""

from codecs import utf_16_le_encode
from collections.abc import Iterable, Sequence

BUCKET_BYTES = 64  # One cache line: five keys of 8 bytes, five values of 4, and `passed`.
SLOTS = 5
KEY_SYLLABLES = 4  # A word this short is its own key. A longer one is compared with the text.

# A bucket is viewed either as 8-byte keys or as 4-byte numbers. These are its size in each unit,
# and then the positions of its first value and of `passed` among the 4-byte numbers.
KEYS_IN_BUCKET = BUCKET_BYTES // 8
NUMBERS_IN_BUCKET = BUCKET_BYTES // 4
FIRST_VALUE = 2 * SLOTS
PASSED = FIRST_VALUE + SLOTS

# A word's value is `label << LABEL_SHIFT | flags`. FAMILIARITY to VULGAR are masks for the flags.
LABEL_SHIFT = 8
MAX_LABELS = 2**24
FAMILIARITY = 0x07
STRUCK = 0x08  # Only among house words: the word is struck out.
HOUSE = 0x10  # Only among house words: the label is one of the house's, not of the file's.
UNOFFERED = 0x20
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
    """Return the low 32 bits of the key of a word that has over `KEY_SYLLABLES` syllables.

    Bit 15 is cleared. Every Hangul syllable has that bit set, so a long word's key can never equal
    a short word's, which is the syllables themselves.
    """
    return hashed & 0xFFFF7FFF | 1


def passing_bit(hashed: int) -> int:
    """Return the bit that a word sets in `passed` of each full bucket that it overflows from.

    A look-up goes on to the next bucket only if this bit is set, so most misses read one bucket.
    """
    return 1 << (hashed >> 27 & 31)


def word_text(words: Iterable[str]) -> bytes:
    """Return the text that long keys point into: each word and a line feed, in UTF-16LE."""
    return "\n".join([*words, ""]).encode("utf-16-le")


class Buckets:
    """The buckets of an exact index while they are filled. They have room for `capacity` words."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._filled = bytearray(capacity * 3 // (2 * SLOTS) + 1)  # Two-thirds full at the most.
        self._data = bytearray(len(self._filled) * BUCKET_BYTES)
        self._text_length = 0

    def __bytes__(self) -> bytes:
        return bytes(self._data)

    def __copy__(self) -> "Buckets":
        other = Buckets(0)
        vars(other).update(vars(self), _filled=self._filled[:], _data=self._data[:])
        return other

    def add(self, words: Iterable[str], values: Iterable[int]) -> list[int]:
        """Add new words, in the order of their `word_text`. No value may be 0.

        Return the place of each value, which `replace` takes.
        """
        keys, numbers = memoryview(self._data).cast("Q"), memoryview(self._data).cast("I")
        filled, buckets, offset = self._filled, len(self._filled), self._text_length
        places = []
        for word, value in zip(words, values, strict=True):
            units = utf_16_le_encode(word)[0]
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
            places.append(place := bucket * NUMBERS_IN_BUCKET + FIRST_VALUE + slot)
            numbers[place] = value
            offset += len(word) + 1
        self._text_length = offset
        return places

    def replace(self, place: int, value: int) -> None:
        """Give a word another value."""
        memoryview(self._data).cast("I")[place] = value


def fill_buckets(words: Sequence[str], values: Iterable[int]) -> bytes:
    """Return the buckets for the words of a `word_text`."""
    buckets = Buckets(len(words))
    buckets.add(words, values)
    return bytes(buckets)
