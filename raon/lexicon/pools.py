"""Pools: sets of words that one search may give, each searched in its own way."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from raon.hangul import count_matches
from raon.hangul.letters import SPLITS
from raon.lexicon.bitsets import Bitsets
from raon.lexicon.entries import RARE_SENSE, UNRATED
from raon.lexicon.hashing import FAMILIARITY
from raon.lexicon.kernel import best_ranks

if TYPE_CHECKING:
    from raon.lexicon.search.shape import Shape


class Pool(ABC):
    """Some words. Results come most familiar first, then shortest, then in 가나다 order."""

    easiest = 1  # A familiarity that none of these words is better known than.

    @abstractmethod
    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        """Return the words that match the most of some distinct letters."""

    @abstractmethod
    def shaped(self, shape: Shape, limit: int) -> list[str]:
        """Return the words of a shape."""

    @abstractmethod
    def familiarity(self, word: str) -> int:
        """Return the familiarity by which one of these words is ordered."""

    def place(self, word: str) -> tuple[int, int, str]:
        """Return the key that orders one of these words."""
        return self.familiarity(word), len(word), word


class FilePool(Pool):
    """Words of one part of speech in a file, given as a bitset over their ranks."""

    def __init__(self, bitsets: Bitsets, words: int) -> None:
        self._bitsets, self._tables = bitsets, bitsets.tables
        # Searches stop at the end of the set, so its trailing zeros are left off.
        self._words = words.to_bytes((words.bit_length() + 7) // 8, "little")

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        columns = [self._bitsets.holding(letter, level) for letter in letters]
        return list(map(self._tables.word_at, best_ranks(columns, self._words, minimum, limit)))

    @cached_property
    def _search_shaped(self) -> Callable[[Shape, int], list[str]]:
        from raon.lexicon.search.kernel import words_shaped  # `solve` starts sooner without it.

        return partial(words_shaped, self._tables.text, self._bitsets.runs, self._words)

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        return self._search_shaped(shape, limit)

    def familiarity(self, word: str) -> int:
        return self._tables.word_table.get(word) & FAMILIARITY


class RareSensePool(FilePool):
    """Familiar words that fit a topic only in a rare sense, so their ranks do not order them."""

    easiest = RARE_SENSE

    def __init__(self, bitsets: Bitsets, words: int) -> None:
        super().__init__(bitsets, words)
        self._size = words.bit_count()

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        words = super().best(letters, level, minimum, self._size)
        words.sort(key=lambda word: (-count_matches(word, letters, SPLITS[level]), len(word), word))
        return words[:limit]

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        return sorted(super().shaped(shape, self._size), key=self.place)[:limit]

    def familiarity(self, word: str) -> int:
        return RARE_SENSE


class ListPool(Pool):
    """A house's words, each with its familiarity."""

    def __init__(self, familiarities: Mapping[str, int]) -> None:
        self._familiarities = familiarities
        self._words = sorted(familiarities, key=self.place)

    def best(self, letters: str, level: int, minimum: int, limit: int) -> list[str]:
        split = SPLITS[level]
        counts = {
            word: count
            for word in self._words
            if (count := count_matches(word, letters, split)) >= minimum
        }
        return sorted(counts, key=counts.__getitem__, reverse=True)[:limit]

    def shaped(self, shape: Shape, limit: int) -> list[str]:
        return shape.select(self._words)[:limit]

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
        """Return the first pool's words in one order with what the other pools found."""
        places = sorted(
            (-count(word), pool.familiarity(word), len(word), word)
            for pool, some in [(self._first, words), *found]
            for word in some
        )
        return list(dict.fromkeys([place[-1] for place in places]))
