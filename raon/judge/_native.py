"""The Python twin of _speedups.c, in which every word takes the route of refusals.py."""

from collections.abc import Callable
from typing import Any, TypeVar

from raon.judge.contract import Contract
from raon.judge.terms import Terms
from raon.lexicon import Lexicon
from raon.verdict import Verdict

Function = TypeVar("Function", bound=Callable[..., Any])


def connect(contract: Contract, /) -> None:
    """Take what C needs of Python, before any other call."""


def stand_in_for(function: Function, /) -> Function:
    """Return a function that answers as this one does. In C, it hands it the unusual calls."""
    return function


def prepare(
    judge: Callable[[object], Verdict], terms: Terms, lexicon: Lexicon, /
) -> Callable[[object], Verdict]:
    """As `stand_in_for`, for a function that judges one word on terms that `check` could give."""
    return judge
