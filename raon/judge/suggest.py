"""Guessing the word that was meant.

Guesses come in three rounds, and a later round is searched only if more guesses are wanted:

1. What the text certainly stands for: a listed slip (설겆이), or the same keys typed with the
   keyboard set to English (rhdiddl).
2. Words that are one slip away, and the word under a particle (고양이가).
3. Words that are two slips away.

Within a round, the best guess has the least sum of three costs: its mistakes (see mistakes.py), its
rarity, and being off the card.
"""

from raon.hangul.kernel import decompose
from raon.hangul.keyboard import compose, retype
from raon.hangul.particles import without_particles
from raon.judge.mistakes import ANY_KEY, MISTAKES
from raon.lexicon import Index, Listing
from raon.lexicon.entries import UNRATED
from raon.lexicon.near.edits import MAX_KEYS
from raon.lexicon.pos import NOUN, NOUNS_ONLY

# How far each search goes: its budget, and its most edits.
_ONE_SLIP = (ANY_KEY, 3)  # Any one mistake fits this budget, and so do three by ear.
_TWO_SLIPS = (2 * ANY_KEY, 2)

_PARTICLE = 12  # The cost of each particle.
_OFF_THE_CARD = 16
_RARITY = {1: 0, 2: 3, 3: 6, 4: 17, 5: 20}  # The cost of each familiarity.

_FAMILIAR = 3  # The rarest familiarity that `familiar_neighbours` gives.
_FEWEST_KEYS_FOR_TWO_SLIPS = 5  # Shorter text is two slips from hundreds of words.


def suggestions(
    word: str,
    index: Index,
    topics: tuple[str, ...],
    limit: int = 5,
    pos: tuple[str, ...] = NOUNS_ONLY,
) -> tuple[str, ...]:
    """Return the words that clean text may stand for, best first, preferring those on the topics.

    None is the text itself, or a vulgar or unoffered word. An unrated word is given only if the
    lexicon lists the text as a slip for it. Text of more than 63 keystrokes gets no guess.
    """
    if len(word) > MAX_KEYS:
        return ()
    if word.isascii():  # A phone capitalises the first key, and Caps Lock all of them.
        typed = None
        certain = _certain(retype(word), index, pos) or _certain(retype(word.lower()), index, pos)
    else:
        typed = compose(word)
        certain = _certain(typed, index, pos)
    guesses = []
    if certain and certain[0] != word:
        meant, listing = certain
        if listing.vulgar or listing.unoffered:
            return ()  # Any other guess would be wrong.
        guesses.append(meant)
    if typed and max(typed) >= "가":  # Loose letters alone, such as ㅋㅋ, are no attempt at a word.
        if len(guesses) < limit:
            guesses += _near(typed, index, topics, pos, _ONE_SLIP, {word, *guesses})
        if len(guesses) < limit and len(decompose(typed, "keys")) >= _FEWEST_KEYS_FOR_TWO_SLIPS:
            guesses += _near(typed, index, topics, pos, _TWO_SLIPS, {word, *guesses})
    return tuple(guesses[:limit])


def familiar_neighbours(
    word: str,
    index: Index,
    topics: tuple[str, ...],
    limit: int = 5,
    pos: tuple[str, ...] = NOUNS_ONLY,
    rarest: int = _FAMILIAR,
) -> tuple[str, ...]:
    """Return the familiar words that are one slip from a rare one, best first: 다음 for 당므.

    `rarest` can ask for still more familiar words, so that the judge would accept each one.
    """
    return tuple(_near(word, index, topics, pos, _ONE_SLIP, {word}, min(rarest, _FAMILIAR))[:limit])


def suggest(word: str, index: Index, topics: tuple[str, ...]) -> str | None:
    """Return the first of `suggestions`, or None."""
    return next(iter(suggestions(word, index, topics, 1)), None)


def _certain(typed: str, index: Index, pos: tuple[str, ...]) -> tuple[str, Listing] | None:
    """Return the word that the lexicon corrects the text to, or the text if it is a rated word."""
    corrected = index.misspellings.get(typed) or index.spellings.get(typed)
    for part in pos:
        listing = index.find_as(corrected or typed, part)
        if listing and (corrected or listing.familiarity < UNRATED):
            return corrected or typed, listing
    return None


def _near(
    typed: str,
    index: Index,
    topics: tuple[str, ...],
    pos: tuple[str, ...],
    reach: tuple[int, int],
    seen: set[str],
    rarest: int = UNRATED - 1,
) -> list[str]:
    """Return the words within reach of some text that may be offered, best first.

    Words in `seen` are left out, and the words returned are added to it.
    """
    budget, most_edits = reach
    ranked = []
    for part in pos:
        costs = index.words_near(typed, part, MISTAKES, budget, most_edits)
        if part == NOUN and reach is _ONE_SLIP:
            for stem, count in without_particles(typed):
                costs[stem] = min(_PARTICLE * count, costs.get(stem, _PARTICLE * count))
        for guess, cost in costs.items():
            listing = index.find_as(guess, part)
            if not listing or listing.familiarity > rarest or listing.vulgar or listing.unoffered:
                continue
            total = cost + _RARITY[listing.familiarity]
            if topics and _is_off_the_card(listing, index, topics):
                total += _OFF_THE_CARD
            ranked.append((total, cost, guess))
    ranked.sort()
    guesses = []
    for _, _, guess in ranked:
        if guess not in seen:  # A word may be listed as two parts of speech.
            seen.add(guess)
            guesses.append(guess)
    return guesses


def _is_off_the_card(listing: Listing, index: Index, topics: tuple[str, ...]) -> bool:
    return not any(index.fits(listing, topic) for topic in topics)
