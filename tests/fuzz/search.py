"""Random searches in C, each compared with its Python twin, and searches of a damaged text."""

import random
import struct
from contextlib import suppress

import raon
from raon.hangul.words import is_word
from raon.lexicon.search import _native, _speedups
from raon.lexicon.search.shape import Shape
from tests.fuzz.calls import JUNK, Call, compare, leaks_of

_SYLLABLES = "가각깎과꽦나닭력역힣"


def _word(chance: random.Random, length: int) -> str:
    return "".join(
        chance.choice(_SYLLABLES) if chance.random() < 0.9 else chr(chance.randint(0xAC00, 0xD7A3))
        for _ in range(length)
    )


def _shape(chance: random.Random, word: str) -> Shape:
    """Return a shape that the word has, or nearly has."""

    def near(text: str) -> str:
        return chance.choice([text, text, text, text[1:], text[:-1], text + text[-1]])

    def hidden(letters: str) -> str:
        share = chance.choice([0, 0.5, 1])
        return "".join("?" if chance.random() < share else letter for letter in near(letters))

    letters = raon.decompose(word, "basic")
    fields = {
        "length": len(near(word)),
        "starts": _word(chance, chance.randrange(4)) + word[0],
        "prefix": near(word[:2]),
        "suffix": near(word[-2:]),
        "initials": hidden(raon.initials(word)),
        "spelled": hidden(letters),
        "tiles": near(letters) + raon.decompose(_word(chance, chance.randrange(3)), "basic"),
    }
    return Shape(**dict(chance.sample(list(fields.items()), chance.randrange(4))))


def _call(chance: random.Random) -> Call:
    runs = [
        sorted({_word(chance, length) for _ in range(chance.choice([1, 2, 9, 30]))})
        for length in chance.choices([1, 2, 3, 5, 200], [9, 9, 9, 9, 1], k=chance.randrange(4))
    ]
    words = [word for run in runs for word in run]
    size = chance.choice([(len(words) + 7) // 8, chance.randrange(12)])
    arguments = [
        "".join(word + "\n" for word in words).encode("utf-16-le"),
        b"".join(struct.pack("<II", len(run[0]), len(run)) for run in runs),
        chance.choice([b"\xff" * size, chance.randbytes(size)]),
        _shape(chance, chance.choice(words or ["가"])),
        chance.choice([0, 1, 3, 1000, 1000]),
    ]
    return _speedups.words_shaped, _native.words_shaped, arguments, {}


def _damaged(data: bytes, chance: random.Random) -> bytes:
    changed = bytearray(data[: chance.choice([None, None, chance.randrange(len(data) + 1)])])
    for _ in range(chance.choice([0, 1, 9]) if changed else 0):
        changed[chance.randrange(len(changed))] = chance.choice([0, 0xFF, chance.randrange(256)])
    return bytes(changed)


def run(chance: random.Random) -> None:
    """Run one case. Whatever the damage, C may refuse or give words, and nothing else."""
    call = _call(chance)
    compare(call, chance)
    text, runs, allowed, shape, limit = call[2]
    odd = chance.choice([*JUNK, "😀?", "\ud800", "ㄲ\u3164", _word(chance, 400)])
    shape = shape._replace(**dict.fromkeys(chance.sample(Shape._fields, chance.randrange(2)), odd))
    with suppress(TypeError, ValueError):
        damaged = _damaged(text, chance), _damaged(runs, chance)
        found = _speedups.words_shaped(*damaged, allowed, shape, limit)
        if not all(is_word(syllable) for word in found for syllable in word):
            raise AssertionError(f"not words: {found!a}")


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls."""
    shape = Shape(2, "사살", "사과", "사과", "ㅅㄱ", "ㅅㅏ???", "ㄱㅅㅏㅏㅗ")
    shapes = [shape, shape._replace(tiles=None)]

    def draw(chance: random.Random) -> Call:
        ours, twin, arguments, keywords = _call(chance)
        arguments[3] = chance.choice([arguments[3], *shapes])
        return ours, twin, arguments, keywords

    return leaks_of(draw, calls, [*shapes, *shape[1:]])
