"""Drawing bingo boards, legibly with or without colour."""

from collections.abc import Mapping, Sequence

from raon.bingo import Board, Die, Evaluation
from raon.bingo.board import COLOURS, KOREAN_COLOURS, SIZE
from raon.cli.language import tr
from raon.cli.output import join, paint


def colour_name(colour: str) -> str:
    """Return a colour in the chosen language."""
    return tr(colour, KOREAN_COLOURS[COLOURS.index(colour)])


def kind_name(kind: str) -> str:
    """Return the kind of a line in the chosen language."""
    return {
        "colour": tr("one colour", "같은 색"),
        "straight": tr("straight", "스트레이트"),
        "colour_straight": tr("straight of one colour", "같은 색 스트레이트"),
    }[kind]


def line_name(cells: Sequence[Sequence[int]]) -> str:
    """Say where a line is."""
    (row, column), (last_row, last_column) = cells[0], cells[-1]
    if row == last_row:
        return tr(f"row {row + 1}", f"{row + 1}행")
    if column == last_column:
        return tr(f"column {column + 1}", f"{column + 1}열")
    return tr("diagonal ", "대각선 ") + ("11-44" if column == 0 else "14-41")


def cell_name(cell: Sequence[int]) -> str:
    """Return a cell as players type it: row, then column, from 1."""
    return f"{cell[0] + 1}{cell[1] + 1}"


def powers_text(powers: Mapping[str, int]) -> str:
    """List the powers that have a level."""
    return ", ".join(f"{colour_name(c)} {level}" for c, level in powers.items() if level)


def power_mark(colour: str, level: int) -> str:
    """Return a power as it is shown under a board, such as G++."""
    return paint(colour[0].upper() + "+" * level, colour)


def draw_dice(dice: Sequence[Die]) -> str:
    """Return dice in a row, each in its colour."""
    return join([paint(str(die), die.colour) for die in dice], " ")


def draw_board(board: Board, evaluation: Evaluation) -> list[str]:
    """Return five lines, at most 18 columns wide. Dice in a completed line are in brackets."""
    lines: list[str] = [paint("  " + "".join(f" {n + 1}  " for n in range(SIZE)), "dim")]
    for row in range(SIZE):
        parts: list[str] = [paint(f"{row + 1} ", "dim")]
        for column in range(SIZE):
            die = board[row, column]
            left, right = "[]" if (row, column) in evaluation.locked else "  "
            parts += [left, draw_dice([die]) if die else ". ", right]
        lines.append(join(parts))
    return lines
