"""What a typed word must look like before anyone looks it up."""

import re
import unicodedata

MAX_WORD = 200

_INVISIBLE = re.compile("[\\s\u00ad\u180e\u200b-\u200f\u2060-\u2064\ufeff]+")
_SYLLABLES = re.compile("[가-힣]+")


def clean(word: str) -> str:
    """Return the word in NFC, without white space or zero-width characters."""
    word = _INVISIBLE.sub("", word)
    # NFC joins at most four characters into one, and is quadratic on a heap of accents.
    return unicodedata.normalize("NFC", word) if len(word) <= 4 * MAX_WORD else word


def is_word(text: str) -> bool:
    """Say whether text is wholly modern syllables, and not too many of them."""
    return len(text) <= MAX_WORD and _SYLLABLES.fullmatch(text) is not None
