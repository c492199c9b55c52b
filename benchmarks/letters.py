"""Splitting, joining and counting, on both kernels, against the libraries that people use now."""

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
    ("long text", "C", "fasthangul"): 18,
    **{("a word", "Python", peer): 1 for peer in ("jamolib", "hangul-jamo", "hgtk", "jamo")},
}


def _each(function: Callable[[str], object], texts: list[str]) -> None:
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


def _portable(text: str) -> Figure:
    calls = {"portable": _speedups.portable_decompose, "peer": fasthangul.decompose_jamo}
    agree("long text", *(call(text) for call in calls.values()))
    times = race({name: partial(call, text) for name, call in calls.items()}, 15)
    title = "decompose long text, C kernel without vectors / fasthangul"
    return speedup(title, times["portable"], times["peer"], len(text))


def _compose(words: list[str]) -> Figure:
    spelled = decompose("\n".join(words)).split("\n")
    calls = {"ours": _speedups.compose, "peer": fasthangul.compose_jamo}
    agree("compose", words, *(list(map(call, spelled)) for call in calls.values()))
    times = race({name: partial(_each, call, spelled) for name, call in calls.items()}, 15)
    title = "compose a word, C kernel / fasthangul"
    return speedup(title, times["ours"], times["peer"], len(words), 3)


def _initials(case: str, texts: list[str], items: int) -> Figure:
    """Race whichever ready-made table is quickest. Each loop is written out, as a user's is."""
    as_dict = {code: ord(decompose(chr(code))[0]) for code in range(ord("가"), ord("힣") + 1)}
    as_list = [as_dict.get(code, code) for code in range(ord("힣") + 1)]
    tables = {"dict": as_dict, "list": as_list, "str": "".join(map(chr, as_list))}
    initials = _speedups.initials

    def ours() -> None:
        for text in texts:
            initials(text)

    def translate(table: dict[int, int] | list[int] | str) -> None:
        for text in texts:
            text.translate(table)

    theirs = ([text.translate(table) for text in texts] for table in tables.values())
    agree("initials", list(map(initials, texts)), *theirs)
    times = race({"ours": ours} | {k: partial(translate, table) for k, table in tables.items()}, 15)
    title = f"initials of {case}, C kernel / str.translate"
    return speedup(title, times["ours"], min(times[name] for name in tables), items, 2)


def _syllables(words: list[str]) -> Figure:
    calls = {"ours": _speedups.syllables, "peer": fasthangul.decompose_jamo}
    joined = ["".join(map("".join, calls["ours"](word))) for word in words]
    agree("syllables", joined, list(map(calls["peer"], words)))
    times = race({name: partial(_each, call, words) for name, call in calls.items()}, 15)
    title = "syllables of a word, C kernel / fasthangul's split"
    return speedup(title, times["ours"], times["peer"], len(words), 1)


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
    yield _portable(text)
    yield _compose(words)
    yield _initials("a word", words, len(words))
    yield _initials("long text", [text], len(text))
    yield _syllables(words)
    yield from _count(words)
