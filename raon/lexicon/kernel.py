"""The lexicon's hot primitives, from C or from their twins."""

from raon._kernel import compiled

if compiled("raon.lexicon._speedups"):
    from raon.lexicon._speedups import best_ranks
else:
    from raon.lexicon._native import best_ranks

__all__ = ["best_ranks"]
