"""What the four modes share: the timer, the dice, the deck and the words already said."""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Literal, get_args

from raon.engine.errors import IllegalAction
from raon.engine.game import BaseGame, Players
from raon.errors import RaonError, one_of, quote, whole_number
from raon.games import choosing, hints
from raon.games.actions import Action, AddCard, Claim, Deal, Declare, EndRound, Tick
from raon.games.components import (
    CONSONANT_DICE,
    VOWEL_DICE,
    Deck,
    read_cards,
    read_covers,
    read_dice_faces,
    read_reroll,
    read_roll,
)
from raon.games.events import Event
from raon.games.rules import Rules
from raon.games.timing import is_time, read_seconds
from raon.hangul.dice import consonants_of, read_dice
from raon.hangul.letters import CONSONANTS, SPLITS, VOWELS, Split, split_level
from raon.judge.grounds import Finding
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.lexicon.entries import UNRATED, clean_topic
from raon.verdict import OVERRULABLE, Reason, Verdict

Repeats = Literal["round", "game", "free"]


def _is_idle_tick(action: object, events: Sequence[object]) -> bool:
    return isinstance(action, Tick) and not events


def _read_familiarity(familiarity: int | None) -> int:
    return UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)


def _read_switch(name: str, value: object) -> bool:
    if isinstance(value, int):
        return bool(value)
    raise RaonError(
        f"{name} must be true or false, not {quote(value)}",
        f"{name} 값은 참이나 거짓이어야 해요: {quote(value)}",
    )


