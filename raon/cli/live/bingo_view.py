"""What live bingo shows above the prompt: the boards, what is allowed, and the question."""

from raon.bingo import Die, Game, Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.cli.language import tr
from raon.cli.live.bingo_entry import spelling
from raon.cli.output import join, pad, paint, shorten
from raon.cli.render import bingo_rules
from raon.cli.render.boards import cell_name, draw_board, draw_dice, power_mark
from raon.cli.render.stories import tell
from raon.engine.history import Event

# Explanations of the decisions that an ordinary turn does not have.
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


def _new_round(game: Game) -> list[str]:
    """At the start of a round, explain the turn order, unless it simply goes round the seats."""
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
    """List what may be taken. A wild 1 is shown as the range that it can become, such as G2-G5."""
    legal = game.legal_actions()
    highest = {a.colour: a.value for a in legal if isinstance(a, TakeWild)}
    values = [str(action.value) for action in legal if isinstance(action, Take)]
    wild = [f"{Die(c, 2)}{tr('-', '~')}{Die(c, value)}" for c, value in highest.items()]
    declining = [tr("pass", "패스")] if Pass() in legal else []
    return ", ".join([*values, *wild, *declining])


def allowed(game: Game) -> str:
    """Say what may be typed now. This is shown after a line that was not understood."""
    typed = [spelling(action, game) for action in game.legal_actions()]
    if game.decision == "roll":
        return _roll_advice(typed)
    listed = ", ".join(typed[:8]) + (" ..." if len(typed) > 8 else "")
    if game.decision in ("take", "blue"):
        listed = _takes(game)
    return tr("You may type: ", "적을 수 있는 것: ") + listed


def _boards(game: Game) -> list[str]:
    """Return the boards side by side, each with its owner, bingos and powers."""
    columns = []
    for seat, player in enumerate(game.players, 1):
        value = game.evaluation(player)
        title = f"{seat} {shorten(player, 6)}: {value.bingos}"
        marks = [power_mark(colour, n) for colour, n in game.powers(player).items() if n]
        title = paint(title, "bold") if player == game.to_move else title
        powers = join(["  ", join(marks, " ")])
        columns.append([title, *draw_board(game.boards[player], value), powers])
    return [join([pad(part, 18) for part in row], "  ") for row in zip(*columns, strict=True)]


def tell_with_boards(game: Game, event: Event) -> list[str]:
    """Return the lines that tell an event. The final boards come before the result."""
    return ["", *_boards(game), *tell(event)] if event["event"] == "game_end" else tell(event)


def picture(game: Game) -> list[str]:
    """Return the boards, their legend, the pool and the roll."""
    status: list[str] = []
    if game.pool is not None:
        pool = " ".join(f"{colour[0].upper()}:{left}" for colour, left in game.pool.items())
        status.append(tr("pool ", "남은 주사위 ") + pool)
    if game.rolled:
        status.append(join([tr("rolled ", "나온 눈 "), draw_dice(game.rolled)]))
    return [*_boards(game), bingo_rules.legend(), join(status, "   ")]


def advice(game: Game) -> list[str]:
    """Return notes on the rules of the current decision, to show above the one-line question."""
    legal = game.legal_actions()
    if game.decision == "roll":
        return [*_new_round(game), _roll_advice([spelling(r, game) for r in legal])]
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


def question(game: Game, manual: bool) -> str:
    """Ask for the decision at hand, with an example."""
    legal = game.legal_actions()
    example = spelling(legal[len(legal) // 2], game)
    match legal[0]:
        case Roll():
            if manual:
                example = " ".join(f"{colour}{n % 6 + 1}" for n, colour in enumerate(example))
                return tr(
                    f"roll, and type what came up. Such as {example}",
                    f"굴려서 나온 대로 적어요. 예: {example}",
                )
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
