"""A live game of dice bingo."""

import random
import re
from dataclasses import replace

from raon.bingo import Game, Offer, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.actions import Action
from raon.bingo.board import COLOUR_LETTERS, COLOURS, WRITTEN
from raon.bots.bingo_bots import BINGO_BOTS, greedy_bot
from raon.cli.language import tr
from raon.cli.live.table import Dialogue, Table
from raon.cli.output import join, pad, paint, say, shorten
from raon.cli.render.boards import cell_name, draw_board, draw_dice
from raon.errors import RaonError

_LETTERS = {ord(letter): colour[0].upper() for letter, colour in COLOUR_LETTERS.items()}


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


class BingoTable(Table[Game]):
    """One decision at a time. Bots, and decisions with a single choice, play themselves."""

    def instructions(self) -> list[str]:
        return [
            tr(
                "Make lines of one colour, or straights such as 3452. Most bingos wins.",
                "같은 색이나 3452 같은 스트레이트로 줄을 만들어요. 빙고가 많으면 이겨요.",
            ),
            tr(
                "Colours are G Y W B. A cell is its row, then its column: 23.",
                "색은 G Y W B(녹 노 흰 파), 칸은 행과 열을 붙여 23처럼 적어요.",
            ),
        ]

    def picture(self) -> list[str]:
        game, columns = self.game, []
        for seat, player in enumerate(game.players, 1):
            value = game.evaluation(player)
            title = f"{seat} {shorten(player, 6)}: {value.bingos}"
            powers = " ".join(f"{c[0].upper()}{'+' * n}" for c, n in value.powers.items() if n)
            title = paint(title, "bold") if player == game.to_move else title
            columns.append([title, *draw_board(game.boards[player], value), f"  {powers}"])
        lines: list[str] = [
            join([pad(part, 18) for part in row], "  ") for row in zip(*columns, strict=True)
        ]
        status: list[str] = []
        if game.pool is not None:
            pool = " ".join(f"{colour[0].upper()}:{left}" for colour, left in game.pool.items())
            status.append(tr("pool ", "남은 주사위 ") + pool)
        if game.rolled:
            status.append(join([tr("rolled ", "나온 눈 "), draw_dice(game.rolled)]))
        return [*lines, join(status, "   ")]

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
            case Place():
                dice = " ".join(map(str, game.hand))
                return tr(
                    f"where does {dice} go? Such as {example}", f"{dice} 놓을 칸은? 예: {example}"
                )
            case Offer():
                return tr(
                    "trade which cell of yours? Or pass.", "내 어느 칸을 교환할까요? 안 하려면 패스"
                )
            case Swap():
                return tr(
                    f"for which die? Such as {example}", f"어느 주사위와 바꿀까요? 예: {example}"
                )
            case Steal(victim):
                return tr(f"steal which cell from {victim}?", f"{victim}의 어느 칸을 빼앗을까요?")
        plain = [_spellings(a, game)[0] for a in legal if not isinstance(a, TakeWild)]
        wild = [_spellings(a, game)[0] for a in legal if isinstance(a, TakeWild)]
        plain += [f"{first}-{wild[-1][1]}" for first in wild if first[1] == "2"]
        return tr("take what? ", "무엇을 가져갈까요? ") + ", ".join(plain)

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
        allowed = ", ".join(_spellings(action, game)[0] for action in legal[:12])
        if len(legal) > 12:
            allowed += " ..."
        raise RaonError(
            f"Not allowed now. You may type: {allowed}", f"지금은 안 돼요. 되는 것: {allowed}"
        )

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
        action = greedy_bot(self.game, self._chance())
        say(tr("  Hint: ", "  힌트: ") + _spellings(action, self.game)[0])
