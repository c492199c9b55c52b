"""What the rules allow in a roll, a take and a placing."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from raon.bingo.actions import Place, Roll, Take, TakeWild
from raon.bingo.board import CELLS, CODES, Board, Die

_PLACES = {die: [Place(die, cell) for cell in CELLS] for die in CODES}


@cache
def _rolls(usual: int, extra: int, supply: tuple[int, ...]) -> tuple[Roll, ...]:
    least, most = min(usual, sum(supply)), usual + extra
    counts = product(*(range(available + 1) for available in supply))
    return tuple(Roll(g, y, w, b) for g, y, w, b in counts if least <= g + y + w + b <= most)


def rolls(size: int, limit: int, white: int, pool: Mapping[str, int] | None) -> tuple[Roll, ...]:
    """Return the rolls of `size` dice, at most `limit` of a colour. White's power raises both."""
    limit += white
    supply = (limit,) * 4 if pool is None else tuple(min(limit, left) for left in pool.values())
    return _rolls(size, white, supply)


def needs_white(colours: Sequence[str], size: int, limit: int) -> bool:
    """Whether rolling dice of these colours goes past the usual limits."""
    return len(colours) > size or max(map(colours.count, colours)) > limit


def takes(rolled: Sequence[Die], green: int, room: int) -> list[Take | TakeWild]:
    """Return the takes: all dice of one value from 2 to 5, if they fit, or one 1 turned to those.

    Green's power allows 6s at level 1, and at level 2 also 1s that are not turned.
    """
    values = [die.value for die in rolled]
    highest = 6 if green else 5
    whole = range(1 if green == 2 else 2, highest + 1)
    found: list[Take | TakeWild] = [Take(v) for v in whole if 0 < values.count(v) <= room]
    if room:
        colours = dict.fromkeys(die.colour for die in rolled if die.value == 1)
        found += [TakeWild(colour, v) for colour in colours for v in range(2, highest + 1)]
    return found


def places(hand: Sequence[Die], board: Board) -> list[Place]:
    """Any die of the hand, in any empty cell."""
    empty = [at for at, code in enumerate(board.codes) if not code]
    return [_PLACES[die][at] for die in dict.fromkeys(hand) for at in empty]


def paired_colours(rolled: Sequence[Die]) -> frozenset[str]:
    """The colours in which two dice show one value."""
    return frozenset(die.colour for die in rolled if rolled.count(die) > 1)
