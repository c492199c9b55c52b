"""Guessing the word that was meant.

Guesses come in three rounds, and a later round is searched only if more guesses are wanted:

1. What the text certainly stands for: a listed slip (설겆이), or the same keys typed with the
   keyboard set to English (rhdiddl).
2. Words that are one slip away, and the word under a particle (고양이가).
3. Words that are two slips away.

Within a round, guesses are ranked by the sum of three costs, lowest first: the typing mistakes (see
mistakes.py), the word's rarity, and a penalty if the word does not fit the card.
"""

from raon.hangul.kernel import decompose
from raon.hangul.keyboard import compose, retype
from raon.hangul.particles import without_particles
from raon.judge.mistakes import ANY_KEY, MISTAKES
from raon.lexicon import Index, Listing
from raon.lexicon.entries import UNRATED
from raon.lexicon.near.edits import MAX_KEYS
from raon.lexicon.pos import NOUN, NOUNS_ONLY

# The limits of each search: the highest total cost of its mistakes, and how many there may be.
_ONE_SLIP = (ANY_KEY, 3)  # Enough for any one mistake, or for three of SAME_SOUND.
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

    The result never holds the text itself, or a vulgar or unoffered word. It holds an unrated word
    only if the lexicon lists the text as a misspelling or an everyday spelling of that word. Text
    of more than 63 keystrokes gets no guess.
    """
    if len(word) > MAX_KEYS:
        return ()
    is_english = word.isascii()
    typed = retype(word) if is_english else compose(word)
    meant, listing = _certain(typed, word, index, pos)
    if is_english and not listing:  # A phone capitalises the first key, and Caps Lock all of them.
        meant, listing = _certain(retype(word.lower()), word, index, pos)
    if listing and (listing.vulgar or listing.unoffered):
        return ()  # Any other guess would be wrong.
    guesses = [meant] if listing else []
    # Loose letters alone, such as ㅋㅋ, are no attempt at a word.
    if not is_english and (typed >= "가" or max(typed) >= "가"):
        if len(guesses) < limit:
            _add_near(guesses, typed, index, topics, pos, _ONE_SLIP)
        if len(guesses) < limit and len(decompose(typed, "keys")) >= _FEWEST_KEYS_FOR_TWO_SLIPS:
            _add_near(guesses, typed, index, topics, pos, _TWO_SLIPS)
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

    A caller with a stricter familiarity limit passes it as `rarest`, so that no word is suggested
    which would itself be refused as `too_rare`.
    """
    guesses: list[str] = []
    _add_near(guesses, word, index, topics, pos, _ONE_SLIP, min(rarest, _FAMILIAR))
    return tuple(guesses[:limit])


def _certain(
    typed: str, word: str, index: Index, pos: tuple[str, ...]
) -> tuple[str, Listing | None]:
    """Return the word that was certainly meant and its listing, which is None if there is none.

    `word` is what the user gave (rhdiddl), and `typed` is the same keys as Hangul (고양이). The
    word meant is the lexicon's correction of `typed` (설거지 for 설겆이), or else `typed` itself if
    it differs from `word` and is a rated word.
    """
    corrected = index.misspellings.get(typed) or index.spellings.get(typed)
    meant = corrected or typed
    for part in pos if meant != word else ():
        listing = index.find_as(meant, part)
        if listing and (corrected or listing.familiarity < UNRATED):
            return meant, listing
    return meant, None


def _add_near(
    guesses: list[str],
    typed: str,
    index: Index,
    topics: tuple[str, ...],
    pos: tuple[str, ...],
    reach: tuple[int, int],
    rarest: int = UNRATED - 1,
) -> None:
    """Append the words near `typed` to `guesses`, best first, leaving out those already there.

    `reach` is `_ONE_SLIP` or `_TWO_SLIPS`.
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
    for _, _, guess in ranked:
        if guess != typed and guess not in guesses:
            guesses.append(guess)


def _is_off_the_card(listing: Listing, index: Index, topics: tuple[str, ...]) -> bool:
    return not any(index.fits(listing, topic) for topic in topics)
