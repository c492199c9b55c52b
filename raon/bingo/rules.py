"""The numbers and shapes in the rules of dice bingo."""

from functools import cache

DICE_PER_COLOUR = 12  # In the pool at the start.
ROLLED_PER_PLAYER = 2  # A roll has this many dice for each player,
ROLLED_PER_COLOUR = 2  # and at most this many of a colour. White's power raises both limits.
MAX_POWER = 2

# Lines, as positions on the board from 0 to 15.
ROWS = tuple(tuple(range(4 * row, 4 * row + 4)) for row in range(4))
COLUMNS = tuple(tuple(range(column, 16, 4)) for column in range(4))
DIAGONALS = ((0, 5, 10, 15), (3, 6, 9, 12))
LINES = ROWS + COLUMNS + DIAGONALS


def lines_in_play(diagonals: bool) -> tuple[tuple[int, ...], ...]:
    """Return the lines that can score."""
    return LINES if diagonals else ROWS + COLUMNS


@cache
def straights(reversed_too: bool) -> tuple[tuple[int, ...], ...]:
    """Return every sequence of values that is a straight."""
    rising = [
        tuple(low + (turn + n) % 4 for n in range(4)) for low in (1, 2, 3) for turn in range(4)
    ]
    return (*rising, *(values[::-1] for values in rising if reversed_too))
