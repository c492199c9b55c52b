"""Words that could still be said: for hints, for the bots, and for "words missed"."""

from collections.abc import Iterator
from itertools import islice

from raon.judge.grounds import Finding
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Index
from raon.lexicon.entries import UNRATED
from raon.solver.best import best_verdicts
from raon.verdict import Reason, Verdict

_MISSED_PER_CARD = 3
_MISSED_MINIMUM = 2  # Never list a word of one dice letter as missed, even if it is allowed.


def is_own(word: str, index: Index, pos: tuple[str, ...]) -> bool:
    """Return True if a user added the word to the lexicon, as one of these parts of speech."""
    return index.has_own_words() and any(
        listing.own for part in pos if (listing := index.find_as(word, part))
    )


def _unsaid(terms: Terms, rarest: int, own: bool) -> Iterator[Verdict]:
    """Yield words not yet said, best first: the user's own words if `own`, or else the others.

    The solver is asked for a few words at first, and for more only if the caller reads on.
    """
    seen = 0
    limit = 2 if terms.to_reach else 8  # With a pile or bid to beat, callers often stop at once.
    while True:
        found = best_verdicts(terms, limit, rarest=rarest, own_only=own)
        for verdict in found[seen:]:
            is_wanted = is_own(verdict.word, terms.index, terms.pos) == own
            if is_wanted and verdict.word not in terms.said:
                yield verdict
        if len(found) < limit:
            return
        seen, limit = limit, limit * 4


def _runs(terms: Terms, letters: str, familiarity: int) -> Iterator[Iterator[Verdict]]:
    """Yield iterators, each best first: any words of the user's, however rare, then the rest."""
    terms = terms._replace(dice="".join(dict.fromkeys(letters)), vulgar=False)
    if terms.index.has_own_words():
        covers = (*terms.covers, terms.topic) if terms.covers and terms.topic else ()
        yield _unsaid(terms._replace(covers=covers), UNRATED, own=True)
    # A class's list, used alone, has no words of familiarity 1, and must still give some.
    rarest = max(familiarity, terms.index.easiest_familiarity())
    yield _unsaid(terms, min(rarest, terms.familiarity or UNRATED), own=False)


def acceptable_words(terms: Terms, letters: str, familiarity: int) -> Iterator[str]:
    """Yield words that these terms accept, those that match most of `letters` first."""
    solved = terms._replace(finding=Finding())  # The solver has asked the lexicon already.
    grounds = solved.grounds()
    for run in _runs(terms, letters, familiarity):
        for candidate in run:
            verdict = judge_word(candidate.word, solved, grounds)
            if verdict.reason is Reason.NOT_HIGHER:
                break
            if verdict.ok:
                yield verdict.word


def missed_words(terms: Terms, dice: str, familiarity: int) -> list[Verdict]:
    """Return the few best familiar words that nobody said, ignoring the piles and bids."""
    runs = _runs(terms._replace(minimum=_MISSED_MINIMUM), dice, familiarity)
    return list(islice((verdict for run in runs for verdict in run), _MISSED_PER_CARD))
