"""What a bingo game reports. Each is a plain dict, and its "event" says which."""

from typing import Literal, TypedDict


class RollEvent(TypedDict):
    """A turn began with these dice."""

    event: Literal["roll"]
    player: str
    turn: int
    dice: list[str]
    powers: list[str]


class TakeEvent(TypedDict):
    """Rolled dice went to a player's hand."""

    event: Literal["take"]
    player: str
    dice: list[str]
    wild: bool
    powers: list[str]


class PlaceEvent(TypedDict):
    """A die went on the board."""

    event: Literal["place"]
    player: str
    die: str
    cell: list[int]


class LineEvent(TypedDict):
    """A line was completed."""

    event: Literal["line"]
    player: str
    cells: list[list[int]]
    kind: str
    colour: str | None
    bingos: int


class TradeEvent(TypedDict):
    """Two players exchanged dice."""

    event: Literal["trade"]
    player: str
    partner: str
    given: list[str]
    received: list[str]
    powers: list[str]


class StealEvent(TypedDict):
    """A die was taken from another's board."""

    event: Literal["steal"]
    player: str
    victim: str
    die: str
    cell: list[int]


class PassEvent(TypedDict):
    """A player could take nothing."""

    event: Literal["pass"]
    player: str


class _UnderSomeRules(TypedDict, total=False):
    ending: str


class LastRoundEvent(_UnderSomeRules):
    """A board is full. It has `ending` unless that rule is at its default."""

    event: Literal["last_round"]
    player: str


class TieBreakEvent(TypedDict):
    """A rule parted the leaders."""

    event: Literal["tie_break"]
    rule: str
    tied: list[str]
    ahead: list[str]


class GameEndEvent(TypedDict):
    """The game is over."""

    event: Literal["game_end"]
    how: Literal["full_board", "empty_pool"]
    scores: dict[str, int]
    winners: list[str]


Event = (
    RollEvent
    | TakeEvent
    | PlaceEvent
    | LineEvent
    | TradeEvent
    | StealEvent
    | PassEvent
    | LastRoundEvent
    | TieBreakEvent
    | GameEndEvent
)
"""Anything that a bingo game reports. Test its "event", and a type checker knows its other keys."""
