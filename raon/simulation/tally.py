"""Statistics over finished games. A tally is whole numbers only, so its order cannot matter."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import Any

from raon import bingo
from raon.bingo.board import COLOURS
from raon.engine.history import Event
from raon.games.word_game import WordGame
from raon.simulation.intervals import gap_interval, interval

Tally = Counter[tuple[object, ...]]


def count_game(game: WordGame | bingo.Game, events: Iterable[Event], tally: Tally) -> None:
    """Add one finished game, with the events that its pushes returned."""
    tally["games",] += 1
    tally["shared",] += len(game.winners) > 1
    tally["actions",] += len(game.history)
    for seat, player in enumerate(game.players):
        tally["wins", seat] += player in game.winners
        for rival, other in enumerate(game.players):
            tally["beats", seat, rival] += player in game.winners and other not in game.winners
        tally["score", seat] += game.scores[player]
    used = set()
    for event in events:
        kind = event["event"]
        tally[kind,] += 1
        if kind == "game_end":
            tally["ending", event["how"]] += 1
        elif kind == "line":
            tally["kind", event["kind"]] += 1
        elif kind == "deal":
            tally["dealt",] += len(event["cards"])
        elif kind == "round_end":
            tally["unclaimed",] += list(event.get("cards", {}).values()).count(None)
        for colour in event.get("powers", ()):
            tally["uses", colour] += 1
            used.add((event["player"], colour))
    if isinstance(game, WordGame):
        tally["milliseconds",] += round(game.now * 1000)
        return
    for player in game.players:
        for colour, level in game.powers(player).items():
            tally["gained", colour] += level > 0
            tally["level_2", colour] += level == 2
            tally["used", colour] += (player, colour) in used
            tally["won_with", colour] += level > 0 and player in game.winners


def _ratio(part: float, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _group(tally: Tally, name: str) -> dict[str, int]:
    return dict(sorted((str(key[1]), n) for key, n in tally.items() if key[0] == name))


def summarise(tally: Tally, players: int, *, is_bingo: bool) -> dict[str, Any]:
    """Return the figures that `raon simulate --json` prints. A shared win counts for each."""
    games, wins = tally["games",], [tally["wins", seat] for seat in range(players)]
    figures: dict[str, Any] = {
        "games": games,
        "wins": wins,
        "win_intervals": [interval(won, games) for won in wins],
        "shared": tally["shared",],
        "mean_scores": [_ratio(tally["score", seat], games) for seat in range(players)],
        "mean_actions": _ratio(tally["actions",], games),
        "endings": _group(tally, "ending"),
    }
    if not is_bingo:
        return figures | {
            "mean_rounds": _ratio(tally["deal",], games),
            "mean_words": _ratio(tally["word",], games),
            "mean_seconds": _ratio(tally["milliseconds",] / 1000, games),
            "cards_dealt": tally["dealt",],
            "cards_unclaimed": tally["unclaimed",],
        }
    seats = combinations(range(players), 2)
    pairs = [(tally["beats", one, other], tally["beats", other, one]) for one, other in seats]
    return figures | {
        "seat_gap": _ratio(max(wins) - min(wins), games),
        "seat_gap_interval": gap_interval(pairs, games),
        "shared_interval": interval(tally["shared",], games),
        "empty_pool_interval": interval(tally["ending", "empty_pool"], games),
        "mean_turns": _ratio(tally["roll",], games),
        "lines": _group(tally, "kind"),
        "thefts": tally["steal",],
        "powers": {
            colour: {
                **{key: tally[key, colour] for key in ("gained", "level_2", "used", "uses")},
                "win_rate": _ratio(tally["won_with", colour], tally["gained", colour]),
                "win_interval": interval(tally["won_with", colour], tally["gained", colour]),
            }
            for colour in COLOURS
        },
    }
