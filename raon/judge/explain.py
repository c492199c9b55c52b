"""Why a word was refused, in a sentence that a child could follow."""

from collections.abc import Callable
from typing import NamedTuple

from raon.errors import quote
from raon.hangul.particles import attach
from raon.hangul.words import MAX_WORD
from raon.judge.chain import SHORTEST, heads_after
from raon.lexicon.pos import KOREAN_NAMES, NOUN, NOUNS_ONLY
from raon.verdict import After, Link, Reason, Verdict

_Sentences = tuple[str, str]  # In English, and in Korean.


class Circumstances(NamedTuple):
    """What a sentence needs to know that the verdict does not say.

    Attributes:
        counted_pos: The parts of speech that count.
        uncounted_pos: A part of speech that the word has but that does not count, or None. With
            nouns only, it is "verb" for 하다.
        is_vulgar: Returns True for vulgar text, which the sentence must not quote.
        unreadable: A row's bad dice or unknown card, quoted.
    """

    minimum: int
    card: str | None = None
    after: After = None
    leniency_accepts: bool = False
    counted_pos: tuple[str, ...] = NOUNS_ONLY
    uncounted_pos: str | None = None
    is_vulgar: Callable[[str], bool] = lambda text: False
    unreadable: str = ""


class _Subject(NamedTuple):
    """How a sentence names the word: "사과" and "사과는"."""

    english: str
    korean: str


def explain(verdict: Verdict, circumstances: Circumstances) -> _Sentences:
    """Return the reason for a refusal in English and in Korean. No vulgar word is repeated."""
    assert verdict.reason is not None
    if circumstances.is_vulgar(verdict.word):
        subject = _Subject("That word", "그 낱말은")
    elif verdict.reason is Reason.NOT_HANGUL:
        subject = _Subject(quote(verdict.word), f"{quote(verdict.word)}에는")
    else:
        subject = _Subject(verdict.word, attach(verdict.word, "은"))
    english, korean = _reason(verdict.reason, verdict, subject, circumstances)
    if verdict.overrulable and (more := _what_it_is(verdict, circumstances.leniency_accepts)):
        return f"{english} {more[0]}", f"{korean} {more[1]}"
    return english, korean


def _reason(
    reason: Reason, verdict: Verdict, named: _Subject, circumstances: Circumstances
) -> _Sentences:
    """Return the sentence for one reason.

    There is no `case _`, so that mypy reports a reason that has no sentence.
    """
    word, subject = named
    topic, count = circumstances.card, verdict.count
    match reason:
        case Reason.BAD_DICE:
            return (
                f"The dice {circumstances.unreadable} are not Hangul letters such as ㄱㄴㅁㅅㅇ.",
                f"주사위는 ㄱㄴㅁㅅㅇ처럼 자모로 적어요: {circumstances.unreadable}",
            )
        case Reason.UNKNOWN_CARD:
            return (
                f"There is no card {circumstances.unreadable}.",
                f"없는 카드예요: {circumstances.unreadable}",
            )
        case Reason.TOO_LONG:
            return (
                f"That is too long: a word has at most {MAX_WORD} characters.",
                f"너무 길어요. 낱말은 {MAX_WORD}자까지예요.",
            )
        case Reason.NOT_HANGUL if not verdict.word:
            return "No word was given.", "낱말이 비어 있어요."
        case Reason.NOT_HANGUL:
            return (
                f"{word} is not written in whole Hangul syllables.",
                f"{subject} 온전한 한글이 아닌 글자가 있어요.",
            )
        case Reason.TOO_FEW_JAMO:
            return _too_few(verdict, named, circumstances.minimum)
        case Reason.NO_LINK:
            return _no_link(named, circumstances)
        case Reason.WRONG_LENGTH:
            return _wrong_length(verdict, named, _link(circumstances).length)
        case Reason.DEAD_END:
            return (
                f"{word} is a dead end: no word is left that could follow it.",
                f"{subject} 이어 갈 낱말이 없는 한방 단어라서 쓸 수 없어요.",
            )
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
            return _not_a_word(verdict, named, circumstances)
        case Reason.TOO_RARE:
            return _too_rare(verdict, named, circumstances)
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
        case Reason.TOPIC_UNKNOWN:
            return (
                f"{word} is a word, but the lexicon can't tell whether it fits {topic}. "
                "The table decides.",
                f"{subject} 사전에 있지만 {topic} 주제에 맞는지는 몰라요. 함께 정해 주세요.",
            )


