"""Hangul letters and dice. The hot functions come from the C kernel or from its twin."""

from raon.hangul.kernel import KERNEL, count_many, count_matches, decompose, matched_jamo

__all__ = ["KERNEL", "count_many", "count_matches", "decompose", "matched_jamo"]
