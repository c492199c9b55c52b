"""A user's program, for mypy alone. Each mistake is marked with the error that it must give."""

from typing import Any

from typing_extensions import assert_type

import raon
from raon import bingo, games


def judging() -> None:
    verdict = raon.check("고양이", split="basic")
    assert_type(verdict.word, str)
    raon.check("a", split="bassic")  # error: arg-type
    verdict.word = "x"  # error: misc


def pushing(game: games.MostJamo, board: bingo.Game, action: games.Action) -> None:
    game.push(action)
    game.push(games.Declare("민수", "고양이"))
    game.copy().push(game.history[0].action)
    assert_type(game.rewound(1), games.MostJamo)
    board.push(board.legal_actions()[0])
    game.push("hello")  # error: arg-type
    game.push(games.Deal)  # error: arg-type
    game.push(bingo.Pass())  # error: arg-type
    board.push(games.Deal())  # error: arg-type


def word_events(game: games.MostDice) -> None:
    assert_type(game.history[-1].events, list[games.Event])
    for event in game.push(games.Deal()):
        if event["event"] == "word":
            assert_type(event["tokens"], int)
            event["token"]  # error: typeddict-item
        elif event["event"] == "round_end":
            assert_type(event["bid"], int)
        elif event["event"] == "wrod":  # error: comparison-overlap
            pass


def bingo_events(game: bingo.Game) -> None:
    for event in game.history.events():
        if event["event"] == "roll":
            assert_type(event["dice"], list[str])
            event["word"]  # error: typeddict-item


def records(record: dict[str, Any]) -> None:
    games.replay("game.json").hints("민수")
    games.replay(record).push("hello")  # error: arg-type
    games.replay(record).hnits("민수")  # error: union-attr
    game = games.replay(record)
    if isinstance(game, bingo.Game):
        assert_type(game.legal_actions(), tuple[bingo.Action, ...])
        game.push(games.Deal())  # error: arg-type
    elif isinstance(game, games.MostJamo):
        assert_type(game.hands, dict[str, int])
