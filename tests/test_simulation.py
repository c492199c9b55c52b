from itertools import pairwise

import pytest

from raon import Lexicon, RaonError
from raon.bots.registry import bot_names
from raon.cli.options import GAMES
from raon.games import replay
from raon.lexicon.entries import Entry
from raon.simulation.runner import Plan, simulate
from raon.simulation.tally import interval


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_bot_games_end_and_replay(game, players):
    plan = Plan(game, (bot_names(game) * 2)[:players], seed=players)
    for number in range(3):
        played = plan.play(number)
        assert played.winners
        assert replay(played.record()) == played


@pytest.mark.parametrize("game", ["most-dice", "bingo"])
def test_the_results_do_not_depend_on_jobs(game):
    plan = Plan(game, bot_names(game)[:2], seed=1)
    assert simulate(plan, 60, jobs=1) == simulate(plan, 60, jobs=2)


@pytest.mark.parametrize("game", GAMES)
def test_a_stronger_bot_wins_more(game):
    names = bot_names(game)
    for pair in pairwise(names):
        figures = simulate(Plan(game, pair, seed=1), 20)
        assert figures["wins"][1] - figures["shared"] > (16 if "random" in pair else 10)


def test_bots_play_with_a_small_lexicon_and_never_swear():
    lexicon = Lexicon.build([Entry("강산놈", ("말",), vulgar=True), Entry("강산", ("말",))])
    played = Plan("most-words", ("easy", "hard"), 1, {"lexicon": lexicon}).play(1)
    said = {e["word"] for _, events in played._log for e in events if e["event"] == "word"}
    assert said == {"강산"}


def test_an_unknown_bot():
    with pytest.raises(RaonError, match="random, greedy"):
        simulate(Plan("bingo", ("easy", "easy"), 1), 1)


def test_wilson_intervals():
    assert interval(50, 100) == [0.4038, 0.5962]
    assert interval(0, 10) == [0, 0.2775]
