"""Splitting and counting, on both kernels, against the libraries that people use now."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

import fasthangul
import hangul_jamo
import hgtk
import jamo
import jamolib

from benchmarks.measure import Figure, agree, nouns, race, speedup
from raon import compose, decompose
from raon.hangul import _native, _speedups

DICE = "ㄱㄴㅁㅅㅇ"

# Each peer's own call, and what turns its result into ours. The latter is not timed.
PEERS: dict[str, tuple[Callable[[str], str], Callable[[str], str]]] = {
    "fasthangul": (fasthangul.decompose_jamo, str),
    "unicodedata NFD": (partial(unicodedata.normalize, "NFD"), jamo.j2hcj),
    "jamolib": (jamolib.decomposeHangulText, lambda text: decompose(compose(text))),  # Clusters.
    "hangul-jamo": (hangul_jamo.decompose, str),
    "hgtk": (hgtk.text.decompose, lambda text: text.replace("ᴥ", "")),
    "jamo": (lambda text: jamo.j2hcj(jamo.h2j(text)), str),
}
KERNELS = {"C": _speedups.decompose, "Python": _native.decompose}
TARGETS = {
    ("a word", "C", "fasthangul"): 4,
    ("a word", "C", "unicodedata NFD"): 2,
    ("a word", "C", "hgtk"): 100,
    ("long text", "C", "fasthangul"): 10,
    **{("a word", "Python", peer): 1 for peer in ("jamolib", "hangul-jamo", "hgtk", "jamo")},
}


def _each(function: Callable[[str], str], texts: list[str]) -> None:
    for text in texts:
        function(text)


def _decompose(case: str, texts: list[str], items: int) -> Iterator[Figure]:
    ours = [list(map(kernel, texts)) for kernel in KERNELS.values()]
    agree(case, *ours, *([tidy(call(t)) for t in texts] for call, tidy in PEERS.values()))
    calls = KERNELS | {name: call for name, (call, _) in PEERS.items()}
    times = race({name: partial(_each, call, texts) for name, call in calls.items()})
    for kernel in KERNELS:
        for peer in PEERS:
            name = f"decompose {case}, {kernel} kernel / {peer}"
            yield speedup(
                name, times[kernel], times[peer], items, TARGETS.get((case, kernel, peer))
            )


def _count(words: list[str]) -> Iterator[Figure]:
    dice_set, split = set(DICE), fasthangul.decompose_jamo
    in_c, in_python = _speedups.count_matches, _native.count_matches
    # fasthangul leaves compound letters whole, so "none" is the level that does the same work.
    contenders: dict[str, Callable[[], object]] = {
        "loop": lambda: [len(dice_set.intersection(split(word))) for word in words],
        "count_matches, C": lambda: [in_c(word, DICE, "none") for word in words],
        "count_many, C": lambda: _speedups.count_many(words, DICE, "none"),
        "count_matches, Python": lambda: [in_python(word, DICE, "none") for word in words],
        "count_many, Python": lambda: _native.count_many(words, DICE, "none"),
    }
    agree("counts", *(contender() for contender in contenders.values()))
    times, targets = race(contenders, 15), {"count_matches, C": 4, "count_many, C": 15}
    for name in list(contenders)[1:]:
        title = f"{name} kernel / fasthangul and a set"
        yield speedup(title, times[name], times["loop"], len(words), targets.get(name))


def figures() -> Iterator[Figure]:
    """Times are a word, or a character of long text."""
    words = nouns()
    text = " ".join(words)
    yield from _decompose("a word", words, len(words))
    yield from _decompose("long text", [text], len(text))
    yield from _count(words)
