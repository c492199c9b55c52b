"""주사위 많이 사용하기: outbidding each other with words that use more of the nine dice."""

from collections.abc import Sequence

from raon import scoring
from raon.games.actions import Claim, Declare
from raon.games.word_game import WordGame
from raon.verdict import Reason, Verdict

TARGET = 20


class MostDice(WordGame):
    """주사위 많이 사용하기: the highest bid of a round scores; claim the win at 20 points.

    Attributes:
        bids: The latest bid of each player who has made one this round.
    """

    name = "most-dice"
    _actions = (*WordGame._actions, Claim)
    _dice_used = (5, 4)
    _minimum = 1
    _target = TARGET

    @property
    def leader(self) -> str | None:
        """Who has the standing bid."""
        return max(self.bids, key=self.bids.__getitem__, default=None)

    def _read_deck(self, cards: Sequence[str] | None) -> tuple[str, ...]:
        return ()  # Cards only mark points here.

    def _cards_dealt(self) -> int:
        return 0

    def _clear_table(self) -> None:
        self.bids: dict[str, int] = {}

    def _standing_bid(self) -> int:
        return max(self.bids.values(), default=0)

    def _score(self, player: str, word: str, card: str | None) -> Verdict:
        to_beat = self._standing_bid()
        return scoring.most_dice(
            word, self.dice, to_beat, split=self._split, lexicon=self._lexicon, overrule=True
        )

    def _bar(self, player: str) -> Reason | None:
        return Reason.OWN_BID if player == self.leader else None

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        self.bids[action.player] = verdict.tokens
        return verdict.tokens

    def _early_end(self) -> str | None:
        return "all_dice" if self._standing_bid() == len(self.dice) else None

    def _settle(self, how: str) -> None:
        leader, bid = self.leader, self._standing_bid()
        if leader is not None:
            self.scores[leader] += bid
        self._emit(
            "round_end", round=self.round, how=how, player=leader, bid=bid, scores={**self.scores}
        )
        if leader is None and max(self.scores.values()) < TARGET:
            self._finish_on_points("no_word", self.scores)
