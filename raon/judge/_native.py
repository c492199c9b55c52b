"""The Python twin of _speedups.c. It has no fast path: refusals.py judges every word."""

from collections.abc import Callable

from raon.judge.contract import Contract, StandIn
from raon.lexicon.kernel import WordTable
from raon.verdict import Verdict


def connect(contract: Contract, /) -> None:
    """Give C the Python types and functions that it needs. Call this before anything else."""


def stand_in_for(stand_in: StandIn, /) -> Callable[..., Verdict]:
    """Return a faster version of `stand_in.function`.

    The C version answers the usual calls itself, and passes the rest to `stand_in.function`.
    """
    return stand_in.function


def prepare(
    in_python: Callable[[object], Verdict], function: Callable[..., Verdict], /, **arguments: object
) -> Callable[[object], Verdict]:
    """Return a function of one word that answers as `function(word, **arguments)` does.

    `function` comes from `stand_in_for`. `in_python` gives the same answers, for unusual words.
    """
    return in_python


def clue_table(clues: dict[str, int], /) -> bytes:
    """Return the result of `clues_of` in the form that C reads."""
    return b""


def has_clues(table: WordTable, clues: bytes, word: str, /) -> bool:
    """Return False if lenient judging cannot accept an unlisted word, and True if it might.

    This is only a shortcut for C, so the Python twin always returns True.
    """
    return True
