"""The Python twin of the line reader in _speedups.c."""

from functools import cache
from itertools import product
from operator import itemgetter
from struct import Struct

COLOUR, STRAIGHT = 4, 8  # Bits of a line's outcome. The two below them are the colour's number.

# Rows, columns, then both diagonals, as positions on the board.
LINES = (
    *(tuple(range(4 * row, 4 * row + 4)) for row in range(4)),
    *(tuple(range(column, 16, 4)) for column in range(4)),
    (0, 5, 10, 15),
    (3, 6, 9, 12),
)
_along_lines = itemgetter(*(position for line in LINES for position in line))
_split = Struct("4s" * len(LINES)).unpack


@cache
def straights(reversed_too: bool) -> tuple[tuple[int, ...], ...]:
    """Return every sequence of values that is a straight."""
    rising = [
        tuple(low + (turn + n) % 4 for n in range(4)) for low in (1, 2, 3) for turn in range(4)
    ]
    return (*rising, *(values[::-1] for values in rising if reversed_too))


@cache
def _outcomes(reversed_too: bool) -> dict[bytes, int]:
    table = {
        bytes(colour << 3 | value for value in values): COLOUR | colour
        for colour in range(4)
        for values in product(range(1, 7), repeat=4)
    }
    for values, colours in product(straights(reversed_too), product(range(4), repeat=4)):
        line = bytes(colour << 3 | value for colour, value in zip(colours, values, strict=True))
        table[line] = table.get(line, 0) | STRAIGHT | colours[values.index(min(values))]
    return table


def outcome(cells: bytes, diagonals: bool, reversed_straights: bool, /) -> int:
    """Return four bits for each line, the first line lowest; 0 for a line that scores nothing."""
    table, result = _outcomes(bool(reversed_straights)), 0
    for number, line in enumerate(_split(bytes(_along_lines(cells)))[: 10 if diagonals else 8]):
        if line in table:
            result |= table[line] << 4 * number
    return result
