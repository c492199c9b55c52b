"""The lexicon's speed-critical functions, from the C extension or from its Python twin."""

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
