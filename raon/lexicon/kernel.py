"""The lexicon's hot primitives, from C or from their twins."""

from raon._kernel import compiled

if compiled("raon.lexicon._speedups"):
    from raon.lexicon._speedups import WordSet, WordTable, best_ranks
else:
    from raon.lexicon._native import WordSet, WordTable, best_ranks

__all__ = ["WordSet", "WordTable", "best_ranks"]
