"""The bingo bot that plans where all its dice will go, and weighs the odds of its next roll.

It also keeps to a plan. Odd and even values alternate in every straight, so rows and columns can
all be straights only if odd and even dice lie like the squares of a chessboard.

It works from the boards and the rules alone. It never rolls, in the game or in a copy of it.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from raon.bingo import Game, Place, Roll, Take, TakeWild
from raon.bingo.actions import Action
from raon.bingo.board import CELLS, CODES, COLOURS, DICE, Die
from raon.bots.bingo_greedy import Greedy
from raon.bots.bingo_worth import Appraiser, Weights, put

_TAKES = 2  # How many of the most promising takes are searched.
_WAYS = 2  # How many ways of placing a take's dice are kept after each die.
_TRUST = 0.8  # How much of the next roll's expected gain is counted.
_OFF_PLAN = 0.035  # The cost of a die that breaks the plan, for each empty cell past the first 4.

# Rounded from a regression of the final margin on the lines held, in games against the greedy bot.
_WEIGHTS = Weights(
    colour=(0.0, 0.04, 0.06, 0.2, 0.8),
    straight=(0.0, 0.05, 0.26, 0.5, 1.0),
    both=(0.0, 0.04, 0.12, 0.35, 0.7),
    cell=0.05,
)
# Once a board is full, little but a completed line is worth anything.
_LAST_WEIGHTS = Weights(
    colour=(0.0, 0.0, 0.0, 0.01, 1.0),
    straight=(0.0, 0.0, 0.0, 0.01, 1.0),
    both=(0.0, 0.0, 0.0, 0.0, 0.3),
    cell=0.0,
)

_Wish = tuple[float, int, float]  # A die's gain, its colour, and the chance that one die misses it.


class _Way(NamedTuple):
    """One way to place part of a hand. `first` is the die placed first and its cell."""

    gain: float
    board: bytes
    left: tuple[int, ...]
    first: tuple[int, ...]


@lru_cache(maxsize=256)
def _wishes(worth: Appraiser, board: bytes, highest: int) -> list[_Wish]:
    """List the dice that a roll may bring, best first.

    A 1 is wild, so two faces in six give a colour's best value, and one face gives each other.
    """
    if all(board):
        return []
    wishes: list[_Wish] = []
    for colour in range(len(COLOURS)):
        dice = range(colour << 3 | 2, (colour << 3 | highest) + 1)
        *others, best = sorted([worth.most(board, die) for die in dice])
        wishes += [(best, colour, 4 / 6), *[(gain, colour, 5 / 6) for gain in others]]
    return sorted(wishes, reverse=True)


def _expected(wishes: list[_Wish], counts: Sequence[float]) -> float:
    """The expected gain of the best die in a roll that has `counts` dice of each colour.

    This takes the wishes to be independent, which is near enough to rank boards.
    """
    total, none_yet = 0.0, 1.0
    for gain, colour, miss in wishes:
        missed = miss ** counts[colour]
        total += none_yet * (1 - missed) * gain
        none_yet *= missed
    return total


def _side(die: int, at: int) -> int:
    """Return 1 or -1: which of the two odd-and-even patterns a die in this cell fits."""
    return 1 if (die + sum(CELLS[at])) % 2 else -1


class Lookahead(Greedy):
    """Rates a Take or a Place by the resulting board, plus the next roll's expected gain."""

    def __init__(self, game: Game) -> None:
        room = min(board.codes.count(0) for board in game.boards.values())
        super().__init__(game, _WEIGHTS if room else _LAST_WEIGHTS)
        self.trust = _TRUST if room else 0.0
        self.off_plan = _OFF_PLAN * max(room - 4, 0)
        self.highest = 6 if game.powers(self.me)["green"] else 5

    def _outlook(self, board: bytes) -> float:
        """Estimate what the next roll adds. The bot rolls useful colours more than average."""
        each = 1.3 * self.game.rules.roll_size(len(self.game.players)) / len(COLOURS)
        wishes = _wishes(self.worth, board, self.highest)
        return self.trust * _expected(wishes, [each] * len(COLOURS))

    def _extended(self, ways: list[_Way]) -> list[_Way]:
        """Place one more die in each way, and return the best few results."""
        steps = []
        for number, way in enumerate(ways):
            plan = sum(_side(die, at) for at, die in enumerate(way.board) if die)
            for die in set(way.left):
                for gain, at in self.worth.places(way.board, die):
                    cost = self.worth.weights.cell + self.off_plan * (plan * _side(die, at) < 0)
                    steps.append((way.gain + gain - cost, number, die, at))
        kept: dict[bytes, _Way] = {}
        for gain, number, die, at in sorted(steps, reverse=True):
            way = ways[number]
            board, left = put(way.board, at, die), list(way.left)
            left.remove(die)
            kept.setdefault(board, _Way(gain, board, tuple(left), way.first or (die, at)))
            if len(kept) == _WAYS:
                break
        return list(kept.values())

    def _best_way(self, dice: Sequence[Die]) -> tuple[float, tuple[int, ...]]:
        """The worth of the best way found to place these dice, and how that way starts."""
        ways = [_Way(0.0, self.board, tuple(CODES[die] for die in dice), ())]
        for _ in dice:
            ways = self._extended(ways)
        return max((way.gain + self._outlook(way.board), way.first) for way in ways)

    def rate_rolls(self, rolls: Sequence[Roll]) -> list[float]:
        """Rate by the expected best die, plus a tenth of Greedy's rating, which counts pairs."""
        wishes = _wishes(self.worth, self.board, self.highest)
        return [
            _expected(wishes, (roll.green, roll.yellow, roll.white, roll.blue)) + 0.1 * greed
            for roll, greed in zip(rolls, super().rate_rolls(rolls), strict=True)
        ]

    def ratings(self, actions: Sequence[Action]) -> list[float]:
        if isinstance(actions[0], Place):
            _, (die, at) = self._best_way(self.game.hand)
            chosen = Place(DICE[die], CELLS[at])
            return [float(action == chosen) for action in actions]
        ratings = super().ratings(actions)
        if not isinstance(actions[0], Take | TakeWild):
            return ratings
        enough = sorted(ratings)[-_TAKES:][0]
        return [
            self._best_way(self.dice_of(action))[0] if rating >= enough else -math.inf
            for action, rating in zip(actions, ratings, strict=True)
        ]
