"""Everything that a word is judged on, apart from the word."""

from collections.abc import Container
from typing import NamedTuple

from raon.errors import whole_number
from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import split_level
from raon.hangul.words import clean
from raon.judge.grounds import Finding, Grounds
from raon.lexicon import Index, Lexicon, index_of
from raon.verdict import Reason


class Terms(NamedTuple):
    """The terms of one judgement, already checked and in their plainest form.

    Attributes:
        index: The lexicon.
        dice: The distinct letters rolled, or None if letters do not count.
        topic: The card. One that the lexicon lacks makes every word `topic_unknown`.
        minimum: Matching fewer letters than this is `too_few_jamo`.
        split: How compound letters count.
        to_reach: Matching fewer letters than this is `not_higher`.
        already_paid: Tokens that are down already, and come off what the word earns.
        flat_tokens: What any accepted word earns, where that is not its count.
        barred: Why the player may say nothing at the moment, if that is so.
        said: The words that may not be said again.
        overrule: Whether the table vouches for the word, whatever the lexicon says.
        finding: What to take as the lexicon's view of the word, instead of asking it.
    """

    index: Index  # type: ignore[assignment]  # It hides tuple.index.
    dice: str | None = None
    topic: str | None = None
    minimum: int = 2
    split: str = "basic"
    to_reach: int = 0
    already_paid: int = 0
    flat_tokens: int | None = None
    barred: Reason | None = None
    said: Container[str] = ()
    overrule: bool = False
    finding: Finding | None = None

    def own_names(self) -> tuple[str, ...]:
        """Return the words that are the card's own name, and so no answer to it."""
        return () if self.topic is None else (clean(self.topic),)

    def grounds(self) -> Grounds:
        """Return the lexicon's side of these terms, which a verdict keeps."""
        return Grounds(self.index, self.topic, self.own_names())


def read_terms(
    dice: Dice | None, topic: str | None, minimum: int, split: str, lexicon: Lexicon | None
) -> Terms:
    """Check a caller's arguments, and return them as terms."""
    letters = None if dice is None else read_dice(dice)
    split_level(split)
    whole_number("minimum", minimum, 0)
    index = index_of(lexicon)
    if topic is not None:
        topic = index.topics.resolve(topic)
    return Terms(index, letters, topic, minimum, split)
