"""A live game of dice bingo."""

import random
import re
from collections import Counter
from dataclasses import replace

from raon.bingo import Die, Game, Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.actions import Action
from raon.bingo.board import COLOUR_LETTERS, COLOURS, WRITTEN
from raon.bots.bingo_bots import BINGO_BOTS, lookahead_bot
from raon.cli.language import tr
from raon.cli.live.table import Command, Dialogue, Table
from raon.cli.output import join, pad, paint, say, shorten
from raon.cli.render import bingo_rules
from raon.cli.render.boards import cell_name, colour_name, draw_board, draw_dice, power_mark
from raon.engine.history import Event
from raon.errors import RaonError

_LETTERS = {ord(letter): colour[0].upper() for letter, colour in COLOUR_LETTERS.items()}

# Why a decision has come up, for those that no ordinary turn has.
_WHY = {
    "blue": (
        "Blue's power: the roll had a pair, so you may take a value that is left.",
        "파랑 능력: 같은 눈이 둘 나와서, 남은 눈 하나를 가져올 수 있어요.",
    ),
    "offer": (
        "Yellow's power: you rolled a yellow pair, so you may swap with another player.",
        "노랑 능력: 노랑 둘의 눈이 같아서, 남과 주사위를 바꿀 수 있어요.",
    ),
    "steal": (
        "A straight of one colour steals a die from each other player.",
        "같은 색 스트레이트를 만들면 다른 사람마다 주사위를 하나씩 빼앗아요.",
    ),
}


def _spellings(action: Action, game: Game) -> list[str]:
    """The ways to type an action, the usual one first."""
    match action:
        case Roll():
            return ["".join(colour[0].upper() * getattr(action, colour) for colour in COLOURS)]
        case Take(value):
            return [str(value)]
        case TakeWild(colour, value):
            return [f"{colour[0].upper()}{value}"]
        case Place(die, cell):
            in_full = f"{die} {cell_name(cell)}"
            return [cell_name(cell), in_full] if die == game.hand[0] else [in_full]
        case Offer(cell):
            return [cell_name(cell)]
        case Swap(player, cell) | Steal(player, cell):
            alone = len({getattr(other, "player", None) for other in game.legal_actions()}) == 1
            seat = game.players.index(player) + 1
            with_owner = [f"{seat} {cell_name(cell)}", f"{player} {cell_name(cell)}"]
            return [cell_name(cell), *with_owner] if alone else with_owner
    return [tr("pass", "패스"), "pass", "패스"]


def _key(text: str) -> str:
    """Case, spaces, the language of colours and the order of a roll's dice do not matter."""
    key = re.sub(r"[\s,]", "", text).translate(_LETTERS).upper()
    return "".join(sorted(key)) if set(key) <= set("GYWB") else key


def _physical_roll(text: str) -> Roll | None:
    written = re.findall(r"\S\d", text)
    if (
        not written
        or "".join(written) != re.sub(r"[\s,]", "", text)
        or set(written) - WRITTEN.keys()
    ):
        return None
    dice = sorted(map(WRITTEN.__getitem__, written), key=lambda die: COLOURS.index(die.colour))
    green, yellow, white, blue = (sum(die.colour == colour for die in dice) for colour in COLOURS)
    return Roll(green, yellow, white, blue, tuple(die.value for die in dice))


def _new_round(game: Game) -> list[str]:
    """Say why the turn has jumped, if it may have."""
    starts_round = game.turn > 1 and (game.turn - 1) % len(game.players) == 0
    if not starts_round or game.rules.turn_order == "circle":
        return []
    return [tr("A new round: ", "새 바퀴: ") + bingo_rules.turn_order_text(game.rules) + "."]


def _roll_advice(rolls: list[str]) -> str:
    fewest, most = min(map(len, rolls)), max(map(len, rolls))
    size = str(most) if fewest == most else f"{fewest}{tr('-', '~')}{most}"
    alike = max(roll.count(letter) for roll in rolls for letter in roll)
    return tr(
        f"Choose {size} of the pool's dice, at most {alike} of a colour.",
        f"남은 주사위에서 {size}개를 골라요. 같은 색은 {alike}개까지예요.",
    )


def _takes(game: Game) -> str:
    """List the takes, with each colour's turned 1s as a range."""
    legal = game.legal_actions()
    highest = {a.colour: a.value for a in legal if isinstance(a, TakeWild)}
    values = [str(action.value) for action in legal if isinstance(action, Take)]
    wild = [f"{Die(c, 2)}{tr('-', '~')}{Die(c, value)}" for c, value in highest.items()]
    declining = [tr("pass", "패스")] if Pass() in legal else []
    return ", ".join([*values, *wild, *declining])


def _allowed(game: Game) -> str:
    """Say what may be typed, after something else was."""
    typed = [_spellings(action, game)[0] for action in game.legal_actions()]
    if game.decision == "roll":
        return _roll_advice(typed)
    listed = ", ".join(typed[:8]) + (" ..." if len(typed) > 8 else "")
    if game.decision in ("take", "blue"):
        listed = _takes(game)
    return tr("You may type: ", "적을 수 있는 것: ") + listed


