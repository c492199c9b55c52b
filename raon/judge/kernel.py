"""The quick way to a verdict, from C or from its twin."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from raon._kernel import compiled
from raon.judge.contract import Contract
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Lexicon
from raon.verdict import Verdict

# It reads the lexicon's index in place, so it needs that extension too.
if compiled("raon.lexicon._speedups") and compiled("raon.judge._speedups"):
    from raon.judge._speedups import connect, prepare, stand_in_for
else:
    from raon.judge._native import connect, prepare, stand_in_for

connect(Contract())

Function = TypeVar("Function", bound=Callable[..., Any])
IN_PYTHON: dict[str, Callable[..., Verdict]] = {}  # By name, for tests that compare the two.


def has_twin(function: Function) -> Function:
    """Replace a judging function with the one of its name in C, where there is C."""
    IN_PYTHON[function.__name__] = function
    return stand_in_for(function)


def word_judge(terms: Terms, lexicon: Lexicon) -> Callable[[object], Verdict]:
    """Return the quickest function that judges one word, on terms from `read_terms`."""
    return prepare(partial(judge_word, terms=terms, grounds=terms.grounds()), terms, lexicon)
