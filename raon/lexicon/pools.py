"""Pools: the candidate words of a search, held as a bitset over a file or as a short list."""

from __future__ import annotations

import struct
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from raon.hangul import count_matches
from raon.hangul.letters import SPLITS
from raon.lexicon.bits import to_bitset
from raon.lexicon.bitsets import Bitsets
from raon.lexicon.entries import UNRATED
from raon.lexicon.hashing import FAMILIARITY, word_text
from raon.lexicon.kernel import best_ranks

if TYPE_CHECKING:
    from raon.lexicon.search.shape import Shape


class Pool(ABC):
    """Words to search. Results come most familiar first, then shortest, then in 가나다 order."""

    easiest = 1  # A lower bound on the familiarity numbers of these words.

    @abstractmethod
    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        """Return the words that match the most of some distinct letters."""

    @abstractmethod
    def shaped(self, shape: Shape, limit: int) -> list[str]:
        """Return the words of a shape."""

    @abstractmethod
    def familiarity(self, word: str) -> int:
        """Return the familiarity by which one of these words is ordered."""


def _shape_search(
    text: bytes | memoryview, runs: Iterable[tuple[int, int]], words: bytes
) -> Callable[[Shape, int], list[str]]:
    """Return a function that finds the words of a `Shape` in a text.

    Each run is a word length and a number of words. `words` is a bitset of the words to consider.
    """
    from raon.lexicon.search.kernel import words_shaped  # `solve` starts sooner without it.

    return partial(words_shaped, text, b"".join(struct.pack("<II", *run) for run in runs), words)


class FilePool(Pool):
    """Words of one part of speech in a file, given as a bitset over their ranks."""

    def __init__(self, bitsets: Bitsets, words: int) -> None:
        self._bitsets, self._tables = bitsets, bitsets.tables
        # Searches stop at the end of the set, so its trailing zeros are left off.
        self._words = words.to_bytes((words.bit_length() + 7) // 8, "little")

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        columns = [self._bitsets.holding(letter, level) for letter in letters]
        return self._tables.words_at(best_ranks(columns, self._words, minimum, limit))

    @cached_property
    def _search(self) -> Callable[[Shape, int], list[str]]:
        runs = [(run.length, run.words) for run in self._tables.runs]
        return _shape_search(self._tables.text, runs, self._words)

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        return self._search(shape, limit)

    def familiarity(self, word: str) -> int:
        return self._tables.word_table.get(word) & FAMILIARITY


class ListPool(Pool):
    """A few words, each with its familiarity: a house's words, or words in a rare sense."""

    def __init__(self, familiarities: Mapping[str, int]) -> None:
        self._familiarities = familiarities
        self._places = sorted((level, len(word), word) for word, level in familiarities.items())
        self._words = [word for _, _, word in self._places]
        self._all = to_bitset(b"\1" * len(self._words))
        self._holding: dict[tuple[str, int], bytes] = {}
        self.easiest = min(familiarities.values(), default=UNRATED)

    def _column(self, letter: str, level: int) -> bytes:
        if (letter, level) not in self._holding:
            counts = bytes(count_matches(word, letter, SPLITS[level]) for word in self._words)
            self._holding[letter, level] = to_bitset(counts)
        return self._holding[letter, level]

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        columns = [self._column(letter, level) for letter in letters]
        return [self._words[rank] for rank in best_ranks(columns, self._all, minimum, limit)]

    @cached_property
    def _search(self) -> Callable[[Shape, int], list[str]]:
        sizes = Counter(place[:2] for place in self._places)
        runs = [(length, words) for (_, length), words in sizes.items()]
        return _shape_search(word_text(self._words), runs, self._all)

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        return self._search(shape, limit)

    def familiarity(self, word: str) -> int:
        return self._familiarities[word]


class ReducedPool(Pool):
    """A pool less the words that a house has changed or struck out."""

    def __init__(self, whole: Pool, hidden: Container[str]) -> None:
        self._whole, self._hidden, self.easiest = whole, hidden, whole.easiest

    def _visible(self, search: Callable[[int], list[str]], limit: int) -> list[str]:
        asked = limit
        while True:
            found = search(asked)
            words = [word for word in found if word not in self._hidden]
            if len(words) >= limit or len(found) < asked:
                return words[:limit]
            asked *= 2

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        return self._visible(lambda most: self._whole.best(letters, level, minimum, most), limit)

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        return self._visible(lambda most: self._whole.shaped(shape, most), limit)

    def familiarity(self, word: str) -> int:
        return self._whole.familiarity(word)


class Pools:
    """Several pools, searched as one. A word that two of them hold is given once."""

    def __init__(self, pools: Sequence[Pool]) -> None:
        self._first, *self._others = pools

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        """As `Pool.best`."""
        words, split = self._first.best(letters, level, minimum, limit), SPLITS[level]
        last = words[-1] if 0 < len(words) == limit else None
        found = []
        for pool in self._others:
            if last is not None:  # Only a word that beats the last one can get in.
                loses_ties = pool.easiest > self._first.familiarity(last)
                minimum = count_matches(last, letters, split) + loses_ties
            if minimum <= len(letters) and (more := pool.best(letters, level, minimum, limit)):
                found.append((pool, more))
        if not found:
            return words
        return self._merged(words, found, lambda word: count_matches(word, letters, split))[:limit]

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        """As `Pool.shaped`."""
        words = self._first.shaped(shape, limit)
        rarest = self._first.familiarity(words[-1]) if 0 < len(words) == limit else UNRATED
        found = [
            (pool, more)
            for pool in self._others
            if pool.easiest <= rarest and (more := pool.shaped(shape, limit))
        ]
        return self._merged(words, found, lambda word: 0)[:limit] if found else words

    def _merged(
        self, words: list[str], found: list[tuple[Pool, list[str]]], count: Callable[[str], int]
    ) -> list[str]:
        """Merge the first pool's results with the other pools', best first and without repeats."""
        places = sorted(
            (-count(word), pool.familiarity(word), len(word), word)
            for pool, some in [(self._first, words), *found]
            for word in some
        )
        return list(dict.fromkeys([place[-1] for place in places]))
