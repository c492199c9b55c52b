"""Random keystroke searches in C, each compared with its Python twin, and damaged arguments."""

import random
from contextlib import suppress
from types import ModuleType

from raon.hangul import decompose
from raon.hangul.keyboard import compose
from raon.hangul.letters import LETTERS
from raon.hangul.words import is_word
from raon.judge.mistakes import MISTAKES
from raon.lexicon.near import _native, _speedups
from raon.lexicon.near.edits import EDGE, KEYS, Edit, Edits
from tests.fuzz.calls import JUNK, Call, compare, leaks_of

_SYLLABLES = "가각깎과꽦나닭달기아앙의힣"
_FEW_KEYS = "ㄱㄴㄹㅇㅏㅗㅣ"


def _word(chance: random.Random) -> str:
    length = chance.choices([1, 2, 3, 5, 13, 21, 32, 200], [9, 9, 9, 9, 1, 1, 1, 1])[0]
    return "".join(chance.choices(chance.choice([_SYLLABLES, "가", "각", "꽦"]), k=length))


def _mistyped(word: str, chance: random.Random) -> str:
    keys = list(decompose(word, "keys"))
    for _ in range(chance.randrange(4)):
        at = chance.randrange(len(keys) + 1)
        strays = chance.choice([_FEW_KEYS, _FEW_KEYS, LETTERS, "a😀\ud800\u1100\0"])
        keys[at : at + chance.randrange(2)] = chance.choices(strays, k=chance.randrange(3))
    return chance.choice([compose, str])("".join(keys))


def _edits(chance: random.Random) -> Edits:
    def keys(among: str) -> str:
        return chance.choice([KEYS, *["".join(chance.sample(among, 2))] * 3])

    def edit() -> Edit:
        typed, meant = (tuple(keys(_FEW_KEYS) for _ in range(chance.randrange(3))) for _ in "tm")
        context = [chance.choice([KEYS + EDGE, keys(_FEW_KEYS + EDGE)]) for _ in "ab"]
        return Edit(typed, meant, chance.randint(1, 30), *context)

    return Edits([edit() for _ in range(chance.randrange(12))], chance.randint(1, 300))


def _search(kernel: ModuleType, text: bytes, *arguments: object) -> dict[str, int]:
    """Return what a kernel finds, less the strings that C may add, which are not in the text."""
    words = set(text.decode("utf-16-le").split())
    found = kernel.search_trie(kernel.build_trie(text), *arguments)
    return {word: cost for word, cost in found.items() if word in words}


def _arguments(chance: random.Random) -> list:
    words = [_word(chance) for _ in range(chance.choice([0, 1, 9, 60]))]
    return [
        "".join(word + "\n" for word in words).encode("utf-16-le"),
        _mistyped(chance.choice(words or ["가"]), chance),
        chance.choice([MISTAKES, _edits(chance)]),
        chance.choice([0, 22, 44, 255]),
        chance.randrange(4),
    ]


def run(chance: random.Random) -> None:
    """Run one case. Whatever the damage, C may refuse or give whole syllables, and nothing else."""
    text, typed, edits, *reach = arguments = _arguments(chance)
    if _search(_speedups, *arguments) != _search(_native, *arguments):
        raise AssertionError(f"the kernels differ: {typed!a} {reach} {edits.cheapest_first!a}")

    trie = chance.choice([_speedups.build_trie(chance.randbytes(99)), b"\xff" * 521, b"", text])
    damaged = bytes(chance.choice([byte] * 9 + [0, 0xFF]) for byte in edits[: 8 + 56 * 9])
    damaged = damaged[: chance.choice([None, None, chance.randrange(99)])]
    with suppress(TypeError, ValueError, OverflowError):
        found = _speedups.search_trie(trie, typed, damaged, reach[0], 1)
        if not all(map(is_word, found)):
            raise AssertionError(f"not words: {found!a}")
    compare((_speedups.build_trie, _speedups.build_trie, [text], {}), chance)
    with suppress(TypeError, ValueError, OverflowError):
        _speedups.search_trie(*(chance.choice([a, a, *JUNK[:4]]) for a in (trie, *arguments[1:])))


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls."""

    def draw(chance: random.Random) -> Call:
        text, typed, edits, *reach = _arguments(chance)
        if chance.random() < 0.1:
            return _speedups.build_trie, _native.build_trie, [text], {}
        arguments = [_speedups.build_trie(text), typed, bytes(edits), *reach]
        return _speedups.search_trie, _native.search_trie, arguments, {}

    return leaks_of(draw, calls // 10)  # One call is a whole search.
