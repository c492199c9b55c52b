"""카드 가져오기: spotting the cards whose own names match the dice."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from raon import scoring
from raon.errors import RaonError
from raon.games.actions import Claim, Declare
from raon.games.word_game import WordGame
from raon.hangul import matched_jamo
from raon.hangul.words import clean, is_word
from raon.verdict import Reason, Verdict


class TakeCards(WordGame):
    """카드 가져오기: say a card's name to take it; claim the win at 10 points.

    Each deal is a round. It ends by itself when no face-up card qualifies, perhaps at once.
    """

    name = "take-cards"
    _actions = (*WordGame._actions, Claim)
    _dice_used = (4, 1)
    _target = 10

    def _read_deck(self, cards: Sequence[str] | None) -> tuple[str, ...]:
        deck = super()._read_deck(cards)
        if not any(map(self._can_qualify, deck)):
            raise RaonError(
                "no card's name can match two of these dice, so the game could never end",
                "주사위 두 개와 맞을 수 있는 카드 이름이 없어서 게임이 끝날 수 없어요",
            )
        return deck

    def _can_qualify(self, card: str) -> bool:
        by_die = [matched_jamo(card, faces, self._split) for faces in self._faces]
        pairs = combinations(by_die, 2)
        return is_word(clean(card)) and any(a and b and len(set(a + b)) > 1 for a, b in pairs)

    def _qualifying(self) -> list[str]:
        return [c for c in self.cards if scoring.take_cards(c, self.dice, split=self._split)]

    def _cards_dealt(self) -> int:
        return 3

    def _named(self, word: str) -> str:
        for card in self.cards:
            if clean(card) == word:
                return card
        raise self._not_face_up(word)

    def _score(self, player: str, word: str, card: str | None) -> Verdict:
        verdict = scoring.take_cards(word, self.dice, split=self._split)
        if is_word(verdict.word):
            self._named(verdict.word)
        return verdict

    def _objection(self, word: str, card: str | None) -> Reason | None:
        return None

    def _remember(self, word: str) -> None:
        """A card that is dealt again can be taken again."""

    def _rerollable(self, verdict: Verdict) -> str:
        return ""

    def _ideas(
        self, player: str, card: str | None, familiarity: int | None, letters: str
    ) -> Iterator[Declare]:
        return (Declare(player, name) for name in self._qualifying())

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        self._deck = self._deck.take(self._named(verdict.word))
        self.scores[action.player] += verdict.tokens
        return verdict.tokens

    def _early_end(self) -> str | None:
        return None if self._qualifying() else "no_card"

    def _settle(self, how: str) -> None:
        left = dict.fromkeys(self.cards)
        self._emit("round_end", round=self.round, how=how, cards=left, scores={**self.scores})
