"""The referee that the four word modes share: it sets a game up and carries out each action."""

import copy
from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, get_args

from raon.engine.errors import IllegalAction
from raon.engine.game import Players
from raon.errors import RaonError, one_of, quote, whole_number
from raon.games import choosing
from raon.games.actions import Action, AddCard, Claim, Deal, Declare, EndRound, Tick, Veto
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
from raon.games.handicap import read_handicaps
from raon.games.options import (
    DeckName,
    Repeats,
    cards_of_deck,
    lists_judging_options,
    read_judging_options,
)
from raon.games.position import Position
from raon.games.round_log import AcceptedWord, Ending, RoundLog
from raon.games.timing import read_seconds
from raon.hangul.dice import consonants_of
from raon.hangul.letters import CONSONANTS, VOWELS
from raon.hangul.words import clean
from raon.judge.grounds import Finding
from raon.judge.options import Options, Unpack
from raon.judge.refusals import judge_word
from raon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.verdict import OVERRULABLE, Reason, Verdict


def _is_idle_tick(action: object, events: Sequence[object]) -> bool:
    return isinstance(action, Tick) and not events


class WordGame(Position):
    """A game of 라온 주사위, in any of its four modes.

    Args:
        players: Two to four names, or how many.
        seed: Fixes every roll and deal.
        lexicon: The words; by default the shipped ones.
        cards: The deck; by default the lexicon's topics. A word for a card that the lexicon
            lacks is `topic_unknown`, so the table decides.
        covers: For a card that is not itself a topic, the topics that it stands for, such as
            `{"자라는 것": ["꽃", "나무"]}`.
        consonants: The faces of each of the five consonant dice.
        vowels: The faces of each of the four vowel dice.
        repeats: How often a word may be said: once a "round", once a "game", or "free" (no limit).
        seconds: The length of a round.
        first: Who won the opening challenge, and rolls; by default the first seat.
        handicaps: The players, such as young children, who need one dice letter fewer and whose
            words earn more. [The rules](rules.md#handicaps) say how much.
        deck: "child" leaves cards such as 정치 and 법 out of `cards`.
        **options: The judging options of `check`, such as `lenient` and `pos`. Hints and bots keep
            to them too.

    Attributes:
        rules: The mode's fixed rules.
        round: The number of the current or last round; 0 before the first `Deal`.
        dice: One letter for each die in play, consonants first.
        seconds: The length of a round.
        deadline: When the running round ends, or None between rounds.
        now: The time of the last action.
        scores: Each player's cards or points.
    """

    action_types: ClassVar[tuple[type, ...]] = (Deal, Declare, Veto, Tick, EndRound, AddCard)
    _head_start: ClassVar[int]  # The points that a player with a handicap starts with.

    @lists_judging_options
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
        repeats: Repeats = "round",
        seconds: float = 180,
        first: str | None = None,
        handicaps: Collection[str] = (),
        deck: DeckName = "all",
        **options: Unpack[Options],
    ) -> None:
        super().__init__(players, seed)
        self._first = self.players[0] if first is None else one_of("first", first, self.players)
        self._lexicon = lexicon_or_default(lexicon)
        self._judging = read_judging_options(options)
        one_of("deck", deck, get_args(DeckName))
        self._repeats = one_of("repeats", repeats, get_args(Repeats))
        self.seconds = read_seconds(seconds)
        self._handicaps = read_handicaps(handicaps, self.players)
        consonants = read_dice_faces("consonants", consonants, len(CONSONANT_DICE), CONSONANTS)
        vowels = read_dice_faces("vowels", vowels, len(VOWEL_DICE), VOWELS)
        self._faces = consonants[: self.rules.consonant_dice] + vowels[: self.rules.vowel_dice]
        self._deck = Deck(self._read_deck(cards, deck))
        self._covers = read_covers({} if covers is None else covers)
        self._options = {
            "cards": self._deck.stock,
            "covers": dict(self._covers),
            "consonants": consonants,
            "vowels": vowels,
            "repeats": self._repeats,
            "seconds": seconds,
            "first": self._first,
            "handicaps": self._handicaps,
            **self._judging,
        }
        self.round = 0
        self.dice = ""
        self.now = 0
        self.deadline = None
        self.scores = {p: self._head_start if p in self._handicaps else 0 for p in self.players}
        self._said = set()
        self._recorded = None
        self._round_log = RoundLog(self._deck)
        self._reset_tokens()

    @property
    def words(self) -> tuple[Declare, ...]:
        """The accepted words of the current or last round, in the order said, less any vetoed."""
        return tuple(copy.deepcopy(word.action) for word in self._round_log.words)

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

    def _read_deck(self, cards: Sequence[str] | None, deck: DeckName) -> tuple[str, ...]:
        if cards is None and not self._lexicon.topics:
            raise RaonError(
                "this game needs cards, and the lexicon has no topics",
                "카드가 필요한 게임인데 사전에 주제가 없어요",
            )
        names = read_cards(self._lexicon.topics if cards is None else cards)
        return cards_of_deck(deck, names, index_of(self._lexicon))

    def _reset_tokens(self) -> None:
        """Put the tokens back as they are at the start of a round."""

    def _needs_reshuffle(self) -> bool:
        """Whether play could never go on without the cards that have been won."""
        return False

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

    def _remember(self, word: str) -> None:
        """Bar a word from being said again."""
        self._said.add(word)

    # The referee.

    def _apply(self, action: Action) -> object:
        at = self._read_time(action.at)
        if isinstance(action, Deal):
            action = self._deal(action, at)
        elif isinstance(action, Declare):
            action = self._declare(action)
        elif isinstance(action, Veto):
            action = self._veto(action, at)
        elif isinstance(action, Claim):
            action = self._claim(action)
        elif isinstance(action, AddCard):
            action = self._add_card(action)
        else:
            if isinstance(action, EndRound):
                self._require_round()
            if self.deadline is not None and at >= self.deadline:
                self._end_round("time", at)
            elif isinstance(action, EndRound):
                self._end_round("agreed", at)
        self.now = at
        # A host may tick every second for hours. Of idle ticks in a row, only the last is kept.
        if self._log and _is_idle_tick(action, self._events) and _is_idle_tick(*self._log[-1]):
            self._log.pop()
        if self.deadline is not None and (how := self._why_round_is_over()):
            self._end_round(how, at)
        return action if action.at is at else replace(action, at=at)

    def _end_round(self, how: str, at: float) -> None:
        seconds_left = max(0, (at if self.deadline is None else self.deadline) - at)
        self._round_log = self._round_log._replace(ending=Ending(how, seconds_left))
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
        first_roll = (len(self._log) + 1, self.dice)
        self._round_log = RoundLog(self._deck, tuple(self.scores.values()), (first_roll,))
        self._emit(
            "deal", round=self.round, player=self._first, dice=self.dice, cards=[*self.cards]
        )
        return Deal(at, dice, cards, reshuffle)

    def _add_card(self, action: AddCard) -> AddCard:
        (card,) = read_cards([action.card])
        self._covers |= read_covers({card: action.topics})
        self._deck = self._deck.with_card(card)
        self._round_log = self._round_log._replace(deck=self._round_log.deck.with_card(card))
        self._emit("card", card=card, topics=[*self._covers[card]])
        return replace(action, card=card, topics=self._covers[card])

    def _declare(self, action: Declare) -> Declare:
        position: WordGame = self._when_said(action)  # A copy, if the word was said earlier.
        word, verdict, overruled = position._checked(action)
        action = word.action
        tokens = position._accept(action, verdict)
        self._round_log = self._round_log.with_word(word)
        if position is not self:
            self._count_again()
        if self._repeats != "free":
            self._remember(word.standard)
        self._emit(
            "word",
            player=action.player,
            word=action.word,
            card=action.card,
            matched=verdict.matched,
            count=verdict.count,
            tokens=tokens,
            moved=dict(action.move or {}),
            overruled=overruled.value if overruled else None,
            standard=None if word.standard == action.word else word.standard,
        )
        if (choices := self._reroll_choices(action, verdict)) and not self._why_round_is_over():
            self._reroll(action, action.reroll or choices[0])
        return action

    def _checked(self, action: Declare) -> tuple[AcceptedWord, Verdict, Reason | None]:
        """Return the word as the round's log keeps it, its verdict, and any reason overruled."""
        card, tried = self._try_cards(action)
        verdict = self._overruled(action, card, tried[card])
        if not verdict:
            raise choosing.refusal(verdict, tried)
        player, overruled = self._read_player(action.player), tried[card].reason
        standard = None
        if self._judging["lenient"]:
            terms = self._terms(player, card, verdict.word)
            standard = (terms.finding or terms.grounds().find(verdict.word)).standard
        choices = self._reroll_choices(action, verdict)
        reroll, rolled = read_reroll(action.reroll, action.rolled, choices)
        action = replace(
            action,
            player=player,
            word=verdict.word,
            card=card,
            at=self._read_time(action.at),
            reroll=reroll,
            rolled=rolled,
            overrule=overruled is not None,
        )
        if action.move is not None:
            action = replace(action, move=self._read_move(action, verdict))
        step = len(self._log) + 1 if action.as_of is None else action.as_of
        return AcceptedWord(action, standard or verdict.word, self.dice, step), verdict, overruled

    def _reroll_choices(self, action: Declare, verdict: Verdict) -> str:
        """Return the dice that may be rerolled: none for a late word, as they may have changed."""
        return consonants_of(verdict.matched) if self.rules.rerolls and action.as_of is None else ""

    def _reroll(self, action: Declare, old: str) -> None:
        die = self.dice.index(old)
        new = action.rolled or self._pick(self._faces[die])
        self.dice = self.dice[:die] + new + self.dice[die + 1 :]
        self._round_log = self._round_log.with_roll(len(self._log) + 1, self.dice)
        self._emit("reroll", player=action.player, old=old, new=new, dice=self.dice)

    def _when_said(self, action: Declare) -> "WordGame":
        if action.as_of is None:
            return self
        self._require_round()
        dealt, _ = self._round_log.rolls[0]
        step = whole_number("as_of", action.as_of, dealt, len(self._log))
        earlier: WordGame = self.copy()
        earlier._round_log = self._round_log.as_of(step)
        earlier._count_again()
        return earlier

    def _count_again(self) -> None:
        """Go back to the deal, and place the tokens of each word in the round's log."""
        log = self._round_log
        self._deck, self.scores = log.deck, dict(zip(self.players, log.scores, strict=True))
        self._reset_tokens()
        for word in log.words:
            action, self.dice = word.action, word.dice
            # The word has been accepted. Only what it earns can change.
            terms = self._terms(action.player, action.card)
            terms = terms._replace(finding=Finding(), said=(), barred=None)
            if verdict := judge_word(action.word, terms):
                self._accept(action, verdict)
        _, self.dice = log.rolls[-1]

    def _veto(self, action: Veto, at: float) -> Veto:
        log, word = self._round_log, self._word_to_veto(action)
        self._round_log = log.without(word)._replace(ending=None)
        self._count_again()
        self._remember(word.standard)
        said = word.action
        self._emit("veto", player=said.player, word=said.word, card=said.card)
        if log.ending is not None:
            self.deadline = at + log.ending.seconds_left
            # A round that a word ended goes on, unless `_apply` finds that it is still over.
            if log.ending.how in ("time", "agreed"):
                self._end_round(log.ending.how, at)
        return Veto(said.word, said.player, at)

    def _word_to_veto(self, action: Veto) -> AcceptedWord:
        player = None if action.player is None else self._read_player(action.player)
        named = clean(action.word) if isinstance(action.word, str) else None
        for word in reversed(self._round_log.words):
            if word.action.word == named and player in (None, word.action.player):
                return word
        raise IllegalAction(
            f"{quote(action.word)} is not an accepted word of this round.",
            f"이번 라운드에 인정된 낱말이 아니에요: {quote(action.word)}",
        )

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
