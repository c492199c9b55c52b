"""Korean particles that change with the sound before them."""

import unicodedata

from raon.errors import RaonError, quote
from raon.hangul.arguments import read_text
from raon.hangul.blocks import last_character
from raon.hangul.letters import CONSONANTS, is_syllable, take_apart

# The form after a final, and the form after a vowel. 야 alone is the one that calls someone.
_PAIRS = (
    "은/는 이/가 을/를 과/와 아/야 으로/로 이에요/예요 이었다/였다 이었어/였어 이었어요/였어요 "
    "이었습니다/였습니다 률/율"
).split()
_PAIRS += [f"과{rest}/와{rest}" for rest in "는 도 의".split()]
_PAIRS += [f"으로{rest}/로{rest}" for rest in "는 도 만 의 서 서는 서의 써 부터".split()]
_PAIRS += [
    f"이{rest}/{rest}"
    for rest in (
        "고 나 나마 니까 다 든 든가 든지 라 라고 라는 라도 라면 라서 라야 란 랑 랑은 며 면 시여 야 "
        "야말로 여 요 자 지만"
    ).split()
]
_FORMS = {form: pair.split("/") for pair in reversed(_PAIRS) for form in pair.split("/")}

# These have one form, whatever follows them: 에, 에서, 에게는.
_UNCHANGING = (
    *"같이 까지 께 대로 더러 도 마다 마저 만 밖에 보다".split(),
    *"부터 뿐 에 의 입니 조차 처럼 하고 한테".split(),
)

# The one final after which a particle takes the form that it has after a vowel: 서울로, 환율.
_LIKE_A_VOWEL = {"으": "ㄹ", "률": "ㄴ"}

_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))


def _last_final(word: str) -> str | None:
    """Return the final that the word ends in when read out: empty if none, None if unknown."""
    last = last_character(word)
    last = _DIGITS.get(last, last)
    if is_syllable(last):
        return take_apart(last)[2]
    return last if last and last in CONSONANTS else None  # 니은, 리을: a name ends in its letter.


def attach(word: str, particle: str) -> str:
    """Add a particle in the form that the word's last sound asks for: 사과는, 수박은, 서울로.

    Either form may be given, and one that never changes, such as 의, is added as it is. A digit or
    a lone consonant is read out in Korean. After anything else both forms are written: Tom은(는).
    A particle that is not known raises RaonError.
    """
    word, particle = read_text(word), unicodedata.normalize("NFC", read_text(particle))
    if particle.startswith(_UNCHANGING):
        return word + particle
    if particle not in _FORMS:
        raise RaonError(
            f"{quote(particle)} is not a particle that raon knows; give one form, such as 은 or 로",
            f"모르는 조사예요: {quote(particle)}. '은'이나 '로'처럼 한 가지 꼴만 써 주세요",
        )
    after_final, after_vowel = _FORMS[particle]
    final = _last_final(word)
    if final is None:
        return f"{word}{after_final}({after_vowel})"
    if final in ("", _LIKE_A_VOWEL.get(after_final[0])):
        return word + after_vowel
    return word + after_final
