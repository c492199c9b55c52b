"""What the rules allow in a roll and in a take."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from raon.bingo.actions import Roll, Take, TakeWild
from raon.bingo.board import Die
from raon.bingo.rules import ROLLED_PER_COLOUR, ROLLED_PER_PLAYER


@cache
def _rolls(usual: int, extra: int, supply: tuple[int, ...]) -> tuple[Roll, ...]:
    least, most = min(usual, sum(supply)), usual + extra
    counts = product(*(range(available + 1) for available in supply))
    return tuple(Roll(g, y, w, b) for g, y, w, b in counts if least <= g + y + w + b <= most)


def rolls(players: int, white: int, pool: Mapping[str, int] | None) -> tuple[Roll, ...]:
    """Twice as many dice as players, at most 2 of a colour; white's power raises both."""
    limit = ROLLED_PER_COLOUR + white
    supply = (limit,) * 4 if pool is None else tuple(min(limit, left) for left in pool.values())
    return _rolls(ROLLED_PER_PLAYER * players, white, supply)


def needs_white(colours: Sequence[str], players: int) -> bool:
    """Whether rolling dice of these colours goes past the usual limits."""
    most_alike = max(map(colours.count, colours))
    return len(colours) > ROLLED_PER_PLAYER * players or most_alike > ROLLED_PER_COLOUR


def takes(rolled: Sequence[Die], green: int, room: int) -> list[Take | TakeWild]:
    """All dice of one value if they fit, or one 1 turned; green's power adds 6s, then plain 1s."""
    values = [die.value for die in rolled]
    highest = 6 if green else 5
    whole = range(1 if green == 2 else 2, highest + 1)
    found: list[Take | TakeWild] = [Take(v) for v in whole if 0 < values.count(v) <= room]
    if room:
        colours = dict.fromkeys(die.colour for die in rolled if die.value == 1)
        found += [TakeWild(colour, v) for colour in colours for v in range(2, highest + 1)]
    return found


def paired_colours(rolled: Sequence[Die]) -> frozenset[str]:
    """The colours in which two dice show one value."""
    return frozenset(die.colour for die in rolled if rolled.count(die) > 1)
