"""Text as whole syllables."""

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
    "last_character",
    "syllables",
]

# Public, and so tuples: "" and "ㄱㄲ" are `in` a string of letters.
INITIALS = tuple(letters.INITIALS)
MEDIALS = tuple(letters.VOWELS)
FINALS = letters.FINALS

_HANGUL = re.compile(f"[가-힣ㄱ-ㅣ{''.join(map(chr, letters.CONJOINING))}]+")


def last_character(text: str) -> str:
    """Return the last character, if any. An NFD syllable is up to three, and comes back as one."""
    return unicodedata.normalize("NFC", text[-3:])[-1:]


def has_final(text: str) -> bool:
    """Say whether the text ends in a syllable that has a final (받침)."""
    return any(syllable.final for syllable in syllables(last_character(read_text(text))))


def is_hangul(text: str) -> bool:
    """Say whether the text is wholly modern syllables and letters. A space is neither.

    Empty text is not Hangul.
    """
    return _HANGUL.fullmatch(read_text(text)) is not None
