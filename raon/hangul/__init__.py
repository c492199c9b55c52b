"""Hangul letters and dice. The hot functions come from the C kernel or from its twin."""

from raon._kernel import compiled

if compiled("raon.hangul._speedups"):
    from raon.hangul._speedups import count_many, count_matches, decompose, matched_jamo

    KERNEL = "c"
else:
    from raon.hangul._native import count_many, count_matches, decompose, matched_jamo

    KERNEL = "python"

__all__ = ["KERNEL", "count_many", "count_matches", "decompose", "matched_jamo"]
