"""`check` and `check_many`."""

from collections.abc import Iterator

from raon.hangul.dice import Dice
from raon.hangul.letters import Split
from raon.judge.columns.sources import Words, read_words
from raon.judge.kernel import has_twin, word_judge
from raon.judge.refusals import judge_word
from raon.judge.terms import read_terms
from raon.lexicon import Lexicon, lexicon_or_default
from raon.verdict import Verdict


@has_twin
def check(
    word: str,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = 2,
    split: Split = "basic",
    lexicon: Lexicon | None = None,
    lenient: bool = False,
    vulgar: bool = True,
    after: str | None = None,
) -> Verdict:
    """Judge a word: is it a noun, does it match `minimum` dice letters, does it fit the topic?

    `lenient` also accepts everyday spellings, well-known names and pattern compounds.
    `vulgar=False` refuses vulgar words. In a word chain, `after` is the word before.

    A bad word is a refusal. Bad dice or an unknown topic raise DiceError or TopicError.
    """
    terms = read_terms(
        dice,
        topic,
        minimum=minimum,
        split=split,
        lexicon=lexicon,
        lenient=lenient,
        vulgar=vulgar,
        after=after,
    )
    return judge_word(word, terms)


def check_many(
    words: Words,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = 2,
    split: Split = "basic",
    lexicon: Lexicon | None = None,
    lenient: bool = False,
    vulgar: bool = True,
    after: str | None = None,
) -> Iterator[Verdict]:
    """Yield `check`'s verdict on each word, lazily. The other arguments are read once, at once.

    `words` is whatever `check_column` takes.
    """
    terms = read_terms(
        dice,
        topic,
        minimum=minimum,
        split=split,
        lexicon=lexicon,
        lenient=lenient,
        vulgar=vulgar,
        after=after,
    )
    return map(word_judge(terms, lexicon_or_default(lexicon)), read_words(words))
