"""What a look-up gives."""

from typing import NamedTuple

FIRST_BATCH = frozenset({0})  # Read against the topics of a lexicon's first build alone.


class Listing(NamedTuple):
    """What a lexicon says of a word. Words that are alike in all this share one.

    Attributes:
        read_against: The batches of topics that it was read against; none if it is unlabelled.
        own: Whether a user laid it over another lexicon.
    """

    topics: tuple[str, ...]
    read_against: frozenset[int]
    familiarity: int
    vulgar: bool = False
    own: bool = False
