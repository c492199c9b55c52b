"""Unlisted words that are made of listed ones."""

from collections.abc import Iterator
from typing import NamedTuple

from raon.lexicon import Index, Listing

_LONGEST = 20  # Syllables. Nothing longer is three parts that anyone would say.
_MOST_PARTS_SHOWN = 5
_RAREST_PART_SHOWN = 4


class Part(NamedTuple):
    """A piece of a word: as it was said, in its standard spelling, and what is listed for that."""

    said: str
    standard: str
    listing: Listing


class Compound(NamedTuple):
    """A word that a pattern accepts, and the topics of every pattern that does."""

    parts: tuple[Part, ...]
    topics: tuple[str, ...]


def _part(said: str, index: Index) -> Part | None:
    if listing := index.find(said):
        return Part(said, said, listing)
    standard = index.spellings.get(said, "")
    listing = index.find(standard)
    return listing and Part(said, standard, listing)


def _modifiers(text: str, index: Index) -> Iterator[tuple[Part, ...]]:
    """Yield each way to read some text as one word, and then as two different ones."""
    if whole := _part(text, index):
        yield (whole,)
    for at in range(1, len(text)):
        first = _part(text[:at], index)
        second = first and _part(text[at:], index)
        if first and second and first.standard != second.standard:
            yield first, second


def find_compound(word: str, index: Index) -> Compound | None:
    """Return how the lexicon's patterns make a word, in the fewest parts; or None."""
    if len(word) > _LONGEST:
        return None
    splits: list[tuple[Part, ...]] = []
    topics: list[str] = []
    for at in range(1, len(word)):
        head = _part(word[at:], index)
        if head is None or not (patterns := index.patterns.by_head.get(head.standard)):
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


def listed_parts(word: str, index: Index) -> tuple[str, ...]:
    """Return the fewest familiar words that make up a word, for the table to look at; or none.

    Almost any syllable is some noun, so only the last part may be a single one.
    """
    if len(word) > _LONGEST:
        return ()
    splits: dict[int, tuple[str, ...]] = {len(word): ()}  # Of the rest of the word, by its start.
    for start in reversed(range(len(word))):
        ends = [end for end in splits if end - start > 1 or end == len(word)]
        for end in sorted(ends, key=lambda end: len(splits[end])):
            part = _part(word[start:end], index)
            if part and part.listing.familiarity <= _RAREST_PART_SHOWN:
                splits[start] = (part.said, *splits[end])
                break
    parts = splits.get(0, ())
    return parts if 1 < len(parts) <= _MOST_PARTS_SHOWN else ()
