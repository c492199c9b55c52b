"""Word chains (끝말잇기): which syllables may follow a word."""

from raon.errors import RaonError, quote
from raon.hangul.letters import is_syllable, put_together, take_apart
from raon.hangul.words import clean

# 두음 법칙: at the start of a word, each of these syllables becomes another, whatever its final.
# So 력 becomes 역, and 락 becomes 낙.
AT_THE_START = dict(
    zip("녀뇨뉴니랴려례료류리라래로뢰루르", "여요유이야여예요유이나내노뇌누느", strict=True)
)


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
    changed = AT_THE_START.get(put_together(initial, medial))
    return after[-1] + (put_together(*take_apart(changed)[:2], final) if changed else "")