class WordGame(BaseGame[Action, Event], ABC):
    """A game of 라온 주사위, in any of its four modes.

    Args:
        players: Two to four names, or how many.
        seed: Fixes every roll and deal.
        lexicon: The words; by default the shipped ones.
        cards: The deck; by default the lexicon's topics. A word for a card that the lexicon
            lacks is `topic_unknown`, so the table decides.
        covers: The topics that a card stands for, where they are not just the one that it names.
        consonants: The faces of each of the five consonant dice.
        vowels: The faces of each of the four vowel dice.
        split: How compound letters count.
        repeats: A word is accepted once a "round", once a "game", or "free"ly.
        seconds: The length of a round.
        first: Who won the opening challenge, and rolls; by default the first seat.
        lenient: Also accept everyday spellings, well-known names and pattern compounds.
        vulgar: Accept vulgar words.

    Attributes:
        rules: The mode's fixed rules.
        round: The number of the current or last round; 0 before the first `Deal`.
        dice: One letter for each die in play, consonants first.
        seconds: The length of a round.
        deadline: When the running round ends, or None between rounds.
        now: The time of the last action.
        scores: Each player's cards or points.
    """

    action_types: ClassVar[tuple[type, ...]] = (Deal, Declare, Tick, EndRound, AddCard)
    rules: ClassVar[Rules]

    def __init__(
        self,
        players: Players,
        seed: int | None = None,
        *,
        lexicon: Lexicon | None = None,
        cards: Sequence[str] | None = None,
        covers: Mapping[str, Sequence[str]] | None = None,
        consonants: Sequence[str] = CONSONANT_DICE,
        vowels: Sequence[str] = VOWEL_DICE,
        split: Split = "basic",
        repeats: Repeats = "round",
        seconds: float = 180,
        first: str | None = None,
        lenient: bool = False,
        vulgar: bool = True,
    ) -> None:
        super().__init__(players, seed)
        self._first = self.players[0] if first is None else one_of("first", first, self.players)
        self._lexicon = lexicon_or_default(lexicon)
        self._split = SPLITS[split_level(split)]
        self._repeats = one_of("repeats", repeats, get_args(Repeats))
        self.seconds = read_seconds(seconds)
        self._lenient = _read_switch("lenient", lenient)
        self._vulgar = _read_switch("vulgar", vulgar)
        consonants = read_dice_faces("consonants", consonants, len(CONSONANT_DICE), CONSONANTS)
        vowels = read_dice_faces("vowels", vowels, len(VOWEL_DICE), VOWELS)
        self._faces = consonants[: self.rules.consonant_dice] + vowels[: self.rules.vowel_dice]
        self._deck = Deck(self._read_deck(cards))
        self._covers = read_covers({} if covers is None else covers)
        self._options = {
            "cards": self._deck.stock,
            "covers": dict(self._covers),
            "consonants": consonants,
            "vowels": vowels,
            "split": self._split,
            "repeats": self._repeats,
            "seconds": seconds,
            "first": self._first,
            "lenient": self._lenient,
            "vulgar": self._vulgar,
        }
        self.round = 0
        self.dice = ""
        self.now: float = 0
        self.deadline: float | None = None
        self.scores = dict.fromkeys(self.players, 0)
        self._said: set[str] = set()
        self._recorded: Finding | None = None  # While a step is redone, the lexicon's view then.
        self._reset_tokens()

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
        """The words that it plays with. Assign another at any time; past words stand."""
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
        card, tried = self._try_cards(action)
        return self._overruled(action, card, tried[card])

    def card_for(self, action: Declare) -> str | None:
        """Return the card that this declaration names, or else the one that suits it best."""
        return self._try_cards(action)[0]

    def ideas(
        self,
        player: str,
        card: str | None = None,
        *,
        familiarity: int | None = 4,
        letters: str | None = None,
    ) -> Iterator[Declare]:
        """Yield what the player could say now for a card, or for any: own words, then the best.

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
        """Return what the player could say now: the first of each card's `ideas`, in that order."""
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
            terms = self._terms(self._first, card)._replace(said=said)
            if verdicts := hints.missed_words(terms, self.dice, rarest):
                found[card] = verdicts
        return found

    def redo(self, action: Action, events: Sequence[Mapping[str, Any]]) -> list[Event]:
        """Push a step from a history. A word keeps its verdict, whatever the lexicon says today."""
        first = events[0] if events else {}
        overruled, standard = first.get("overruled"), first.get("standard")
        self._recorded = Finding(
            Reason(overruled) if overruled in OVERRULABLE else None,
            standard if isinstance(standard, str) else None,
        )
        try:
            return self.push(action)
        finally:
            self._recorded = None

    # Each mode fills in the rest.

    def _read_deck(self, cards: Sequence[str] | None) -> tuple[str, ...]:
        if cards is None and not self._lexicon.topics:
            raise RaonError(
                "this game needs cards, and the lexicon has no topics",
                "카드가 필요한 게임인데 사전에 주제가 없어요",
            )
        return read_cards(self._lexicon.topics if cards is None else cards)

    def _reset_tokens(self) -> None:
        """Put the tokens back as they are at the start of a round."""

    def _needs_reshuffle(self) -> bool:
        """Whether play could never go on without the cards that have been won."""
        return False

    @abstractmethod
    def _with_arithmetic(self, terms: Terms, player: str) -> Terms:
        """Add the mode's arithmetic, from `raon.scoring`, for a word of this player's."""

    def _why_barred(self, player: str) -> Reason | None:
        """Why this player may say nothing at the moment, if that is so."""
        return None

    def _read_move(self, action: Declare, verdict: Verdict) -> dict[str, int] | None:
        if action.move:
            raise IllegalAction(
                "Tokens never move in this mode.", "이 게임에서는 토큰을 옮길 수 없어요."
            )
        return None

    @abstractmethod
    def _accept(self, action: Declare, verdict: Verdict) -> int:
        """Put down the tokens for an accepted word, and return how many."""

    @abstractmethod
    def _why_round_is_over(self) -> str | None:
        """Why the round is over before its time, if it is."""

    @abstractmethod
    def _settle(self, how: str) -> None:
        """Score the round that has just ended."""

    def _acceptable_words(self, terms: Terms, letters: str, familiarity: int) -> Iterator[str]:
        return hints.acceptable_words(terms, letters, familiarity)

    def _judge(self, word: str, terms: Terms) -> Verdict:
        return judge_word(word, terms)

    def _remember(self, word: str) -> None:
        if self._repeats != "free":
            self._said.add(word)

    # The referee.

    def _state(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_lexicon"}

    def _unrecorded_options(self) -> dict[str, Any]:
        return {"lexicon": self._lexicon}

    def _places(self) -> Sequence[str | None]:
        """The values that `Declare.card` may have."""
        return self.cards if self.rules.topics else (None,)

    def _hint_order(self, idea: Declare) -> tuple[bool, int]:
        return not hints.is_own(idea.word, index_of(self._lexicon)), -self.judge(idea).count

    def _terms(self, player: str, card: str | None, word: str = "") -> Terms:
        """All that this player's word for this card is judged on now."""
        index, covers = index_of(self._lexicon), self._covers.get(card or "", ())
        listing = index.find_typed(word) if covers else None
        if listing and listing.own and index.topics.find(card) in listing.topics:
            covers = ()  # The user listed the word under the card's own name.
        terms = Terms(
            index,
            "".join(dict.fromkeys(self.dice)),
            card,
            split=self._split,
            lenient=self._lenient,
            vulgar=self._vulgar,
            covers=covers,
            barred=self._why_barred(player),
            said=self._said,
            finding=self._recorded,
        )
        return self._with_arithmetic(terms, player)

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

    def _apply(self, action: Action) -> object:
        at = self._read_time(action.at)
        if isinstance(action, Deal):
            action = self._deal(action, at)
        elif isinstance(action, Declare):
            action = self._declare(action)
        elif isinstance(action, Claim):
            action = self._claim(action)
        elif isinstance(action, AddCard):
            action = self._add_card(action)
        else:
            if isinstance(action, EndRound):
                self._require_round()
            if self.deadline is not None and at >= self.deadline:
                self._end_round("time")
            elif isinstance(action, EndRound):
                self._end_round("agreed")
        self.now = at
        # A host may tick every second for hours. One idle tick in a row says all that they do.
        if self._log and _is_idle_tick(action, self._events) and _is_idle_tick(*self._log[-1]):
            self._log.pop()
        if self.deadline is not None and (how := self._why_round_is_over()):
            self._end_round(how)
        return action if action.at is at else replace(action, at=at)

    def _end_round(self, how: str) -> None:
        self.deadline = None
        self._settle(how)
        self._deck = self._deck.cleared()
        self._reset_tokens()

    def _deal(self, action: Deal, at: float) -> Deal:
        if self.deadline is not None:
            raise IllegalAction("The round is still running.", "아직 라운드가 진행 중이에요.")
        rules, dice = self.rules, None
        if action.dice is not None:
            dice = read_roll(action.dice, rules.consonant_dice, rules.vowel_dice)
        cards = None if action.cards is None else read_cards(action.cards)
        count = rules.cards + rules.cards_per_player * len(self.players)
        reshuffle = action.reshuffle is True or (self._recorded is None and self._needs_reshuffle())
        deck = Deck(self._deck.every_card()) if reshuffle else self._deck
        self._deck = deck.dealt(count, cards, self._pick)
        self.dice = dice or "".join(map(self._pick, self._faces))
        self.round += 1
        self.deadline = at + self.seconds
        if self._repeats != "game":
            self._said = set()
        self._emit(
            "deal", round=self.round, player=self._first, dice=self.dice, cards=[*self.cards]
        )
        return Deal(at, dice, cards, reshuffle)

    def _add_card(self, action: AddCard) -> AddCard:
        (card,) = read_cards([action.card])
        self._covers |= read_covers({card: action.topics})
        self._deck = self._deck.with_card(card)
        self._emit("card", card=card, topics=[*self._covers[card]])
        return replace(action, card=card, topics=self._covers[card])

    def _declare(self, action: Declare) -> Declare:
        card, tried = self._try_cards(action)
        verdict = self._overruled(action, card, tried[card])
        if not verdict:
            raise choosing.refusal(verdict, tried)
        player, overruled = self._read_player(action.player), tried[card].reason
        standard = None
        if self._lenient:
            terms = self._terms(player, card, verdict.word)
            standard = (terms.finding or terms.grounds().find(verdict.word)).standard
        choices = consonants_of(verdict.matched) if self.rules.rerolls else ""
        reroll, rolled = read_reroll(action.reroll, action.rolled, choices)
        action = replace(
            action,
            player=player,
            word=verdict.word,
            card=card,
            reroll=reroll,
            rolled=rolled,
            overrule=overruled is not None,
        )
        if action.move is not None:
            action = replace(action, move=self._read_move(action, verdict))

        tokens = self._accept(action, verdict)
        self._remember(standard or verdict.word)
        self._emit(
            "word",
            player=action.player,
            word=verdict.word,
            card=card,
            matched=verdict.matched,
            count=verdict.count,
            tokens=tokens,
            moved=dict(action.move or {}),
            overruled=overruled.value if overruled else None,
            standard=standard,
        )
        if choices and not self._why_round_is_over():
            die = self.dice.index(reroll or choices[0])
            old, new = self.dice[die], rolled or self._pick(self._faces[die])
            self.dice = self.dice[:die] + new + self.dice[die + 1 :]
            self._emit("reroll", player=action.player, old=old, new=new, dice=self.dice)
        return action

    def _claim(self, action: Claim) -> Claim:
        player, target = self._read_player(action.player), self.rules.target
        if target is None or self.scores[player] < target:
            raise IllegalAction(
                f"A win takes {target} points, and {player} has {self.scores[player]}.",
                f"{target}점이 되어야 승리를 선언해요. {player}: {self.scores[player]}점",
            )
        self.deadline = None
        self._finish([player], "claimed", self.scores)
        return replace(action, player=player)
