"""One syllable as its three letters."""

from collections import namedtuple

from raon.errors import RaonError, WrongType, quote
from raon.hangul.arguments import read_text
from raon.hangul.letters import CONJOINING, FINALS, INITIALS, VOWELS, put_together, take_apart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple as _Letters
else:  # The same tuple at run time, without importing `typing`, which is slow.
    _Letters = namedtuple("_Letters", "initial medial final")


class Syllable(_Letters):
    """One syllable's letters as written. `final` is empty when there is none."""

    initial: str
    medial: str
    final: str

    if not TYPE_CHECKING:  # type: ignore[misc]
        __slots__ = ()


def syllable_of(character: str) -> Syllable:
    """Return the letters of one whole syllable."""
    return Syllable(*take_apart(character))


def join_syllables(given: object) -> str:
    """Write a `Syllable`, or a list of them, as text. A plain tuple of three letters will do."""
    return "".join(map(_write, given)) if isinstance(given, list) else _write(given)


def _write(given: object) -> str:
    if not (isinstance(given, tuple) and len(given) == 3):
        raise WrongType(
            f"expected a string, a Syllable or a list of Syllables, not {quote(given)}",
            f"문자열이나 Syllable, 또는 Syllable의 목록이어야 해요: {quote(given)}",
        )
    initial, medial, final = (read_text(letter).translate(CONJOINING) for letter in given)
    if initial in tuple(INITIALS) and medial in tuple(VOWELS) and final in FINALS:
        return put_together(initial, medial, final)
    raise RaonError(
        f"{quote(given)} is not an initial, a medial and a final",
        f"초성, 중성, 종성이 아니어서 글자를 만들 수 없어요: {quote(given)}",
    )
