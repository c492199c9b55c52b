"""Typing on a two-set (두벌식) keyboard."""

from raon.hangul.arguments import read_text
from raon.hangul.kernel import compose

__all__ = ["compose", "retype"]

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


def retype(text: str) -> str:
    """Return what these keys would have written had the keyboard been set to Korean."""
    return compose(read_text(text).translate(_LAYOUT))
