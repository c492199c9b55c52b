"""Cleaning a typed word, and checking that it is whole syllables, before it is looked up."""

import re
import unicodedata

MAX_WORD = 200

# Unicode's Default_Ignorable_Code_Point, which `unicodedata` does not offer.
_IGNORABLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_SYLLABLES = re.compile("[가-힣]+")


def without_ignorables(text: str) -> str:
    """Remove the default-ignorable characters, such as joiners and the Hangul fillers."""
    return re.sub(f"[{_IGNORABLE}]+", "", text)


def clean(word: str) -> str:
    """Return the word in NFC, without white space or default-ignorable characters."""
    if type(word) is str and is_word(word):
        return word
    word = re.sub(f"[\\s{_IGNORABLE}]+", "", word)
    # NFC takes quadratic time on a long run of accents. It joins at most four characters into one,
    # so text over this length would still be too long for a word, and is left as it is.
    return unicodedata.normalize("NFC", word) if len(word) <= 4 * MAX_WORD else word


def is_word(text: str) -> bool:
    """Say whether text is wholly modern syllables, and not too many of them."""
    return len(text) <= MAX_WORD and _SYLLABLES.fullmatch(text) is not None
