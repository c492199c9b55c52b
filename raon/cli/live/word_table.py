"""A live game of one of the four word modes."""

import math
import re
from collections.abc import Generator
from dataclasses import replace
from typing import Any, NamedTuple

from raon.bots.word_bots import WordBots
from raon.cli.language import tr
from raon.cli.live import challenge, saving, word_entry, word_view
from raon.cli.live.table import Command, Dialogue, Table
from raon.cli.output import say
from raon.cli.render.stories import by_player
from raon.cli.render.verdicts import refusal
from raon.engine.history import Event
from raon.errors import RaonError
from raon.games import Action, Claim, Deal, Declare, EndRound, MostJamo, TakeCards, Tick
from raon.games.word_game import WordGame

_BOT_ANSWERS = 15  # Seconds until a bot answers the opening challenge.


class _Dispute(NamedTuple):
    """The last word that the lexicon refused."""

    steps: int  # The length of the game's history when it was said.
    actions: list[Declare]  # One for each card that it may have been meant for.


class WordTable(Table[WordGame]):
    """Anyone declares at any time, against a clock that stops between rounds."""

    def __init__(
        self, game: WordGame, host: saving.Host, file: saving.SavedGame, live: bool
    ) -> None:
        super().__init__(game, host, file, live)
        self.clock = game.now
        self._bots = WordBots(host.bots, game.seed + len(game.history))
        # How long the opening challenge has been open; None once it is settled.
        self._challenge_time: float | None = 0 if self.people and not game.history else None
        self._disputed: _Dispute | None = None
        self._entering = False

    def instructions(self) -> list[str]:
        game = self.game
        lines = word_view.instructions(game, self.people)
        strange = [card for card in game.options["cards"] if card not in game.lexicon.topics]
        if strange and game.rules.topics:
            note = tr(
                "Not in the lexicon, so the table decides: ", "사전에 없어서 직접 판정할 카드: "
            )
            lines.append(note + ", ".join(strange))
        return lines

    def commands(self) -> list[Command]:
        commands: list[Command] = [
            (
                "ok",
                "인정",
                tr("overrule the lexicon on the last word", "방금 거절된 낱말을 인정해요"),
                self._overrule,
            ),
            ("end", "끝", tr("end the round now", "라운드를 지금 끝내요"), self._end),
            (
                "wait",
                "대기",
                tr("let some seconds pass: /wait 30", "시간을 흘려보내요: /대기 30"),
                self._wait,
            ),
        ]
        if self.game.rules.target is not None:
            commands.append(("claim", "승리", tr("claim the win", "승리를 선언해요"), self._claim))
        return commands + super().commands()

    def picture(self) -> list[str]:
        return [] if self.game.deadline is None else word_view.draw(self.game, self.clock)

    def request(self) -> str:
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
            self.clock = self.game.now
            if before.deadline is not None:
                last_words = [event["word"] for event in events if event["event"] == "word"]
                say(*word_view.missed(before, last_words))
        if typed or isinstance(action, Deal):
            self._disputed = None
        return events

    def rewind(self, length: int) -> None:
        self.clock = self.game.history[length].action.at or 0
        super().rewind(length)
        self._disputed = None
        self._bots.restart(self.game, self.clock)

    def asking_about_an_entry(self) -> bool:
        return self._entering

    def carry_on(self, seconds: float) -> Dialogue:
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
        if self._challenge_time is not None:
            self._answer(line)
        elif line:
            self._require_round()
            player, text = self._speaker(line)
            actions = word_entry.declarations(self.game, player, text, self._now())
            if verdict := self.game.judge(actions[0]):
                yield from self._declare(actions[0], typed=True)
                return
            self.complain(refusal(verdict))
            self._disputed = None
            if verdict.overrulable:
                self._disputed = _Dispute(len(self.game.history), actions)
                card = tr(" CARD", " 카드") if len(actions) > 1 else ""
                say(tr(f"  If the table accepts it: /ok{card}", f"  모두 인정하면: /인정{card}"))
        elif self.game.deadline is None:
            yield from self._deal()

    def hint(self, argument: str) -> None:
        self._require_round()
        people = [self._speaker(argument)[0]] if argument else self.people
        hints = next(filter(None, (self.game.hints(person, 3) for person in people)), [])
        shown = [" ".join(filter(None, (hint.word, hint.card))) for hint in hints[:3]]
        say(
            tr("  Hint: ", "  힌트: ")
            + (", ".join(shown) or tr("nothing helps now", "지금은 없어요"))
        )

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
            self.complain(tr("Not quite. Try again.", "아니에요. 다시 해 보세요."))

    def _first_is(self, player: str) -> None:
        game, self._challenge_time = self.game, None
        options: dict[str, Any] = game.options | {"first": player}
        self.game = type(game)(game.players, game.seed, lexicon=game.lexicon, **options)
        say(tr(f"{player}: first player.", f"선 플레이어: {player}"))

    def _deal(self) -> Dialogue:
        action, rules = Deal(self._now()), self.game.rules
        consonants, vowels = rules.consonant_dice, rules.vowel_dice
        while self.host.manual:
            dice = yield tr(
                f"The roll: {consonants} consonants, {vowels} vowels. (Enter rolls for you.)",
                f"나온 자음 {consonants}개와 모음 {vowels}개를 적어요. (대신 굴리기: Enter)",
            )
            cards = ""
            if rules.cards:
                cards = yield tr(
                    "The cards. (Enter deals for you.)", "펼친 카드를 적어요. (대신 펼치기: Enter)"
                )
            names = cards.split("," if "," in cards else None)
            action = Deal(self._now(), dice or None, names or None)
            if self._works(self.game, action):
                break
        self.push(action, typed=bool(action.dice or action.cards))

    def _works(self, game: WordGame, action: Action) -> bool:
        return self._attempt(lambda: game.copy().push(action))

    def _declare(self, action: Declare, *, typed: bool) -> Dialogue:
        self._entering = typed
        action = yield from self._completed(self.game, action, typed=typed)
        self.push(action, typed=typed or action.rolled is not None)

    def _completed(
        self, game: WordGame, action: Declare, *, typed: bool
    ) -> Generator[str, str, Declare]:
        """Ask for what a declaration leaves open: the tokens to move, and a physical reroll."""
        if typed and isinstance(game, MostJamo):
            action = yield from self._ask_for_moves(game, action)
        events = game.copy().push(action) if self.host.manual else []
        for old in [event["old"] for event in events if event["event"] == "reroll"]:
            while face := (
                yield tr(
                    f"{action.player}: {action.word}. Reroll {old} and type it. (Enter rolls.)",
                    f"{action.player}: {action.word}. {old} 다시 굴린 면은? (대신 굴리기: Enter)",
                )
            ):
                if self._works(game, replace(action, rolled=face)):
                    action = replace(action, rolled=face)
                    break
        return action

    def _ask_for_moves(self, game: MostJamo, action: Declare) -> Generator[str, str, Declare]:
        short = game.judge(action).tokens - game.hands[action.player]
        mine = {card: piles[action.player] for card, piles in game.piles.items()}
        spare = {card: tokens for card, tokens in mine.items() if tokens and card != action.card}
        if short <= 0 or not spare:
            return action
        answer = yield tr(
            f"You are {short} short. Move from which cards? {by_player(spare)} (Enter: none.)",
            f"토큰이 {short}개 모자라요. 어디서 옮길까요? {by_player(spare)} (안 함: Enter)",
        )
        return replace(action, move=word_entry.moves(answer, spare, game.cards, short) or None)

    def _overrule(self, argument: str) -> Dialogue:
        """The word is judged as of when it was said: what bots did meanwhile is taken back."""
        if self._disputed is None:
            raise RaonError(
                "The lexicon has refused no word just now.", "방금 사전이 거절한 낱말이 없어요."
            )
        steps, actions = self._disputed
        then = self.game.rewound(steps)  # The game itself is left alone until the word is sure.
        action = replace(actions[0], overrule=True)
        if len(actions) > 1:
            if not argument:
                self._entering = True
                question = tr("For which card? ", "어느 카드에 올릴까요? ")
                argument = yield question + ", ".join(then.cards)
            action = replace(action, card=word_entry.card_named(argument, then.cards) or argument)
        then.copy().push(action)  # Refuse before asking anything more.
        self._entering = True
        action = yield from self._completed(then, action, typed=True)
        then.push(action)  # The answers may be refused too.
        if steps < len(self.game.history):
            self.rewind(steps)
            say(tr("  Back to when it was said.", "  그 낱말을 말한 때로 돌아가요."))
        self.clock = action.at or 0
        self.push(action, typed=True)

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
        if self._works(self.game, claim):
            self._interrupt()
            self.push(claim, typed=True)

    def _wait(self, argument: str) -> None:
        if not re.fullmatch(r"([0-9]{1,6}(\.[0-9]+)?)?", argument):
            raise RaonError("Give a number of seconds.", "몇 초인지 숫자로 적어요.")
        self._interrupt()
        if self.game.deadline is not None:
            self.clock = min(self.clock + float(argument or "inf"), self.game.deadline)

    def _interrupt(self) -> None:
        """A command that plays drops the challenge and any open question."""
        self._dialogue = self.question = None
        if self._challenge_time is not None:
            self._challenge_time = None
            self.advance(0)
