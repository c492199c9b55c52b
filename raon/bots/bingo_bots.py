"""Bots for dice bingo. A bot takes the game and a random generator, and returns a legal action."""

import random
from collections.abc import Callable

from raon.bingo import Game
from raon.bingo.actions import Action
from raon.bots.bingo_greedy import Greedy
from raon.bots.bingo_lookahead import Lookahead

Bot = Callable[[Game, random.Random], Action]


def _best(rater: type[Greedy], game: Game, chance: random.Random) -> Action:
    """Return the best-rated action. Ties are broken at random, so that no colour is favoured."""
    actions = game.legal_actions()
    if len(actions) == 1:
        return actions[0]
    ratings = rater(game).ratings(actions)
    best = max(ratings) - 1e-9
    return chance.choice([a for a, rating in zip(actions, ratings, strict=True) if rating >= best])


def random_bot(game: Game, chance: random.Random) -> Action:
    """Choose any legal action."""
    return chance.choice(game.legal_actions())


def greedy_bot(game: Game, chance: random.Random) -> Action:
    """Choose what looks best now."""
    return _best(Greedy, game, chance)


def lookahead_bot(game: Game, chance: random.Random) -> Action:
    """Choose what looks best once the next roll's odds are counted."""
    return _best(Lookahead, game, chance)


BINGO_BOTS: dict[str, Bot] = {
    "random": random_bot,
    "greedy": greedy_bot,
    "lookahead": lookahead_bot,
}
