"""The Python twin of _speedups.c, in which every word takes the route of refusals.py."""

from collections.abc import Callable

from raon.judge.contract import Contract, StandIn
from raon.lexicon.kernel import WordTable
from raon.verdict import Verdict


def connect(contract: Contract, /) -> None:
    """Take what C needs of Python, before any other call."""


def stand_in_for(stand_in: StandIn, /) -> Callable[..., Verdict]:
    """Return a function that answers as `stand_in.function` does, and hands it unusual calls."""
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
    """Say whether an unlisted word could have a lenient reading. Only C can quickly say no."""
    return True
