import random
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from raon.bingo import Game, Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.board import CELLS, CODES, COLOURS
from raon.bots.bingo_bots import greedy_bot, random_bot
from raon.games import replay
from tests.support import refused

CELL, COUNT, VALUE = st.sampled_from([*CELLS, (4, 0)]), st.integers(0, 4), st.integers(0, 7)
PLAYER = st.sampled_from(["P1", "P2", "P3", "P4"])
ANY_ACTION = st.one_of(
    st.builds(Roll, COUNT, COUNT, COUNT, COUNT),
    st.builds(Take, VALUE),
    st.builds(TakeWild, st.sampled_from(COLOURS), VALUE),
    st.builds(Place, st.sampled_from(list(CODES)), CELL),
    st.builds(Offer, CELL),
    st.builds(Swap, PLAYER, CELL),
    st.builds(Steal, PLAYER, CELL),
    st.sampled_from([Pass(), None, "pass"]),
)


class Bingo(RuleBasedStateMachine):
    @initialize(players=st.integers(2, 4), seed=st.integers(0, 999), diagonals=st.booleans())
    def set_up(self, players, seed, diagonals):
        self.game, self.chance = Game(players, seed, diagonals=diagonals), random.Random(seed)
        self.locked = {}

    @rule(bot=st.sampled_from([greedy_bot, greedy_bot, random_bot]), moves=st.integers(1, 15))
    def play(self, bot, moves):
        for _ in range(moves):
            if not self.game.over:
                self.game.push(bot(self.game, self.chance))
                self.dice_are_conserved_and_locked_ones_never_move()

    @rule(actions=st.lists(ANY_ACTION, max_size=8))
    def unlisted_actions_are_refused(self, actions):
        for action in actions:
            if action not in self.game.legal_actions():
                refused(self.game, action)

    @rule()
    def listed_actions_are_accepted(self):
        before = self.game.copy()
        assert bool(before.legal_actions()) != before.over
        for action in before.legal_actions():
            self.game.copy().push(action)
        assert self.game == before

    @invariant()
    def dice_are_conserved_and_locked_ones_never_move(self):
        game = self.game
        placed = [board[cell] for board in game.boards.values() for cell in CELLS if board[cell]]
        counts = Counter(die.colour for die in [*placed, *game.rolled, *game.hand])
        assert [counts[colour] + game.pool[colour] for colour in COLOURS] == [12] * 4
        assert min(game.pool.values()) >= 0
        for player, board in game.boards.items():
            for cell in game.evaluation(player).locked:
                self.locked.setdefault((player, cell), board[cell])
        assert all(game.boards[player][cell] == die for (player, cell), die in self.locked.items())

    def teardown(self):
        if hasattr(self, "game"):
            assert replay(self.game.record()) == self.game


TestBingo = Bingo.TestCase
TestBingo.settings = settings(max_examples=25, stateful_step_count=50)
