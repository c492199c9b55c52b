"""Why a word was refused, in a sentence that a child could follow."""

from typing import NamedTuple

from raon.errors import quote
from raon.hangul.particles import attach
from raon.hangul.words import MAX_WORD
from raon.judge.chain import linking_syllables
from raon.verdict import Reason, Verdict


class Circumstances(NamedTuple):
    """What a sentence needs to know that the verdict does not say."""

    card: str | None = None
    minimum: int = 2
    after: str | None = None
    leniency_accepts: bool = False


def _too_few(verdict: Verdict, minimum: int) -> tuple[str, str]:
    word, subject, letters = verdict.word, attach(verdict.word, "은"), " ".join(verdict.matched)
    if not verdict.matched:
        return (
            f"{word} has none of the letters on the dice, and it needs {minimum}.",
            f"{subject} 주사위 글자가 하나도 없어요. {minimum}개는 있어야 해요.",
        )
    return (
        f"{word} has only {verdict.count} of the letters on the dice ({letters}), "
        f"and it needs {minimum}.",
        f"{subject} 주사위 글자가 {verdict.count}개({letters})뿐이에요. {minimum}개는 있어야 해요.",
    )


def _no_link(word: str, after: str) -> tuple[str, str]:
    starts = list(linking_syllables(after))
    korean = " ".join(
        [*(attach(start, "이나") for start in starts[:-1]), attach(starts[-1], "으로")]
    )
    return (
        f"{word} cannot follow {after}: the next word starts with {' or '.join(starts)}.",
        f"{attach(word, '은')} {after} 다음에 올 수 없어요. {korean} 시작해야 해요.",
    )


def _what_it_is(verdict: Verdict, leniency_accepts: bool) -> tuple[str, str] | None:
    """Return what else the table should know of a word that the lexicon refused."""
    if not leniency_accepts and verdict.reason is not Reason.NOT_A_WORD:
        return None
    parts = " + ".join(verdict.parts)
    if not leniency_accepts:
        if parts and verdict.basis is None:
            return (
                f"It is made of {parts}, so the table may decide.",
                f"{attach(parts, '으로')} 나뉘니 인정할지 함께 정해 주세요.",
            )
        return None
    english, korean = {
        "spelling": ("an everyday spelling", "흔히 쓰는 표기라서"),
        "name": ("a well-known name", "잘 알려진 이름이라서"),
    }.get(verdict.basis or "", (f"a compound, {parts}", f"합성어({parts})라서"))
    return (
        f"Lenient judging would accept it as {english}.",
        f"{korean} 너그럽게 판정하면 인정돼요.",
    )


def explain(verdict: Verdict, circumstances: Circumstances) -> tuple[str, str]:
    """Return the reason for a refusal in English and in Korean."""
    english, korean = _reason(verdict, circumstances)
    if verdict.overrulable and (more := _what_it_is(verdict, circumstances.leniency_accepts)):
        return f"{english} {more[0]}", f"{korean} {more[1]}"
    return english, korean


def _reason(verdict: Verdict, circumstances: Circumstances) -> tuple[str, str]:
    topic = circumstances.card
    word, subject, count = verdict.word, attach(verdict.word, "은"), verdict.count
    match verdict.reason:
        case Reason.TOO_LONG:
            return (
                f"That is too long: a word has at most {MAX_WORD} characters.",
                f"너무 길어요. 낱말은 {MAX_WORD}자까지예요.",
            )
        case Reason.NOT_HANGUL if not word:
            return "No word was given.", "낱말이 비어 있어요."
        case Reason.NOT_HANGUL:
            return (
                f"{quote(word)} is not written in whole Hangul syllables.",
                f"{quote(word)}에는 온전한 한글이 아닌 글자가 있어요.",
            )
        case Reason.TOO_FEW_JAMO:
            return _too_few(verdict, circumstances.minimum)
        case Reason.NO_LINK if circumstances.after:
            return _no_link(word, circumstances.after)
        case Reason.NOT_HIGHER:
            return (
                f"{word} has {count} of the letters on the dice, too few to beat the tokens "
                "already down.",
                f"{subject} 주사위 글자가 {count}개라서 이미 놓인 토큰을 넘지 못해요.",
            )
        case Reason.OWN_BID:
            return (
                "Your bid is already the highest. Wait until someone beats it.",
                "이미 내가 가장 높아요. 다른 사람이 더 높게 부를 때까지 기다려요.",
            )
        case Reason.NO_TOKENS:
            return "You have no tokens left.", "남은 토큰이 없어요."
        case Reason.ALREADY_USED:
            return f"{word} has been said already.", f"{subject} 이미 나온 낱말이에요."
        case Reason.VULGAR:
            return "Vulgar words do not count here.", "비속어는 인정하지 않아요."
        case Reason.NOT_A_WORD:
            return f"{word} is not a noun in the lexicon.", f"{subject} 사전에 없는 낱말이에요."
        case Reason.OFF_TOPIC if not verdict.overrulable:
            return (
                f"{word} is the card's own name, so it is no answer.",
                f"{subject} 카드의 이름이라서 답이 될 수 없어요.",
            )
        case Reason.OFF_TOPIC:
            return (
                f"{word} does not fit the topic {topic}.",
                f"{subject} {topic} 주제에 맞지 않아요.",
            )
        case _:
            return (
                f"{word} is a word, but the lexicon can't tell whether it fits {topic}. "
                "The table decides.",
                f"{subject} 사전에 있지만 {topic} 주제에 맞는지는 몰라요. 함께 정해 주세요.",
            )
