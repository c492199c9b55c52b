"""Games that earlier releases pickled. The files are never made again."""

import pickle
from pathlib import Path

import pytest

from raon import IllegalAction, RecordError
from raon.games import Deal, Declare, MostDice, Tick, replay

PICKLES = Path(__file__).parent / "pickles"
each_release = pytest.mark.parametrize("release", ["fa31467", "7baaeba"])


def load(release, name):
    return pickle.loads((PICKLES / release / f"{name}.pickle").read_bytes())


@each_release
@pytest.mark.parametrize(
    ("name", "dice", "scores_after_the_round"),
    [
        ("most-jamo", "ㄱㅇㅁㅅㅇ", [1, 1]),
        ("most-words", "ㄱㅇㅁㅅㅇ", [1, 0]),
        ("most-dice", "ㅊㅋㅂㅁㅊㅣㅗㅑㅠ", [4, 0]),
        ("take-cards", "ㄱㄹㅁㅅㅗ", [0, 1]),
    ],
)
def test_a_word_game_plays_on(release, name, dice, scores_after_the_round):
    game = load(release, name)
    assert (game.name, game.dice) == (name, dice)
    game.push(Tick(game.deadline))
    assert list(game.scores.values()) == scores_after_the_round
    assert replay(game.record()) == game


@each_release
def test_a_game_keeps_its_own_lexicon(release):
    assert sorted(load(release, "most-words").lexicon) == ["고양이", "미국", "사과", "원숭이"]


@each_release
def test_bingo_plays_on(release):
    game = load(release, "bingo")
    assert (len(game.history), game.to_move) == (41, "영희")
    game.push(game.legal_actions()[0])
    assert replay(game.record()) == game


@each_release
def test_a_refusal(release):
    error = load(release, "illegal-action")
    assert type(error) is IllegalAction
    assert (error.verdict.word, error.verdict.reason) == ("소", "too_few_jamo")
    assert "only 1 of the letters" in str(error)
    assert "2개" in error.korean


def test_a_game_that_cannot_be_rebuilt_says_to_use_records():
    game = MostDice(2, 1)
    game.push(Deal(0, "ㄱㄴㅁㅅㅇㅏㅕㅗㅣ"))
    game.push(Declare("P1", "고양이"))
    other_rules = pickle.dumps(game).replace("ㄱㅇㅗㅣ".encode(), "ㄱㅇㅗㅏ".encode())
    assert other_rules != pickle.dumps(game)
    with pytest.raises(RecordError, match="Keep games as records"):
        pickle.loads(other_rules)
