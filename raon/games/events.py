"""What the word games report. Each is a plain dict, and its "event" says which."""

from typing import Literal, TypedDict


class DealEvent(TypedDict):
    """A round began, and `player` rolled."""

    event: Literal["deal"]
    round: int
    player: str
    dice: str
    cards: list[str]


class CardEvent(TypedDict):
    """A card joined the deck, or was given other topics."""

    event: Literal["card"]
    card: str
    topics: list[str]


class WordEvent(TypedDict):
    """A word was accepted."""

    event: Literal["word"]
    player: str
    word: str
    card: str | None
    matched: str
    count: int
    tokens: int
    moved: dict[str, int]
    overruled: str | None
    standard: str | None


class VetoEvent(TypedDict):
    """The table took back a word that `player` had said."""

    event: Literal["veto"]
    player: str
    word: str
    card: str | None


class RerollEvent(TypedDict):
    """A die was rolled again after a word."""

    event: Literal["reroll"]
    player: str
    old: str
    new: str
    dice: str


class _InSomeModes(TypedDict, total=False):
    cards: dict[str, str | None]
    piles: dict[str, dict[str, int]]
    player: str | None
    bid: int


class RoundEndEvent(_InSomeModes):
    """A round was scored. It has `cards` and `piles`, or `player` and `bid`, as its mode does."""

    event: Literal["round_end"]
    round: int
    how: Literal["time", "agreed", "no_tokens", "all_dice", "no_card"]
    scores: dict[str, int]


class GameEndEvent(TypedDict):
    """The game is over."""

    event: Literal["game_end"]
    how: Literal["rounds", "claimed", "no_word"]
    scores: dict[str, int]
    winners: list[str]


Event = DealEvent | CardEvent | WordEvent | VetoEvent | RerollEvent | RoundEndEvent | GameEndEvent
"""Anything that a word game reports. Test its "event", and a type checker knows its other keys."""
