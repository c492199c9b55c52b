"""The terms of a judgement, as the kernel takes them."""

from typing import NamedTuple

from raon.hangul.letters import LETTERS, Split
from raon.judge.chain import linking_syllables
from raon.judge.contract import Card, card_for
from raon.judge.terms import Terms
from raon.lexicon import Lexicon


class ColumnTerms(NamedTuple):
    """C reads these in this order. `dice` and `links` are empty if they do not count."""

    word_table: object
    card: Card | None
    dice: str
    minimum: int
    split: Split
    lenient: bool
    vulgar: bool
    links: str
    sieve: bytes = b""  # From `sieve_for`, or empty to look every word up.


def column_terms(terms: Terms, lexicon: Lexicon) -> ColumnTerms:
    """Restate terms that came from `read_terms`."""
    # The topic may be spelled loosely, and its own name is the one that was given.
    card = card_for(lexicon, terms.topic and terms.index.topics.resolve(terms.topic))
    return ColumnTerms(
        terms.index.word_table,
        card and card._replace(own_name=terms.grounds().own_name),
        terms.dice or "",
        min(terms.minimum, len(LETTERS) + 1) if terms.dice else 0,
        terms.split,
        terms.lenient,
        terms.vulgar,
        linking_syllables(terms.after) if terms.after else "",
    )
