"""Typing on a two-set (두벌식) keyboard."""

import re

from raon.hangul.blocks import whole_syllables
from raon.hangul.letters import CONSONANTS, FINALS, INITIALS, TWO_KEYS, VOWELS, put_together

_JOINED = {keys: letter for letter, keys in TWO_KEYS.items()}
_CLUSTERS = {letter: keys for letter, keys in TWO_KEYS.items() if letter in CONSONANTS}
_MEDIAL = "|".join([*(keys for keys in _JOINED if keys[0] in VOWELS), f"[{VOWELS}]"])
_FINAL = "|".join([*_CLUSTERS.values(), f"[{''.join(FINALS)}]"])

# A consonant before a vowel always starts the next syllable, even out of a cluster.
_CLUSTER_BEFORE_VOWEL = re.compile(f"[{''.join(_CLUSTERS)}](?=[{VOWELS}])")
_TYPED = re.compile(f"([{INITIALS}])({_MEDIAL})(?:({_FINAL})(?![{VOWELS}]))?|({_MEDIAL})")

_UNSHIFTED = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_LAYOUT = str.maketrans(
    _UNSHIFTED
    | {key.upper(): letter for key, letter in _UNSHIFTED.items()}
    | dict(zip("QWERTOP", "ㅃㅉㄸㄲㅆㅒㅖ", strict=True))
)


def _syllable(typed: re.Match[str]) -> str:
    initial, medial, final, lone_vowel = (_JOINED.get(keys, keys) for keys in typed.groups(""))
    return lone_vowel or put_together(initial, medial, final)


def compose(text: str) -> str:
    """Join letters into syllables as a two-set keyboard would.

    This undoes `decompose` at the levels "none" and "keys". Other characters pass through.
    """
    text = _CLUSTER_BEFORE_VOWEL.sub(lambda found: _CLUSTERS[found[0]], whole_syllables(text))
    return _TYPED.sub(_syllable, text)


def retype(text: str) -> str:
    """Return what these keys would have written had the keyboard been set to Korean."""
    return compose(text.translate(_LAYOUT))