class BingoTable(Table[Game]):
    """One decision at a time. Bots, and decisions with a single choice, play themselves."""

    def instructions(self) -> list[str]:
        return [*bingo_rules.basics(), *bingo_rules.house_rules(self.game.rules)]

    def commands(self) -> list[Command]:
        what = tr("show the rules and the powers", "규칙과 능력을 봐요")
        return [("rules", "규칙", what, self._rules), *super().commands()]

    def _rules(self, argument: str) -> None:
        say(*bingo_rules.in_full(self.game))

    def push(self, action: object, *, typed: bool = False) -> list[Event]:
        """Also explain each power as it is gained."""
        events = super().push(action, typed=typed)
        if not self.game.over:
            lines = [(e["player"], e["colour"]) for e in events if e["event"] == "line"]
            for (player, colour), new in Counter(lines).items():
                self._explain_power(player, colour, new)
        return events

    def _explain_power(self, player: str, colour: str, new_lines: int) -> None:
        lines = sum(line.colour == colour for line in self.game.evaluation(player).lines)
        name = colour_name(colour)
        for level in range(lines - new_lines + 1, self.game.powers(player)[colour] + 1):
            gained = tr(f"gains {name}'s power, level {level}", f"{name} 능력 {level}단계를 얻음")
            text = bingo_rules.power_text(colour, level, self.game.rules)
            say(f"  {player}: {gained}", join(["    ", text]))

    def picture(self) -> list[str]:
        game, columns = self.game, []
        for seat, player in enumerate(game.players, 1):
            value = game.evaluation(player)
            title = f"{seat} {shorten(player, 6)}: {value.bingos}"
            marks = [power_mark(colour, n) for colour, n in game.powers(player).items() if n]
            title = paint(title, "bold") if player == game.to_move else title
            powers = join(["  ", join(marks, " ")])
            columns.append([title, *draw_board(game.boards[player], value), powers])
        lines: list[str] = [
            join([pad(part, 18) for part in row], "  ") for row in zip(*columns, strict=True)
        ]
        status: list[str] = []
        if game.pool is not None:
            pool = " ".join(f"{colour[0].upper()}:{left}" for colour, left in game.pool.items())
            status.append(tr("pool ", "남은 주사위 ") + pool)
        if game.rolled:
            status.append(join([tr("rolled ", "나온 눈 "), draw_dice(game.rolled)]))
        return [*lines, bingo_rules.legend(), join(status, "   "), *self._advice()]

    def _advice(self) -> list[str]:
        """What the rules allow in the decision at hand, where the request can't say it all."""
        game, legal = self.game, self.game.legal_actions()
        if self.question is not None:
            return []
        if game.decision == "roll":
            return [*_new_round(game), _roll_advice([_spellings(r, game)[0] for r in legal])]
        notes = []
        if game.decision in _WHY:
            notes.append(tr(*_WHY[game.decision]))
        if wild := [action for action in legal if isinstance(action, TakeWild)]:
            one, turned = Die(wild[0].colour, 1), Die(wild[0].colour, 4)
            notes.append(
                tr(
                    f"A 1 is wild: {turned} takes the {one} alone, turned to 4.",
                    f"1은 만능: {turned}라고 적으면 {one} 하나를 4로 돌려 가져와요.",
                )
            )
        return notes

    def request(self) -> str:
        return f"{self.game.to_move}: {self._decision()}"

    def _decision(self) -> str:
        game, legal = self.game, self.game.legal_actions()
        example = _spellings(legal[len(legal) // 2], game)[0]
        match legal[0]:
            case Roll():
                if self.host.manual:
                    example = " ".join(f"{colour}{n % 6 + 1}" for n, colour in enumerate(example))
                return tr(
                    f"roll which dice? Such as {example}", f"어떤 주사위를 굴릴까요? 예: {example}"
                )
            case Place(die, cell):
                example, rest = cell_name(cell), " ".join(map(str, game.hand[1:]))
                then = tr(f" (then {rest})", f" (다음은 {rest})") if rest else ""
                return tr(
                    f"where does {die} go{then}? Such as {example}",
                    f"{die} 놓을 칸은?{then} 예: {example}",
                )
            case Offer(cell):
                example = cell_name(cell)
                return tr(
                    f"trade which cell of yours? Such as {example}, or pass",
                    f"내 어느 칸을 내줄까요? 예: {example}, 안 바꾸려면 패스",
                )
            case Swap():
                how = tr(" (seat, cell)", " (자리 번호, 칸)") if " " in example else ""
                return tr(
                    f"for which die of theirs? Such as {example}{how}",
                    f"상대의 어느 칸과 바꿀까요? 예: {example}{how}",
                )
            case Steal(victim):
                return tr(
                    f"steal which cell from {victim}? Such as {example}",
                    f"{victim}의 어느 칸을 빼앗을까요? 예: {example}",
                )
        return tr("take which value? ", "어느 눈을 가져올까요? ") + _takes(game)

    def typed(self, line: str) -> None:
        game, legal = self.game, self.game.legal_actions()
        if not line:
            return
        roll = _physical_roll(line) if game.decision == "roll" else None
        if roll is not None and replace(roll, values=None) in legal:
            self.push(roll, typed=True)
            return
        for action in legal:
            if _key(line) in map(_key, _spellings(action, game)):
                self.push(action, typed=True)
                return
        raise RaonError(tr("Not allowed now. ", "그렇게는 안 돼요. ") + _allowed(game))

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
                dice = _spellings(action, self.game)[0]
                answer = yield tr(
                    f"Roll {dice} for {player}, and type it like G3 Y1. (Enter rolls.)",
                    f"{player} 대신 {dice} 주사위를 굴려 G3 Y1처럼 적어요. (대신 굴리기: Enter)",
                )
                roll = _physical_roll(answer)
                if roll is not None and replace(roll, values=None) == action:
                    action = roll
                elif answer:
                    self.complain(tr("Those are not the dice asked for.", "굴릴 주사위와 달라요."))
                    continue
                break
            self.push(action, typed=isinstance(action, Roll) and action.values is not None)

    def hint(self, argument: str) -> None:
        action = lookahead_bot(self.game, self._chance())
        say(tr("  Hint: ", "  힌트: ") + _spellings(action, self.game)[0])
