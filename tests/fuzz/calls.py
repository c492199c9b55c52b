"""What the targets that call C share: odd arguments, and comparing a call with its twin's."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress

from tests.fuzz.leaks import measure, outcome

JUNK = [None, 0, -1, 10**30, 1.5, True, b"x", [], ["ㄱ", None], "", "x", object()]

Call = tuple[Callable[..., object], Callable[..., object], list[object], dict[str, object]]


def compare(call: Call, chance: random.Random) -> None:
    """Make one call on both kernels, then the same call with its arguments spoiled."""
    ours, twin, arguments, keywords = call
    if outcome(ours, arguments, keywords) != outcome(twin, arguments, keywords):
        raise AssertionError(f"the kernels differ: {ours.__name__}{arguments!a} {keywords!a}")
    spoiled = [chance.choice([value, chance.choice(JUNK), [b""] * 64]) for value in arguments * 2]
    with suppress(TypeError, ValueError, OverflowError):
        ours(
            *spoiled[: chance.randint(0, 5)],
            **{chance.choice(["word", "text", "\ud800"]): 1} if chance.random() < 0.2 else {},
        )


def leaks_of(
    draw: Callable[[random.Random], Call], calls: int, held: Iterable[object] = ()
) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls into C."""
    chance = random.Random(0)
    drawn = [draw(chance) for _ in range(1000)]
    return measure([(ours, *given) for ours, _, *given in drawn], calls, held)
