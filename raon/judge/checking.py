"""`check` and `check_many`."""

from collections.abc import Callable, Iterator
from functools import partial

from raon.hangul.dice import Dice
from raon.judge.columns.sources import Words, read_words, shared_by_all
from raon.judge.kernel import has_twin, prepare
from raon.judge.options import USUAL_MINIMUM, Options, Unpack, takes_options
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms, read_terms
from raon.lexicon import Lexicon, lexicon_or_default
from raon.verdict import Verdict


@has_twin()
def check(
    word: str,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = USUAL_MINIMUM,
    lexicon: Lexicon | None = None,
    after: str | None = None,
    **options: Unpack[Options],
) -> Verdict:
    """Judge a word: is it a noun, does it match `minimum` dice letters, does it fit the topic?

    `lenient` also accepts everyday spellings, well-known names and pattern compounds.
    `vulgar=False` refuses vulgar words. `pos="any"` lets verbs, adjectives and adverbs count, and
    `familiarity=3` refuses words that an adult may not know. In a word chain, `after` is the word
    before.

    A word that does not count gives a verdict with a `reason`, and never an exception. Bad dice
    raise DiceError, and an unknown topic raises TopicError.
    """
    terms = read_terms(dice, topic, options, minimum=minimum, lexicon=lexicon, after=after)
    return judge_word(word, terms)


def word_judge(terms: Terms, lexicon: Lexicon) -> Callable[[object], Verdict]:
    """Return the quickest function that judges one word, on terms from `read_terms`."""
    return prepare(
        partial(judge_word, terms=terms, grounds=terms.grounds()),
        check,
        dice=terms.dice,
        topic=terms.topic,
        minimum=terms.minimum,
        lexicon=lexicon,
        after=terms.after,
        **terms.changed_options(),
    )


@takes_options
def check_many(
    words: Words,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = USUAL_MINIMUM,
    lexicon: Lexicon | None = None,
    after: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Verdict]:
    """Yield `check`'s verdict on each word, lazily.

    The other arguments are checked once, when `check_many` is called.

    `words` is whatever `check_column` takes.
    """
    dice, topic = shared_by_all(dice, topic)
    terms = read_terms(dice, topic, options, minimum=minimum, lexicon=lexicon, after=after)
    return map(word_judge(terms, lexicon_or_default(lexicon)), read_words(words))
