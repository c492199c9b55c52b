"""Judging a word against dice, a lexicon and a topic."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from raon._kernel import compiled
from raon.errors import whole_number
from raon.hangul import matched_jamo
from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import split_level
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.lexicon import Lexicon, chosen
from raon.lexicon.format import UNLABELLED
from raon.verdict import Reason, Verdict, rule


def count_letters(
    word: object, dice: Dice | None, minimum: int, split: str
) -> tuple[str, str, Reason | None]:
    """Do the arithmetic: return the cleaned word, its matched letters and any refusal."""
    text = clean(word) if isinstance(word, str) else ""
    if not is_word(text):
        return text, "", Reason.TOO_LONG if len(text) > MAX_WORD else Reason.NOT_HANGUL
    if dice is None:
        return text, "", None
    matched = matched_jamo(text, dice, split)
    return text, matched, Reason.TOO_FEW_JAMO if len(matched) < minimum else None


def look_up(word: str, topic: str | None, lexicon: Lexicon) -> Reason | None:
    """Return the lexicon's objection to a clean word, if it has one."""
    word_id = lexicon._tables.trie.get(word)
    if word_id is None:
        return Reason.NOT_A_WORD
    if topic is None:
        return None
    if not lexicon._has_topic(topic):  # A card from the real box that the lexicon lacks.
        return Reason.TOPIC_UNKNOWN
    label = lexicon._tables.labels[word_id]
    if lexicon._fits(topic)[label]:
        return None
    return Reason.TOPIC_UNKNOWN if label == UNLABELLED else Reason.OFF_TOPIC


def _judge(
    letters: str | None, topic: str | None, minimum: int, split: str, lexicon: Lexicon, word: str
) -> Verdict:
    word, matched, reason = count_letters(word, letters, minimum, split)
    reason = reason or look_up(word, topic, lexicon)
    return rule(word, reason, matched, len(matched), lexicon, topic)


def read_terms(
    dice: Dice | None, topic: str | None, minimum: int, split: str, lexicon: Lexicon | None
) -> tuple[str | None, str | None, int, str, Lexicon]:
    """Check everything but the word, and return it in its plainest form."""
    letters = None if dice is None else read_dice(dice)
    split_level(split)
    whole_number("minimum", minimum, 0)
    lexicon = chosen(lexicon)
    if topic is not None:
        topic = lexicon._topic(topic)
    return letters, topic, minimum, split, lexicon


def check(
    word: str,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = 2,
    split: str = "basic",
    lexicon: Lexicon | None = None,
) -> Verdict:
    """Judge a word: is it a noun, does it match `minimum` dice letters, does it fit the topic?

    A bad word is a refusal. Bad dice or an unknown topic raise DiceError or TopicError.
    """
    return _judge(*read_terms(dice, topic, minimum, split, lexicon), word)


def check_many(
    words: Iterable[str],
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = 2,
    split: str = "basic",
    lexicon: Lexicon | None = None,
) -> Iterator[Verdict]:
    """Yield `check`'s verdict on each word, lazily. The other arguments are read once, at once."""
    terms = read_terms(dice, topic, minimum, split, lexicon)
    judge: Callable[[str], Verdict] = partial(_judge, *terms)
    return map(_fastcheck.prepare(judge, *terms) if _COMPILED else judge, words)


# The C function settles clean words on plain dice, and hands every other call to this one.
check_in_python = check
_COMPILED = compiled("raon._fastcheck")
if _COMPILED:
    from raon import _fastcheck

    check = _fastcheck.check
