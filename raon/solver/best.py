"""Finding the best words for a roll."""

from raon.errors import whole_number
from raon.hangul import count_matches
from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import split_level
from raon.judge.terms import read_terms
from raon.lexicon import Lexicon
from raon.lexicon.entries import UNRATED
from raon.verdict import Verdict, make_verdict


def solve(
    dice: Dice,
    topic: str | None = None,
    limit: int | None = 10,
    *,
    minimum: int = 2,
    split: str = "basic",
    lexicon: Lexicon | None = None,
    familiarity: int | None = None,
    vulgar: bool = False,
) -> list[Verdict]:
    """Return the best accepted words: highest count, then most familiar, shortest, 가나다 order.

    `limit=None` gives all of them. `familiarity`, from 1 (a child's words) to 6 (all), leaves
    out anything rarer. Vulgar words and slurs are left out unless `vulgar` is true.
    """
    letters = read_dice(dice)
    terms = read_terms(None, topic, minimum, split, lexicon)
    index, grounds = terms.index, terms.grounds()
    limit = len(index) if limit is None else min(whole_number("limit", limit, 0), len(index))
    rarest = (
        UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)
    )
    if minimum > len(letters):
        return []
    own_names = terms.own_names()
    words = index.best_words(
        letters,
        split_level(split),
        topic=terms.topic,
        minimum=minimum,
        limit=limit + len(own_names),
        rarest=rarest,
        vulgar=bool(vulgar),
    )
    answers = [word for word in words if word not in own_names][:limit]
    return [
        make_verdict(word, None, count_matches(word, letters, split), letters, split, grounds)
        for word in answers
    ]
