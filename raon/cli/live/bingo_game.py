"""A live game of dice bingo."""

import random
from collections import Counter
from dataclasses import replace

from raon.bingo import Game, Roll
from raon.bots.bingo_bots import BINGO_BOTS, lookahead_bot
from raon.cli.language import tr
from raon.cli.live import bingo_view
from raon.cli.live.bingo_entry import physical_roll, read_action, spelling
from raon.cli.live.game import Command, Dialogue, LiveGame, UndoPoint, complain
from raon.cli.output import join, say
from raon.cli.render import bingo_rules
from raon.cli.render.boards import colour_name
from raon.engine.history import Event
from raon.errors import RaonError


class LiveBingo(LiveGame[Game]):
    """One decision at a time. Bots, and decisions with a single choice, play themselves."""

    def instructions(self) -> list[str]:
        return [*bingo_rules.basics(), *bingo_rules.house_rules(self.game.rules)]

    def commands(self) -> list[Command]:
        what = tr("show the rules and the powers", "규칙과 능력을 봐요")
        return [Command("rules", "규칙", what, self._rules), *super().commands()]

    def _rules(self, argument: str, who: str | None) -> None:
        say(*bingo_rules.in_full(self.game))

    def push(self, action: object, *, typed: bool = False) -> list[Event]:
        """Also explain each power as it is gained."""
        events = super().push(action, typed=typed)
        if not self.game.over:
            lines = [(e["player"], e["colour"]) for e in events if e["event"] == "line"]
            for (player, colour), new in Counter(lines).items():
                self._explain_power(player, colour, new)
        return events

    def tell(self, event: Event) -> list[str]:
        return bingo_view.tell_with_boards(self.game, event)

    def entry(self, at: int) -> UndoPoint:
        return UndoPoint(self.game.rewound(at).to_move)

    def _explain_power(self, player: str, colour: str, new_lines: int) -> None:
        lines = sum(line.colour == colour for line in self.game.evaluation(player).lines)
        name = colour_name(colour)
        for level in range(lines - new_lines + 1, self.game.powers(player)[colour] + 1):
            gained = tr(f"gains {name}'s power, level {level}", f"{name} 능력 {level}단계를 얻음")
            text = bingo_rules.power_text(colour, level, self.game.rules)
            say(f"  {player}: {gained}", join(["    ", text]))

    def picture(self) -> list[str]:
        advice = bingo_view.advice(self.game) if self.question is None else []
        return [*bingo_view.picture(self.game), *advice]

    def request(self) -> str:
        return f"{self.game.to_move}: {bingo_view.question(self.game, self.host.manual)}"

    def typed(self, line: str) -> None:
        if not line:
            return
        if (action := read_action(line, self.game)) is None:
            refusal = tr("Not allowed now. ", "그렇게는 안 돼요. ")
            raise RaonError(refusal + bingo_view.allowed(self.game))
        self.push(action, typed=True)

    def _chance(self) -> random.Random:
        return random.Random(f"{self.game.seed}:{len(self.game.history)}")

    def carry_on(self, seconds: float) -> Dialogue:
        while (player := self.game.to_move) is not None:
            legal, bot = self.game.legal_actions(), self.host.bots.get(player)
            by_hand = self.host.manual and self.game.decision == "roll"
            if bot is None and (by_hand or len(legal) > 1):
                return
            action = BINGO_BOTS[bot](self.game, self._chance()) if bot else legal[0]
            while by_hand:
                dice = spelling(action, self.game)
                answer = yield tr(
                    f"Roll {dice} for {player}, and type it like G3 Y1. (Enter rolls.)",
                    f"{player} 대신 {dice} 주사위를 굴려 G3 Y1처럼 적어요. (대신 굴리기: Enter)",
                )
                roll = physical_roll(answer)
                if roll is not None and replace(roll, values=None) == action:
                    action = roll
                elif answer:
                    complain(tr("Those are not the dice asked for.", "굴릴 주사위와 달라요."))
                    continue
                break
            self.push(action, typed=isinstance(action, Roll) and action.values is not None)

    def hint(self, argument: str, who: str | None) -> None:
        action = lookahead_bot(self.game, self._chance())
        say(tr("  Hint: ", "  힌트: ") + spelling(action, self.game))
