"""Checking the options of a word game. components.py checks those for the dice and the cards."""

from collections.abc import Sequence
from typing import Literal, get_args

from raon.errors import RaonError, one_of, quote
from raon.lexicon import Index

Repeats = Literal["round", "game", "free"]
DeckName = Literal["all", "child"]

# A young child has few words for these cards, or none that a parent wants to hear at the table.
GROWN_UP_CARDS = frozenset(
    ("정치", "종교", "회사", "법", "학문", "군대", "질병", "광물", "문학", "방송", "도시", "위인")
)


def cards_of_deck(deck: object, cards: Sequence[str], index: Index) -> tuple[str, ...]:
    """Return those of the cards that the named deck has."""
    if one_of("deck", deck, get_args(DeckName)) == "all":
        return tuple(cards)
    kept = tuple(card for card in cards if (index.topics.find(card) or card) not in GROWN_UP_CARDS)
    if cards and not kept:
        raise RaonError(
            f"the child deck leaves out every one of the cards {quote(cards)}",
            f"어린이 덱에서는 이 카드가 모두 빠져요: {quote(cards)}",
        )
    return kept


def read_switch(name: str, value: object) -> bool:
    """Return an option that is on or off."""
    if isinstance(value, int):
        return bool(value)
    raise RaonError(
        f"{name} must be true or false, not {quote(value)}",
        f"{name} 값은 참이나 거짓이어야 해요: {quote(value)}",
    )
