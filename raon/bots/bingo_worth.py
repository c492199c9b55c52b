"""What a die would be worth to a bot in each cell of a bingo board.

A board is its `Board.codes` here, a cell is its position from 0 to 15, and a die is its code.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from raon.bingo.board import DICE, INDEX
from raon.bingo.rules import lines_in_play, straights

Table = tuple[float, ...]  # A worth for each die's code, and at 0 for no die.

_NO_LINE: Table = (0.0,) * (max(DICE) + 1)


class Taste(NamedTuple):
    """The worth of a line that can still be completed, by the number of dice in it."""

    colour: tuple[float, ...]
    straight: tuple[float, ...]
    both: tuple[float, ...]  # On top of those, while it may become a straight of one colour.
    cell: float  # An empty cell is worth keeping when no die does any good in it.


@cache
def _table(taste: Taste, dice: int, colours: frozenset[int], values: frozenset[int]) -> Table:
    """For a gap in a line of so many dice, where these colours and values keep its hopes alive."""

    def worth(count: int, colour: bool, straight: bool) -> float:
        both = taste.both[count] if colour and straight else 0.0
        return colour * taste.colour[count] + straight * taste.straight[count] + both

    filled = (worth(dice + 1, c >> 3 in colours, c & 7 in values) for c in range(1, len(_NO_LINE)))
    return (worth(dice, bool(colours), bool(values)), *filled)


class Appraiser:
    """Prices dice by one taste, under one ruling on lines. Get one from `appraiser`."""

    def __init__(self, taste: Taste, diagonals: bool, reversed_straights: bool) -> None:
        self.taste, self._straights = taste, straights(reversed_straights)
        lines = lines_in_play(diagonals)
        self._through = [
            [
                (slice(line[0], line[-1] + 1, line[1] - line[0]), line.index(at))
                for line in lines
                if at in line
            ]
            for at in INDEX.values()
        ]
        self._line = lru_cache(maxsize=1 << 16)(self._read_line)
        self.gaps = lru_cache(maxsize=256)(self._gaps)

    def _read_line(self, line: bytes, gap: int) -> Table:
        dice = [(place, code) for place, code in enumerate(line) if code and place != gap]
        colours = frozenset(c for c in range(4) if all(code >> 3 == c for _, code in dice))
        runs = self._straights
        for place, code in dice:
            runs = tuple([run for run in runs if run[place] == code & 7])
        return _table(self.taste, len(dice), colours, frozenset(run[gap] for run in runs))

    def _tables(self, board: bytes, at: int) -> list[Table]:
        """One table for each of the three lines that may pass through a cell."""
        tables = [self._line(board[line], gap) for line, gap in self._through[at]]
        return tables if len(tables) == 3 else [*tables, _NO_LINE]

    def _gaps(self, board: bytes) -> list[tuple[int, float, Table, Table, Table]]:
        """Each empty cell, the worth of its lines today, and their tables."""
        gaps = []
        for at, code in enumerate(board):
            if not code:
                a, b, c = self._tables(board, at)
                gaps.append((at, a[0] + b[0] + c[0], a, b, c))
        return gaps

    def change(self, board: bytes, at: int, die: int) -> float:
        """Return what it would add to put this die in a cell, or with 0 to empty the cell."""
        (a, b, c), old = self._tables(board, at), board[at]
        return a[die] + b[die] + c[die] - (a[old] + b[old] + c[old])

    def places(self, board: bytes, die: int) -> list[tuple[float, int]]:
        """Return what a die would add in each empty cell, and the cell."""
        return [(a[die] + b[die] + c[die] - now, at) for at, now, a, b, c in self.gaps(board)]

    def most(self, board: bytes, die: int) -> float:
        """Return the most that placing a die would add, on a board with an empty cell."""
        gains = [a[die] + b[die] + c[die] - now for _, now, a, b, c in self.gaps(board)]
        return max(gains) - self.taste.cell

    def gain(self, board: bytes, dice: Sequence[int]) -> float:
        """Return what placing these dice in order, each where it does most, would add."""
        total = 0.0
        for die in dice:
            gain, at = max(self.places(board, die), default=(self.taste.cell, 0))
            board = put(board, at, die)
            total += gain - self.taste.cell
        return total


appraiser = cache(Appraiser)


def put(board: bytes, at: int, die: int) -> bytes:
    """Return the board with a die in a cell."""
    return b"%b%c%b" % (board[:at], die, board[at + 1 :])
