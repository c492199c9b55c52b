"""Scoring a board."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from raon.bingo._native import COLOUR, STRAIGHT
from raon.bingo.board import CELLS, COLOURS, Board, Cell
from raon.bingo.kernel import outcome
from raon.bingo.rules import LINES, MAX_POWER

COLOUR_STRAIGHT = "colour_straight"
_KINDS = {COLOUR: "colour", STRAIGHT: "straight", COLOUR | STRAIGHT: COLOUR_STRAIGHT}


@dataclass(frozen=True)
class Line:
    """A completed line.

    Attributes:
        cells: Its four cells, as (row, column) from 0.
        kind: "colour", "straight", or "colour_straight" for both at once.
        colour: The colour that it counts for: its own, or that of its lowest die.
        bingos: 2 for a straight of one colour, otherwise 1.
    """

    cells: tuple[Cell, ...]
    kind: str
    colour: str
    bingos: int

    def to_dict(self) -> dict[str, Any]:
        """Return the attributes as JSON-ready values."""
        return asdict(self) | {"cells": [list(cell) for cell in self.cells]}


@dataclass(frozen=True)
class Evaluation:
    """What a board is worth.

    Attributes:
        bingos: The score.
        lines: The completed lines: rows, then columns, then diagonals.
        locked: The cells in those lines, which can be neither traded nor stolen.
    """

    bingos: int
    lines: tuple[Line, ...]
    locked: frozenset[Cell]

    @property
    def powers(self) -> dict[str, int]:
        """Each colour's power level: its completed lines, at most 2."""
        colours = [line.colour for line in self.lines]
        return {colour: min(colours.count(colour), MAX_POWER) for colour in COLOURS}

    def to_dict(self) -> dict[str, Any]:
        """Return the attributes as JSON-ready values, as `--json` prints them."""
        return {
            "bingos": self.bingos,
            "powers": self.powers,
            "lines": [line.to_dict() for line in self.lines],
            "locked": [list(cell) for cell in sorted(self.locked)],
        }


# Boards are countless, but the ways that their lines come out are few.
@lru_cache(maxsize=4096)
def _evaluation(outcomes: int) -> Evaluation:
    lines = []
    for number, positions in enumerate(LINES):
        if kind := _KINDS.get(outcomes >> 4 * number & (COLOUR | STRAIGHT)):
            cells = tuple(CELLS[position] for position in positions)
            colour = COLOURS[outcomes >> 4 * number & 3]
            lines.append(Line(cells, kind, colour, 2 if kind == COLOUR_STRAIGHT else 1))
    locked = frozenset(cell for line in lines for cell in line.cells)
    return Evaluation(sum(line.bingos for line in lines), tuple(lines), locked)


def evaluate(
    board: Board | str, *, diagonals: bool = True, reversed_straights: bool = True
) -> Evaluation:
    """Score a board, given as a `Board` or as its text.

    Without `reversed_straights`, a straight must rise to the right, or downwards.
    """
    if not isinstance(board, Board):
        board = Board("" if board is None else board)
    return _evaluation(outcome(board.codes, diagonals, reversed_straights))
