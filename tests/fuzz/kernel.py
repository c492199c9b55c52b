"""Random calls into the lexicon's and bingo's C, each compared with its Python twin."""

import random
import zlib
from array import array
from contextlib import suppress
from functools import partial
from types import ModuleType

from raon.bingo import _native as bingo_twin
from raon.bingo import _speedups as bingo_c
from raon.bingo.board import CODES
from raon.lexicon import _native as lexicon_twin
from raon.lexicon import _speedups as lexicon_c
from raon.lexicon.hashing import fill_buckets, word_text
from tests.fuzz.calls import JUNK, Call, compare, leaks_of


def _damaged(data: bytes, chance: random.Random) -> bytes:
    """Return data of the same size, with a few bytes changed or none."""
    changed = bytearray(data)
    for _ in range(chance.choice([0, 1, 5, 50]) if data else 0):
        changed[chance.randrange(len(data))] = chance.choice([0, 1, 0xFF, chance.randrange(256)])
    return bytes(changed)


def _layer(words: list[str], chance: random.Random) -> tuple[bytes, bytes]:
    """Return an exact index and its text, perhaps damaged or cut short."""
    buckets = fill_buckets(words, (chance.randrange(1, 2**32) for _ in words))
    text = _damaged(word_text(words), chance)
    return _damaged(buckets, chance), text[: chance.choice([None, chance.randrange(len(text) + 1)])]


def _look_up(kernel: ModuleType, lower: tuple, upper: tuple, words: list[str]) -> list[int]:
    below = kernel.WordTable(*lower, None)
    tables = (below, kernel.WordTable(*upper, below))
    return [table.get(word) for table in tables for word in words]


def _checksum(data: bytes) -> int:
    return zlib.crc32(lexicon_c.shortened_for_crc(data))


def _on_topic(kernel: ModuleType, wanted: bytes, labels: list, ranked: list) -> bytes | None:
    with suppress(IndexError):
        return kernel.ranks_with_label(
            wanted, *(memoryview(array("I", n)) for n in (labels, ranked))
        )
    return None


def _call(chance: random.Random) -> Call:
    kind = chance.randrange(5)
    if kind == 0:
        lengths = chance.choices([1, 2, 4, 5, 8, 9, 200], k=chance.choice([0, 3, 40]))
        words = sorted({"".join(chance.choices("가힣", k=length)) for length in lengths})
        layers = [_layer(words[::2], chance), _layer(words[::3], chance)]
        in_c, in_python = partial(_look_up, lexicon_c), partial(_look_up, lexicon_twin)
        in_c.__name__ = "WordTable"
        return in_c, in_python, [*layers, [*words, "가" * 201, "가\0", ""]], {}
    if kind == 1:
        size = chance.choice([0, 1, 9, 1023, 1024, 1025])
        columns = [chance.randbytes(size) for _ in range(chance.choice([0, 1, 9, 63]))]
        search = [columns, chance.randbytes(size), chance.randrange(40), chance.randrange(20)]
        return lexicon_c.best_ranks, lexicon_twin.best_ranks, search, {}
    if kind == 2:
        return _checksum, zlib.crc32, [chance.randbytes(chance.randrange(300))], {}
    if kind == 3:
        numbers = [chance.choices([0, 1, 2, 3] * 30 + [4, 2**32 - 1], k=k) for k in (4, 9)]
        in_c, in_python = partial(_on_topic, lexicon_c), partial(_on_topic, lexicon_twin)
        in_c.__name__ = "ranks_with_label"
        return in_c, in_python, [bytes(chance.choices([0, 1, 7], k=4)), *numbers], {}
    board = bytes(chance.choices([0, *list(CODES.values())[:8]], k=16))
    return bingo_c.outcome, bingo_twin.outcome, [board, *chance.choices(JUNK, k=2)], {}


def run(chance: random.Random) -> None:
    """Run one case."""
    compare(_call(chance), chance)


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls."""
    return leaks_of(_call, calls // 10)  # One of these calls is dozens of look-ups.
