"""Guessing the word that was meant."""

from collections.abc import Iterator

from raon.hangul import decompose
from raon.hangul.keyboard import compose, retype
from raon.hangul.letters import INITIALS, VOWELS, is_syllable, neighbours, put_together
from raon.hangul.words import is_word
from raon.lexicon.format import UNRATED, VULGAR, Tables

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


def suggest(word: str, tables: Tables, fits: bytes | None) -> str | None:
    """Guess at a word that the lexicon lacks, preferring a label that `fits`. Never vulgar."""
    find, flags = tables.trie.get, tables.flags
    if not 0 < len(word) <= 5 * _LONGEST:
        return None
    # A phone capitalises the first key, and Caps Lock all of them.
    typed = [retype(word), retype(word.lower())] if word.isascii() else [compose(word)]
    for spelling in filter(is_word, typed):
        meant = tables.misspellings.get(spelling, spelling)
        if (word_id := find(meant)) is not None:
            return None if flags[word_id] & VULGAR else meant

    loose = [character for character in typed[0] if not is_syllable(character)]
    if word.isascii() or len(typed[0]) > _LONGEST or len(loose) > 1:
        return None
    if loose and not ("ㄱ" <= loose[0] <= "ㅣ" and len(typed[0]) > 1):
        return None
    found = [
        (
            fits is not None and not fits[tables.labels[word_id]],
            flags[word_id] == UNRATED,
            not _confusable(typed[0], neighbour),
            flags[word_id],
            neighbour,
        )
        for neighbour in _one_letter_away(typed[0])
        if (word_id := find(neighbour)) is not None and not flags[word_id] & VULGAR
    ]
    return min(found)[-1] if found else None
