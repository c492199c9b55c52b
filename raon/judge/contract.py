"""All that the C path knows of Python. It imports nothing, and reads these by their names."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from raon.judge.grounds import Grounds, NoLexicon
from raon.lexicon import Lexicon, index_of
from raon.verdict import FIELDS, Reason, Verdict


class Card(NamedTuple):
    """One topic of one lexicon, or none. C asks for it once, and keeps it with the lexicon.

    The bytes are those of `TopicFit`, and are not read if there is no topic.
    """

    strict_grounds: Grounds
    lenient_grounds: Grounds
    has_topic: bool = False
    own_name: str | None = None
    fits: bytes = b""
    was_read: bytes = b""
    house_fits: bytes = b""
    house_was_read: bytes = b""


def card_for(lexicon: Lexicon, topic: str | None) -> Card | None:
    """Return the card for a topic, or None to have Python judge: C keeps only exact names."""
    index = index_of(lexicon)
    if topic is not None and not index.topics.answers_to(topic):
        return None
    strict, lenient = Grounds(index, topic), Grounds(index, topic, lenient=True)
    if topic is None:
        return Card(strict, lenient)
    return Card(strict, lenient, True, strict.own_name, *index.topic_fit(strict.card_topics[0]))


class Contract(NamedTuple):
    """What C is given once, before any call.

    Attributes:
        verdict_slots: The descriptors of a verdict's slots, in the order of `FIELDS`.
        reasons: The refusals that C can give, in the order of refusals.h.
    """

    verdict_type: type[Verdict] = Verdict
    verdict_slots: tuple[object, ...] = attrgetter(*FIELDS)(Verdict)
    reasons: tuple[Reason | None, ...] = (
        None,
        Reason.TOO_FEW_JAMO,
        Reason.NOT_HIGHER,
        Reason.VULGAR,
        Reason.NOT_A_WORD,
        Reason.OFF_TOPIC,
        Reason.TOPIC_UNKNOWN,
    )
    lexicon_type: type[Lexicon] = Lexicon
    default_lexicon: Callable[[], Lexicon] = Lexicon.default
    card_for: Callable[[Lexicon, str | None], Card | None] = card_for
    no_lexicon: NoLexicon = NoLexicon()
