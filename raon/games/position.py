"""The state of a word game, and the methods that only read it, such as `judge` and `hints`."""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import Any, ClassVar

from raon.engine.errors import IllegalAction
from raon.engine.game import BaseGame
from raon.errors import quote, whole_number
from raon.games import choosing, hints
from raon.games.actions import Action, Declare
from raon.games.components import Deck
from raon.games.events import Event
from raon.games.handicap import with_handicap
from raon.games.timing import is_time
from raon.hangul.dice import read_dice
from raon.judge.grounds import Finding
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.lexicon.entries import UNRATED, clean_topic
from raon.rules import Rules
from raon.scoring import mode_terms
from raon.verdict import Reason, Verdict


def _read_familiarity(familiarity: int | None) -> int:
    return UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)


class Position(BaseGame[Action, Event], ABC):
    """The half of `WordGame` that only reads. `WordGame` sets these attributes and changes them."""

    rules: ClassVar[Rules]

    dice: str
    now: float
    deadline: float | None
    _lexicon: Lexicon
    _judging: dict[str, Any]  # The judging options, as `Terms` takes them.
    _handicaps: tuple[str, ...]
    _deck: Deck
    _covers: dict[str, tuple[str, ...]]
    _said: set[str]
    _recorded: Finding | None  # During `redo`, what the lexicon said when the word was played.

    @property
    def cards(self) -> tuple[str, ...]:
        """The face-up cards."""
        return self._deck.face_up

    @property
    def deck(self) -> dict[str, tuple[str, ...]]:
        """Every card of the game in 가나다 order, with the topics that it was said to cover."""
        return {card: self._covers.get(card, ()) for card in sorted(self._deck.every_card())}

    @property
    def lexicon(self) -> Lexicon:
        """The game's lexicon. It can be replaced at any time; accepted words stay accepted."""
        return self._lexicon

    @lexicon.setter
    def lexicon(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon_or_default(lexicon)

    @property
    def said(self) -> frozenset[str]:
        """The words that `repeats` forbids saying again; if lenient, in standard spelling."""
        return frozenset(self._said)

    def judge(self, action: Declare) -> Verdict:
        """Return the verdict that this declaration would get now, without pushing it."""
        position: Position = self._when_said(action)
        card, tried = position._try_cards(action)
        return position._overruled(action, card, tried[card])

    def card_for(self, action: Declare) -> str | None:
        """Return the card that this declaration names, or else the one that suits it best."""
        position: Position = self._when_said(action)
        return position._try_cards(action)[0]

    def ideas(
        self,
        player: str,
        card: str | None = None,
        *,
        familiarity: int | None = 4,
        letters: str | None = None,
    ) -> Iterator[Declare]:
        """Yield the declarations that the player could make now, for one card or for any.

        Words that the user added to the lexicon come first, and then the rest, best first.

        With `letters`, words are sought for those letters alone, in place of all the dice.
        """
        player, rarest = self._read_player(player), _read_familiarity(familiarity)
        if self.deadline is None or self._why_barred(player):
            return iter(())
        if card is None and self.rules.topics:
            runs = [self.ideas(player, c, familiarity=rarest, letters=letters) for c in self.cards]
            return heapq.merge(*runs, key=self._hint_order)
        card = self._read_card(card)
        letters = read_dice(letters or self.dice)
        words = self._acceptable_words(self._terms(player, card), letters, rarest)
        return (Declare(player, word, card) for word in words)

    def hints(self, player: str, familiarity: int | None = 4) -> list[Declare]:
        """Return the first of the player's `ideas` for each card, sorted as `ideas` sorts."""
        self._read_player(player)
        ideas = (self.ideas(player, card, familiarity=familiarity) for card in self._places())
        firsts = (next(found, None) for found in ideas)
        return sorted(filter(None, firsts), key=self._hint_order)

    def missed(
        self, besides: Collection[str] = (), *, familiarity: int | None = 3
    ) -> dict[str | None, list[Verdict]]:
        """Return each card's best words for this roll that are not `said` or `besides`.

        The key is None in a mode without cards. Ask before the round ends and clears the cards.
        """
        rarest = _read_familiarity(familiarity)
        if self.deadline is None:
            return {}
        said = self._said.union(besides)
        found = {}
        for card in self._places():
            terms = self._terms(None, card)._replace(said=said)
            if verdicts := hints.missed_words(terms, self.dice, rarest):
                found[card] = verdicts
        return found

    # Subclasses fill in or change these.

    @abstractmethod
    def _when_said(self, action: Declare) -> "Position":
        """Return the position that a word is judged in: this one, unless it has `as_of`."""

    def _tokens_down(self, player: str | None, card: str | None) -> int:
        """The pile or the bid that this player's word for this card has to reach."""
        return 0

    def _why_barred(self, player: str) -> Reason | None:
        """Why this player may say nothing at the moment, if that is so."""
        return None

    def _acceptable_words(self, terms: Terms, letters: str, familiarity: int) -> Iterator[str]:
        return hints.acceptable_words(terms, letters, familiarity)

    def _judge(self, word: str, terms: Terms) -> Verdict:
        return judge_word(word, terms)

    # Judging a declaration.

    def _state(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_lexicon"}

    def _unrecorded_options(self) -> dict[str, Any]:
        return {"lexicon": self._lexicon}

    def _places(self) -> Sequence[str | None]:
        """The values that `Declare.card` may have."""
        return self.cards if self.rules.topics else (None,)

    def _hint_order(self, idea: Declare) -> tuple[bool, int]:
        is_own = hints.is_own(idea.word, index_of(self._lexicon), self._judging["pos"])
        return not is_own, -self.judge(idea).count

    def _terms(self, player: str | None, card: str | None, word: str = "") -> Terms:
        """Return all that a player's word for a card is judged on now.

        The player None is a newcomer to the round, with no tokens down and no handicap.
        """
        index, covers = index_of(self._lexicon), self._covers.get(card or "", ())
        listing = index.find_typed(word) if covers else None
        topic = index.topics.find(card) if listing and listing.own else None
        if listing and topic and index.fits(listing, topic):
            covers = ()  # The user listed the word under the card's own name.
        terms = Terms(
            index,
            "".join(dict.fromkeys(self.dice)),
            card,
            covers=covers,
            barred=None if player is None else self._why_barred(player),
            said=self._said,
            finding=self._recorded,
            **self._judging,
        )
        terms = mode_terms(terms, self.rules, self._tokens_down(player, card))
        return with_handicap(terms) if player in self._handicaps else terms

    def _read_player(self, player: object) -> str:
        if player not in self.players:
            raise IllegalAction(
                f"{quote(player)} is not playing.", f"참가자가 아니에요: {quote(player)}"
            )
        return self.players[self.players.index(player)]

    def _read_card(self, card: object) -> str | None:
        places = self._places()
        name = clean_topic(card) if isinstance(card, str) and card not in places else card
        for place in places:
            if place == name:
                return place
        if not self.rules.topics:
            raise IllegalAction(
                "A word goes on no card in this mode.", "이 게임에서는 카드를 고르지 않아요."
            )
        raise self._not_face_up(card)

    def _not_face_up(self, card: object) -> IllegalAction:
        shown = ", ".join(self.cards)
        return IllegalAction(
            f"{quote(card)} is not a face-up card. Choose from {shown}.",
            f"펼쳐진 카드가 아니에요: {quote(card)}. {shown} 중에서 골라요.",
        )

    def _read_time(self, at: object) -> float:
        if at is None:
            return self.now
        if is_time(at) and (at >= self.now or not self._log):
            return at
        raise IllegalAction(
            f"The time must be a number of seconds, {self.now} or later, not {quote(at)}.",
            f"시각은 {self.now} 이후의 초여야 해요: {quote(at)}",
        )

    def _require_round(self, at: float | None = None) -> None:
        if self.deadline is None:
            raise IllegalAction("No round is running.", "지금은 라운드가 진행 중이 아니에요.")
        if at is not None and at >= self.deadline:
            raise IllegalAction("Time is up.", "시간이 다 됐어요.")

    def _try_cards(self, action: Declare) -> tuple[str | None, dict[str | None, Verdict]]:
        """Return a word's card, and the lexicon's verdict on each card that it may be meant for."""
        player = self._read_player(action.player)
        self._require_round(self._read_time(action.at))
        cards = self._places() if action.card is None else [self._read_card(action.card)]
        terms = {card: self._terms(player, card, action.word) for card in cards}
        tried = {card: self._judge(action.word, terms[card]) for card in cards}
        if len(cards) == 1:
            return cards[0], tried
        best = max(cards, key=lambda card: choosing.merit(tried[card], terms[card]))
        if action.overrule is True and tried[best].overrulable:
            raise IllegalAction(
                f"Name the card that the table accepts it for: {', '.join(self.cards)}.",
                f"어느 카드에 올릴지 골라 주세요: {', '.join(self.cards)}",
            )
        return best, tried

    def _overruled(self, action: Declare, card: str | None, verdict: Verdict) -> Verdict:
        """Return the verdict that stands, which is the table's if it overrules this one."""
        if action.overrule is True and verdict.overrulable:
            terms = self._terms(self._read_player(action.player), card, action.word)
            return self._judge(action.word, terms._replace(overrule=True))
        return verdict
