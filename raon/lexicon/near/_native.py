"""The Python twin of _speedups.c. Its trie is a sorted list of the words' keystrokes."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache, lru_cache

from raon.hangul.kernel import compose, decompose
from raon.hangul.letters import LETTERS, is_syllable
from raon.lexicon.near.edits import EDGE, MAX_KEYS, Edit, Edits

# Given a prefix of keystrokes, returns the keys that can come next, and EDGE too if the prefix is a
# whole word. The C extension has a different trie; see trie.h.
Trie = Callable[[str], str]

_AFTER_EVERY_KEY = "\uffff"


def build_trie(text: bytes | memoryview, /) -> Trie:
    """Return the trie of the words of a text in UTF-16LE, each of which ends in a line feed."""
    keys = decompose(str(text, "utf-16-le", "replace"), "keys")
    words = sorted(keys.replace("\n", f"{EDGE}\n").split())

    @lru_cache(maxsize=2**16)
    def next_keys(prefix: str) -> str:
        found, at = "", bisect_left(words, prefix)
        while at < len(words) and words[at].startswith(prefix):
            found += words[at][len(prefix)]
            at = bisect_left(words, prefix + found[-1] + _AFTER_EVERY_KEY, at)
        return found

    return next_keys


@lru_cache(maxsize=2**14)
def _edits_at(edits: Edits, previous: str, following: str) -> list[Edit]:
    """Return the edits that apply between a key and the three that follow it, cheapest first."""
    applying = [
        edit
        for edit in _edits_of_key(edits, following[0])
        if previous in edit.after
        and all(map(str.__contains__, (*edit.typed, edit.before), following))
    ]
    if EDGE not in following[:2]:
        applying.append(Edit(tuple(following[:2]), tuple(following[1::-1]), edits.swap_cost))
    return sorted(applying, key=lambda edit: edit.cost)


@lru_cache(maxsize=256)
def _edits_of_key(edits: Edits, key: str) -> list[Edit]:
    return [edit for edit in edits.cheapest_first if key in (*edit.typed, edit.before)[0]]


def search_trie(
    trie: Trie, typed: str, edits: Edits, budget: int, most_edits: int, /
) -> dict[str, int]:
    """Return each word that edits within a budget make of the typed text, with its least cost.

    C also returns a few strings that are not in the trie, so the caller looks each one up.
    """
    keys = decompose(typed[: MAX_KEYS + 1], "keys")
    if len(keys) > MAX_KEYS or not all(is_syllable(c) or c in LETTERS for c in typed):
        return {}
    keys += EDGE
    applying = [_edits_at(edits, (EDGE + keys)[at], keys[at : at + 3]) for at in range(len(keys))]
    found: dict[str, int] = {}

    @cache  # Edits in a different order often lead to the same place.
    def walk(prefix: str, start: int, cost: int, edits_left: int) -> None:
        """Follow the rest of the typed keys down the trie, trying every affordable edit."""
        for at in range(start, len(keys)):
            if len(prefix) > MAX_KEYS:
                return
            for edit in applying[at] if edits_left else ():
                if cost + edit.cost > budget:
                    break
                paths, later = [prefix], at + len(edit.typed)
                for choice in edit.meant:
                    paths = [path + key for path in paths for key in trie(path) if key in choice]
                for path in paths:
                    if edits_left > 1 or keys[later] in trie(path):
                        walk(path, later, cost + edit.cost, edits_left - 1)
            if keys[at] not in trie(prefix):
                return
            prefix += keys[at]
        word = compose(prefix[:-1])
        found[word] = min(cost, found.get(word, cost))

    walk("", 0, 0, most_edits)
    return found
