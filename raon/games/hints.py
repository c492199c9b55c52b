"""Words that could still be said: for hints, for the bots, and for "words missed"."""

from collections.abc import Iterator
from itertools import islice

from raon.judge.grounds import Finding
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Lexicon
from raon.solver import solve
from raon.verdict import Reason, Verdict

_MISSED_PER_CARD = 3
_MISSED_MINIMUM = 2  # A word of one dice letter is no loss, even where it may be said.
_MISSED_FAMILIARITY = 3  # Nor is a word that few adults know.


def _unsaid(
    terms: Terms, lexicon: Lexicon, letters: str, familiarity: int | None
) -> Iterator[Verdict]:
    """Yield the card's best words for some letters, solving for more only as they are wanted."""
    if terms.topic is not None and terms.topic not in terms.index.topics:
        return
    seen = 0
    limit = 2 if terms.to_reach else 8  # With tokens to beat, even the best word is often too low.
    while True:
        found = solve(
            letters,
            terms.topic,
            limit,
            minimum=terms.minimum,
            split=terms.split,
            lexicon=lexicon,
            familiarity=familiarity,
        )
        yield from (verdict for verdict in found[seen:] if verdict.word not in terms.said)
        if len(found) < limit:
            return
        seen, limit = limit, limit * 4


def acceptable_words(
    terms: Terms, lexicon: Lexicon, letters: str, familiarity: int | None
) -> Iterator[str]:
    """Yield words that these terms accept, best first for `letters`, until one is too low."""
    terms = terms._replace(finding=Finding())  # The solver has asked the lexicon already.
    for candidate in _unsaid(terms, lexicon, letters, familiarity):
        verdict = judge_word(candidate.word, terms)
        if verdict.reason is Reason.NOT_HIGHER:
            return
        if verdict.ok:
            yield verdict.word


def missed_words(terms: Terms, lexicon: Lexicon, dice: str) -> list[Verdict]:
    """Return the few best familiar words that nobody said, whatever tokens are down."""
    terms = terms._replace(minimum=_MISSED_MINIMUM)
    return list(islice(_unsaid(terms, lexicon, dice, _MISSED_FAMILIARITY), _MISSED_PER_CARD))
