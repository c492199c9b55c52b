"""A live game of one of the four word modes."""

import math
import re
from dataclasses import replace
from typing import Any, NamedTuple

from raon.bots import WordBots
from raon.cli.box import card_like, read_card
from raon.cli.language import tr
from raon.cli.live import challenge, saving, word_entry, word_questions, word_view
from raon.cli.live.memory import Memory
from raon.cli.live.table import Command, Dialogue, Table, complain
from raon.cli.live.word_hints import Hints
from raon.cli.output import say
from raon.cli.render.cards import coverage, describe
from raon.cli.render.verdicts import offer
from raon.engine.errors import IllegalAction
from raon.engine.history import Event
from raon.errors import RaonError
from raon.games import (
    AddCard,
    Claim,
    Deal,
    Declare,
    EndRound,
    MostJamo,
    TakeCards,
    Tick,
    WordGame,
)
from raon.judge import check
from raon.lexicon import index_of

_BOT_ANSWERS = 15  # Seconds until a bot answers the opening challenge.


class _Dispute(NamedTuple):
    """The last word that the lexicon refused."""

    steps: int  # The length of the game's history when it was said.
    action: Declare


class WordTable(Table[WordGame]):
    """Anyone declares at any time, against a clock that stops between rounds."""

    def __init__(
        self,
        game: WordGame,
        host: saving.Host,
        file: saving.SavedGame,
        live: bool,
        memory: Memory | None = None,
    ) -> None:
        super().__init__(game, host, file, live)
        self.clock = game.now
        self._memory = memory or Memory(game.lexicon)
        self._hints = Hints(host.family)
        self._bots = WordBots(host.bots, game.seed + len(game.history))
        # How long the opening challenge has been open; None once it is settled.
        self._challenge_time: float | None = 0 if self.people and not game.round else None
        self._disputed: _Dispute | None = None
        self._entering = self._paused = False
        self._follow_the_box()

    def instructions(self) -> list[str]:
        return word_view.instructions(self.game, self.people)

    def commands(self) -> list[Command]:
        commands: list[Command] = [
            (
                "ok",
                "인정",
                tr("overrule the lexicon on the last word", "방금 거절된 낱말을 인정해요"),
                self._overrule,
            ),
            ("pause", "멈춤", tr("stop the clock", "시계를 잠깐 멈춰요"), self._pause),
            ("end", "끝", tr("end the round now", "라운드를 지금 끝내요"), self._end),
            (
                "wait",
                "대기",
                tr("let some seconds pass: /wait 30", "시간을 흘려보내요: /대기 30"),
                self._wait,
            ),
        ]
        if self.game.rules.topics:
            what = tr(
                "show what a card covers, or set it: /card 먹을 것 = 음식, 음료",
                "카드의 뜻을 보거나 정해요: /카드 먹을 것 = 음식, 음료",
            )
            commands.append(("card", "카드", what, self._card))
        if self.game.rules.target is not None:
            commands.append(("claim", "승리", tr("claim the win", "승리를 선언해요"), self._claim))
        return commands + super().commands()

    def picture(self) -> list[str]:
        return [] if self.game.deadline is None else word_view.draw(self.game, self.clock)

    def request(self) -> str:
        if self._paused:
            return tr("Paused. Enter goes on.", "잠깐 멈췄어요. Enter를 누르면 이어 해요.")
        if self._challenge_time is not None:
            skip = tr(" First answer rolls. (Enter skips.)", " 먼저 맞히면 선! (건너뛰기: Enter)")
            return challenge.question(self.game.name) + skip
        waiting = self.game.deadline is None
        return tr("Enter starts the round.", "Enter를 누르면 시작해요.") if waiting else ""

    def close(self) -> bool:
        if self.game.deadline is not None and self.game.now < self.clock < self.game.deadline:
            self.game.push(Tick(self._now()))  # So that the countdown resumes where it stopped.
        return super().close()

    def push(self, action: object, *, typed: bool = False) -> list[Event]:
        before = self.game.copy()
        events = super().push(action, typed=typed)
        if any(event["event"] == "round_end" for event in events):
            self.clock, self._paused = self.game.now, False
            if before.deadline is not None:
                last_words = [event["word"] for event in events if event["event"] == "word"]
                say(*self._hints.missed(before, last_words))
        if typed or isinstance(action, Deal):
            self._disputed = None
        return events

    def rewind(self, length: int) -> None:
        self.clock = self.game.history[length].action.at or 0
        undone = self.game.history[length:].events()
        overruled = [e["word"] for e in undone if e["event"] == "word" and e["overruled"]]
        super().rewind(length)
        self._memory.forget_from(length, overruled)
        self._follow_the_box()
        self._disputed = None
        self._bots.restart(self.game, self.clock)

    def entry_name(self, at: int) -> str:
        action = self.game.history[at].action
        return f"{action.word} ({action.player})" if isinstance(action, Declare) else ""

    def asking_about_an_entry(self) -> bool:
        return self._entering

    def carry_on(self, seconds: float) -> Dialogue:
        if self._paused:
            return
        if self._challenge_time is not None:
            self._challenge_time += seconds
            if self._challenge_time < _BOT_ANSWERS or not self.host.bots:
                return
            self._first_is(next(iter(self.host.bots)))
        self._entering = False
        if self.game.deadline is not None:
            self.clock += seconds
        while not self.game.over:
            action = self._bots.next_action(self.game, self.clock if self.people else math.inf)
            if isinstance(action, Declare):
                yield from self._declare(action, typed=False)
            elif action is not None:
                self.push(action)
            elif self.game.deadline is None and self._deals_itself():
                yield from self._deal()
            else:
                return

    def _deals_itself(self) -> bool:
        """People at a terminal get a pause between rounds, except in the quick-fire mode."""
        quick = isinstance(self.game, TakeCards) and self.game.round > 0
        return quick or self.host.manual or not (self.live and self.people)

    def typed(self, line: str) -> Dialogue:
        was_paused, self._paused = self._paused, False
        if was_paused and not line:
            return
        if self._challenge_time is not None:
            self._answer(line)
        elif line:
            self._require_round()
            player, text = self._speaker(line)
            action = word_entry.declaration(self.game, player, text, self._now())
            if self._is_accepted(action):
                card = self.game.card_for(action)
                yield from self._declare(replace(action, card=card), typed=True)
        elif self.game.deadline is None:
            yield from self._deal()

    def hint(self, argument: str) -> None:
        self._require_round()
        people = [self._speaker(argument)[0]] if argument else self.people
        say(*self._hints.give(self.game, people))

    def _is_accepted(self, action: Declare) -> bool:
        """Try a word. If it is refused, say why, and whether the table may overrule that."""
        try:
            self.game.copy().push(action)
        except IllegalAction as error:
            if error.verdict is None:
                raise
            complain(tr(str(error), error.korean) + offer(error.verdict))
            self._disputed = None
            if error.verdict.overrulable:
                self._disputed = _Dispute(len(self.game.history), action)
                card = tr(" CARD", " 카드") if self._lacks_card(action) else ""
                say(tr(f"  If the table accepts it: /ok{card}", f"  모두 인정하면: /인정{card}"))
            return False
        return True

    def _lacks_card(self, action: Declare) -> bool:
        return self.game.rules.topics and action.card is None and len(self.game.deck) > 1

    def _speaker(self, line: str) -> tuple[str, str]:
        return word_entry.speaker(line, self.game.players, self.people)

    def _require_round(self) -> None:
        if self.game.deadline is None:
            raise RaonError("No round is running.", "지금은 라운드가 진행 중이 아니에요.")

    def _now(self) -> float:
        return max(math.floor(self.clock * 1000) / 1000, self.game.now)

    def _answer(self, line: str) -> None:
        if not line:
            self._first_is(self.game.players[0])
            return
        player, text = self._speaker(line)
        if challenge.is_answer(self.game.name, text):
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

    def _deal(self) -> Dialogue:
        deal = Deal(self._now())
        if self.host.manual:
            deal = replace(deal, dice=(yield from word_questions.ask_for_dice(self.game)))
            if self.game.rules.cards:
                self._entering = True
                known = [*self.game.deck, *self._memory.cards()]
                deal = yield from word_questions.ask_for_cards(self.game, deal, known)
        step, deck, boxed = len(self.game.history), self.game.deck, self._memory.cards()
        cards = {card: deck.get(card, boxed.get(card, ())) for card in deal.cards or ()}
        new = [AddCard(card, cards[card], deal.at) for card in cards if card not in deck]
        for action in [*new, deal]:
            is_first = len(self.game.history) == step  # /undo takes them back together.
            self.push(action, typed=is_first and bool(deal.dice or deal.cards))
        self._memory.learn_cards(step, cards)
        if strange := word_view.unknown_cards(self.game, [action.card for action in new]):
            say(*word_view.new_cards_note(strange))
            self._paused = self.live

    def _follow_the_box(self) -> None:
        """Give the game the house's words, and what the box says that its cards stand for."""
        self.game.lexicon = self._memory.lexicon()
        deck = self.game.deck
        for card, topics in self._memory.cards().items():
            if deck.get(card, topics) != topics and not self.game.over:
                self.game.push(AddCard(card, topics))

    def _card(self, argument: str) -> None:
        cards = self.game.cards
        if argument:
            name, topics = read_card(argument, self.game.lexicon)
            card = word_entry.card_named(name, cards) or card_like(name, self.game.deck)
            cards = (card,)
            if topics or argument.endswith("="):
                step = len(self.game.history)
                self.push(AddCard(card, topics), typed=True)
                self._memory.learn_cards(step, {card: topics})
        elif not cards:
            raise RaonError("Name a card: /card 동물", "카드 이름을 적어요: /카드 동물")
        for card in cards:
            covered = coverage(card, self.game.deck.get(card, ()), index_of(self.game.lexicon))
            say(*(f"  {line}" for line in describe(covered)))

    def _declare(self, action: Declare, *, typed: bool) -> Dialogue:
        self._entering = typed
        action = yield from self._completed(self.game, action, typed=typed)
        self.push(action, typed=typed or action.rolled is not None)

    def _completed(
        self, game: WordGame, action: Declare, *, typed: bool
    ) -> word_questions.Asking[Declare]:
        """Ask for what a declaration leaves open: the tokens to move, and a physical reroll."""
        if typed and isinstance(game, MostJamo):
            action = yield from word_questions.ask_for_moves(game, action)
        if self.host.manual:
            action = yield from word_questions.ask_for_reroll(game, action)
        return action

    def _overrule(self, argument: str) -> Dialogue:
        """The word is judged as of when it was said: what bots did meanwhile is taken back."""
        if self._disputed is None:
            raise RaonError(
                "The lexicon has refused no word just now.", "방금 사전이 거절한 낱말이 없어요."
            )
        steps, action = self._disputed
        then = self.game.rewound(steps)  # The game itself is left alone until the word is sure.
        action = replace(action, overrule=True)
        if self._lacks_card(action) and not argument:
            self._entering = True
            argument = yield from word_questions.ask_for_card(then)
            if not argument:
                return
        if self._lacks_card(action):
            action = replace(action, card=word_entry.card_named(argument, then.cards) or argument)
        then.copy().push(action)  # Refuse before asking anything more.
        self._entering = True
        action = yield from self._completed(then, action, typed=True)
        if steps < len(self.game.history):
            self.rewind(steps)
            say(tr("  Back to when it was said.", "  그 낱말을 말한 때로 돌아가요."))
        self.clock = action.at or 0
        self._learn(action)

    def _learn(self, action: Declare) -> None:
        """Push an overruled word, and keep it for the house."""
        game, step = self.game, len(self.game.history)
        verdict, card = game.judge(action), game.card_for(action)
        topics = [card] if card else []
        if verdict.word not in game.lexicon:
            # Once it is listed, it must keep the topics that leniency would have given it.
            topics += check(verdict.word, lexicon=game.lexicon, lenient=True).topics
        if self.push(action, typed=True)[0]["overruled"]:
            self._memory.learn_word(step, verdict.word, tuple(dict.fromkeys(topics)))
            game.lexicon = self._memory.lexicon()

    def _pause(self, argument: str) -> None:
        if self.question is not None:
            raise RaonError(
                "The clock stands still until this is answered.", "답할 때까지 시계는 멈춰 있어요."
            )
        self._paused = not self._paused

    def _end(self, argument: str) -> None:
        challenged = self._challenge_time is not None
        deals_at_once = challenged and self._deals_itself() and not self.host.manual
        if not deals_at_once:
            self._require_round()
        self._interrupt()
        self.push(EndRound(self._now()), typed=True)

    def _claim(self, argument: str) -> None:
        best = max(self.people or self.game.players, key=self.game.scores.__getitem__)
        claim = Claim(self._speaker(argument)[0] if argument else best, self._now())
        self.game.copy().push(claim)  # A refusal leaves any question open.
        self._interrupt()
        self.push(claim, typed=True)

    def _wait(self, argument: str) -> None:
        if not re.fullmatch(r"([0-9]{1,6}(\.[0-9]+)?)?", argument):
            raise RaonError("Give a number of seconds.", "몇 초인지 숫자로 적어요.")
        if self._paused:
            return
        self._interrupt()
        if self.game.deadline is not None:
            self.clock = min(self.clock + float(argument or "inf"), self.game.deadline)

    def _interrupt(self) -> None:
        """A command that plays drops the challenge and any open question."""
        self._dialogue = self.question = None
        self._paused = False
        if self._challenge_time is not None:
            self._challenge_time = None
            self.advance(0)
