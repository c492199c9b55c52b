"""The whole verdict, against the script that a user would write."""

from collections.abc import Callable, Iterator

import fasthangul
import hgtk
import marisa_trie

import raon
from benchmarks.measure import Figure, agree, nouns, race, speedup

DICE, TOPIC = "ㄱㄴㅁㅅㅇ", "동물"


def figures() -> Iterator[Figure]:
    """The scripts get a ready-made dice set and a trie of that topic alone."""
    words, check = nouns(), raon.check
    trie, dice_set = marisa_trie.Trie(raon.Lexicon.default().words(TOPIC)), set(DICE)

    def script(split: Callable[[str], str]) -> list[bool]:
        return [len(dice_set.intersection(split(word))) >= 2 and word in trie for word in words]

    contenders: dict[str, Callable[[], object]] = {
        "hgtk": lambda: script(hgtk.text.decompose),
        "fasthangul": lambda: script(fasthangul.decompose_jamo),
        "same split": lambda: [check(word, DICE, TOPIC, split="none").ok for word in words],
    }
    agree("verdicts", *(contender() for contender in contenders.values()))
    contenders["check"] = lambda: [check(word, DICE, TOPIC).ok for word in words]
    contenders["check_many"] = lambda: [v.ok for v in raon.check_many(words, DICE, TOPIC)]
    times = race(contenders)
    for ours, peer, target in (
        ("check", "hgtk", 10),
        ("check", "fasthangul", 1.2),
        ("check_many", "fasthangul", None),
    ):
        yield speedup(f"{ours} / script with {peer}", times[ours], times[peer], len(words), target)
