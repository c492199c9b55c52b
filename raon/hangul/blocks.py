"""Questions about text as whole syllables, and the public tuples of letters."""

import re
import unicodedata

from raon.hangul import letters
from raon.hangul.arguments import read_text
from raon.hangul.kernel import initials, syllables
from raon.hangul.syllable import Syllable

__all__ = [
    "FINALS",
    "INITIALS",
    "MEDIALS",
    "Syllable",
    "has_final",
    "initials",
    "is_hangul",
    "syllables",
]

# These are tuples, because `"" in letters` and `"ㄱㄲ" in letters` would be true of a string.
INITIALS = tuple(letters.INITIALS)
MEDIALS = tuple(letters.VOWELS)
FINALS = letters.FINALS

_HANGUL = re.compile(f"[가-힣ㄱ-ㅣ{''.join(map(chr, letters.CONJOINING))}]+")


def has_final(text: str) -> bool:
    """Say whether the text ends in a syllable that has a final (받침)."""
    last = unicodedata.normalize("NFC", read_text(text)[-3:])[-1:]  # In NFD it is up to three.
    return any(syllable.final for syllable in syllables(last))


def is_hangul(text: str) -> bool:
    """Say whether the text is wholly modern syllables and letters. A space is neither.

    Empty text is not Hangul.
    """
    return _HANGUL.fullmatch(read_text(text)) is not None
