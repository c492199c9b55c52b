"""The terms of a judgement, as the kernel takes them."""

from typing import NamedTuple

from raon.hangul.letters import LETTERS, Split
from raon.judge.chain import linking_syllables
from raon.judge.contract import Card
from raon.judge.kernel import card_of
from raon.judge.terms import Terms

_OPTIONS_IN_C = frozenset({"split", "lenient", "vulgar", "familiarity"})


class ColumnTerms(NamedTuple):
    """C reads these by name. `dice` and `links` are empty if they do not count."""

    word_table: object
    card: Card
    dice: str
    minimum: int
    split: Split
    links: str
    sieve: bytes = b""  # From `sieve_for`, or empty to look every word up.


def is_known_to_c(terms: Terms) -> bool:
    """Say whether C knows every option that is not at its default. If not, Python must judge."""
    return _OPTIONS_IN_C.issuperset(terms.changed_options())


def column_terms(terms: Terms) -> ColumnTerms:
    """Restate terms that came from `read_terms`."""
    return ColumnTerms(
        word_table=terms.index.word_table,
        card=card_of(terms),
        dice=terms.dice or "",
        minimum=min(terms.minimum, len(LETTERS) + 1) if terms.dice else 0,
        split=terms.split,
        links=linking_syllables(terms.after) if terms.after else "",
    )
