"""Unlisted words that are made of listed ones, such as 용접 + 공구.

The last part of a compound is its head (공구), and the parts before the head are its modifiers.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from raon.lexicon import Index, Listing

_LONGEST = 20  # Syllables. Longer text is never split, so that it is refused quickly.
_MOST_PARTS_SHOWN = 5
_RAREST_PART_SHOWN = 4


class Part(NamedTuple):
    """One part of a compound: as typed (돈까스), as standard (돈가스), and the latter's listing."""

    said: str
    standard: str
    listing: Listing


class Compound(NamedTuple):
    """A compound's parts, and the topics that it gets from all the patterns that accept it."""

    parts: tuple[Part, ...]
    topics: tuple[str, ...]


def _part(said: str, index: Index) -> Part | None:
    if listing := index.find(said):
        return Part(said, said, listing)
    standard = index.spellings.get(said, "")
    listing = index.find(standard)
    return listing and Part(said, standard, listing)


def _modifiers(text: str, index: Index) -> Iterator[tuple[Part, ...]]:
    """Yield each way to read the text before a head as one listed word or two different ones."""
    if whole := _part(text, index):
        yield (whole,)
    for at in range(1, len(text)):
        first = _part(text[:at], index)
        second = first and _part(text[at:], index)
        if first and second and first.standard != second.standard:
            yield first, second


def find_compound(word: str, index: Index) -> Compound | None:
    """Return the split of a word that a pattern accepts and that has the fewest parts, or None."""
    if len(word) > _LONGEST:
        return None
    splits: list[tuple[Part, ...]] = []
    topics: list[str] = []
    by_head, spellings = index.patterns.by_head, index.spellings
    for at in range(1, len(word)):
        end = word[at:]
        if end not in by_head and end not in spellings:  # Most endings are no head.
            continue
        head = _part(end, index)
        if head is None or not (patterns := by_head.get(head.standard)):
            continue
        for modifiers in _modifiers(word[:at], index):
            if any(head.standard.startswith(part.standard) for part in modifiers):
                continue
            for pattern in patterns:
                if len(modifiers) <= pattern.most_modifiers and all(
                    pattern.modifiers.holds(part.standard, part.listing) for part in modifiers
                ):
                    splits.append((*modifiers, head))
                    topics += pattern.topics
    return Compound(min(splits, key=len), index.topics.with_outer(topics)) if splits else None


def _best_split(word: str, index: Index, may_be_single: Callable[[int], bool]) -> tuple[Part, ...]:
    """Return the likeliest way to cut a word into two or more familiar ones; or nothing.

    Almost any syllable is some noun, so a split has at most one part of a single syllable, at a
    place that `may_be_single` allows. The best split has the fewest parts, then no single syllable,
    then the most familiar longer parts: 용접공구 is 용접 + 공구, and not 용접공 + 구.
    """
    if len(word) > _LONGEST:
        return ()

    @cache
    def best_from(start: int, has_single: bool) -> tuple[Part, ...] | None:
        if start == len(word):
            return ()
        splits = []
        shortest = 1 if may_be_single(start) and not has_single else 2
        for end in range(start + shortest, len(word) + 1):
            part = _part(word[start:end], index) if end - start < len(word) else None
            if part and (part.listing.familiarity <= _RAREST_PART_SHOWN or end - start == 1):
                rest = best_from(end, has_single or end - start == 1)
                splits += [] if rest is None else [(part, *rest)]
        return min(splits, key=_unlikeliness, default=None)

    parts = best_from(0, False) or ()
    return parts if len(parts) <= _MOST_PARTS_SHOWN else ()


def _unlikeliness(parts: tuple[Part, ...]) -> tuple[int, bool, int]:
    longer = [part.listing.familiarity for part in parts if len(part.said) > 1]
    return len(parts), len(longer) < len(parts), sum(longer)


def listed_parts(word: str, index: Index) -> tuple[str, ...]:
    """Return the familiar words that make up an unlisted one, to show to the players; or ().

    A part of one syllable must come last and be the head of some pattern: 고양이탕 gives 고양이 and
    탕.
    """

    def ends_compounds(start: int) -> bool:
        return word[start:] in index.patterns.by_head

    return tuple(part.said for part in _best_split(word, index, ends_compounds))


def has_vulgar_part(word: str, index: Index) -> bool:
    """Say whether an unlisted word is made with a vulgar one.

    The word is split as a whole, so 시발점찾기 is the innocent 시발점 + 찾기.
    """
    return any(part.listing.vulgar for part in _best_split(word, index, lambda start: True))
