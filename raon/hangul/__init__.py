"""Hangul letters and dice. The functions here come from C, or from its Python twin."""

from raon.hangul.kernel import KERNEL, count_many, count_matches, decompose, matched_jamo

__all__ = ["KERNEL", "count_many", "count_matches", "decompose", "matched_jamo"]
