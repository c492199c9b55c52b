"""`Listing`: the result of looking a word up in a lexicon."""

from collections.abc import Callable
from typing import NamedTuple

# The `read_against` of a word that is labelled only for the topics of a lexicon's first build.
FIRST_BATCH = frozenset({0})


class Listing(NamedTuple):
    """What a lexicon says of a word as one part of speech. Words that are alike share one.

    Attributes:
        topics: The dealt topics that it fits. `Index.fits` answers for any kind of topic.
        read_against: The batches of topics that the word is labelled for. If a topic of such a
            batch is not in `topics`, the word does not fit it. Empty for an unlabelled word.
        own: Whether a user added it to another lexicon.
        unoffered: Whether searches leave it out as they do a vulgar word, though it is not one.
        rare_topics: Those of `topics` that it fits only in a rare sense, as 농담 fits 미술.
        extra_topics: The extra topics that it is a member of.
    """

    topics: tuple[str, ...]
    read_against: frozenset[int]
    familiarity: int
    vulgar: bool = False
    own: bool = False
    unoffered: bool = False
    rare_topics: tuple[str, ...] = ()
    extra_topics: tuple[str, ...] = ()


FindNoun = Callable[[str], Listing | None]
