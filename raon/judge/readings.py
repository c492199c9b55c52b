"""The ways in which lenient judging can take something for a word."""

from collections.abc import Iterator
from typing import NamedTuple

from raon.lexicon import Index, Listing
from raon.lexicon.listing import FIRST_BATCH
from raon.verdict import Basis

_EASIEST_COMPOUND = 3  # A familiarity. The commonest compounds are listed.
_SHORTEST_VARIANT = 2  # Syllables, of a spelling inside a longer word.
_LONGEST_RESPELLED = 20


class Reading(NamedTuple):
    """One way to take a word: on what basis, as which standard form, and with what listing."""

    basis: Basis
    standard: str
    listing: Listing
    parts: tuple[str, ...] = ()


def _standard_forms(word: str, index: Index) -> Iterator[str]:
    """Yield the word as the list of spellings corrects it: whole, or at its start or end."""
    spellings = index.spellings
    if word in spellings:
        yield spellings[word]
    if len(word) <= _LONGEST_RESPELLED:
        for size in range(len(word) - 1, _SHORTEST_VARIANT - 1, -1):
            if word[:size] in spellings:
                yield spellings[word[:size]] + word[size:]
            if word[-size:] in spellings:
                yield word[:-size] + spellings[word[-size:]]


def _as_listed_or_spelled(word: str, index: Index) -> list[Reading]:
    """A house may have listed an everyday spelling. It is still a spelling of the same word."""
    listing = index.find(word)
    if listing and not listing.own:
        return [Reading("listed", word, listing)]
    spelled = []
    for standard in () if word in index.misspellings else _standard_forms(word, index):
        if found := index.find(standard):
            spelled = [Reading("spelling", standard, found)]
            break
    if listing is None:
        return spelled
    return [Reading("listed", spelled[0].standard if spelled else word, listing), *spelled]


def readings(word: str, index: Index) -> Iterator[Reading]:
    """Yield each reading of a clean word, the plainest first. Each is looked for only if needed."""
    plain = _as_listed_or_spelled(word, index)
    yield from plain
    # Names and patterns were written for a lexicon's first topics.
    if name := index.names.get(word):
        yield Reading("name", word, Listing(name.topics, FIRST_BATCH, name.familiarity))
    # A word that was labelled whole keeps its labels, whatever it happens to split into.
    if any(reading.listing.read_against for reading in plain) or word in index.misspellings:
        return
    from raon.judge.compounds import find_compound

    if compound := find_compound(word, index):
        parts = compound.parts
        familiarity = max(_EASIEST_COMPOUND, *(part.listing.familiarity for part in parts))
        vulgar = any(part.listing.vulgar for part in parts)
        yield Reading(
            "compound",
            "".join(part.standard for part in parts),
            Listing(compound.topics, FIRST_BATCH, familiarity, vulgar),
            tuple(part.said for part in parts),
        )
