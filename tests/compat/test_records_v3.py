"""Small records of format version 3. They are never made again."""

import json
from pathlib import Path

import pytest

from raon import Lexicon, games

V3 = Path(__file__).parent / "v3"


@pytest.mark.parametrize(
    ("name", "scores", "options"),
    [
        ("most-jamo", [5, 1], {"handicaps": ("서준",), "cards": ("동물", "과일", "나라")}),
        ("most-words", [1, 1], {"pos": ("noun", "verb", "adjective", "adverb"), "familiarity": 2}),
        ("most-dice", [26, 0], {"handicaps": ("서준",)}),
        ("take-cards", [12, 0], {"handicaps": ("서준",)}),
        ("bingo", [0, 6], {"turn_order": "circle"}),
    ],
)
def test_a_record_replays_with_no_words_at_all(name, scores, options):
    path = V3 / f"{name}.json"
    game = games.replay(path, lexicon=Lexicon.build({}))
    assert (list(game.scores.values()), game.over) == (scores, True)
    assert {key: game.options[key] for key in options} == options
    assert game.record()["log"] == json.loads(path.read_bytes())["log"]


def test_a_late_word_and_a_veto_are_kept():
    game = games.replay(V3 / "most-jamo.json").rewound(5)
    assert [(word.word, word.as_of) for word in game.words] == [("몽실냥", 1), ("미국", None)]


def test_a_saved_dispute_can_be_settled(cli):
    lines = "/ok 몽실냥 동물\n"
    cli("play", "--resume", V3 / "unfinished.json", "--record", "g.json", stdin=lines)
    assert games.replay("g.json").piles["동물"]["서준"] == 4
