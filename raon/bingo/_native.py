"""The Python twin of the line reader in _speedups.c."""

from functools import cache
from itertools import product
from operator import itemgetter
from struct import Struct

from raon.bingo.rules import LINES, lines_in_play, straights

COLOUR, STRAIGHT = 4, 8  # Bits of a line's outcome. The two below them are the colour's number.

_along_lines = itemgetter(*(position for line in LINES for position in line))
_split = Struct("4s" * len(LINES)).unpack


@cache
def _outcomes(reversed_too: bool) -> dict[bytes, int]:
    scoring = {
        bytes(colour << 3 | value for value in values): COLOUR | colour
        for colour in range(4)
        for values in product(range(1, 7), repeat=4)
    }
    for values, colours in product(straights(reversed_too), product(range(4), repeat=4)):
        line = bytes(colour << 3 | value for colour, value in zip(colours, values, strict=True))
        scoring[line] = scoring.get(line, 0) | STRAIGHT | colours[values.index(min(values))]
    return scoring


def outcome(cells: bytes, diagonals: bool, reversed_straights: bool, /) -> int:
    """Return four bits for each line, the first line lowest; 0 for a line that scores nothing."""
    scoring = _outcomes(bool(reversed_straights))
    lines = _split(bytes(_along_lines(cells)))[: len(lines_in_play(diagonals))]
    result = 0
    for number, line in enumerate(lines):
        if line in scoring:
            result |= scoring[line] << 4 * number
    return result
