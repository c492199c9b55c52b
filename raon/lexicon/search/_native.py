"""The Python twin of _speedups.c."""

import struct
from itertools import compress

from raon.lexicon.search.shape import Shape

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def words_shaped(
    text: bytes | memoryview, runs: bytes, allowed: bytes, shape: Shape, limit: int, /
) -> list[str]:
    """Return the first lines of a UTF-16 text that have a shape, and whose bit is set in `allowed`.

    `runs` divides the text into stretches of words of one length, each in 가나다 order. It has two
    32-bit numbers for each: that length, and how many words.
    """
    digits = f"{int.from_bytes(allowed, 'little'):b}"
    is_allowed = digits[::-1].encode().translate(_DIGIT_VALUES)
    found: list[str] = []
    rank = start = 0
    for length, count in struct.iter_unpack("<II", runs):
        if len(found) >= limit or rank >= len(is_allowed):
            break
        end = start + 2 * count * (length + 1)
        words = str(text[start:end], "utf-16-le", "replace").split()
        found += shape.select(compress(words, is_allowed[rank : rank + count]))
        rank, start = rank + count, end
    return found[:limit]
