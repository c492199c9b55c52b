"""`Shape`: how a word must be written."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from raon.hangul.kernel import decompose, initials

ANY = "?"


class Shape(NamedTuple):
    """Conditions that must all hold. One that is empty, or 0, asks nothing.

    Attributes:
        length: The number of syllables.
        starts: The syllables that may come first.
        prefix: The first syllables.
        suffix: The last syllables.
        initials: Each syllable's initial, or `ANY`.
        spelled: Each basic letter in order, or `ANY`.
        tiles: The basic letters to hand, each good for one use.
    """

    length: int = 0
    starts: str = ""
    prefix: str = ""
    suffix: str = ""
    initials: str = ""
    spelled: str = ""
    tiles: str = ""

    def select(self, words: Iterable[str]) -> list[str]:
        """Return those of some words that have this shape, in the same order."""
        for length in filter(None, (self.length, len(self.initials))):
            words = _of_length(words, length)
        if self.starts:
            starts = tuple(self.starts)
            words = [word for word in words if word.startswith(starts)]
        if self.prefix or self.suffix:
            words = [w for w in words if w.startswith(self.prefix) and w.endswith(self.suffix)]
        if self.initials:
            matches = _pattern(self.initials).fullmatch
            words = [word for word in words if matches(initials(word))]
        if self.spelled:
            matches = _pattern(self.spelled).fullmatch
            words = [word for word in words if matches(decompose(word, "basic"))]
        if self.tiles:
            words = [word for word in words if _is_made_of(decompose(word, "basic"), self.tiles)]
        return list(words)


def _of_length(words: Iterable[str], length: int) -> list[str]:
    return [word for word in words if len(word) == length]


def _pattern(letters: str) -> re.Pattern[str]:
    return re.compile(letters.replace(ANY, "."))


def _is_made_of(letters: str, tiles: str) -> bool:
    has_no_other = not letters.strip(tiles)
    return has_no_other and all(letters.count(each) <= tiles.count(each) for each in letters)
