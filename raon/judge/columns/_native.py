"""The Python twin of _speedups.c. It asks `answer_at` about every row."""

from collections.abc import Callable, Sequence
from operator import mul, not_
from types import ModuleType

from raon.judge.columns.terms import ColumnTerms, OwnTerms


def read_arrow(capsules: object, errors: ModuleType, /) -> Sequence[str | None]:
    """Return the rows in a stream's capsule, or in the two capsules of a schema and an array.

    `errors` is the module errors.py, which is passed in because the C version imports nothing.
    The C version also decodes a row only when that row is fetched.
    """
    from raon.judge.columns.arrow_in_python import read_capsules

    return tuple(read_capsules(capsules))


def judge_rows(
    words: Sequence[object],
    terms: ColumnTerms,
    own_terms: OwnTerms | None,
    answer_at: Callable[[int], tuple[int, int]],
    /,
) -> tuple[bytes, bytes, bytes, bytes]:
    """Return each row's outcome, `ok`, `count` and `tokens`.

    Args:
        words: A tuple, or the result of `read_arrow`.
        terms: What all the rows share.
        own_terms: The dice and topics, where they differ from row to row.
        answer_at: Takes a row number, judges that row in Python, and returns its outcome and count.
    """
    answers = list(map(answer_at, range(len(words))))
    outcomes, counts = bytes(each[0] for each in answers), bytes(each[1] for each in answers)
    ok = bytes(map(not_, outcomes))
    return outcomes, ok, counts, bytes(map(mul, ok, counts))


def topic_filter_for(terms: ColumnTerms, /) -> bytes:
    """Return no filter. The C version returns a Bloom filter of the topic: see topic_filter.h."""
    return b""
