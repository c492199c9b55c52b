"""Host a word game in each chat room, with no threads and no sleeping."""

from typing import NamedTuple

from raon import IllegalAction, games
from raon.bots import WordBots


class Room(NamedTuple):
    """A game in any of the four modes, and the bots that sit at it."""

    game: games.WordGame
    bots: WordBots


def describe(event: games.Event) -> str:
    if event["event"] == "deal":
        return f"Dice: {event['dice']}  Cards: {', '.join(event['cards'])}"
    if event["event"] == "word":
        return f"{event['player']}: {event['word']} on {event['card']}, +{event['tokens']}"
    if event["event"] == "reroll":
        return f"Dice: {event['dice']}"
    if event["event"] == "card":
        return f"New card: {event['card']}"
    if event["event"] == "round_end":
        return f"Scores: {event['scores']}"
    return f"Won by {', '.join(event['winners'])}"


def on_timer(room: Room, now: float) -> list[str]:
    """Call this every second or so. It deals, lets the bots speak, and ends rounds."""
    events: list[games.Event] = []
    while not room.game.over:
        if action := room.bots.next_action(room.game, until=now):
            events += room.game.push(action)
        elif room.game.deadline is None:
            events += room.game.push(games.Deal(now))
        else:
            break
    return [describe(event) for event in events]


def on_message(room: Room, player: str, text: str, now: float) -> list[str]:
    replies = on_timer(room, now)
    action = games.Claim(player, now) if text == "승리" else games.Declare(player, text, at=now)
    try:
        replies += [describe(event) for event in room.game.push(action)]
    except IllegalAction as refusal:
        replies.append(str(refusal))  # Or refusal.korean.
    return replies + on_timer(room, now)


if __name__ == "__main__":
    game = games.MostJamo(["민수", "봇"], seed=1, cards=["동물", "음식", "나라"], lenient=True)
    family = Room(game, WordBots({"봇": "easy"}, seed=1))
    print(*on_timer(family, now=0), sep="\n")
    print(*on_message(family, "민수", "후라이드치킨", now=5), sep="\n")
    print(*on_message(family, "민수", "소", now=9), sep="\n")
    print(*on_timer(family, now=30), sep="\n")
