import random

import pytest

from raon.bingo import Game, Place, Roll, Take
from raon.bots.bingo_bots import greedy_bot, lookahead_bot
from raon.simulation.runner import Plan, simulate
from tests.bingo.test_game import NEARLY_FULL, place, roll, rows, start


@pytest.mark.slow
def test_looking_ahead_beats_greed_from_either_seat():
    outright = 0
    for seat, bots in enumerate([("lookahead", "greedy"), ("greedy", "lookahead")]):
        figures = simulate(Plan("bingo", bots, seed=1), 50)
        outright += figures["wins"][seat] - figures["shared"]
    assert outright > 60


@pytest.mark.parametrize("bot", [greedy_bot, lookahead_bot])
def test_a_bot_cannot_see_the_rolls_to_come(bot):
    """Two games show the same dice, but each has other luck in store."""
    one, other, dice = Game(3, seed=1), Game(3, seed=2), random.Random(0)
    while not one.over:
        step = len(one.history)
        action = bot(one, random.Random(step))
        assert bot(other, random.Random(step)) == action
        if isinstance(action, Roll):
            counts = (action.green, action.yellow, action.white, action.blue)
            action = Roll(*counts, values=dice.choices(range(1, 7), k=sum(counts)))
        assert one.push(action) == other.push(action)


def test_looking_ahead_keeps_odd_and_even_apart():
    for seed in range(20):
        game = start(rows("G2 . . .", ". . . .", ". . Y4 ."), None)
        roll(game, "W3 W6 B6 B6")
        game.push(Take(3))
        assert sum(lookahead_bot(game, random.Random(seed)).cell) % 2 == 1


def test_on_its_last_turn_it_takes_a_bingo():
    game = start(NEARLY_FULL, rows("G2 G3 G4 .", "Y2 . . .", "W5 . . ."), unlimited_pool=True)
    roll(game, "Y3 Y6 W6 W6")
    game.push(Take(3))
    place(game, (3, 3))
    roll(game, "Y3 W3 B3 G5")
    chance = random.Random(0)
    assert lookahead_bot(game, chance) == Take(5)
    game.push(Take(5))
    assert lookahead_bot(game, chance) == Place(game.hand[0], (0, 3))
