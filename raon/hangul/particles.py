"""Korean particles that change with the sound before them."""

from raon.hangul.letters import CONSONANTS, is_syllable, take_apart

_AFTER_VOWEL = {"은": "는", "이": "가", "을": "를", "과": "와"}


def attach(word: str, particle: str) -> str:
    """Add 은, 이, 을 or 과 in the form that the word's last sound asks for: 사과는, 수박은."""
    last, other = word[-1:], _AFTER_VOWEL[particle]
    if is_syllable(last):
        closed = bool(take_apart(last)[2])
    elif last and last in CONSONANTS + "0123456789":
        closed = last not in "2459"  # 이, 사, 오, 구. Every consonant's name has a final.
    else:
        return f"{word}{particle}({other})"
    return word + (particle if closed else other)
