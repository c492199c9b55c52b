"""Measuring the memory and the references that repeated calls leave behind."""

import gc
import sys
import tracemalloc
from collections.abc import Callable, Iterable
from itertools import cycle, islice

from raon import RaonError

MEMORY_ALLOWED = 20_000  # Bytes, however many calls: the interpreter's own caches vary this much.

Case = tuple[Callable[..., object], list[object], dict[str, object]]


def outcome(function: Callable[..., object], arguments: list[object], keywords: dict) -> object:
    """Return a call's result, or the type of an error that bad arguments may raise."""
    try:
        return function(*arguments, **keywords)
    except (RaonError, TypeError) as error:
        return type(error)


def _private(value: object, watched: list[object]) -> object:
    """Return an equal argument that nothing else refers to, and watch it and its items.

    A literal such as "keys" is one object for the whole process. The interpreter's method cache
    takes and drops references to it at any time, and newer Pythons do not count them at all.
    """
    if isinstance(value, list):
        value = [_private(item, watched) for item in value]
    elif isinstance(value, str | bytes) and len(value) > 1:  # Shorter ones are always shared.
        value = type(value)(value[:1] + value[1:])
    else:
        return value
    watched.append(value)
    return value


def measure(cases: Iterable[Case], calls: int, also: Iterable[object] = ()) -> tuple[int, int]:
    """Return the bytes gained over many calls, and the references gained or lost.

    References are counted on each argument and each object in `also`, one by one, so that a leak
    cannot hide an extra release. A call may fail as `outcome` allows.
    """
    watched = list(also)
    cases = [
        (
            function,
            _private(arguments, watched),
            {k: _private(keywords[k], watched) for k in keywords},
        )
        for function, arguments, keywords in cases
    ]

    def repeat(count: int) -> None:
        for case in islice(cycle(cases), count):
            outcome(*case)
        while gc.collect():
            pass

    tracemalloc.start()
    try:
        repeat(3 * len(cases))  # Fills what is cached on first use.
        before = list(map(sys.getrefcount, watched))
        start = tracemalloc.get_traced_memory()[0]
        repeat(calls)
        memory = tracemalloc.get_traced_memory()[0] - start
        after = list(map(sys.getrefcount, watched))
    finally:
        tracemalloc.stop()
    return memory, sum(abs(new - old) for old, new in zip(before, after, strict=True))
