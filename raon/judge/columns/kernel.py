"""Reading and judging a column, from C or from its twin."""

from raon._kernel import compiled

# It reads the lexicon's index in place, so it needs that extension too.
if compiled("raon.lexicon._speedups") and compiled("raon.judge.columns._speedups"):
    from raon.judge.columns._speedups import judge_rows, read_arrow, topic_filter_for
else:
    from raon.judge.columns._native import judge_rows, read_arrow, topic_filter_for

__all__ = ["judge_rows", "read_arrow", "topic_filter_for"]
