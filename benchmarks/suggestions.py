"""Suggestions, against symspellpy at distance 2 over the keystrokes of the same words."""

import random
import time
from collections.abc import Callable, Iterator
from functools import cache, partial

from symspellpy import SymSpell, Verbosity

import raon
from benchmarks.measure import Figure, nouns, race, run_python, speedup
from benchmarks.mistakes import AIMS, Aim, as_pronounced, keys_of, slip
from raon.hangul.words import is_word
from raon.lexicon import index_of
from raon.lexicon.entries import UNRATED

CASES = 2000
Case = tuple[str, str]  # What was typed, and what was meant.
_FIRST_SUGGESTION = """
import sys, time, raon
verdict = raon.check("호랑히")
start = time.perf_counter()
verdict.suggestion
print(time.perf_counter() - start, file=sys.stderr)
"""


def _may_offer(word: str) -> bool:
    listing = index_of(None).find(word)
    return not (listing.vulgar or listing.unoffered)


@cache
def _symspell() -> SymSpell:
    """Return a speller of the words that raon may suggest, a step of familiarity being tenfold."""
    speller, index = SymSpell(max_dictionary_edit_distance=2), index_of(None)
    for word in index.words():
        listing = index.find(word)
        if listing.familiarity < UNRATED and _may_offer(word):
            speller.create_dictionary_entry(keys_of(word), 10 ** (6 - listing.familiarity))
    return speller


def _theirs(words: list[str]) -> list[str | None]:
    look_up = _symspell().lookup
    found = [look_up(keys_of(word), Verbosity.TOP) for word in words]
    return [raon.compose(best[0].term) if best else None for best in found]


def _ours(words: list[str]) -> list[str | None]:
    return [raon.check(word).suggestion for word in words]


def _cases(mistake: Callable[[str, random.Random], str], keep: Callable[[str], bool]) -> list[Case]:
    """Return mistakes in words that any adult knows. One that makes another word is left out."""
    chance, lexicon, cases = random.Random(0), raon.Lexicon.default(), {}
    while len(cases) < CASES:
        meant = chance.choice(nouns())
        if len(meant) > 1 and (typed := mistake(meant, chance)) not in lexicon and keep(typed):
            cases[typed] = meant
    return list(cases.items())


def _slips(count: int, aim: Aim, word: str, chance: random.Random) -> str:
    keys = keys_of(word)
    for _ in range(count):
        keys = slip(keys, aim, chance)
    return raon.compose(keys)


def kinds() -> Iterator[tuple[str, list[Case], float]]:
    """Yield each kind of mistake, its cases, and how many times faster raon should be."""
    for name, aim in AIMS.items():
        once, twice = partial(_slips, 1, aim), partial(_slips, 2, aim)
        yield f"one slip, {name}", _cases(once, is_word), 3
        yield f"one slip and a loose letter, {name}", _cases(once, lambda t: not is_word(t)), 3
        yield f"two slips, {name}", _cases(twice, bool), 1
    yield "spelled as pronounced", _cases(lambda word, _: as_pronounced(word), bool), 1


def _share_right(guess: Callable[[list[str]], list[str | None]], cases: list[Case]) -> float:
    guesses = guess([typed for typed, _ in cases])
    return 100 * sum(a == b for a, (_, b) in zip(guesses, cases, strict=True)) / len(cases)


def figures() -> Iterator[Figure]:
    """Yield the set-up time, then how often the first guess is right and how fast it comes."""
    start = time.perf_counter()
    _symspell()
    detail = f"symspellpy takes {time.perf_counter() - start:.1f} s to build its dictionary"
    first = min(float(run_python(_FIRST_SUGGESTION)[1]) for _ in range(5))
    yield Figure("first suggestion of a process", first * 1e3, detail, unit=" ms")
    for name, cases, target in kinds():
        ours, theirs = _share_right(_ours, cases), _share_right(_theirs, cases)
        yield Figure(f"right: {name}", ours, "the target is symspellpy's share", theirs, unit="%")
        typed = [typed for typed, _ in cases]
        times = race({"ours": partial(_ours, typed), "theirs": partial(_theirs, typed)}, 5)
        yield speedup(f"{name} / symspellpy", times["ours"], times["theirs"], len(typed), target)
    listed = [pair for pair in index_of(None).misspellings.items() if _may_offer(pair[1])]
    yield Figure("right: listed slips", _share_right(_ours, listed), at_least=100, unit="%")
