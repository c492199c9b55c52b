"""Finding the card for a word that was said without one."""

from collections.abc import Mapping

from raon.engine.errors import IllegalAction
from raon.hangul.particles import attach
from raon.judge.terms import Terms
from raon.verdict import Reason, Verdict


def merit(verdict: Verdict, terms: Terms) -> tuple[bool, ...]:
    """Return a sort key for how well a card suits a word. The card with the greatest is chosen.

    If every card refuses the word, the key picks the most useful refusal. First comes
    `topic_unknown`, which the players can overrule. Next comes a card that the word fits: for 사과
    with too few dice letters, report that fault on 과일, and not that 사과 is no 동물.
    """
    fits = terms.grounds().find(verdict.word).objection is None
    may_fit = verdict.reason is Reason.TOPIC_UNKNOWN
    return verdict.ok, may_fit, fits, verdict.tokens > 0, verdict.overrulable


def refusal(verdict: Verdict, tried: Mapping[str | None, Verdict]) -> IllegalAction:
    """Return the error for a refused word, given its verdict on each card that it was tried on."""
    english, korean = verdict.explain("en"), verdict.explain("ko")
    alike = [card for card, other in tried.items() if card and other.reason is verdict.reason]
    if len(alike) > 1 and verdict.overrulable:
        word, subject, cards = verdict.word, attach(verdict.word, "은"), ", ".join(alike)
        if verdict.vulgar:
            word, subject = "That word", "그 낱말은"
        if verdict.reason is Reason.OFF_TOPIC:
            english = f"{word} does not fit any of the cards: {cards}."
            korean = f"{subject} 어느 카드({cards})에도 맞지 않아요."
        elif verdict.reason is Reason.TOPIC_UNKNOWN:
            english = (
                f"{word} is a word, but the lexicon can't tell whether it fits {cards}. "
                "The table decides."
            )
            korean = f"{subject} 사전에 있지만 카드({cards})에 맞는지는 몰라요. 함께 정해 주세요."
    error = IllegalAction(english, korean)
    error.verdict = verdict
    return error
