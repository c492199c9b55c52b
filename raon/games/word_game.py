"""What the four modes share: the timer, the dice, the deck and the words already said."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeGuard

from raon.engine.errors import IllegalAction
from raon.engine.game import BaseGame, Players
from raon.engine.history import Event
from raon.errors import RaonError, one_of, quote
from raon.games import hints
from raon.games.actions import Claim, Deal, Declare, EndRound, Tick
from raon.games.components import (
    CONSONANT_DICE,
    VOWEL_DICE,
    Deck,
    read_cards,
    read_dice_faces,
    read_roll,
)
from raon.games.rules import Rules
from raon.hangul.dice import consonants_of
from raon.hangul.letters import CONSONANTS, SPLITS, VOWELS, split_level
from raon.judge.grounds import Finding
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.lexicon.entries import clean_topic
from raon.verdict import OVERRULABLE, Reason, Verdict

REPEATS = ("round", "game", "free")
_LATEST = 1e12  # Far beyond any clock's reading, and still exact to the millisecond.


def _is_time(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _LATEST


def _is_idle_tick(action: object, events: Sequence[Event]) -> bool:
    return isinstance(action, Tick) and not events


def _read_reroll(action: Declare, choices: str) -> tuple[str | None, str | None]:
    """Return the die named for the reroll, which must be among `choices`, and its physical roll."""
    reroll = None if action.reroll is None else read_roll(action.reroll, 1, 0)
    rolled = None if action.rolled is None else read_roll(action.rolled, 1, 0)
    if (reroll or rolled) and not choices:
        raise IllegalAction("No die is rerolled.", "다시 굴릴 주사위가 없어요.")
    if reroll and reroll not in choices:
        shown = " ".join(choices)
        raise IllegalAction(
            f"Reroll a die that the word matched: {shown}.", f"낱말에 든 주사위({shown})만 굴려요."
        )
    return reroll, rolled


class WordGame(BaseGame):
    """A game of 라온 주사위.

    Args:
        players: Two to four names, or how many.
        seed: Fixes every roll and deal.
        lexicon: The words; by default the shipped ones.
        cards: The deck; by default the lexicon's topics. A word for a card that the lexicon
            lacks is `topic_unknown`, so the table decides.
        consonants: The faces of each of the five consonant dice.
        vowels: The faces of each of the four vowel dice.
        split: How compound letters count.
        repeats: A word is accepted once a "round", once a "game", or "free"ly.
        seconds: The length of a round.
        first: Who won the opening challenge, and rolls; by default the first seat.

    Attributes:
        rules: The mode's fixed rules.
        round: The number of the current or last round; 0 before the first `Deal`.
        dice: One letter for each die in play, consonants first.
        deadline: When the running round ends, or None between rounds.
        now: The time of the last action.
        scores: Each player's cards or points.
    """

    action_types: ClassVar[tuple[type, ...]] = (Deal, Declare, Tick, EndRound)
    rules: ClassVar[Rules]

    def __init__(
        self,
        players: Players,
        seed: int | None = None,
        *,
        lexicon: Lexicon | None = None,
        cards: Sequence[str] | None = None,
        consonants: Sequence[str] = CONSONANT_DICE,
        vowels: Sequence[str] = VOWEL_DICE,
        split: str = "basic",
        repeats: str = "round",
        seconds: float = 180,
        first: str | None = None,
    ) -> None:
        super().__init__(players, seed)
        self._first = self.players[0] if first is None else one_of("first", first, self.players)
        self._lexicon = lexicon_or_default(lexicon)
        self._split = SPLITS[split_level(split)]
        self._repeats = one_of("repeats", repeats, REPEATS)
        if not _is_time(seconds) or seconds <= 0:
            raise RaonError(
                f"seconds must be a positive number, not {quote(seconds)}",
                f"seconds 값은 양수여야 해요: {quote(seconds)}",
            )
        self._seconds = seconds
        consonants = read_dice_faces("consonants", consonants, len(CONSONANT_DICE), CONSONANTS)
        vowels = read_dice_faces("vowels", vowels, len(VOWEL_DICE), VOWELS)
        self._faces = consonants[: self.rules.consonant_dice] + vowels[: self.rules.vowel_dice]
        self._deck = Deck(self._read_deck(cards))
        self._options = {
            "cards": self._deck.stock,
            "consonants": consonants,
            "vowels": vowels,
            "split": split,
            "repeats": repeats,
            "seconds": seconds,
            "first": self._first,
        }
        self.round = 0
        self.dice = ""
        self.now: float = 0
        self.deadline: float | None = None
        self.scores = dict.fromkeys(self.players, 0)
        self._said: set[str] = set()
        self._recorded: Finding | None = None  # The lexicon's view of the word being redone.
        self._reset_tokens()

    @property
    def cards(self) -> tuple[str, ...]:
        """The face-up cards."""
        return self._deck.face_up

    @property
    def lexicon(self) -> Lexicon:
        """The words that it plays with."""
        return self._lexicon

    @property
    def said(self) -> frozenset[str]:
        """The words that have been said, and that `repeats` forbids saying again."""
        return frozenset(self._said)

    def judge(self, action: Declare) -> Verdict:
        """Return the verdict that this declaration would get now, without pushing it."""
        return self._judge(action)[0]

    def ideas(
        self,
        player: str,
        card: str | None = None,
        *,
        familiarity: int | None = 4,
        letters: str | None = None,
    ) -> Iterator[Declare]:
        """Yield what the player could say now for a card, best first.

        With `letters`, words are sought for those letters alone, in place of all the dice.
        """
        player = self._read_player(player)
        if self.deadline is None or self._why_barred(player):
            return iter(())
        card = self._read_card(card)
        terms = self._terms(player, card)
        words = self._acceptable_words(terms, letters or self.dice, familiarity)
        return (Declare(player, word, card) for word in words)

    def hints(self, player: str, familiarity: int | None = 4) -> list[Declare]:
        """Return what the player could say now: the best word for each card, best first."""
        self._read_player(player)
        ideas = (self.ideas(player, card, familiarity=familiarity) for card in self._places())
        firsts = (next(found, None) for found in ideas)
        return sorted(filter(None, firsts), key=lambda idea: -self.judge(idea).count)

    def missed(self, besides: Collection[str] = ()) -> dict[str | None, list[Verdict]]:
        """Return each card's best familiar words for this roll that are not `said` or `besides`.

        The key is None in a mode without cards. Ask before the round ends and clears the cards.
        """
        if self.deadline is None:
            return {}
        said = self._said.union(besides)
        found = {}
        for card in self._places():
            terms = self._terms(self._first, card)._replace(said=said)
            if verdicts := hints.missed_words(terms, self._lexicon, self.dice):
                found[card] = verdicts
        return found

    def redo(self, action: object, events: list[Event]) -> list[Event]:
        """Push a step from a history. A word keeps its verdict, whatever the lexicon says today."""
        overruled = events[0].get("overruled") if events else None
        self._recorded = Finding(Reason(overruled) if overruled in OVERRULABLE else None)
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

    def _with_arithmetic(self, terms: Terms, player: str) -> Terms:
        """Add the mode's arithmetic, from `raon.scoring`, for a word of this player's."""
        raise NotImplementedError

    def _why_barred(self, player: str) -> Reason | None:
        """Why this player may say nothing at the moment, if that is so."""
        return None

    def _read_move(self, action: Declare, verdict: Verdict) -> dict[str, int] | None:
        if action.move:
            raise IllegalAction(
                "Tokens never move in this mode.", "이 게임에서는 토큰을 옮길 수 없어요."
            )
        return None

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        """Put down the tokens for an accepted word, and return how many."""
        raise NotImplementedError

    def _why_round_is_over(self) -> str | None:
        """Why the round is over before its time, if it is."""
        raise NotImplementedError

    def _settle(self, how: str) -> None:
        """Score the round that has just ended."""
        raise NotImplementedError

    def _acceptable_words(
        self, terms: Terms, letters: str, familiarity: int | None
    ) -> Iterator[str]:
        return hints.acceptable_words(terms, self._lexicon, letters, familiarity)

    def _remember(self, word: str) -> None:
        if self._repeats != "free":
            self._said.add(word)

    # The referee.

    def _state(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_lexicon"}

    def _unrecorded(self) -> dict[str, Any]:
        return {"lexicon": self._lexicon}

    def _places(self) -> Sequence[str | None]:
        """The values that `Declare.card` may have."""
        return self.cards if self.rules.topics else (None,)

    def _terms(self, player: str, card: str | None) -> Terms:
        """All that this player's word for this card is judged on now."""
        terms = Terms(
            index_of(self._lexicon),
            "".join(dict.fromkeys(self.dice)),
            card,
            split=self._split,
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
        return str(player)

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
        if _is_time(at) and (at >= self.now or not self._log):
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

    def _judge(self, action: Declare) -> tuple[Verdict, Reason | None]:
        """Return the verdict, and the lexicon's objection if the table overruled one."""
        player = self._read_player(action.player)
        self._require_round(self._read_time(action.at))
        card = self._read_card(action.card)
        terms = self._terms(player, card)
        verdict = judge_word(action.word, terms)
        if action.overrule is True and verdict.overrulable:
            return judge_word(action.word, terms._replace(overrule=True)), verdict.reason
        return verdict, None

    def _apply(self, action: Deal | Declare | Tick | EndRound | Claim) -> object:
        at = self._read_time(action.at)
        if isinstance(action, Deal):
            action = self._deal(action, at)
        elif isinstance(action, Declare):
            action = self._declare(action)
        elif isinstance(action, Claim):
            self._claim(self._read_player(action.player))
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
        self._deck = self._deck.dealt(count, cards, self._pick)
        self.dice = dice or "".join(map(self._pick, self._faces))
        self.round += 1
        self.deadline = at + self._seconds
        if self._repeats != "game":
            self._said = set()
        self._emit(
            "deal", round=self.round, player=self._first, dice=self.dice, cards=[*self.cards]
        )
        return Deal(at, dice, cards)

    def _declare(self, action: Declare) -> Declare:
        verdict, overruled = self._judge(action)
        card = self._read_card(action.card)
        if not verdict:
            refusal = IllegalAction(verdict.explain("en"), verdict.explain("ko"))
            refusal.verdict = verdict
            raise refusal
        choices = consonants_of(verdict.matched) if self.rules.rerolls else ""
        reroll, rolled = _read_reroll(action, choices)
        action = replace(
            action,
            word=verdict.word,
            card=card,
            reroll=reroll,
            rolled=rolled,
            overrule=overruled is not None,
        )
        if action.move is not None:
            action = replace(action, move=self._read_move(action, verdict))

        tokens = self._accept(action, verdict)
        self._remember(verdict.word)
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
        )
        if choices and not self._why_round_is_over():
            die = self.dice.index(reroll or choices[0])
            old, new = self.dice[die], rolled or self._pick(self._faces[die])
            self.dice = self.dice[:die] + new + self.dice[die + 1 :]
            self._emit("reroll", player=action.player, old=old, new=new, dice=self.dice)
        return action

    def _claim(self, player: str) -> None:
        target = self.rules.target
        if target is None or self.scores[player] < target:
            raise IllegalAction(
                f"A win takes {target} points, and {player} has {self.scores[player]}.",
                f"{target}점이 되어야 승리를 선언해요. {player}: {self.scores[player]}점",
            )
        self.deadline = None
        self._finish([player], "claimed", self.scores)
