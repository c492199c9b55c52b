"""주사위 많이 사용하기: outbidding each other with words that use more of the nine dice."""

from collections.abc import Sequence

from raon.games.actions import Claim, Deal, Declare, EndRound, Tick, Veto
from raon.games.options import DeckName
from raon.games.word_game import WordGame
from raon.rules import MOST_DICE
from raon.verdict import Reason, Verdict


class MostDice(WordGame):
    """주사위 많이 사용하기: the highest bid of a round scores; claim the win at 20 points.

    Attributes:
        bids: The latest bid of each player who has made one this round.
    """

    name = "most-dice"
    action_types = (Deal, Declare, Veto, Tick, EndRound, Claim)
    rules = MOST_DICE
    _head_start = 12

    @property
    def leader(self) -> str | None:
        """Who has the standing bid."""
        return max(self.bids, key=self.bids.__getitem__, default=None)

    def _read_deck(self, cards: Sequence[str] | None, deck: DeckName) -> tuple[str, ...]:
        return ()  # Cards only mark points here.

    def _reset_tokens(self) -> None:
        self.bids: dict[str, int] = {}

    def _standing_bid(self) -> int:
        return max(self.bids.values(), default=0)

    def _tokens_down(self, player: str | None, card: str | None) -> int:
        return self._standing_bid()

    def _why_barred(self, player: str) -> Reason | None:
        return Reason.OWN_BID if player == self.leader else None

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        self.bids[action.player] = verdict.tokens
        return verdict.tokens

    def _why_round_is_over(self) -> str | None:
        return "all_dice" if self._standing_bid() >= len(self.dice) else None

    def _settle(self, how: str) -> None:
        leader, bid = self.leader, self._standing_bid()
        if leader is not None:
            self.scores[leader] += bid
        self._emit(
            "round_end", round=self.round, how=how, player=leader, bid=bid, scores={**self.scores}
        )
        if leader is None and max(self.scores.values()) < (self.rules.target or 0):
            self._finish_on_points("no_word", self.scores)
