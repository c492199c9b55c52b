"""Telling a game's events in words."""

from raon.cli.box import card_line
from raon.cli.language import tr
from raon.cli.output import paint
from raon.cli.render.bingo_stories import tell_bingo
from raon.engine.history import Event


def by_player(numbers: dict[str, int]) -> str:
    """Return "A 3, B 1"."""
    return ", ".join(f"{player} {number}" for player, number in numbers.items())


def ending(how: str) -> str:
    """Say how a round or a game ended."""
    return {
        "time": tr("time is up", "시간이 다 됐어요"),
        "agreed": tr("the players agree", "그만하기로 했어요"),
        "no_tokens": tr("every hand is empty", "모두 토큰을 다 썼어요"),
        "all_dice": tr("the bid counts every die", "주사위를 모두 썼어요"),
        "no_card": tr("no card left matches", "맞는 카드가 더 없어요"),
        "rounds": tr("five rounds are played", "다섯 라운드를 마쳤어요"),
        "claimed": tr("the win is claimed", "승리를 선언했어요"),
        "no_word": tr("a round passed with no word", "아무도 낱말을 말하지 못했어요"),
        "full_board": tr("a board was filled", "판이 가득 찼어요"),
        "empty_pool": tr("the pool is empty", "주사위가 떨어졌어요"),
    }[how]


def _word(event: Event) -> str:
    card = f" > {event['card']}" if event["card"] else ""
    text = f"  {event['player']}: {event['word']}{card} ({event['matched']}) +{event['tokens']}"
    if event["moved"]:
        text += tr(", moved from ", ", 옮긴 토큰: ") + by_player(event["moved"])
    if event["standard"]:
        text += tr(", usually spelled ", ", 표준 표기: ") + event["standard"]
    if event["overruled"]:
        text += tr(", accepted by the table", ", 모두가 인정")
    return text


def _round_end(event: Event) -> list[str]:
    number = event["round"]
    lines = [tr(f"Round {number} ends: ", f"{number}라운드 끝: ") + ending(event["how"]) + "."]
    for card, piles in event.get("piles", {}).items():
        winner = event["cards"][card] or tr("nobody", "아무도 못 가져감")
        lines.append(f"  {card} > {winner} ({by_player(piles)})")
    if event.get("bid"):
        lines.append(f"  {event['player']} +{event['bid']}")
    return [*lines, tr("  Scores: ", "  점수: ") + by_player(event["scores"])]


def _game_end(event: Event) -> list[str]:
    winners = ", ".join(event["winners"])
    won = tr("Winner", "승자") if len(event["winners"]) == 1 else tr("Shared win", "공동 우승")
    result = (
        tr("Game over: ", "게임 끝: ") + f"{ending(event['how'])}. {by_player(event['scores'])}"
    )
    return ["", result, paint(f"{won}: {winners}", "bold")]


def tell(event: Event) -> list[str]:
    """Return the lines that tell one event."""
    match event["event"]:
        case "deal":
            title = tr(f"Round {event['round']}", f"{event['round']}라운드")
            cards = f" | {', '.join(event['cards'])}" if event["cards"] else ""
            return ["", paint(f"{title}: {' '.join(event['dice'])}{cards}", "bold")]
        case "word":
            return [_word(event)]
        case "veto":
            word = f"{event['word']} ({event['player']})"
            return [tr("  Refused by the table: ", "  모두가 거절: ") + word]
        case "card":
            return [tr("  Card: ", "  카드: ") + card_line(event["card"], event["topics"])]
        case "reroll":
            return [paint(f"    {event['old']} > {event['new']}: {' '.join(event['dice'])}", "dim")]
        case "round_end":
            return _round_end(event)
        case "game_end":
            return _game_end(event)
    return [tell_bingo(event)]
