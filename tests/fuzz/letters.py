"""Random calls into the letters' C, with vectors and without, each compared with its twin."""

import random
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from raon import RaonError, Syllable
from raon.hangul import _native, _speedups
from raon.hangul.kernel import Contract
from raon.hangul.letters import FINALS, INITIALS, LETTERS, SPLITS, VOWELS
from tests.fuzz.leaks import measure, outcome

_speedups.connect(Contract())  # RAON_PURE may have left it out.

_RANGES = [
    (0, 0xFF),
    (0x10F0, 0x1210),
    (0x3120, 0x3170),
    (0xABF0, 0xE000),
    (0xAC00, 0xD7A3),
    (0xFF90, 0x10FFFF),
]
_JUNK = [
    None,
    0,
    -1,
    10**30,
    1.5,
    True,
    b"x",
    [],
    ["ㄱ", None],
    ("ㅏ", "ㄱ", ""),
    "",
    "x",
    object(),
]

Call = tuple[Callable[..., object], Callable[..., object], list[object], dict[str, object]]


class _Text(str):
    pass


def _text(chance: random.Random) -> str:
    """Return text of a length around the edges of the stack buffer and of a vector's step."""
    length = chance.choice([chance.randrange(6), chance.randrange(62, 82), chance.randrange(700)])
    style = chance.random()
    if style < 0.15:  # The longest spelling, the longest without splitting, and the shortest.
        return chance.choice("꽭닭가 ") * length + chance.choice(["", "😀", " ", "가"])
    if style < 0.35:
        return "".join(chance.choices(LETTERS + "ㄱㄹㅂㅅㅗㅜㅏㅣ" * 4 + "가 ", k=length))
    ranges = chance.sample(_RANGES, chance.randint(1, 3))
    text = "".join(chr(chance.randint(*chance.choice(ranges))) for _ in range(length))
    if style < 0.5:
        cut = chance.randint(0, length)
        return text[:cut] + unicodedata.normalize("NFD", text[cut : cut + 9]) + text[cut + 9 :]
    return _Text(text) if style < 0.6 else text


def _call(chance: random.Random) -> Call:
    def often(value: object) -> object:
        return value if chance.random() < 0.93 else chance.choice([*_JUNK, _text(chance)])

    text, split = often(_text(chance)), {"split": often(chance.choice(["none", *SPLITS]))}
    dice = often("".join(chance.choices(LETTERS + " ,\u1100", k=chance.choice([1, 5, 9, 300]))))
    syllable = Syllable(*map(often, map(chance.choice, (INITIALS, VOWELS, FINALS))))
    name, arguments, keywords = chance.choice(
        [
            ("decompose", [text], split),
            ("portable_decompose", [text], split),
            ("initials", [text], {}),
            ("portable_initials", [], {"text": text}),
            ("compose", [text], {}),
            ("compose", [chance.choice([syllable, [syllable, syllable]])], {}),
            ("syllables", [text], {}),
            ("matched_jamo", [text, dice], split),
            ("count_matches", [text, dice], split),
            ("count_many", [often(["고양이", text]), dice], split),
        ]
    )
    twin = getattr(_native, name.removeprefix("portable_"))
    return getattr(_speedups, name), twin, arguments, keywords


def run(chance: random.Random) -> None:
    """Make one call on both kernels, then the same call with its arguments spoiled."""
    ours, twin, arguments, keywords = _call(chance)
    if outcome(ours, arguments, keywords) != outcome(twin, arguments, keywords):
        raise AssertionError(f"the kernels differ: {ours.__name__}{arguments!a} {keywords!a}")
    spoiled = [chance.choice([value, chance.choice(_JUNK)]) for value in arguments * 2]
    with suppress(TypeError, RaonError):
        ours(
            *spoiled[: chance.randint(0, 4)],
            **{chance.choice(["text", "x", "\ud800"]): 1} if chance.random() < 0.2 else {},
        )


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls into C."""
    chance = random.Random(0)
    drawn = [_call(chance) for _ in range(1000)]
    cases = [(ours, arguments, keywords) for ours, _, arguments, keywords in drawn]
    return measure(cases, calls, [Syllable, *_speedups.syllables("꽭닭가")])
