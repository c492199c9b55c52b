"""Bingo's rules in words: how to read the boards, the powers, and any house rules."""

from raon.bingo import Game, Rules
from raon.bingo.board import COLOURS
from raon.cli.language import tr
from raon.cli.output import join, paint
from raon.cli.render.bingo_stories import tie_break_name
from raon.cli.render.boards import colour_name, power_mark


def legend() -> str:
    """Return one line that explains the letters and marks on the boards."""
    colours = [paint(f"{colour[0].upper()} {colour_name(colour)}", colour) for colour in COLOURS]
    marks = tr("[ ] in a bingo  + power  /rules", "[ ] 빙고가 된 칸  + 능력  /규칙")
    return join([*colours, paint(marks, "dim")], "  ")


def basics() -> list[str]:
    """Return what a newcomer needs for the first turn."""
    return [
        tr(
            "Make lines of one colour, or straights such as 2345 or 4523. Most bingos wins.",
            "한 줄을 같은 색이나 스트레이트(2345, 4523)로 채우면 빙고! 많이 만들면 이겨요.",
        ),
        tr(
            "Roll, choose a value from 2 to 5, and place every die that shows it.",
            "주사위를 굴리고 2~5 중 눈 하나를 골라, 그 눈의 주사위를 모두 내 판에 놓아요.",
        ),
        tr(
            "A 1 is wild: you may take just that die instead, turned to any of 2 to 5.",
            "1은 만능이에요. 1이 나온 주사위는 하나만, 2~5 중 원하는 눈으로 돌려 가져와요.",
        ),
        tr(
            "Colours are G Y W B. A cell is its row, then its column: 23.",
            "색은 G Y W B나 녹 노 흰 파로, 칸은 행과 열을 붙여 적어요(2행 3열은 23).",
        ),
    ]


def power_text(colour: str, level: int, rules: Rules) -> str:
    """Return a power's mark, such as G++, followed by what that level of the power allows."""
    alike = rules.colour_limit + level
    english, korean = {
        ("green", 1): (
            "take 6s too, and turn a 1 to 6",
            "6도 가져올 수 있고, 1을 6으로 돌려도 돼요",
        ),
        ("green", 2): (
            "also take all the 1s, as they are",
            "1을 돌리지 않고 그대로, 모두 가져와도 돼요",
        ),
        ("yellow", 1): (
            "when you roll a yellow pair, swap a die with another player",
            "내가 굴린 노랑 둘의 눈이 같으면, 남과 주사위 하나를 바꿔요",
        ),
        ("yellow", 2): (
            "swap up to two dice of one colour for two of one colour",
            "한 사람과 두 개까지 바꿔요. 주는 것끼리, 받는 것끼리 같은 색이어야 해요",
        ),
        ("white", 1): (
            f"roll one more die, and up to {alike} of a colour",
            f"주사위를 하나 더, 같은 색은 {alike}개까지 굴릴 수 있어요",
        ),
        ("white", 2): (
            f"roll two more dice, and up to {alike} of a colour",
            f"주사위를 두 개 더, 같은 색은 {alike}개까지 굴릴 수 있어요",
        ),
        ("blue", 1): (
            "when another player rolls a blue pair, take a value that is left",
            "남이 굴린 파랑 둘의 눈이 같으면, 남은 눈 하나를 골라 가져와요",
        ),
        ("blue", 2): (
            "a pair in any colour of your bingos does that too",
            "내가 빙고를 만든 색이면, 어느 색 둘의 눈이 같아도 가져와요",
        ),
    }[colour, level]
    return join([power_mark(colour, level), ": ", tr(english, korean), "."])


def turn_order_text(rules: Rules) -> str:
    """Say who starts a round."""
    return {
        "circle": tr("the first seat starts each round", "바퀴마다 첫 자리부터"),
        "snake": tr("every second round runs backwards", "바퀴마다 도는 방향을 바꿈"),
        "catch_up": tr(
            "whoever has the fewest dice starts a round", "바퀴마다 주사위가 가장 적은 사람부터"
        ),
    }[rules.turn_order]


def changes(rules: Rules) -> list[str]:
    """Name each rule that is not at its default."""
    off = ", ".join(colour_name(colour) for colour in COLOURS if colour not in rules.powers)
    ties = tr(", then ", ", 그다음은 ").join(map(tie_break_name, rules.tie_breaks))
    pool, roll, limit = rules.dice_per_colour, rules.dice_per_roll, rules.colour_limit
    phrases = {
        "diagonals": tr("no diagonals", "대각선 제외"),
        "reversed_straights": tr("no reversed straights", "거꾸로 된 스트레이트 제외"),
        "unlimited_pool": tr("an unlimited pool", "주사위 무제한"),
        "dice_per_colour": tr(f"a pool of {pool} a colour", f"주사위는 색마다 {pool}개"),
        "dice_per_roll": tr(f"rolls of {roll}", f"한 번에 {roll}개 굴림"),
        "colour_limit": tr(f"up to {limit} of a colour a roll", f"같은 색은 {limit}개까지 굴림"),
        "powers": tr(f"no power for {off}", f"{off} 능력 없음"),
        "turn_order": turn_order_text(rules),
        "ending": tr("the game ends with the round", "판이 차면 그 바퀴로 끝"),
        "tie_breaks": tr(f"a tie goes to {ties}", f"동점이면 {ties} 우선"),
    }
    usual = Rules()
    return [text for name, text in phrases.items() if getattr(rules, name) != getattr(usual, name)]


def house_rules(rules: Rules) -> list[str]:
    """Return a line for each changed rule."""
    return [tr("House rule: ", "바꾼 규칙: ") + change for change in changes(rules)]


def in_full(game: Game) -> list[str]:
    """Return the rules of this game, with every power."""
    rules = game.rules
    theft = tr(
        "A straight of one colour is 2 bingos, and steals a die from each other player.",
        "같은 색 스트레이트는 빙고 2개이고, 다른 사람마다 주사위를 하나씩 빼앗아요.",
    )
    locked = tr(
        "Dice in a bingo can't be traded or stolen. A full board starts the last turns.",
        "빙고가 된 칸은 바꾸거나 빼앗지 못해요. 누군가 판을 다 채우면 마지막 차례예요.",
    )
    gaining = tr(
        "A bingo gives its colour's power. A straight has the colour of its lowest die.",
        "빙고를 만들면 그 색의 능력을 얻어요. 스트레이트는 가장 작은 눈의 색이에요.",
    )
    powers = [join(["  ", power_text(c, level, rules)]) for c in rules.powers for level in (1, 2)]
    return [*basics(), theft, locked, *([gaining] if powers else []), *powers, *house_rules(rules)]
