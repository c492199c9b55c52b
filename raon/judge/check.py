"""`check` and `check_many`."""

from collections.abc import Iterable, Iterator

from raon.hangul.dice import Dice
from raon.judge.refusals import judge_word
from raon.judge.terms import read_terms
from raon.lexicon import Lexicon
from raon.verdict import Verdict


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
    return judge_word(word, read_terms(dice, topic, minimum, split, lexicon))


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
    return (judge_word(word, terms) for word in words)
