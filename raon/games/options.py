"""Checking the options of a word game. components.py checks those for the dice and the cards."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from raon.errors import RaonError, quote
from raon.judge.options import DEFAULTS, PLAIN_DEFAULTS, Function, read_options
from raon.lexicon import Index

Repeats = Literal["round", "game", "free"]
DeckName = Literal["all", "child"]

# A young child has few words for these cards, or none that a parent wants to hear at the table.
GROWN_UP_CARDS = frozenset(
    ("정치", "종교", "회사", "법", "학문", "군대", "질병", "광물", "문학", "방송", "도시", "위인")
)


def cards_of_deck(deck: DeckName, cards: Sequence[str], index: Index) -> tuple[str, ...]:
    """Return those of the cards that the named deck has."""
    if deck == "all":
        return tuple(cards)
    kept = tuple(card for card in cards if (index.topics.find(card) or card) not in GROWN_UP_CARDS)
    if cards and not kept:
        raise RaonError(
            f"the child deck leaves out every one of the cards {quote(cards)}",
            f"어린이 덱에서는 이 카드가 모두 빠져요: {quote(cards)}",
        )
    return kept


def read_judging_options(given: Mapping[str, object]) -> dict[str, Any]:
    """Return every judging option, checked. A record's "lenient": "no" must not count as true."""
    for name, value in given.items():
        if isinstance(DEFAULTS.get(name), bool) and not isinstance(value, int):
            raise RaonError(
                f"{name} must be true or false, not {quote(value)}",
                f"{name} 값은 참이나 거짓이어야 해요: {quote(value)}",
            )
    return PLAIN_DEFAULTS | read_options(given)


def lists_judging_options(function: Function) -> Function:
    """Replace `**options` in a function's signature with the judging options, one by one.

    `help()` shows that signature, and `replay_as` checks a record's options against it.
    """
    signature = inspect.signature(function)
    *named, _ = signature.parameters.values()
    keyword = inspect.Parameter.KEYWORD_ONLY
    named += [inspect.Parameter(name, keyword, default=value) for name, value in DEFAULTS.items()]
    vars(function)["__signature__"] = signature.replace(parameters=named)
    return function