def _too_few(verdict: Verdict, named: _Subject, minimum: int) -> _Sentences:
    (word, subject), letters = named, " ".join(verdict.matched)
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


def _link(circumstances: Circumstances) -> Link:
    after = circumstances.after
    return after if isinstance(after, Link) else Link(after)


def _no_link(named: _Subject, circumstances: Circumstances) -> _Sentences:
    link = _link(circumstances)
    after = link.after
    assert after is not None
    heads = heads_after(after, link)
    korean = " ".join([*(attach(head, "이나") for head in heads[:-1]), attach(heads[-1], "으로")])
    before = ("the last word", "앞 낱말") if circumstances.is_vulgar(after) else (after, after)
    verb = ("ends", "끝나야") if link.backwards else ("starts", "시작해야")
    return (
        f"{named.english} cannot follow {before[0]}: the next word {verb[0]} with "
        f"{' or '.join(heads)}.",
        f"{named.korean} {before[1]} 다음에 올 수 없어요. {korean} {verb[1]} 해요.",
    )


def _wrong_length(verdict: Verdict, named: _Subject, length: int | None) -> _Sentences:
    count = len(verdict.word)
    english, korean = (
        (f"{SHORTEST} or more", f"{SHORTEST}글자 이상이어야")
        if length is None
        else (f"exactly {length}", f"{length}글자여야")
    )
    return (
        f"{named.english} has {count} syllable{'s' * (count != 1)}, and it needs {english}.",
        f"{named.korean} {count}글자예요. {korean} 해요.",
    )


def _with_article(part: str) -> str:
    return f"an {part}" if part.startswith("a") else f"a {part}"


def _wrong_part_of_speech(named: _Subject, part: str, counted: tuple[str, ...]) -> _Sentences:
    in_english = " and ".join(f"{each}s" for each in counted)
    in_korean = ", ".join(KOREAN_NAMES[each] for each in counted)
    return (
        f"{named.english} is {_with_article(part)}, and only {in_english} count.",
        f"{named.korean} {KOREAN_NAMES[part]}예요. 여기서는 {in_korean}만 인정해요.",
    )


def _not_a_word(verdict: Verdict, named: _Subject, circumstances: Circumstances) -> _Sentences:
    if verdict.pos and verdict.basis is None:
        return _wrong_part_of_speech(named, verdict.pos, circumstances.counted_pos)
    a_noun = "a noun " if circumstances.counted_pos == NOUNS_ONLY else ""
    return (
        f"{named.english} is not {a_noun}in the lexicon.",
        f"{named.korean} 사전에 없는 낱말이에요.",
    )


def _too_rare(verdict: Verdict, named: _Subject, circumstances: Circumstances) -> _Sentences:
    if other := circumstances.uncounted_pos:  # Whoever says 하다 means the verb.
        english, korean = _wrong_part_of_speech(named, other, circumstances.counted_pos)
        part = verdict.pos or NOUN
        return (
            f"{english} As {_with_article(part)} it is too rare.",
            f"{korean} {KOREAN_NAMES[part]}로는 너무 드문 낱말이에요.",
        )
    return (
        f"{named.english} is too rare a word to count here.",
        f"{named.korean} 너무 드문 낱말이라서 여기서는 인정하지 않아요.",
    )


def _what_it_is(verdict: Verdict, leniency_accepts: bool) -> _Sentences | None:
    """Return a second sentence, which helps the players decide whether to overrule; or None.

    It says that lenient judging would accept the word, or names the listed words that it is made
    of.
    """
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
