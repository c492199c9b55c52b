"""Small records of format version 2. They are never made again."""

import json
from pathlib import Path

import pytest

from raon import Lexicon, games

V2 = Path(__file__).parent / "v2"


@pytest.mark.parametrize(
    ("name", "scores", "winner", "options"),
    [
        ("most-jamo", [4, 2], "민수", {"lenient": True, "covers": {"먹을 것": ("음식", "음료")}}),
        ("most-words", [3, 2], "민수", {"vulgar": False}),
        ("most-dice", [7, 22], "영희", {"lenient": True, "vulgar": False}),
        ("take-cards", [10, 7], "민수", {"vulgar": False}),
        ("bingo", [8, 6], "P1", {"dice_per_roll": 6, "turn_order": "catch_up"}),
    ],
)
def test_a_record_replays_with_no_words_at_all(name, scores, winner, options):
    path = V2 / f"{name}.json"
    game = games.replay(path, lexicon=Lexicon.build({}))
    assert (list(game.scores.values()), game.winners) == (scores, (winner,))
    assert {key: game.options[key] for key in options} == options
    assert game.record()["log"] == json.loads(path.read_bytes())["log"]


def test_an_everyday_spelling_and_an_added_card_are_kept():
    word = games.replay(V2 / "most-jamo.json").history[1].events[0]
    assert (word["word"], word["standard"], word["card"]) == ("돈까스", "돈가스", "먹을 것")
    assert games.replay(V2 / "most-words.json").deck["마실 것"] == ("음료",)


@pytest.mark.parametrize("name", ["unfinished.json", "torn.json"])
def test_a_killed_game_resumes_and_can_be_undone(cli, name):
    assert games.replay(V2 / name).bids == {"민수": 2, "Bot2": 5}
    cli("play", "--resume", V2 / name, "--record", "ended.json", stdin="/end\n")
    assert games.replay("ended.json").scores == {"민수": 0, "Bot2": 5}
    cli("play", "--resume", V2 / name, "--record", "undone.json", stdin="/undo\n")
    assert games.replay("undone.json").bids == {}
