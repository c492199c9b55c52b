"""Random calls into the C extensions, each compared with its Python twin."""

import random
from collections.abc import Callable
from contextlib import suppress

import raon
from raon import judge
from raon.bingo import _native as bingo_twin
from raon.bingo import _speedups as bingo_c
from raon.bingo.board import CODES
from raon.hangul import _native, _speedups
from raon.hangul.kernel import Contract
from raon.hangul.letters import LETTERS, SPLITS
from raon.lexicon import _native as lexicon_twin
from raon.lexicon import _speedups as lexicon_c
from tests.fuzz.leaks import measure, outcome

_speedups.connect(Contract())  # RAON_PURE may have left it out.

_RANGES = [(0, 0xFF), (0x10F0, 0x1210), (0x3120, 0x3170), (0xABF0, 0xE000), (0xFF90, 0x10FFFF)]
_JUNK = [None, 0, -1, 10**30, 1.5, True, b"x", [], ["ㄱ", None], "", "x", object()]
_LEXICON = raon.Lexicon.build({"고양이": "동물", "사과": "과일", "꽭": None})

Call = tuple[Callable[..., object], Callable[..., object], list[object], dict[str, object]]


class _Text(str):
    pass


def _text(chance: random.Random) -> str:
    length = chance.choice([0, 1, 2, 3, 5, 63, 64, 65, 199, 200, 201, chance.randrange(700)])
    if chance.random() < 0.2:
        return "꽭" * length + chance.choice(["", "😀", " "])
    ranges = chance.sample([*_RANGES, (0xAC00, 0xD7A3)], chance.randint(1, 3))
    text = "".join(chr(chance.randint(*chance.choice(ranges))) for _ in range(length))
    return _Text(text) if chance.random() < 0.1 else text


def _call(chance: random.Random) -> Call:
    def often(value: object) -> object:
        return value if chance.random() < 0.93 else chance.choice([*_JUNK, _text(chance)])

    text, split = often(_text(chance)), {"split": often(chance.choice(SPLITS))}
    dice = often("".join(chance.choices(LETTERS + " ,\u1100", k=chance.choice([1, 5, 9, 300]))))
    word = chance.choice([text, *_LEXICON])
    topic = often(chance.choice([None, "동물", "과일"]))
    terms = split | {"minimum": often(chance.randrange(3)), "lexicon": often(_LEXICON)}
    size = chance.choice([0, 1, 9, 1023, 1024, 1025])
    columns = [chance.randbytes(size) for _ in range(chance.choice([0, 1, 9, 63]))]
    search = [columns, chance.randbytes(size), chance.randrange(40), chance.randrange(20)]
    board = [bytes(chance.choices([0, *list(CODES.values())[:8]], k=16)), word, topic]

    def many(word: object, *arguments: object, **keywords: object) -> object:
        return next(judge.check_many([word], *arguments, **keywords))

    return chance.choice(
        [
            (_speedups.decompose, _native.decompose, [text], split),
            (_speedups.matched_jamo, _native.matched_jamo, [text, dice], split),
            (_speedups.count_matches, _native.count_matches, [text, dice], split),
            (_speedups.count_many, _native.count_many, [[word, text], dice], split),
            (many, judge.check, [word, dice, topic], terms),
            (lexicon_c.best_ranks, lexicon_twin.best_ranks, search, {}),
            (bingo_c.outcome, bingo_twin.outcome, board, {}),
        ]
    )


def run(chance: random.Random) -> None:
    """Make one call on both kernels, then the same call with its arguments spoiled."""
    ours, twin, arguments, keywords = _call(chance)
    if outcome(ours, arguments, keywords) != outcome(twin, arguments, keywords):
        raise AssertionError(f"the kernels differ: {twin.__name__}{arguments!a} {keywords!a}")
    spoiled = [chance.choice([value, chance.choice(_JUNK), [b""] * 64]) for value in arguments]
    with suppress(TypeError, ValueError, OverflowError):
        ours(
            *spoiled[: chance.randint(0, 5)],
            **{chance.choice(["word", "x", "\ud800"]): 1} if chance.random() < 0.2 else {},
        )


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls into C."""
    chance = random.Random(0)
    drawn = [_call(chance) for _ in range(1000)]
    cases = [(ours, arguments, keywords) for ours, _, arguments, keywords in drawn]
    held = [_LEXICON, raon.Verdict, *raon.Reason]
    return measure(cases, calls, held)
