"""What the four modes share: the timer, the dice, the deck and the words already said."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from raon.engine.errors import IllegalAction
from raon.engine.game import BaseGame, Event, Players
from raon.errors import RaonError, one_of, quote
from raon.games.actions import Claim, Deal, Declare, EndRound, Tick
from raon.games.components import CONSONANT_DICE, VOWEL_DICE, Deck, read_cards, read_dice_faces
from raon.hangul.dice import consonants_of, read_faces
from raon.hangul.letters import CONSONANTS, SPLITS, VOWELS
from raon.judge.explain import explain
from raon.judge.terms import Terms
from raon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.lexicon.entries import clean_topic
from raon.solver import solve
from raon.verdict import OVERRULABLE, Reason, Verdict, make_verdict

REPEATS = ("round", "game", "free")
_LATEST = 1e12  # Far beyond any clock's reading, and still exact to the millisecond.


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _LATEST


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
        round: The number of the current or last round; 0 before the first `Deal`.
        dice: One letter for each die in play, consonants first.
        deadline: When the running round ends, or None between rounds.
        now: The time of the last action.
        scores: Each player's cards or points.
    """

    _actions: ClassVar[tuple[type, ...]] = (Deal, Declare, Tick, EndRound)
    _dice_used: ClassVar[tuple[int, int]]  # Consonant dice, and vowel dice.
    _minimum: ClassVar[int] = 2
    _target: ClassVar[int | None] = None  # The score at which a win may be claimed.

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
        self._split = one_of("split", split, SPLITS)
        self._repeats = one_of("repeats", repeats, REPEATS)
        if not _is_time(seconds) or seconds <= 0:
            raise RaonError(
                f"seconds must be a positive number, not {quote(seconds)}",
                f"seconds 값은 양수여야 해요: {quote(seconds)}",
            )
        self._seconds = seconds
        consonants = read_dice_faces("consonants", consonants, len(CONSONANT_DICE), CONSONANTS)
        vowels = read_dice_faces("vowels", vowels, len(VOWEL_DICE), VOWELS)
        self._faces = consonants[: self._dice_used[0]] + vowels[: self._dice_used[1]]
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
        self._recorded: Event | None = None  # What a record says of the word being replayed.
        self._clear_table()

    @property
    def cards(self) -> tuple[str, ...]:
        """The face-up cards."""
        return self._deck.face_up

    def judge(self, action: Declare) -> Verdict:
        """Return the verdict that this declaration would get now, without pushing it."""
        return self._rule(action)[0]

    def hints(self, player: str, familiarity: int | None = 4) -> list[Declare]:
        """Return what the player could say now: the best word for each card, best first."""
        self._player(player)
        if self.deadline is None:
            return []
        ideas = (self._ideas(player, card, familiarity, self.dice) for card in self._targets())
        firsts = (next(found, None) for found in ideas)
        return sorted(filter(None, firsts), key=lambda idea: -self.judge(idea).count)

    # Each mode fills in the rest.

    def _read_deck(self, cards: Sequence[str] | None) -> tuple[str, ...]:
        if cards is None and not self._lexicon.topics:
            raise RaonError(
                "this game needs cards, and the lexicon has no topics",
                "카드가 필요한 게임인데 사전에 주제가 없어요",
            )
        return read_cards(self._lexicon.topics if cards is None else cards)

    def _cards_dealt(self) -> int:
        raise NotImplementedError

    def _clear_table(self) -> None:
        """Put the tokens back as they are at the start of a round."""

    def _targets(self) -> Sequence[str | None]:
        """The values that `Declare.card` may have."""
        return (None,)

    def _score(self, player: str, word: str, card: str | None) -> Verdict:
        """The mode's arithmetic, with the lexicon left out of it."""
        raise NotImplementedError

    def _bar(self, player: str) -> Reason | None:
        """Why this player may say nothing at the moment, if that is so."""
        return None

    def _check_move(self, action: Declare, verdict: Verdict) -> dict[str, int] | None:
        if action.move:
            raise IllegalAction(
                "Tokens never move in this mode.", "이 게임에서는 토큰을 옮길 수 없어요."
            )
        return None

    def _accept(self, action: Declare, verdict: Verdict) -> int:
        """Put down the tokens for an accepted word, and return how many."""
        raise NotImplementedError

    def _early_end(self) -> str | None:
        """Why the round is over before its time, if it is."""
        raise NotImplementedError

    def _settle(self, how: str) -> None:
        """Score the round that has just ended."""
        raise NotImplementedError

    def _rerollable(self, verdict: Verdict) -> str:
        return consonants_of(verdict.matched)

    def _remember(self, word: str) -> None:
        if self._repeats != "free":
            self._said.add(word)

    def _objection(self, word: str, card: str | None) -> Reason | None:
        if self._recorded is not None:
            return next((r for r in OVERRULABLE if r == self._recorded.get("overruled")), None)
        return Terms(index_of(self._lexicon), topic=card).grounds().find(word).objection

    # The referee.

    def _state(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_lexicon"}

    def _unrecorded(self) -> dict[str, Any]:
        return {"lexicon": self._lexicon}

    def _redo(self, action: object, recorded: list[Event]) -> list[Event]:
        """Take the lexicon's view of a word from the record, since the lexicon may have changed."""
        self._recorded = recorded[0] if recorded else {}
        try:
            return self.push(action)
        finally:
            self._recorded = None

    def _ideas(
        self, player: str, card: str | None, familiarity: int | None, letters: str
    ) -> Iterator[Declare]:
        """Yield acceptable declarations for a card, best first for these of the dice letters."""
        if self._bar(player) or (card is not None and card not in self._lexicon.topics):
            return
        terms: dict[str, Any] = {"split": self._split, "lexicon": self._lexicon}
        seen, limit = 0, 8
        while found := solve(
            letters, card, limit, minimum=self._minimum, familiarity=familiarity, **terms
        )[seen:]:
            for verdict in found:
                if verdict.word not in self._said:
                    reason = self._score(player, verdict.word, card).reason
                    if reason is Reason.NOT_HIGHER:
                        return
                    if reason is None:
                        yield Declare(player, verdict.word, card)
            seen, limit = limit, limit * 4

    def _player(self, player: object) -> str:
        if player not in self.players:
            raise IllegalAction(
                f"{quote(player)} is not playing.", f"참가자가 아니에요: {quote(player)}"
            )
        return str(player)

    def _card(self, card: object) -> str | None:
        name = clean_topic(card) if isinstance(card, str) else card
        for target in self._targets():
            if target == name:
                return target
        if None in self._targets():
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

    def _time(self, at: object) -> float:
        if at is None:
            return self.now
        if isinstance(at, int | float) and _is_time(at) and (at >= self.now or not self._log):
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

    def _rule(self, action: Declare) -> tuple[Verdict, Reason | None]:
        """Return the verdict, and the lexicon's objection if the table overruled one."""
        player = self._player(action.player)
        self._require_round(self._time(action.at))
        card = self._card(action.card)
        verdict = self._score(player, action.word, card)
        word, reason, overruled = verdict.word, verdict.reason, None
        if reason is None or reason in OVERRULABLE:
            reason = self._bar(player) or (Reason.ALREADY_USED if word in self._said else reason)
        if reason is None and (objection := self._objection(word, card)):
            reason, overruled = (None, objection) if action.overrule is True else (objection, None)
        grounds, tokens = Terms(index_of(self._lexicon), topic=card).grounds(), verdict.tokens
        letters = verdict.matched or None
        return make_verdict(
            word, reason, 0 if reason else tokens, letters, self._split, grounds
        ), overruled

    def _apply(self, action: Deal | Declare | Tick | EndRound | Claim) -> object:
        at = self._time(action.at)
        if isinstance(action, Deal):
            action = self._deal(action, at)
        elif isinstance(action, Declare):
            action = self._declare(action)
        elif isinstance(action, Claim):
            self._claim(self._player(action.player))
        else:
            if isinstance(action, EndRound):
                self._require_round()
            if self.deadline is not None and at >= self.deadline:
                self._end_round("time")
            elif isinstance(action, EndRound):
                self._end_round("agreed")
        self.now = at
        # A host may tick every second for hours. One idle tick in a row says all that they do.
        idle = isinstance(action, Tick) and not self._events
        if idle and self._log and self._log[-1] == (Tick(self._log[-1][0].at), ()):
            self._log.pop()
        if self.deadline is not None and (how := self._early_end()):
            self._end_round(how)
        return replace(action, at=at)

    def _end_round(self, how: str) -> None:
        self.deadline = None
        self._settle(how)
        self._deck = self._deck.cleared()
        self._clear_table()

    def _read_roll(self, dice: object, consonants: int, vowels: int) -> str:
        faces = read_faces(dice)
        if (len(consonants_of(faces)), len(faces)) != (consonants, consonants + vowels):
            raise IllegalAction(
                f"Give {consonants} consonant and {vowels} vowel faces, not {quote(faces)}.",
                f"자음 {consonants}개와 모음 {vowels}개가 필요해요: {quote(faces)}",
            )
        return "".join(sorted(faces, key=VOWELS.__contains__))

    def _deal(self, action: Deal, at: float) -> Deal:
        if self.deadline is not None:
            raise IllegalAction("The round is still running.", "아직 라운드가 진행 중이에요.")
        dice = None if action.dice is None else self._read_roll(action.dice, *self._dice_used)
        cards = None if action.cards is None else read_cards(action.cards)
        self._deck = self._deck.dealt(self._cards_dealt(), cards, self._pick)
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
        verdict, overruled = self._rule(action)
        card = self._card(action.card)
        if not verdict:
            refusal = IllegalAction(*explain(verdict, card, self._minimum))
            refusal.verdict = verdict
            raise refusal
        choices = self._rerollable(verdict)
        reroll, rolled = (
            None if letter is None else self._read_roll(letter, 1, 0)
            for letter in (action.reroll, action.rolled)
        )
        if (reroll or rolled) and (not choices or (reroll or choices[0]) not in choices):
            shown = " ".join(choices)
            raise IllegalAction(
                f"Reroll a die that the word matched: {shown}."
                if choices
                else "No die is rerolled.",
                f"낱말에 든 주사위({shown})만 굴려요." if choices else "다시 굴릴 주사위가 없어요.",
            )
        action = replace(action, word=verdict.word, card=card)
        move = self._check_move(action, verdict)
        action = replace(action, reroll=reroll, rolled=rolled, move=move, overrule=bool(overruled))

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
            moved=dict(move or {}),
            overruled=overruled and overruled.value,
        )
        if choices and not self._early_end():
            die = self.dice.index(reroll or choices[0])
            old, new = self.dice[die], rolled or self._pick(self._faces[die])
            self.dice = self.dice[:die] + new + self.dice[die + 1 :]
            self._emit("reroll", player=action.player, old=old, new=new, dice=self.dice)
        return action

    def _claim(self, player: str) -> None:
        if self._target is None or self.scores[player] < self._target:
            raise IllegalAction(
                f"A win takes {self._target} points, and {player} has {self.scores[player]}.",
                f"{self._target}점이 되어야 승리를 선언해요. {player}: {self.scores[player]}점",
            )
        self.deadline = None
        self._finish([player], "claimed", self.scores)
