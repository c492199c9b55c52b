"""What can be pushed to a bingo game: one small decision each, made by `Game.to_move`."""

from dataclasses import dataclass

from raon.bingo.board import Cell, Die


@dataclass(frozen=True)
class Roll:
    """Roll this many dice of each colour.

    For a physical roll give their `values`: the green dice first, then yellow, white and blue.
    """

    green: int = 0
    yellow: int = 0
    white: int = 0
    blue: int = 0
    values: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Take:
    """Take every rolled die that shows this value."""

    value: int


@dataclass(frozen=True)
class TakeWild:
    """Take one rolled 1 of this colour, turned to this value."""

    colour: str
    value: int


@dataclass(frozen=True)
class Place:
    """Put a die from the hand in an empty cell."""

    die: Die
    cell: Cell


@dataclass(frozen=True)
class Offer:
    """Choose a die of your own to trade. `Swap` comes next."""

    cell: Cell


@dataclass(frozen=True)
class Swap:
    """Choose the opponent's die that you get for the one offered."""

    player: str
    cell: Cell


@dataclass(frozen=True)
class Steal:
    """Take this die from this opponent, after a straight of one colour."""

    player: str
    cell: Cell


@dataclass(frozen=True)
class Pass:
    """Decline a power, or give up a take when nothing can be taken."""


Action = Roll | Take | TakeWild | Place | Offer | Swap | Steal | Pass
"""Anything that can be pushed to a bingo game."""
