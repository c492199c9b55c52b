"""The ten best words for nine dice, against a numpy scan of ready-made masks."""

import random
from collections.abc import Iterator

import numpy as np

import raon
from benchmarks.measure import Figure, agree, race, speedup
from raon.games.components import CONSONANT_DICE, VOWEL_DICE
from raon.hangul.letters import LETTERS


def _mask(letters: str) -> int:
    return sum(1 << LETTERS.index(letter) for letter in set(letters))


def figures() -> Iterator[Figure]:
    """The scan stops at ten unordered positions; `solve` returns ordered verdicts."""
    chance = random.Random(0)
    rolls = ["".join(map(chance.choice, CONSONANT_DICE + VOWEL_DICE)) for _ in range(200)]
    words = raon.Lexicon.default().words()
    masks = np.array([_mask(raon.matched_jamo(word, LETTERS)) for word in words], dtype=np.uint64)
    roll_masks = [np.uint64(_mask(roll)) for roll in rolls]

    def scan(roll: np.uint64) -> np.ndarray:
        # Of the forms tried this is the quickest: numpy partitions 32-bit integers with SIMD.
        return np.argpartition(-np.bitwise_count(masks & roll).astype(np.int32), 10)[:10]

    for roll, mask in zip(rolls, roll_masks, strict=True):
        scanned = sorted(raon.count_matches(words[at], roll) for at in scan(mask))
        agree(roll, scanned, sorted(verdict.count for verdict in raon.solve(roll, vulgar=True)))
    times = race(
        {
            "solve": lambda: [raon.solve(roll) for roll in rolls],
            "counting": lambda: [np.bitwise_count(masks & mask).size for mask in roll_masks],
            "numpy": lambda: [scan(mask) for mask in roll_masks],
        }
    )
    yield speedup("solve / numpy scan", times["solve"], times["numpy"], len(rolls), 5)
    name = "solve / that scan without its argpartition"
    yield speedup(name, times["solve"], times["counting"], len(rolls))
