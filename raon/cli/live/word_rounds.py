"""The flow of a live word game: the opening challenge, the deals, the clock and the bots."""

import math
import re
from dataclasses import replace
from typing import Any

from raon.bots import WordBots
from raon.cli.language import tr
from raon.cli.live import saving, word_entry, word_questions
from raon.cli.live.challenge import Challenge
from raon.cli.live.game import Command, Dialogue, LiveGame, UndoPoint, complain
from raon.cli.live.memory import Memory
from raon.cli.live.word_hints import HintGiver
from raon.cli.live.word_view import AnyWordView, new_cards_note, unknown_cards
from raon.cli.output import paint, say
from raon.engine.history import Event
from raon.errors import RaonError
from raon.games import AddCard, Claim, Deal, Declare, EndRound, Tick, WordGame

_BOT_ANSWERS = 15  # Seconds until a bot answers the opening challenge.
_INSTANT = 0.001  # Times are recorded to the millisecond.


class WordRounds(LiveGame[WordGame]):
    """Anyone declares at any time, against a clock that stops between rounds.

    `LiveWordGame` adds what happens to the words that people type.
    """

    def __init__(
        self,
        game: WordGame,
        host: saving.Host,
        file: saving.SavedGame,
        in_terminal: bool,
        view: AnyWordView,
        challenge: Challenge,
        memory: Memory,
    ) -> None:
        super().__init__(game, host, file, in_terminal)
        self._view, self._challenge, self._memory = view, challenge, memory
        self._clock = game.now
        self._hints = HintGiver(host.family)
        self._bots = WordBots(host.bots, game.seed + len(game.history))
        # How long the opening challenge has been open; None once it is settled.
        self._challenge_time: float | None = 0 if self.people and not game.round else None
        # A resumed round waits until everyone is back in their seat.
        self._paused = in_terminal and bool(self.people) and game.deadline is not None
        # During the last call, the length of the history when time ran out.
        self._last_call: int | None = None
        self._follow_the_box()

    def instructions(self) -> list[str]:
        return self._view.instructions(self.game, self.people)

    def commands(self) -> list[Command]:
        wait = tr("let some seconds pass: /wait 30", "시간을 흘려보내요: /대기 30")
        end = tr("end the round; bots use their time", "라운드를 끝내요. 봇은 남은 시간을 다 써요")
        commands = [
            Command("pause", "멈춤", tr("stop the clock", "시계를 잠깐 멈춰요"), self._pause),
            Command("end", "끝", end, self._end),
            Command("wait", "대기", wait, self._wait),
        ]
        if self.game.rules.target is not None:
            claim = tr("claim the win", "승리를 선언해요")
            commands.append(Command("claim", "승리", claim, self._claim))
        return commands + super().commands()

    def picture(self) -> list[str]:
        if self.game.deadline is None:
            return []
        left = self.game.deadline - self._clock if self._last_call is None else 0
        return self._view.draw(self.game, left)

    def request(self) -> str:
        if self._paused:
            return tr("Paused. Enter goes on.", "잠깐 멈췄어요. Enter를 누르면 이어 해요.")
        if self._challenge_time is not None:
            skip = tr(" First answer rolls. (Enter skips.)", " 먼저 맞히면 선! (건너뛰기: Enter)")
            return self._challenge.question() + skip
        if self._last_call is not None:
            return tr(
                "Last call: one word each that was said in time. Enter ends the round.",
                "마지막 기회: 시간 안에 말한 낱말을 하나씩 적어요. (라운드 끝내기: Enter)",
            )
        waiting = self.game.deadline is None
        return tr("Enter starts the round.", "Enter를 누르면 시작해요.") if waiting else ""

    def close(self) -> bool:
        if self.game.deadline is not None and self.game.now < self._clock < self.game.deadline:
            self.game.push(Tick(self._now()))  # So that the countdown resumes where it stopped.
        return super().close()

    def push(self, action: object, *, typed: bool = False) -> list[Event]:
        before = self.game.copy()
        events = super().push(action, typed=typed)
        if any(event["event"] == "round_end" for event in events):
            self._clock, self._paused, self._last_call = self.game.now, False, None
            last_words = [event["word"] for event in events if event["event"] == "word"]
            say(*self._hints.missed(before, last_words, self._view))
        return events

    def rewind(self, length: int) -> None:
        self._clock = self.game.history[length].action.at or 0
        undone = self.game.history[length:].events()
        overruled = [e["word"] for e in undone if e["event"] == "word" and e["overruled"]]
        super().rewind(length)
        self._memory.forget_from(length, overruled)
        self._follow_the_box()
        if self._last_call is not None and length < self._last_call:
            self._last_call = None
        self._bots.restart(self.game, self._clock)

    def entry(self, at: int) -> UndoPoint:
        match self.game.history[at].action:
            case Declare(player, word):
                return UndoPoint(player, word)
        return UndoPoint(None)

    def carry_on(self, seconds: float) -> Dialogue:
        if self._paused or self._last_call is not None:
            return
        if self._challenge_time is not None:
            self._challenge_time += seconds
            if self._challenge_time < _BOT_ANSWERS or not self.host.bots:
                return
            self._first_is(next(iter(self.host.bots)))
        self._unfinished = None
        if self.game.deadline is not None:
            self._clock += seconds
        while not self.game.over:
            match self._bots.next_action(self.game, self._clock if self.people else math.inf):
                case Declare() as action:
                    action = yield from self._with_physical_reroll(action)
                    self.push(action, typed=action.rolled is not None)
                case Tick(deadline) if self.host.manual and self.people:
                    self._call_for_last_words(deadline)
                    return
                case None if self.game.deadline is None and self._deals_itself():
                    yield from self._deal()
                case None:
                    return
                case other:
                    self.push(other)

    def typed(self, line: str) -> Dialogue:
        was_paused, self._paused = self._paused, False
        if was_paused and not line:
            return
        if self._challenge_time is not None:
            self._answer(line)
        elif self._last_call is not None and (not line or word_entry.is_roll(self.game, line)):
            self._end_last_call()
            if line and not self.game.over:
                yield from self._deal(line)
        elif line:
            self._require_round()
            yield from self._word_typed(line)
        elif self.game.deadline is None:
            yield from self._deal()

    def _word_typed(self, line: str) -> Dialogue:
        """Act on a line that was typed during a round."""
        raise NotImplementedError

    def _speaker(self, line: str) -> tuple[str, str]:
        return word_entry.speaker(line, self.game.players, self.people)

    def _require_round(self) -> None:
        if self.game.deadline is None:
            raise RaonError("No round is running.", "지금은 라운드가 진행 중이 아니에요.")

    def _now(self) -> float:
        return max(math.floor(self._clock * 1000) / 1000, self.game.now)

    def _with_physical_reroll(self, action: Declare) -> word_questions.Asking[Declare]:
        if self.host.manual:
            action = yield from word_questions.ask_for_reroll(self.game, action)
        return action

    def _call_for_last_words(self, deadline: float) -> None:
        """Start the last call, with the clock stopped just before the deadline.

        If the round ended at once, a word that was still being typed would be read as the answer
        to the next question, which asks for the roll.
        """
        self._clock = deadline - _INSTANT
        self.push(Tick(self._now()))  # So that last words get a later step than any open dispute.
        self._last_call = len(self.game.history)
        say(paint(tr("  Time is up!", "  시간 끝!"), "bold"))

    def _go_on_with_the_round(self, deadline: float) -> None:
        """A veto has taken back the word that ended the round, perhaps during the last call."""
        if deadline - self._clock < 2 * _INSTANT:
            self._clock = deadline
        else:
            say(tr("  The round goes on.", "  라운드를 이어 해요."))
            self._paused = self.in_terminal

    # The opening challenge.

    def _answer(self, line: str) -> None:
        if not line:
            self._first_is(self.game.players[0])
            return
        player, text = self._speaker(line)
        if self._challenge.is_answer(text):
            self._first_is(player)
        else:
            complain(tr("Not quite. Try again.", "아니에요. 다시 해 보세요."))

    def _first_is(self, player: str) -> None:
        game, self._challenge_time = self.game, None
        options: dict[str, Any] = game.options | {"first": player}
        self.game = type(game)(game.players, game.seed, lexicon=game.lexicon, **options)
        for action, events in game.history:  # Cards that were entered beforehand.
            self.game.redo(action, events)
        say(tr(f"{player}: first player.", f"선 플레이어: {player}"))

    # Dealing.

    def _deals_itself(self) -> bool:
        """Return True if the next round is dealt without waiting for Enter.

        People at a terminal get that pause, except with --manual or in 카드 가져오기.
        """
        quick = self._view.quick_fire and self.game.round > 0
        return quick or self.host.manual or not (self.in_terminal and self.people)

    def _deal(self, roll: str | None = None) -> Dialogue:
        deal = Deal(self._now(), roll)
        if self.host.manual:
            self._unfinished = None
            if roll is None:
                deal = replace(deal, dice=(yield from word_questions.ask_for_dice(self.game)))
            if self.game.rules.cards:
                self._unfinished = UndoPoint(None)
                known = [*self.game.deck, *self._memory.cards()]
                deal = yield from word_questions.ask_for_cards(self.game, deal, known)
        step, deck, boxed = len(self.game.history), self.game.deck, self._memory.cards()
        cards = {card: deck.get(card, boxed.get(card, ())) for card in deal.cards or ()}
        new = [AddCard(card, cards[card], deal.at) for card in cards if card not in deck]
        for action in [*new, deal]:
            is_first = len(self.game.history) == step  # /undo takes them back together.
            self.push(action, typed=is_first and bool(deal.dice or deal.cards))
        self._memory.learn_cards(step, cards)
        if strange := unknown_cards(self.game, [action.card for action in new]):
            say(*new_cards_note(strange))
            self._paused = self.in_terminal

    def _follow_the_box(self) -> None:
        """Update the game with the house file's words and the box file's topics for each card."""
        self.game.lexicon = self._memory.lexicon()
        deck = self.game.deck
        for card, topics in self._memory.cards().items():
            if deck.get(card, topics) != topics and not self.game.over:
                self.game.push(AddCard(card, topics))

    # The commands that move the clock, or end a round or the game.

    def _pause(self, argument: str, who: str | None) -> None:
        if self.question is not None:
            raise RaonError(
                "The clock stands still until this is answered.", "답할 때까지 시계는 멈춰 있어요."
            )
        self._paused = not self._paused

    def _end_last_call(self) -> None:
        self.push(Tick(self.game.deadline or 0), typed=True)

    def _end(self, argument: str, who: str | None) -> None:
        challenged = self._challenge_time is not None
        deals_at_once = challenged and self._deals_itself() and not self.host.manual
        if not deals_at_once:
            self._require_round()
        self._interrupt()
        if self._last_call is not None:
            self._end_last_call()
        elif self.host.bots:
            self._end_after_the_bots()
        else:
            self.push(EndRound(self._now()), typed=True)

    def _end_after_the_bots(self) -> None:
        """Bots cannot agree to end a round, so they use the rest of their time at once."""
        self.push(Tick(self._now()), typed=True)  # /undo comes back to this moment.
        while self.game.deadline is not None:
            match self._bots.next_action(self.game):
                case Declare() as action:
                    self.push(action)
                case _:
                    self.push(EndRound(self._now()))

    def _claim(self, argument: str, who: str | None) -> None:
        best = max(self.people or self.game.players, key=self.game.scores.__getitem__)
        claim = Claim(self._speaker(argument)[0] if argument else who or best, self._now())
        self.game.copy().push(claim)  # A refusal leaves any question open.
        self._interrupt()
        self.push(claim, typed=True)

    def _wait(self, argument: str, who: str | None) -> None:
        if not re.fullmatch(r"([0-9]{1,6}(\.[0-9]+)?)?", argument):
            raise RaonError("Give a number of seconds.", "몇 초인지 숫자로 적어요.")
        if self._paused:
            return
        self._interrupt()
        if self._last_call is not None:
            self._end_last_call()
        elif self.game.deadline is not None:
            self._clock = min(self._clock + float(argument or "inf"), self.game.deadline)

    def _interrupt(self) -> None:
        """Drop the opening challenge and any open question or pause, for /end, /claim or /wait."""
        self._dialogue = self.question = None
        self._paused = False
        if self._challenge_time is not None:
            self._challenge_time = None
            self.advance(0)
