"""Text as whole syllables."""

import re
import unicodedata
from typing import NamedTuple

from raon.hangul.letters import CONJOINING, is_syllable, take_apart

_DECOMPOSED = re.compile("[가-힣]?[\u1100-\u11ff]+")


class Syllable(NamedTuple):
    """One syllable's letters as written. `final` is empty when there is none."""

    initial: str
    medial: str
    final: str


def whole_syllables(text: str) -> str:
    """Compose NFD Hangul, and leave every other script exactly as it is."""
    return _DECOMPOSED.sub(
        lambda run: unicodedata.normalize("NFC", run[0]).translate(CONJOINING), text
    )


def syllables(text: str) -> list[Syllable]:
    """Return the letters of each syllable. Other characters are left out."""
    return [Syllable(*take_apart(c)) for c in whole_syllables(text) if is_syllable(c)]


def initials(text: str) -> str:
    """Replace each syllable with its initial (초성). Other characters pass through."""
    return "".join([take_apart(c)[0] if is_syllable(c) else c for c in whole_syllables(text)])
