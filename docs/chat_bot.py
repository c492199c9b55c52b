"""Host a game of most_dice in each chat room, with no threads and no sleeping."""

from raon import IllegalAction, games

rooms: dict[str, games.MostDice] = {}


def describe(event: dict) -> str:
    match event["event"]:
        case "deal" | "reroll":
            return f"Dice: {event['dice']}"
        case "word":
            return f"{event['player']} bids {event['tokens']} with {event['word']}"
        case "round_end":
            return f"Scores: {event['scores']}"
    return f"Won by {', '.join(event['winners'])}"


def on_timer(room: str, now: float) -> list[str]:
    """Call this at the game's deadline, or as often as you like."""
    game, events = rooms[room], []
    if not game.over:
        events += game.push(games.Tick(now))
    if not game.over and game.deadline is None:
        events += game.push(games.Deal(now))
    return [describe(event) for event in events]


def on_message(room: str, player: str, text: str, now: float) -> list[str]:
    replies = on_timer(room, now)
    action = games.Claim(player, now) if text == "승리" else games.Declare(player, text, at=now)
    try:
        replies += [describe(event) for event in rooms[room].push(action)]
    except IllegalAction as refusal:
        replies.append(str(refusal))  # Or refusal.korean.
    return replies + on_timer(room, now)


if __name__ == "__main__":
    rooms["family"] = games.MostDice(["민수", "영희"], seed=1)
    print(*on_timer("family", now=0), sep="\n")
    print(*on_message("family", "민수", "고양이", now=5), sep="\n")
    print(*on_message("family", "영희", "소", now=9), sep="\n")
    print(*on_timer("family", now=180), sep="\n")
