"""토큰 많이 올리기 1 and 2: piles of tokens on topic cards."""

from collections.abc import Mapping

from raon import scoring
from raon.engine.errors import IllegalAction
from raon.errors import quote
from raon.games.actions import Declare
from raon.games.word_game import WordGame
from raon.rules import MOST_JAMO, MOST_WORDS
from raon.verdict import Reason, Verdict

Piles = dict[str, dict[str, int]]


class TokenGame(WordGame):
    """Five rounds. Each face-up card goes to the largest pile on it that no other pile ties."""

    _past_rounds: tuple[Piles, ...] = ()

    @property
    def piles(self) -> Piles:
        """For each face-up card, each player's tokens on it."""
        return {card: self._piles_on(card) for card in self.cards}

    @property
    def hands(self) -> dict[str, int]:
        """The tokens that each player has left."""
        return dict(self._hands)

    def _piles_on(self, card: str | None) -> dict[str, int]:
        return {player: self._placed.get((card, player), 0) for player in self.players}

    def _reset_tokens(self) -> None:
        self._hands = dict.fromkeys(self.players, self.rules.tokens or 0)
        self._placed: dict[tuple[str | None, str | None], int] = {}

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        player = action.player
        placed = min(verdict.tokens, self._hands[player])
        self._hands[player] -= placed
        for source, tokens in (action.move or {}).items():
            # In a recount after a veto, the word may need fewer tokens, or the pile may have fewer.
            pile = self._placed.get((source, player), 0)
            moved = min(tokens, pile, verdict.tokens - placed)
            self._placed[source, player] = pile - moved
            placed += moved
        self._placed[action.card, player] = self._placed.get((action.card, player), 0) + placed
        return placed

    def _why_round_is_over(self) -> str | None:
        return None if any(self._hands.values()) else "no_tokens"

    def _settle(self, how: str) -> None:
        piles = self.piles
        self._past_rounds = (*self._past_rounds[: self.round - 1], piles)  # A veto scores again.
        taken = {card: scoring.card_winner(on_card) for card, on_card in piles.items()}
        for card, winner in taken.items():
            if winner is not None:
                self.scores[winner] += 1
                self._deck = self._deck.take(card)
        self._emit(
            "round_end", round=self.round, how=how, piles=piles, cards=taken, scores={**self.scores}
        )
        if self.round == self.rules.rounds:
            # A head start counts as cards that were won before the first round.
            early = [{"": {player: 1}} for player in self._handicaps] * self._head_start
            winners = scoring.game_winners(self.players, [*early, *self._past_rounds])
            self._finish(winners, "rounds", self.scores)


class MostJamo(TokenGame):
    """토큰 많이 올리기 1: a word brings your pile on a card up to its count of dice letters."""

    name = "most-jamo"
    rules = MOST_JAMO
    _head_start = 4

    def _tokens_down(self, player: str | None, card: str | None) -> int:
        return self._placed.get((card, player), 0)

    def _read_move(self, action: Declare, verdict: Verdict) -> dict[str, int] | None:
        if not action.move:
            return None
        if not isinstance(action.move, Mapping):
            raise IllegalAction(
                f"Tokens to move are given as {{card: tokens}}, not {quote(action.move)}.",
                f"옮길 토큰은 {{카드: 개수}}로 적어요: {quote(action.move)}",
            )
        move: dict[str, int] = {}
        for name, tokens in action.move.items():
            source = self._read_card(name) or ""
            spare = 0 if source == action.card else self._placed.get((source, action.player), 0)
            if type(tokens) is not int or source in move or not 0 < tokens <= spare:
                raise IllegalAction(
                    f"You have {spare} tokens to move from {source}, not {quote(tokens)}.",
                    f"{source} 카드에서 옮길 수 있는 내 토큰은 {spare}개예요.",
                )
            move[source] = tokens
        short = max(0, verdict.tokens - self._hands[action.player])
        if sum(move.values()) > short:
            raise IllegalAction(
                f"Only the tokens that your hand lacks may move, and it lacks {short}.",
                f"손에 모자란 만큼({short}개)만 옮길 수 있어요.",
            )
        return move


class MostWords(TokenGame):
    """토큰 많이 올리기 2: every accepted word places one token."""

    name = "most-words"
    rules = MOST_WORDS
    _head_start = 1

    def _why_barred(self, player: str) -> Reason | None:
        return None if self._hands[player] else Reason.NO_TOKENS
