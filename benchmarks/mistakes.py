"""Seeded mistakes of four kinds, for measuring suggestions. They share no table with raon's."""

import random
from collections.abc import Callable
from itertools import pairwise

import raon

_ROWS = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_PLACES = {key: (x + y / 2, y) for y, row in enumerate(_ROWS) for x, key in enumerate(row)}
_PLACES |= {up: _PLACES[key] for key, up in zip("ㅂㅈㄷㄱㅅㅐㅔ", "ㅃㅉㄸㄲㅆㅒㅖ", strict=True)}
_KEYS = "".join(_ROWS)


def keys_of(text: str) -> str:
    """Return the keystrokes that type some text."""
    return raon.decompose(text, "keys")


def _key_near(key: str, chance: random.Random) -> str:
    x, y = _PLACES[key]
    return chance.choice(
        [k for k in _KEYS if abs(_PLACES[k][0] - x) <= 1 and abs(_PLACES[k][1] - y) <= 1]
    )


def _any_key(key: str, chance: random.Random) -> str:
    return chance.choice(_KEYS)


# How a stray key is chosen, given the key that was aimed at.
AIMS = {"a neighbouring key": _key_near, "any key": _any_key}
Aim = Callable[[str, random.Random], str]


def slip(keys: str, aim: Aim, chance: random.Random) -> str:
    """Return keystrokes with one key wrong, missed, added or swapped."""
    while True:
        at = chance.randrange(len(keys))
        before, key, after, stray = keys[:at], keys[at], keys[at + 1 :], aim(keys[at], chance)
        added = chance.choice([key + stray, stray + key])
        swapped = after[:1] + key + after[1:]
        typed = before + chance.choice([stray + after, after, added + after, swapped])
        if typed != keys:
            return typed


def _table(text: str) -> dict[str, str]:
    return {letter: group[-1] for group in text.split() for letter in group[:-1]}


_UNRELEASED = _table("ㄲㅋㄳㄺㄱ ㅅㅆㅈㅊㅌㅎㄷ ㅍㅄㄿㅂ ㄵㄶㄴ ㄼㄽㄾㅀㄹ ㄻㅁ")
_TENSE = _table("ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ")
_NASAL = _table("ㄱㅇ ㄷㄴ ㅂㅁ")
_ASPIRATED = _table("ㄱㅋ ㄷㅌ ㅂㅍ")


def _at_boundary(final: str, initial: str, vowel: str) -> tuple[str, str]:
    """Return how a final and the next initial are said."""
    if initial == "ㅇ" and final not in ("", "ㅇ", "ㅎ", "ㄶ", "ㅀ"):
        *kept, moved = keys_of(final)
        return "".join(kept), _table("ㄷㅈ ㅌㅊ").get(moved, moved) if vowel == "ㅣ" else moved
    final = _UNRELEASED.get(final, final)
    if final in _ASPIRATED and initial == "ㅎ":
        return "", _ASPIRATED[final]
    if {final, initial} == {"ㄴ", "ㄹ"}:
        return "ㄹ", "ㄹ"
    if initial == "ㄹ" and final not in ("", "ㄹ"):
        initial = "ㄴ"
    if final in _NASAL:
        return (
            (_NASAL[final], initial) if initial in "ㄴㅁ" else (final, _TENSE.get(initial, initial))
        )
    return final, initial


def as_pronounced(word: str) -> str:
    """Return a word spelled by the main rules of standard pronunciation: 국물 gives 궁물."""
    letters = [list(syllable) for syllable in raon.syllables(word)]
    for first, second in pairwise(letters):
        first[2], second[0] = _at_boundary(first[2], second[0], second[1])
    letters[-1][2] = _UNRELEASED.get(letters[-1][2], letters[-1][2])
    return raon.compose([raon.Syllable(*each) for each in letters])
