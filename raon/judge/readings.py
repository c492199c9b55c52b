"""What lenient judging can read text as: a listed word, a spelling, a name or a compound."""

from collections.abc import Iterator
from typing import NamedTuple

from raon.lexicon import Index, Listing
from raon.lexicon.listing import FIRST_BATCH
from raon.lexicon.pos import NOUN
from raon.verdict import Basis

# An unlisted compound is never rated more familiar than this, because the compounds that everyone
# knows are listed as words.
_EASIEST_COMPOUND = 3
# The fewest syllables in an everyday spelling that is corrected inside a longer word.
_SHORTEST_VARIANT = 2
_LONGEST_RESPELLED = 20


class Reading(NamedTuple):
    """One way to take some text as a word. 돈까스 is a "spelling" of the standard form 돈가스."""

    basis: Basis
    standard: str
    listing: Listing
    parts: tuple[str, ...] = ()
    pos: str = NOUN


def _standard_forms(word: str, index: Index) -> Iterator[str]:
    """Yield the word with an everyday spelling put right: the whole word, its start or its end.

    치즈돈까스 gives 치즈돈가스.
    """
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
    """Return the readings of a word as a listed noun and as an everyday spelling.

    If a family lists 돈까스 as a house word, it has both readings. Its standard form is still
    돈가스, so a game refuses it as `already_used` after 돈가스.
    """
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
    """Yield a clean word's readings lazily, in this order: listed, spelling, name, compound."""
    plain = _as_listed_or_spelled(word, index)
    yield from plain
    if name := index.find_name(word):
        yield Reading("name", word, name)
    # A listed word that has been labelled keeps its own topics. It gets none from a pattern, even
    # if it happens to split as a compound. A known misspelling is never a compound either.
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
            # A pattern says nothing about topics that a user added later, hence FIRST_BATCH.
            Listing(compound.topics, FIRST_BATCH, familiarity, vulgar),
            tuple(part.said for part in parts),
        )
