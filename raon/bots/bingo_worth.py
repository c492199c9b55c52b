"""What a die would be worth to a bot in each cell of a bingo board.

A board is its `Board.codes` here, a cell is its position from 0 to 15, and a die is its code.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from raon.bingo.board import DICE, INDEX
from raon.bingo.rules import lines_in_play, straights

Worths = tuple[float, ...]  # A line's worth with each die in its gap, by code; 0 is no die.

_NO_LINE: Worths = (0.0,) * (max(DICE) + 1)


class Weights(NamedTuple):
    """The worth of a line that can still be completed, by the number of dice in it."""

    colour: tuple[float, ...]
    straight: tuple[float, ...]
    both: tuple[float, ...]  # On top of those, while it may become a straight of one colour.
    cell: float  # An empty cell is worth keeping when no die does any good in it.


@cache
def _worths(weights: Weights, dice: int, colours: frozenset[int], values: frozenset[int]) -> Worths:
    """Return the worths of a line that has `dice` dice, for each die that could fill one gap.

    A die of one of `colours` keeps the line a possible colour line, and one of `values` keeps it a
    possible straight.
    """

    def worth(count: int, colour: bool, straight: bool) -> float:
        both = weights.both[count] if colour and straight else 0.0
        return colour * weights.colour[count] + straight * weights.straight[count] + both

    filled = (worth(dice + 1, c >> 3 in colours, c & 7 in values) for c in range(1, len(_NO_LINE)))
    return (worth(dice, bool(colours), bool(values)), *filled)


class Appraiser:
    """Rates dice in cells, for one set of weights and rules. `appraiser` keeps them for reuse."""

    def __init__(self, weights: Weights, diagonals: bool, reversed_straights: bool) -> None:
        self.weights, self._straights = weights, straights(reversed_straights)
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

    def _read_line(self, line: bytes, gap: int) -> Worths:
        dice = [(place, code) for place, code in enumerate(line) if code and place != gap]
        colours = frozenset(c for c in range(4) if all(code >> 3 == c for _, code in dice))
        runs = self._straights
        for place, code in dice:
            runs = tuple([run for run in runs if run[place] == code & 7])
        return _worths(self.weights, len(dice), colours, frozenset(run[gap] for run in runs))

    def _line_worths(self, board: bytes, at: int) -> list[Worths]:
        """Return the worths of a cell's row, column and diagonal. A missing diagonal is 0."""
        worths = [self._line(board[line], gap) for line, gap in self._through[at]]
        return worths if len(worths) == 3 else [*worths, _NO_LINE]

    def _gaps(self, board: bytes) -> list[tuple[int, float, Worths, Worths, Worths]]:
        """Return each empty cell, what its lines are worth now, and their `_line_worths`."""
        gaps = []
        for at, code in enumerate(board):
            if not code:
                a, b, c = self._line_worths(board, at)
                gaps.append((at, a[0] + b[0] + c[0], a, b, c))
        return gaps

    def change(self, board: bytes, at: int, die: int) -> float:
        """Return the gain from putting a die in a cell. The die 0 empties the cell."""
        (a, b, c), old = self._line_worths(board, at), board[at]
        return a[die] + b[die] + c[die] - (a[old] + b[old] + c[old])

    def places(self, board: bytes, die: int) -> list[tuple[float, int]]:
        """Return what a die would add in each empty cell, and the cell."""
        return [(a[die] + b[die] + c[die] - now, at) for at, now, a, b, c in self.gaps(board)]

    def most(self, board: bytes, die: int) -> float:
        """Return the most that placing a die would add, on a board with an empty cell."""
        gains = [a[die] + b[die] + c[die] - now for _, now, a, b, c in self.gaps(board)]
        return max(gains) - self.weights.cell

    def gain(self, board: bytes, dice: Sequence[int]) -> float:
        """Return what placing these dice in order, each where it does most, would add."""
        total = 0.0
        for die in dice:
            gain, at = max(self.places(board, die), default=(self.weights.cell, 0))
            board = put(board, at, die)
            total += gain - self.weights.cell
        return total


appraiser = cache(Appraiser)


def put(board: bytes, at: int, die: int) -> bytes:
    """Return the board with a die in a cell."""
    return b"%b%c%b" % (board[:at], die, board[at + 1 :])
