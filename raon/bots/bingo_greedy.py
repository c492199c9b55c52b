"""The greedy bingo bot. The look-ahead bot inherits its way of rating trades and thefts."""

from collections.abc import Sequence
from functools import cached_property

from raon.bingo import Die, Game, Offer, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.actions import Action
from raon.bingo.board import CODES, COLOURS, INDEX, Cell
from raon.bingo.rules import MAX_POWER
from raon.bots.bingo_worth import Weights, appraiser

_WEIGHTS = Weights(
    colour=(0.0, 0.04, 0.14, 0.4, 1.0),
    straight=(0.0, 0.02, 0.08, 0.3, 1.0),
    both=(0.0,) * 5,
    cell=0.06,
)


class Greedy:
    """Rates an action by how much nearer it brings lines to completion, with no look-ahead."""

    def __init__(self, game: Game, weights: Weights = _WEIGHTS) -> None:
        self.game, self.me = game, game.to_move or ""
        self.board = game.boards[self.me].codes
        self.worth = appraiser(weights, game.rules.diagonals, game.rules.reversed_straights)

    def dice_of(self, action: Action) -> list[Die]:
        """Return the dice that an action would take from the roll."""
        if isinstance(action, TakeWild):
            return [Die(action.colour, action.value)]
        if isinstance(action, Take):
            return [die for die in self.game.rolled if die.value == action.value]
        return []

    def _change(self, player: str, cell: Cell, die: Die | None) -> float:
        board = self.game.boards[player].codes
        return self.worth.change(board, INDEX[cell], CODES[die] if die else 0)

    def _gain(self, dice: Sequence[Die]) -> float:
        return self.worth.gain(self.board, [CODES[die] for die in dice])

    def _swap(self, cell: Cell, swap: Swap) -> float:
        mine, theirs = self.game.boards[self.me][cell], self.game.boards[swap.player][swap.cell]
        return self._change(self.me, cell, theirs) - self._change(swap.player, swap.cell, mine)

    @cached_property
    def _offered(self) -> Cell:
        """The cell that this bot offered to trade. The action before a Swap is always its Offer."""
        offer = self.game.history[-1].action
        assert isinstance(offer, Offer)
        return offer.cell

    def _swaps_after(self, offer: Offer) -> list[Swap]:
        trial = self.game.copy()
        trial.push(offer)
        return [action for action in trial.legal_actions() if isinstance(action, Swap)]

    def rate_rolls(self, rolls: Sequence[Roll]) -> list[float]:
        """Prefer colours that help. Pairs of yellow set off a trade; pairs of blue help others."""
        game = self.game
        liking = {c: self._gain([Die(c, 3)]) + self._gain([Die(c, 4)]) + 0.2 for c in COLOURS}
        pair = dict.fromkeys(COLOURS, 0.0)
        pair["yellow"] = 0.2 * game.powers(self.me)["yellow"]
        others = [player for player in game.players if player != self.me]
        pair["blue"] = -0.1 * sum(game.powers(other)["blue"] for other in others)
        counts = range(game.rules.colour_limit + MAX_POWER + 1)
        g, y, w, b = ([liking[c] * n**0.8 + pair[c] * (n > 1) for n in counts] for c in COLOURS)
        return [g[roll.green] + y[roll.yellow] + w[roll.white] + b[roll.blue] for roll in rolls]

    def _rate(self, action: Action) -> float:
        game = self.game
        match action:
            case Take() | TakeWild():
                return self._gain(self.dice_of(action))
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
        if rolls := [action for action in actions if isinstance(action, Roll)]:
            return self.rate_rolls(rolls)
        return [*map(self._rate, actions)]
