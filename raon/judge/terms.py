"""Everything that a word is judged on, apart from the word."""

from collections.abc import Callable, Container
from typing import NamedTuple

from raon.errors import whole_number
from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import Split
from raon.judge.chain import read_after
from raon.judge.grounds import Finding, Grounds
from raon.judge.options import PLAIN_DEFAULTS, USUAL_MINIMUM, Options, read_options
from raon.lexicon import Index, Lexicon, index_of
from raon.lexicon.entries import clean_topic
from raon.verdict import Link, Reason


class Terms(NamedTuple):
    """The dice, topic, options and game state for one judgement, checked and normalised.

    It has a field for each of the `Options`, which are described there. A pickled column of
    verdicts holds the fields by position, so a new field goes last.

    Attributes:
        index: The lexicon.
        dice: The distinct letters rolled, or None if letters do not count.
        topic: The card, which may be an alias. If the lexicon lacks the topic, listed words are
            refused as `topic_unknown`.
        minimum: Matching fewer letters than this is `too_few_jamo`.
        after: In a word chain, the word before.
        covers: The topics that a custom card stands for, of which a word must fit one. Empty for an
            ordinary card, which stands for the topic that it names.
        to_reach: Matching fewer letters than this is `not_higher`.
        already_paid: The player's tokens that are on the card already. They are subtracted from
            what the word earns.
        flat_tokens: The tokens that every accepted word earns, or None for one token for each
            letter matched.
        barred: Why this player may not say any word now (`own_bid` or `no_tokens`), or None.
        said: The words that may not be said again; under leniency, in their standard spelling.
        overrule: Whether the players have agreed to accept the word, whatever the lexicon says.
        finding: If given, it is used instead of looking the word up, as when a record is replayed.
        link: What a `Chain` asks of the word. It takes the place of `after`.
        is_dead_end: In manner mode, says whether nothing could follow a word.
    """

    index: Index  # type: ignore[assignment]  # It hides tuple.index.
    dice: str | None = None
    topic: str | None = None
    minimum: int = USUAL_MINIMUM
    split: Split = PLAIN_DEFAULTS["split"]
    lenient: bool = PLAIN_DEFAULTS["lenient"]
    vulgar: bool = PLAIN_DEFAULTS["vulgar"]
    after: str | None = None
    covers: tuple[str, ...] = ()
    to_reach: int = 0
    already_paid: int = 0
    flat_tokens: int | None = None
    barred: Reason | None = None
    said: Container[str] = ()
    overrule: bool = False
    finding: Finding | None = None
    pos: tuple[str, ...] = PLAIN_DEFAULTS["pos"]
    familiarity: int | None = PLAIN_DEFAULTS["familiarity"]
    link: Link | None = None
    is_dead_end: Callable[[str], bool] | None = None

    def grounds(self) -> Grounds:
        """Return the lexicon's side of these terms, which a verdict keeps."""
        return Grounds(
            self.index, self.topic, self.covers, self.lenient, self.pos, self.familiarity
        )

    def changed_options(self) -> dict[str, object]:
        """Return the judging options that are not at their defaults."""
        values = {name: getattr(self, name) for name in PLAIN_DEFAULTS}
        return {name: value for name, value in values.items() if value != PLAIN_DEFAULTS[name]}


def read_terms(
    dice: Dice | None,
    topic: str | None,
    options: Options,
    *,
    minimum: int = USUAL_MINIMUM,
    lexicon: Lexicon | None = None,
    after: str | None = None,
    overrule: bool = False,
) -> Terms:
    """Check a caller's arguments, and return them as terms."""
    letters = None if dice is None else read_dice(dice)
    checked = read_options(options)
    whole_number("minimum", minimum, 0)
    index = index_of(lexicon)
    if topic is not None:
        # Players who overrule the lexicon may also use a topic that it lacks.
        if not (overrule and isinstance(topic, str)):
            index.topics.resolve(topic)
        topic = index.topics[topic].name if topic in index.topics else clean_topic(topic)
    after = None if after is None else read_after(after)
    return Terms(index, letters, topic, minimum, after=after, overrule=bool(overrule), **checked)
