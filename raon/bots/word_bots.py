"""Bots for the word games. They differ in how many words they know and how fast they think."""

import math
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from raon.errors import RaonError, one_of, quote
from raon.games import Claim, Declare, EndRound, MostJamo, MostWords, TakeCards, Tick, WordGame
from raon.scoring import card_winner


class Strength(NamedTuple):
    """How well a bot plays."""

    familiarity: int  # The rarest words that it knows.
    attention: float  # The share of the dice that it keeps in mind while it thinks.
    recall: int  # It picks at random among this many of the best words that it knows.
    seconds: float  # The mean time between its tries.


STRENGTHS = {
    "beginner": Strength(1, 0.3, 60, 60),
    "easy": Strength(1, 0.4, 24, 36),
    "normal": Strength(2, 0.6, 8, 22),
    "hard": Strength(4, 0.9, 2, 12),
}
_SPOTTING = 0.3  # Spotting a card takes this share of the time of thinking up a word.
_TRIES = 1000  # A bot gives up on a round after this many tries: about an hour's worth or more.


class WordBots:
    """The bots at one word game, each with the time of its next try.

    Args:
        seats: For each player that is a bot, its strength: "beginner", "easy", "normal" or
            "hard".
        seed: Fixes their choices and their timing.
    """

    def __init__(self, seats: Mapping[str, str], seed: int | None = None) -> None:
        if not isinstance(seats, Mapping):
            raise RaonError(
                f"seats are given as {{player: strength}}, not {quote(seats)}",
                f"봇의 자리는 {{이름: 세기}}로 적어요: {quote(seats)}",
            )
        self._seats = {
            player: STRENGTHS[one_of("strength", name, tuple(STRENGTHS))]
            for player, name in seats.items()
        }
        self._random = random.Random(seed)
        self._due: dict[str, float] = {}
        self._tries: Counter[str] = Counter()
        self._round = 0

    def _think(self, game: WordGame, player: str, since: float) -> None:
        mean = self._seats[player].seconds
        if isinstance(game, TakeCards):
            # This mode ends only on points, so a bot must sometimes be in time.
            mean = min(mean * _SPOTTING, game.seconds)
        self._due[player] = round(since + mean * (0.4 + 1.2 * self._random.random()), 3)

    def restart(self, game: WordGame, at: float) -> None:
        """Have every bot start thinking afresh, as after an undo. A new round does so by itself."""
        self._round = game.round
        self._tries.clear()
        for player in self._seats:
            self._think(game, player, at)

    def next_action(
        self, game: WordGame, until: float = math.inf
    ) -> Claim | Declare | Tick | EndRound | None:
        """Return the next thing that happens by `until` if no person acts, the timer included.

        Push it, and ask again. Between rounds there is nothing: the host deals.
        """
        if game.over:
            return None
        target = game.rules.target
        for player in self._seats:
            one_of("player", player, game.players)
            if target is not None and game.scores[player] >= target:
                return Claim(player)
        if game.deadline is None:
            return None
        if self._round != game.round:
            self.restart(game, game.now)
        while self._due:
            player = min(self._due, key=self._due.__getitem__)
            at = max(self._due[player], game.now)
            if at > until or at >= game.deadline:
                break
            self._think(game, player, at)
            self._tries[player] += 1
            if self._tries[player] == _TRIES:
                del self._due[player]
            if action := self._choose(game, player):
                return replace(action, at=at)
        if not self._due and len(self._seats) == len(game.players):
            return EndRound()
        return Tick(game.deadline) if game.deadline <= until else None

    def _choose(self, game: WordGame, player: str) -> Declare | None:
        strength = self._seats[player]
        cards: list[str | None] = [*game.cards] if game.rules.topics else [None]
        self._random.shuffle(cards)
        if isinstance(game, MostJamo | MostWords):
            mine = {card: piles for card, piles in game.piles.items() if piles[player]}
            winning = [card for card, piles in mine.items() if card_winner(piles) == player]
            cards.sort(key=lambda card: card in winning)
        # With every die in mind, even a child's vocabulary would beat any person at once.
        letters = list(dict.fromkeys(game.dice))
        self._random.shuffle(letters)
        in_mind = "".join(letters[: math.ceil(strength.attention * len(game.dice))])
        for card in cards:
            ideas = game.ideas(player, card, familiarity=strength.familiarity, letters=in_mind)
            if found := list(islice(ideas, 1 + self._random.randrange(strength.recall))):
                action = found[-1]
                return _with_moves(game, action) if isinstance(game, MostJamo) else action
        return None


def _with_moves(game: MostJamo, action: Declare) -> Declare:
    """If the hand has too few tokens, move the rest from cards that the player is not winning."""
    player, move = action.player, {}
    in_hand = game.hands[player]
    if in_hand > len(game.dice):  # No word earns more than that, even with a handicap.
        return action
    short = game.judge(action).tokens - in_hand
    if short <= 0:
        return action
    for card, piles in game.piles.items():
        if short and piles[player] and card != action.card and card_winner(piles) != player:
            move[card] = min(short, piles[player])
            short -= move[card]
    return replace(action, move=move or None)
