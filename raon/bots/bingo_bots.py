"""Bots for dice bingo."""

import random
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from raon.bingo import Die, Game, Offer, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.actions import Action
from raon.bingo.board import CODES, COLOURS, INDEX, Cell
from raon.bingo.rules import lines_in_play, straights

Bot = Callable[[Game, random.Random], Action]

# The worth of a line that can still be completed, by the number of dice in it.
_COLOUR_WORTH = (0.0, 0.04, 0.14, 0.4, 1.0)
_STRAIGHT_WORTH = (0.0, 0.02, 0.08, 0.3, 1.0)
_CELL_COST = 0.06  # An empty cell is worth keeping when no die does any good in it.


def random_bot(game: Game, chance: random.Random) -> Action:
    """Choose any legal action."""
    return chance.choice(game.legal_actions())


@lru_cache(maxsize=1 << 16)
def _line_worth(line: bytes, reversed_too: bool) -> float:
    dice = [(place, code) for place, code in enumerate(line) if code]
    one_colour = len({code >> 3 for _, code in dice}) == 1
    straight = any(all(run[p] == code & 7 for p, code in dice) for run in straights(reversed_too))
    return one_colour * _COLOUR_WORTH[len(dice)] + straight * _STRAIGHT_WORTH[len(dice)]


class _Greedy:
    """Rates an action by how much nearer it brings lines, looking no further ahead."""

    def __init__(self, game: Game) -> None:
        self.game, self.me = game, game.to_move or ""
        options = game.options
        self.lines = _THROUGH[options["diagonals"]]
        self.reversed_too = options["reversed_straights"]

    def _around(self, cells: bytes | bytearray, at: int) -> float:
        total = 0.0
        for line in self.lines[at]:
            total += _line_worth(bytes(cells[line]), self.reversed_too)
        return total

    def _change(self, player: str, cell: Cell, die: Die | None) -> float:
        cells, at = bytearray(self.game.boards[player].codes), INDEX[cell]
        before = self._around(cells, at)
        cells[at] = CODES[die] if die else 0
        return self._around(cells, at) - before

    def _gain(self, dice: Sequence[Die]) -> float:
        """What placing these dice, each where it does most, would add."""
        cells, total = bytearray(self.game.boards[self.me].codes), 0.0
        for die in dice:
            gains = []
            for at in [at for at, code in enumerate(cells) if not code]:
                before, cells[at] = self._around(cells, at), CODES[die]
                gains.append((self._around(cells, at) - before, at))
                cells[at] = 0
            gain, at = max(gains, default=(_CELL_COST, 0))
            cells[at] = CODES[die]
            total += gain - _CELL_COST
        return total

    def _swap(self, cell: Cell, swap: Swap) -> float:
        mine, theirs = self.game.boards[self.me][cell], self.game.boards[swap.player][swap.cell]
        return self._change(self.me, cell, theirs) - self._change(swap.player, swap.cell, mine)

    @cached_property
    def _offered(self) -> Cell:
        """The cell that a swap is for, since a swap follows its offer at once."""
        offer: Offer = self.game.history[-1].action
        return offer.cell

    def _swaps_after(self, offer: Offer) -> list[Swap]:
        trial = self.game.copy()
        trial.push(offer)
        return [action for action in trial.legal_actions() if isinstance(action, Swap)]

    def _rolls(self, rolls: Sequence[Action]) -> list[float]:
        """Prefer colours that help. Pairs of yellow set off a trade; pairs of blue help others."""
        game = self.game
        liking = {c: self._gain([Die(c, 3)]) + self._gain([Die(c, 4)]) + 0.2 for c in COLOURS}
        pair = dict.fromkeys(COLOURS, 0.0)
        pair["yellow"] = 0.2 * game.evaluation(self.me).powers["yellow"]
        others = [player for player in game.players if player != self.me]
        pair["blue"] = -0.1 * sum(game.evaluation(other).powers["blue"] for other in others)
        return [
            sum(liking[c] * (n := getattr(roll, c)) ** 0.8 + pair[c] * (n > 1) for c in COLOURS)
            for roll in rolls
        ]

    def _rate(self, action: Action) -> float:
        game = self.game
        match action:
            case Take(value):
                return self._gain([die for die in game.rolled if die.value == value])
            case TakeWild(colour, value):
                return self._gain([Die(colour, value)])
            case Place(die, cell):
                return self._change(self.me, cell, die)
            case Offer(cell):
                return max(self._swap(cell, swap) for swap in self._swaps_after(action))
            case Swap():
                return self._swap(self._offered, action)
            case Steal(victim, cell) if stolen := game.boards[victim][cell]:
                return self._gain([stolen]) - self._change(victim, cell, None)
        return 0.0

    def ratings(self, actions: Sequence[Action]) -> list[float]:
        """Rate each action."""
        return self._rolls(actions) if isinstance(actions[0], Roll) else [*map(self._rate, actions)]


def _through(lines: Sequence[tuple[int, ...]]) -> list[list[slice]]:
    """For each cell, the lines through it, as slices of a board's codes."""
    spans = [(line, slice(line[0], line[-1] + 1, line[1] - line[0])) for line in lines]
    return [[span for line, span in spans if at in line] for at in INDEX.values()]


_THROUGH = {diagonals: _through(lines_in_play(diagonals)) for diagonals in (True, False)}


def greedy_bot(game: Game, chance: random.Random) -> Action:
    """Choose what looks best now. Ties fall at random, so that no colour is favoured."""
    actions = game.legal_actions()
    if len(actions) == 1:
        return actions[0]
    ratings = _Greedy(game).ratings(actions)
    best = max(ratings) - 1e-9
    return chance.choice([a for a, rating in zip(actions, ratings, strict=True) if rating >= best])


BINGO_BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}
