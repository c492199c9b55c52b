"""Host a word game in each chat room, with no threads and no sleeping."""

from typing import NamedTuple

from raon import IllegalAction, extract, games
from raon.bots import WordBots


class Room(NamedTuple):
    """A game in any of the four modes, and the bots that sit at it."""

    game: games.WordGame
    bots: WordBots


def describe(event: games.Event) -> str:
    if event["event"] == "deal":
        cards = f"  Cards: {', '.join(event['cards'])}" if event["cards"] else ""
        return f"Dice: {event['dice']}{cards}"
    if event["event"] == "word":
        card = f" on {event['card']}" if event["card"] else ""
        return f"{event['player']}: {event['word']}{card}, +{event['tokens']}"
    if event["event"] == "reroll":
        return f"Dice: {event['dice']}"
    if event["event"] == "card":
        return f"New card: {event['card']}"
    if event["event"] == "round_end":
        return "Scores: " + ", ".join(f"{name} {score}" for name, score in event["scores"].items())
    if event["event"] == "game_end":
        return f"Won by {', '.join(event['winners']) or 'nobody'}"
    return f"{event['player']}: {event['word']} is taken back"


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
    """Call this with each message and the time when it was sent. Chatter gets no reply."""
    game, sent = room.game, now
    now = max(sent, game.now)  # Messages may come out of order, but a game's time never goes back.
    replies = on_timer(room, now)
    lenient, pos = game.options["lenient"], game.options["pos"]
    word = extract(text, lexicon=game.lexicon, lenient=lenient, pos=pos)
    is_claim = text.strip() == "승리" and game.rules.target is not None
    if player not in game.players or game.over or not (word or is_claim):
        return replies
    if is_claim or word is None:
        action: games.Action = games.Claim(player, now)
    elif game.deadline is not None and sent + game.seconds < game.deadline:
        return [*replies, f"{player}: {word} came after its round had ended."]
    else:
        action = games.Declare(player, word, at=now)
    try:
        replies += [describe(event) for event in game.push(action)]
    except IllegalAction as refusal:
        replies.append(str(refusal))  # Or refusal.korean.
    return replies + on_timer(room, now)


if __name__ == "__main__":
    game = games.MostJamo(["민수", "봇"], seed=1, cards=["동물", "음식", "나라"], lenient=True)
    family = Room(game, WordBots({"봇": "easy"}, seed=1))
    print(*on_timer(family, now=0), sep="\n")
    for sent, message in [(5, "정답 후라이드치킨이요!!"), (7, "ㅋㅋ 나도"), (4, "혹시 소?")]:
        for reply in on_message(family, "민수", message, sent):
            print(reply)
    print(*on_timer(family, now=30), sep="\n")
