"""Chooses between the C and the Python versions of the functions on letters."""

from raon._kernel import compiled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from raon.hangul.syllable import Syllable

__all__ = [
    "compose",
    "count_many",
    "count_matches",
    "decompose",
    "initials",
    "matched_jamo",
    "syllables",
]


class Contract:
    """The Python functions that the C extension calls. `_native.py` calls the same ones directly.

    Each is imported on its first call, because the usual arguments need none of them.
    """

    def split_level(self, split: object) -> int:
        from raon.hangul.letters import split_level

        return split_level(split)

    def read_dice(self, dice: object) -> str:
        from raon.hangul.dice import read_dice

        return read_dice(dice)

    def read_shared_dice(self, dice: object) -> str:
        from raon.hangul.dice import read_shared_dice

        return read_shared_dice(dice)

    def iterate_words(self, words: "Iterable[str]") -> "Iterator[str]":
        from raon.hangul.arguments import iterate_words

        return iterate_words(words)

    def not_text(self, value: object) -> Exception:
        from raon.hangul.arguments import not_text

        return not_text(value)

    def syllable_of(self, character: str) -> "Syllable":
        from raon.hangul.syllable import syllable_of

        return syllable_of(character)

    def join_syllables(self, given: object) -> str:
        from raon.hangul.syllable import join_syllables

        return join_syllables(given)


if compiled("raon.hangul._speedups"):
    from raon.hangul._speedups import (
        compose,
        connect,
        count_many,
        count_matches,
        decompose,
        initials,
        matched_jamo,
        syllables,
    )

    connect(Contract())
    # A pickle names a function by its module. Naming this module lets a process without C load it.
    for _name in __all__:
        globals()[_name].__module__ = __name__
else:
    from raon.hangul._native import (
        compose,
        count_many,
        count_matches,
        decompose,
        initials,
        matched_jamo,
        syllables,
    )
