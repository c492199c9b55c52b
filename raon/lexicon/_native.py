"""The Python twin of _speedups.c."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from raon.hangul.words import is_word
from raon.lexicon import hashing
from raon.lexicon.bits import to_bitset
from raon.lexicon.hashing import STRUCK


class WordTable:
    """A hash table from each word to its label and flags, read without copying its buffers.

    For house words, `below` is the lexicon file's table, which is searched if this one lacks the
    word. hashing.py describes the layout.
    """

    def __init__(
        self, buckets: bytes | memoryview, text: bytes | memoryview, below: WordTable | None, /
    ) -> None:
        if not buckets or len(buckets) % hashing.BUCKET_BYTES:
            raise ValueError("buckets must be one or more, of 64 bytes each")
        self._keys, self._numbers = memoryview(buckets).cast("Q"), memoryview(buckets).cast("I")
        self._count = len(buckets) // hashing.BUCKET_BYTES
        self._text, self._below = text, below

    def get(self, word: str, /) -> int:
        """Return the value of a word exactly as it is written, or 0 if it is not listed."""
        if type(word) is not str or not is_word(word):
            return 0
        value = self._search(word.encode("utf-16-le"))
        if not value and self._below is not None:
            return self._below.get(word)
        return 0 if value & STRUCK else value

    def _search(self, units: bytes) -> int:
        hashed = hashing.hash_of(units)
        bucket = hashing.home_bucket(hashed, self._count)
        for _ in range(self._count):
            start, value = bucket * hashing.NUMBERS_IN_BUCKET, 0
            for slot in self._slots_holding(bucket, units, hashed):
                value |= self._numbers[start + hashing.FIRST_VALUE + slot]
            if value or not self._numbers[start + hashing.PASSED] & hashing.passing_bit(hashed):
                return value
            bucket = (bucket + 1) % self._count
        return 0

    def _slots_holding(self, bucket: int, units: bytes, hashed: int) -> list[int]:
        start = bucket * hashing.KEYS_IN_BUCKET
        keys = enumerate(self._keys[start : start + hashing.SLOTS].tolist())
        if len(units) <= 2 * hashing.KEY_SYLLABLES:
            whole = int.from_bytes(units, "little")
            return [slot for slot, key in keys if key == whole]
        tag, line = hashing.tag_of(hashed), units + b"\n\0"
        starts = [(slot, 2 * (key >> 32)) for slot, key in keys if key & 0xFFFFFFFF == tag]
        return [slot for slot, at in starts if self._text[at : at + len(line)] == line]


class WordSet:
    """The base class of Lexicon, which implements `in`.

    `fallback` cleans a word and returns its listing or None. C calls it only for a word that needs
    cleaning, such as "고 양이".
    """

    def __init__(self, table: WordTable, fallback: Callable[[object], object], /) -> None:
        self._fallback = fallback

    def __contains__(self, word: object, /) -> bool:
        return self._fallback(word) is not None


def best_ranks(columns: Sequence[bytes], allowed: bytes, minimum: int, limit: int) -> list[int]:
    """Return up to `limit` ranks: those of the words that match the most dice letters.

    Each column is the bitset of the words that hold one letter. A rank must be set in `allowed` and
    in at least `minimum` columns. On a tie the lower rank comes first.
    """
    size = len(allowed)
    # at_least[n] holds the positions set in n or more of the columns so far.
    at_least = [int.from_bytes(allowed, "little")]
    for column in columns:
        bits = int.from_bytes(column[:size], "little")
        at_least.append(0)
        for count in range(len(at_least) - 1, 0, -1):
            at_least[count] |= at_least[count - 1] & bits
    ranks: list[int] = []
    higher = 0
    for reached in reversed(at_least[minimum:]):
        if len(ranks) == limit:
            break
        digits = f"{reached ^ higher:b}"
        at = len(digits)
        while len(ranks) < limit and (at := digits.rfind("1", 0, at)) >= 0:
            ranks.append(len(digits) - 1 - at)
        higher = reached
    return ranks


def ranks_with_label(wanted: bytes, labels: memoryview, ranked: memoryview, /) -> bytes:
    """Return the bitset of the ranks whose word has a label that is nonzero in `wanted`."""
    return to_bitset(bytes(map(wanted.__getitem__, map(labels.__getitem__, ranked))))


def shortened_for_crc(data: memoryview, /) -> bytes | memoryview:
    """Return data with the same CRC-32. C makes it much shorter, where the processor can."""
    return data
