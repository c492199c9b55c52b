"""Statistics over finished games. A tally is whole numbers only, so its order cannot matter."""

import math
from collections import Counter
from typing import Any

from raon import bingo
from raon.bingo.board import COLOURS
from raon.games.word_game import WordGame

Tally = Counter[tuple[object, ...]]


def count_game(game: WordGame | bingo.Game, tally: Tally) -> None:
    """Add one finished game."""
    history = game.history
    tally["games",] += 1
    tally["shared",] += len(game.winners) > 1
    tally["actions",] += len(history)
    for seat, player in enumerate(game.players):
        tally["wins", seat] += player in game.winners
        tally["score", seat] += game.scores[player]
    used = set()
    for event in history.events():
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


def interval(hits: int, trials: int) -> list[float]:
    """Return Wilson's 95% interval for a proportion."""
    if not trials:
        return [0.0, 1.0]
    z = 1.96
    spread = z * math.sqrt(hits * (trials - hits) / trials + z * z / 4)
    return [round(abs(hits + z * z / 2 + s) / (trials + z * z), 4) for s in (-spread, spread)]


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
    return figures | {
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
