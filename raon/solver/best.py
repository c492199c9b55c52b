"""Finding the best words for a roll."""

from raon.errors import whole_number
from raon.hangul import count_matches
from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import Split, split_level
from raon.judge.options import Options
from raon.judge.terms import Terms, read_terms
from raon.lexicon import EVERY_WORD, Index, Lexicon, Offer
from raon.lexicon.entries import UNRATED
from raon.lexicon.pos import NOUN, Pos
from raon.verdict import Verdict, make_verdict


def _familiarity(word: str, index: Index, topics: list[str | None], pos: tuple[str, ...]) -> int:
    """Return how familiar a word is in the best-known sense that fits any of several topics."""
    listings = filter(None, (index.find_as(word, part) for part in pos))
    return min(
        index.familiarity_on(listing, topic)
        for listing in listings
        for topic in topics
        if topic is None or index.fits(listing, topic)
    )


def best_verdicts(
    terms: Terms, limit: int, *, rarest: int = UNRATED, own_only: bool = False
) -> list[Verdict]:
    """Return the best listed words for the dice and topic in `terms`, in `solve`'s order.

    The state of a game plays no part. Vulgar and unoffered words are given only if `terms.vulgar`.
    """
    index, grounds, letters = terms.index, terms.grounds(), terms.dice or ""
    split, minimum, limit = terms.split, terms.minimum, min(limit, EVERY_WORD)
    if minimum > len(letters):
        return []
    if terms.familiarity and not own_only:  # A user's own word is never too rare.
        rarest = min(rarest, terms.familiarity)
    topics: list[str | None] = [name for name in grounds.card_topics if name in index.topics]
    words: list[str] = []
    for topic in topics if grounds.card_topics else [None]:
        offer = Offer(topic, rarest, terms.vulgar, own_only, terms.pos)
        spare = grounds.own_name is not None
        words += index.best_words(letters, split_level(split), minimum, limit + spare, offer)
    counts = {
        word: count_matches(word, letters, split) for word in words if word != grounds.own_name
    }
    best = list(counts)
    if len(topics) > 1:
        familiarity = {word: _familiarity(word, index, topics, terms.pos) for word in best}
        best.sort(key=lambda word: (-counts[word], familiarity[word], len(word), word))
    return [
        make_verdict(word, None, counts[word], letters, split, minimum, grounds)
        for word in best[:limit]
    ]


def solve(
    dice: Dice,
    topic: str | None = None,
    limit: int | None = 10,
    *,
    minimum: int = 2,
    split: Split = "basic",
    lexicon: Lexicon | None = None,
    familiarity: int | None = None,
    vulgar: bool = False,
    pos: Pos = NOUN,
) -> list[Verdict]:
    """Return the best accepted words: highest count, then most familiar, shortest, 가나다 order.

    `limit=None` gives all of them. `familiarity`, from 1 (a child's words) to 6 (all), leaves
    out anything rarer; a word that fits the card only in a rare sense counts as 5. Vulgar words,
    slurs, insults and adult words are left out unless `vulgar` is true. `pos` is "noun", "verb",
    "adjective" or "adverb", a collection of those, or "any".
    """
    options = Options(split=split, vulgar=vulgar, pos=pos)
    terms = read_terms(read_dice(dice), topic, options, minimum=minimum, lexicon=lexicon)
    limit = EVERY_WORD if limit is None else whole_number("limit", limit, 0)
    rarest = (
        UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)
    )
    return best_verdicts(terms, limit, rarest=rarest)
