"""The numbers and shapes in the rules of dice bingo, and the rules that may be changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import Any

from raon.bingo.board import COLOURS
from raon.errors import RaonError, one_of, quote, whole_number

MAX_POWER = 2
TURN_ORDERS = ("circle", "snake", "catch_up")
ENDINGS = ("one_more_turn", "end_of_round")
TIE_BREAKS = ("later_seat", "fewest_turns", "fewest_dice")

PRESETS: Mapping[str, Mapping[str, Any]] = MappingProxyType(
    {
        "sketch": MappingProxyType({}),
        "fair": MappingProxyType({"dice_per_colour": 16, "turn_order": "catch_up"}),
    }
)
"""Named rule sets, as keyword arguments: `Game(4, **PRESETS["fair"])`. "sketch" is the default."""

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


def _names(name: str, value: object, choices: tuple[str, ...]) -> tuple[str, ...]:
    """Return a list of different choices, as plain strings even if they came as enum members."""
    if not isinstance(value, list | tuple):
        listed = ", ".join(choices)
        raise RaonError(
            f"{name} must be a list of any of {listed}, not {quote(value)}",
            f"{name} 값은 {listed} 중에서 고른 목록이어야 해요: {quote(value)}",
        )
    return tuple(dict.fromkeys(_name(name, item, choices) for item in value))


def _name(name: str, value: object, choices: tuple[str, ...]) -> str:
    return choices[choices.index(one_of(name, value, choices))]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that a designer may change. `Game` takes each one as a keyword argument.

    Attributes:
        diagonals: Whether the two diagonals are lines.
        reversed_straights: Whether a straight reads from either end.
        unlimited_pool: Whether the dice never run out.
        dice_per_colour: The pool's size: 1 to 99 dice of each colour.
        dice_per_roll: 1 to 16, or None for twice the number of players.
        colour_limit: The most dice of one colour in a roll, 1 to 6.
        powers: The colours whose lines give a power. The others' lines only score.
        turn_order: Round the "circle" in seat order; "snake", in which every second round runs
            backwards; or "catch_up", in which whoever has the fewest dice starts the next round.
        ending: After a board fills, "one_more_turn" for every other player, or play to the
            "end_of_round", so that all have had as many turns.
        tie_breaks: Any of "later_seat", "fewest_turns" and "fewest_dice", tried in the order
            given. A tie that they leave is shared.
    """

    diagonals: bool = True
    reversed_straights: bool = True
    unlimited_pool: bool = False
    dice_per_colour: int = 12
    dice_per_roll: int | None = None
    colour_limit: int = 2
    powers: Sequence[str] = COLOURS
    turn_order: str = "circle"
    ending: str = "one_more_turn"
    tie_breaks: Sequence[str] = ()

    def __post_init__(self) -> None:
        whole_number("dice_per_colour", self.dice_per_colour, 1, 99)
        whole_number("colour_limit", self.colour_limit, 1, 6)
        if self.dice_per_roll is not None:
            whole_number("dice_per_roll", self.dice_per_roll, 1, 16)
        powers = _names("powers", self.powers, COLOURS)
        plain = {
            "diagonals": bool(self.diagonals),
            "reversed_straights": bool(self.reversed_straights),
            "unlimited_pool": bool(self.unlimited_pool),
            "powers": tuple(colour for colour in COLOURS if colour in powers),
            "turn_order": _name("turn_order", self.turn_order, TURN_ORDERS),
            "ending": _name("ending", self.ending, ENDINGS),
            "tie_breaks": _names("tie_breaks", self.tie_breaks, TIE_BREAKS),
        }
        for name, value in plain.items():
            object.__setattr__(self, name, value)

    def roll_size(self, players: int) -> int:
        """Return the dice in a roll at a table of this size, before white's power."""
        size = self.dice_per_roll or 2 * whole_number("players", players, 2, 4)
        if size > (most := len(COLOURS) * self.colour_limit):
            raise RaonError(
                f"a roll of {size} dice is impossible with colour_limit {self.colour_limit}: "
                f"raise the limit, or set dice_per_roll to {most} or less",
                f"한 색을 {self.colour_limit}개까지만 굴리면 {size}개를 굴릴 수 없어요. "
                f"colour_limit 값을 올리거나 dice_per_roll 값을 {most} 이하로 정해 주세요",
            )
        return size
