"""The five games by name, and opening a record of any of them."""

from collections.abc import Mapping
from typing import Any

from raon import bingo
from raon.engine import records
from raon.engine.replay import replay_as
from raon.errors import quote
from raon.files import StrPath
from raon.games.most_dice import MostDice
from raon.games.take_cards import TakeCards
from raon.games.token_games import MostJamo, MostWords
from raon.games.word_game import WordGame
from raon.lexicon import Lexicon, lexicon_or_default

WORD_GAMES: dict[str, type[WordGame]] = {
    kind.name: kind for kind in (MostJamo, MostWords, MostDice, TakeCards)
}


def new_game(
    name: str, players: list[str] | int, seed: int | None, options: dict[str, Any]
) -> WordGame | bingo.Game:
    """Set up any of the five games."""
    if name == bingo.Game.name:
        return bingo.Game(players, seed, **options)
    return WORD_GAMES[name](players, seed, **options)


def replay(
    record: StrPath | Mapping[str, Any], *, lexicon: Lexicon | None = None
) -> WordGame | Any:
    """Return the game in a record, given as a path or as data, ready to be played on.

    Recorded words keep their recorded verdicts; `lexicon` judges only new ones. A bingo
    record gives a `raon.bingo.Game`: type checkers assume a word game until `isinstance` says so.
    """
    record = records.read(record)
    name = record["game"]
    if name == bingo.Game.name:
        return replay_as(bingo.Game, record)
    if name not in WORD_GAMES:
        raise records.damaged(f"there is no game {quote(name)}", f"없는 게임: {quote(name)}")
    return replay_as(WORD_GAMES[name], record, lexicon=lexicon_or_default(lexicon))
