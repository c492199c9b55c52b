import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from raon import Lexicon, RaonError
from raon.bots.registry import bot_names
from raon.cli.game_registry import GAMES
from raon.games import replay
from raon.lexicon.entries import Entry
from raon.simulation.intervals import gap_interval, interval
from raon.simulation.runner import Plan, simulate


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_bot_games_end_and_replay(game, players):
    plan = Plan(game, (bot_names(game) * 2)[:players], seed=players)
    for number in range(3):
        played = plan.play(number)
        assert played.winners
        assert replay(played.record()) == played


@pytest.mark.slow
@pytest.mark.parametrize("game", ["most-dice", "bingo"])
def test_the_results_do_not_depend_on_jobs(game):
    plan = Plan(game, bot_names(game)[:2], seed=1)
    assert simulate(plan, 60, jobs=1) == simulate(plan, 60, jobs=2)


@pytest.mark.slow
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


@pytest.mark.parametrize("rates", [(0.25, 0.25, 0.25, 0.25), (0.35, 0.25, 0.22, 0.18), (0.6, 0.4)])
def test_the_interval_of_the_seat_gap_holds_the_true_gap(rates):
    chance, seats, gap, held = random.Random(1), range(len(rates)), max(rates) - min(rates), 0
    for _ in range(400):
        wins = Counter(chance.choices(seats, rates, k=500))
        low, high = gap_interval([(wins[a], wins[b]) for a, b in combinations(seats, 2)], 500)
        held += low <= gap <= high
        assert high - low < 0.2
    assert held >= 370


def test_a_shared_win_is_no_evidence_of_a_gap():
    plan = Plan("bingo", ("random", "random"), 1, {"dice_per_colour": 1})  # Too few for a line.
    figures = simulate(plan, 200)
    assert (figures["shared"], figures["seat_gap"]) == (200, 0)
    assert figures["seat_gap_interval"][1] < 0.02
    assert figures["empty_pool_interval"] == interval(200, 200)
