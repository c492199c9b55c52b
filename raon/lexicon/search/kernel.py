"""The search's hot primitive, from C or from its twin."""

from raon._kernel import compiled

if compiled("raon.lexicon.search._speedups"):
    from raon.lexicon.search._speedups import words_shaped
else:
    from raon.lexicon.search._native import words_shaped

__all__ = ["words_shaped"]
