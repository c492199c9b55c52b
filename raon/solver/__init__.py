"""Searching the lexicon."""

from raon.solver.best import solve

__all__ = ["solve"]
