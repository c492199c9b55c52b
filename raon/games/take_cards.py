"""카드 가져오기: spotting the cards whose own names match the dice."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from raon.errors import RaonError
from raon.games.actions import Claim, Declare
from raon.games.options import DeckName
from raon.games.word_game import WordGame
from raon.hangul import matched_jamo
from raon.hangul.words import clean, is_word
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.rules import TAKE_CARDS
from raon.verdict import Verdict


class TakeCards(WordGame):
    """카드 가져오기: say a card's name to take it; claim the win at 10 points.

    Each deal is a round. It ends by itself when no face-up card qualifies, perhaps at once.
    """

    name = "take-cards"
    action_types = (*WordGame.action_types, Claim)
    rules = TAKE_CARDS
    _head_start = 3

    def missed(
        self, besides: Collection[str] = (), *, familiarity: int | None = 3
    ) -> dict[str | None, list[Verdict]]:
        """Return the face-up cards that could be taken, each with the verdict on its name."""
        cards = self._qualifying() if self.deadline is not None else {}
        return {card: [verdict] for card, verdict in cards.items() if verdict.word not in besides}

    def _read_deck(self, cards: Sequence[str] | None, deck: DeckName) -> tuple[str, ...]:
        names = super()._read_deck(cards, deck)
        if not any(map(self._can_qualify, names)):
            raise RaonError(
                "no card's name can match two of these dice, so the game could never end",
                "주사위 두 개와 맞을 수 있는 카드 이름이 없어서 게임이 끝날 수 없어요",
            )
        return names

    def _needs_reshuffle(self) -> bool:
        return not any(map(self._can_qualify, self._deck.stock + self._deck.discards))

    def _can_qualify(self, card: str) -> bool:
        by_die = [matched_jamo(card, faces, self._judging["split"]) for faces in self._faces]
        pairs = combinations(by_die, 2)
        return is_word(clean(card)) and any(a and b and len(set(a + b)) > 1 for a, b in pairs)

    def _qualifying(self, terms: Terms | None = None) -> dict[str, Verdict]:
        """Return the cards that could be taken; by default, by a player with no handicap."""
        terms = terms or self._terms(None, None)
        grounds = terms.grounds()
        verdicts = {card: judge_word(card, terms, grounds) for card in self.cards}
        return {card: verdict for card, verdict in verdicts.items() if verdict.ok}

    def _card_named(self, word: str) -> str:
        for card in self.cards:
            if clean(card) == word:
                return card
        raise self._not_face_up(word)

    def _judge(self, word: str, terms: Terms) -> Verdict:
        verdict = judge_word(word, terms)
        if is_word(verdict.word):
            self._card_named(verdict.word)  # Raises unless it is face up.
        return verdict

    def _when_said(self, action: Declare) -> WordGame:
        """Judge a late word now: the dice never change in a round, and taken cards stay taken."""
        super()._when_said(action)  # It checks `as_of`.
        return self

    def _remember(self, word: str) -> None:
        """Remember nothing, since a card that is dealt again can be taken again."""

    def _acceptable_words(self, terms: Terms, letters: str, familiarity: int) -> Iterator[str]:
        return iter(self._qualifying(terms))

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        self._deck = self._deck.take(self._card_named(verdict.word))
        self.scores[action.player] += verdict.tokens
        return verdict.tokens

    def _why_round_is_over(self) -> str | None:
        return None if self._qualifying() else "no_card"

    def _settle(self, how: str) -> None:
        left = dict.fromkeys(self.cards)
        self._emit("round_end", round=self.round, how=how, cards=left, scores={**self.scores})
