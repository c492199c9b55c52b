"""The word bots, as an outside host uses them."""

import ast

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import raon
from raon import RaonError
from raon.bots import WordBots
from raon.games import Deal, Declare, MostDice, MostJamo, MostWords, TakeCards, replay
from tests.support import ROOT

CARDS = ["동물", "과일", "나라", "이", "오이", "우리 반", "TV"]


def play_out(game, strength="normal", most=30_000):
    bots = WordBots(dict.fromkeys(game.players, strength), 1)
    for _ in range(most):
        if game.over:
            break
        game.push(bots.next_action(game) or Deal())
    return game


@pytest.mark.slow
@settings(max_examples=25)
@given(
    kind=st.sampled_from([MostJamo, MostWords, MostDice, TakeCards]),
    strength=st.sampled_from(["easy", "normal", "hard"]),
    seconds=st.sampled_from([1e-9, 0.001, 0.5, 1, 5, 180]),
    cards=st.lists(st.sampled_from(CARDS), min_size=1, unique=True),
    repeats=st.sampled_from(["round", "game", "free"]),
    split=st.sampled_from(["none", "basic"]),
)
@example(TakeCards, "easy", 1, CARDS, "round", "basic")
@example(TakeCards, "hard", 180, ["동물", "TV", "PC", "CD", "UN"], "round", "basic")
@example(MostDice, "hard", 9e11, CARDS, "game", "basic")
def test_every_bot_game_ends(small, kind, strength, seconds, cards, repeats, split):
    options = {"seconds": seconds, "cards": cards, "repeats": repeats, "split": split}
    try:
        game = kind(2, 1, lexicon=small, **options)
    except RaonError:
        assert kind is TakeCards  # It refuses a deck of which no card can be taken.
    else:
        assert play_out(game, strength).over


def test_won_cards_return_when_no_other_can_be_taken_but_not_in_an_older_record():
    game = TakeCards(2, 1, cards=["동물", "TV", "PC", "CD"])
    game.push(Deal(0, "ㄷㄴㅁㅅㅗ", ["동물", "TV", "PC"]))
    game.push(Declare("P1", "동물"))
    older = game.copy()
    game.push(Deal())
    older.redo(Deal(), [])
    assert [each.history[-1].action.reshuffle for each in (game, older)] == [True, False]
    assert [replay(each.record()) for each in (game, older)] == [game, older]


def test_a_stronger_bot_wins_and_a_person_is_waited_for():
    game, bots = MostWords(["봇", "나"], 1), WordBots({"봇": "hard"}, 1)
    game.push(Deal(0))
    assert bots.next_action(game, until=1) is None
    assert bots.next_action(game, until=60).player == "봇"
    game, bots = MostWords(2, 1), WordBots({"P1": "easy", "P2": "hard"}, 1)
    while not game.over:
        game.push(bots.next_action(game) or Deal())
    assert (game.winners, bots.next_action(game)) == (("P2",), None)


@pytest.mark.parametrize("seats", [{"P1": "greedy"}, {"철수": "easy"}, ["easy"]])
def test_bad_seats(seats):
    with pytest.raises(RaonError):
        WordBots(seats).next_action(MostDice(2))


@pytest.mark.parametrize("path", ["raon/bots/word_bots.py", "docs/chat_bot.py"])
def test_the_bots_and_the_chat_bot_use_public_names_only(path):
    public = {m.__name__: m.__all__ for m in (raon, raon.games, raon.scoring, raon.bots)}
    public["raon.errors"] = ["RaonError", "one_of", "quote"]  # For wording their own errors.
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("raon"):
            assert {alias.name for alias in node.names} <= set(public[node.module])
