"""Bingo's hot primitive, from C or from its twin."""

from raon._kernel import compiled

if compiled("raon.bingo._speedups"):
    from raon.bingo._speedups import outcome
else:
    from raon.bingo._native import outcome

__all__ = ["outcome"]
