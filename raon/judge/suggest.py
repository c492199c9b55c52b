"""Guessing the word that was meant."""

from collections.abc import Iterator

from raon.hangul import decompose
from raon.hangul.keyboard import compose, retype
from raon.hangul.letters import INITIALS, VOWELS, is_syllable, neighbours, put_together
from raon.hangul.words import is_word
from raon.lexicon import Index
from raon.lexicon.entries import UNRATED

_LONGEST = 12  # Beyond this many syllables a near miss is a coincidence.
_ALIKE = "ㅐㅔ ㅒㅖ ㅔㅖ ㅙㅚ ㅙㅞ ㅚㅞ ㅢㅣ ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ".split()
_CONFUSED = {*_ALIKE, *(pair[::-1] for pair in _ALIKE)}


def _one_letter_away(word: str) -> Iterator[str]:
    for at, character in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        if is_syllable(character):
            yield from [before + changed + after for changed in neighbours(character)]
        else:  # A loose letter is one too many, or lacks its partner.
            yield before + after
            if character in INITIALS:
                yield from (before + put_together(character, vowel) + after for vowel in VOWELS)
            else:
                yield from (compose(before + initial + character + after) for initial in INITIALS)


def _confusable(word: str, other: str) -> bool:
    return not _CONFUSED.isdisjoint(map(str.__add__, decompose(word), decompose(other)))


def suggest(word: str, index: Index, topic: str | None) -> str | None:
    """Guess at a word that the lexicon lacks, preferring one that fits the topic. Never vulgar."""
    if not 0 < len(word) <= 5 * _LONGEST:
        return None
    # A phone capitalises the first key, and Caps Lock all of them.
    typed = [retype(word), retype(word.lower())] if word.isascii() else [compose(word)]
    for spelling in filter(is_word, typed):
        meant = index.misspellings.get(spelling, spelling)
        if (listing := index.find(meant)) is not None:
            return None if listing.vulgar else meant

    loose = [character for character in typed[0] if not is_syllable(character)]
    if word.isascii() or len(typed[0]) > _LONGEST or len(loose) > 1:
        return None
    if loose and not ("ㄱ" <= loose[0] <= "ㅣ" and len(typed[0]) > 1):
        return None
    found = [
        (
            topic not in listing.topics,
            listing.familiarity == UNRATED,
            not _confusable(typed[0], neighbour),
            listing.familiarity,
            neighbour,
        )
        for neighbour in _one_letter_away(typed[0])
        if (listing := index.find(neighbour)) is not None and not listing.vulgar
    ]
    return min(found)[-1] if found else None
