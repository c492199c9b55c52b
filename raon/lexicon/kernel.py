"""The lexicon's hot primitives, from C or from their twins."""

from raon._kernel import compiled

if compiled("raon.lexicon._speedups"):
    from raon.lexicon._speedups import (
        WordSet,
        WordTable,
        best_ranks,
        ranks_with_label,
        shortened_for_crc,
    )
else:
    from raon.lexicon._native import (
        WordSet,
        WordTable,
        best_ranks,
        ranks_with_label,
        shortened_for_crc,
    )

__all__ = ["WordSet", "WordTable", "best_ranks", "ranks_with_label", "shortened_for_crc"]
