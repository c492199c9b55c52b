"""Word chains (끝말잇기): which syllables may follow a word."""

from raon.errors import RaonError, quote
from raon.hangul.letters import is_syllable, put_together, take_apart
from raon.hangul.words import clean

# 두음 법칙: at the start of a word these initials, before these vowels, become another.
_AT_THE_START = {
    **{("ㄴ", vowel): "ㅇ" for vowel in "ㅕㅛㅠㅣ"},
    **{("ㄹ", vowel): "ㅇ" for vowel in "ㅑㅕㅖㅛㅠㅣ"},
    **{("ㄹ", vowel): "ㄴ" for vowel in "ㅏㅐㅗㅚㅜㅡ"},
}


def read_after(after: object) -> str:
    """Return the word that a caller says came before, cleaned."""
    word = clean(after) if isinstance(after, str) else ""
    if not is_syllable(word[-1:]):
        raise RaonError(
            f"after must end in a whole Hangul syllable, not {quote(after)}",
            f"앞 낱말(after)은 온전한 한글 글자로 끝나야 해요: {quote(after)}",
        )
    return word


def linking_syllables(after: str) -> str:
    """Return the one or two syllables that the next word may start with: 기력 gives 력 and 역."""
    initial, medial, final = take_apart(after[-1])
    changed = _AT_THE_START.get((initial, medial))
    return after[-1] + (put_together(changed, medial, final) if changed else "")
