"""The terms of a judgement, as the kernel takes them. C reads the fields by name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from raon.hangul.letters import LETTERS, Split
from raon.judge.chain import linking_syllables
from raon.judge.contract import Card
from raon.judge.kernel import card_of
from raon.judge.terms import Terms

_OPTIONS_IN_C = frozenset({"split", "lenient", "vulgar", "familiarity"})


class ColumnTerms(NamedTuple):
    """What all the rows share. `dice` and `links` are empty if they do not count."""

    word_table: object
    card: Card
    dice: str
    minimum: int
    split: Split
    links: str
    topic_filter: bytes = b""  # From `topic_filter_for`, or empty to look every word up.


class OwnTerms(NamedTuple):
    """What differs from row to row. A column is None where `ColumnTerms` serves for every row.

    Attributes:
        topics: A missing cell takes the shared card, which must therefore have no topic.
        card_at: Returns the card of a row's topic, or None if the lexicon has no such topic. C
            calls it once for each distinct topic.
    """

    dice: Sequence[object] | None
    topics: Sequence[object] | None
    card_at: Callable[[int], Card | None]


def is_known_to_c(terms: Terms) -> bool:
    """Say whether C knows every option that is not at its default. If not, Python must judge."""
    return _OPTIONS_IN_C.issuperset(terms.changed_options())


def column_terms(terms: Terms, *, has_dice_column: bool = False) -> ColumnTerms:
    """Convert terms that came from `read_terms`."""
    return ColumnTerms(
        word_table=terms.index.word_table,
        card=card_of(terms),
        dice=terms.dice or "",
        minimum=min(terms.minimum, len(LETTERS) + 1) if terms.dice or has_dice_column else 0,
        split=terms.split,
        links=linking_syllables(terms.after) if terms.after else "",
    )
