"""Hangul letters and dice. The functions here come from C, or from its Python twin."""

from raon.hangul.kernel import count_many, count_matches, decompose, matched_jamo

__all__ = ["count_many", "count_matches", "decompose", "matched_jamo"]
