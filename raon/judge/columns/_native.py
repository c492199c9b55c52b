"""The Python twin of _speedups.c, in which every row takes the route of refusals.py."""

from collections.abc import Callable, Sequence
from operator import mul
from types import ModuleType

from raon.judge.columns.terms import ColumnTerms


def read_arrow(capsules: object, errors: ModuleType, /) -> Sequence[str | None]:
    """Return the rows of a stream's capsule, or of a schema's and an array's.

    C imports nothing, so it is given `errors.py`. It reads a row only when that is asked for.
    """
    from raon.judge.columns.arrow_in_python import read_capsules

    return tuple(read_capsules(capsules))


def judge_rows(
    words: Sequence[object], terms: ColumnTerms, answer_for: Callable[[str], tuple[bool, int]], /
) -> tuple[bytes, bytes, bytes]:
    """Return each row's `ok`, `count` and `tokens`. `answer_for` gives a word's first two.

    `words` is a tuple, or comes from `read_arrow`.
    """
    answers = [answer_for(str.__str__(w)) if isinstance(w, str) else (False, 0) for w in words]
    ok, counts = bytes(ok for ok, _ in answers), bytes(count for _, count in answers)
    return ok, counts, bytes(map(mul, ok, counts))


def sieve_for(terms: ColumnTerms, /) -> bytes:
    """Return what lets `judge_rows` refuse most words off the topic without looking them up."""
    return b""
