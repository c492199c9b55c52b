"""The keystroke search, from C or from its twin."""

from raon._kernel import compiled

if compiled("raon.lexicon.near._speedups"):
    from raon.lexicon.near._speedups import build_trie, search_trie
else:
    from raon.lexicon.near._native import build_trie, search_trie

__all__ = ["build_trie", "search_trie"]
