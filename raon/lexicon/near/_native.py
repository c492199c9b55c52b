"""The Python twin of _speedups.c. Its trie is a sorted list of the words' keystrokes."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NewType

from raon.hangul.kernel import compose, decompose
from raon.hangul.letters import LETTERS, is_syllable
from raon.lexicon.near.edits import EDGE, MAX_KEYS, Edit, Edits

Trie = NewType("Trie", list[str])  # Only `search_trie` of the same kernel can read one.

_AFTER_EVERY_KEY = "\uffff"


def build_trie(text: bytes | memoryview, /) -> Trie:
    """Return the trie of the words of a text in UTF-16LE, each of which ends in a line feed."""
    return Trie(sorted(decompose(str(text, "utf-16-le", "replace"), "keys").split()))


def _edits_at(keys: str, at: int, edits: Edits) -> Iterator[Edit]:
    """Yield the edits that apply at one position of the typed keys."""
    previous, rest = (EDGE + keys)[at], keys[at:] + EDGE
    for edit in edits.cheapest_first:
        if previous in edit.after and all(map(str.__contains__, (*edit.typed, edit.before), rest)):
            yield edit
    if at + 1 < len(keys):
        yield Edit((rest[0], rest[1]), (rest[1], rest[0]), edits.swap_cost)


def _extensions(trie: Trie, prefix: str, choices: tuple[str, ...]) -> Iterator[str]:
    """Yield the prefix with one key of each choice added, wherever some word starts so."""
    if not choices:
        yield prefix
        return
    at = bisect_left(trie, prefix + min(choices[0]))
    while at < len(trie) and trie[at].startswith(prefix):
        longer = trie[at][: len(prefix) + 1]
        if longer[-1] in choices[0]:
            yield from _extensions(trie, longer, choices[1:])
        if longer[-1] >= max(choices[0]):
            return
        at = bisect_left(trie, longer + _AFTER_EVERY_KEY, at)


def search_trie(
    trie: Trie, typed: str, edits: Edits, budget: int, most_edits: int, /
) -> dict[str, int]:
    """Return each word that edits within a budget make of the typed text, with its least cost.

    C also returns a few strings that are not in the trie, so the caller looks each one up.
    """
    keys = decompose(typed[: MAX_KEYS + 1], "keys")
    if len(keys) > MAX_KEYS or not all(is_syllable(c) or c in LETTERS for c in typed):
        return {}
    applying = [
        sorted(_edits_at(keys, at, edits), key=lambda edit: edit.cost)
        for at in range(len(keys) + 1)
    ]
    found: dict[str, int] = {}
    least_costs: dict[tuple[str, int, int], int] = {}

    def walk(prefix: str, at: int, cost: int, edits_left: int) -> None:
        first = bisect_left(trie, prefix)
        if first == len(trie) or not trie[first].startswith(prefix) or len(prefix) > MAX_KEYS:
            return
        if least_costs.get((prefix, at, edits_left), budget + 1) <= cost:
            return
        least_costs[prefix, at, edits_left] = cost
        if at < len(keys):
            walk(prefix + keys[at], at + 1, cost, edits_left)
        elif trie[first] == prefix:
            word = compose(prefix)
            found[word] = min(cost, found.get(word, cost))
        for edit in applying[at] if edits_left else ():
            if cost + edit.cost > budget:
                break
            for longer in _extensions(trie, prefix, edit.meant):
                walk(longer, at + len(edit.typed), cost + edit.cost, edits_left - 1)

    walk("", 0, 0, most_edits)
    return found
