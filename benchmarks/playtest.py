"""The dice-bingo playtest: python -m benchmarks.playtest --games 4000 --plot playtest.png"""

import argparse
import os
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

from raon.bingo import PRESETS
from raon.bingo.board import COLOURS
from raon.simulation.intervals import interval
from raon.simulation.runner import Plan, simulate

SEED = 2026  # The search for the preset used other seeds.
BOTS, SIZES = ("greedy", "lookahead"), (2, 3, 4)
PAINTS = {"sketch": "#b0b0b0", "fair": "#3f51b5"}

Figures = dict[str, Any]
Results = dict[tuple[str, str, int], Figures]  # By preset, bot and players.


def play(games: int, jobs: int) -> Results:
    """The sketch's faults are large, so a quarter as many games show them."""
    return {
        (preset, bot, players): simulate(
            Plan("bingo", (bot,) * players, SEED, dict(PRESETS[preset])),
            games if preset == "fair" else games // 4 or 1,
            jobs,
        )
        for preset, bot, players in product(PAINTS, BOTS, SIZES)
    }


def duel(bot: str, rival: str, games: int, jobs: int) -> str:
    """Each seed is played twice, with the seats swapped."""
    won = shared = 0
    for seat, bots in enumerate(((bot, rival), (rival, bot))):
        figures = simulate(Plan("bingo", bots, SEED), games, jobs)
        won += figures["wins"][seat] - figures["shared"]
        shared += figures["shared"]
    games *= 2
    low, high = interval(won, games)
    return (
        f"{bot} beats {rival} in {won / games:.1%} of {games:,} games ({low:.1%} to {high:.1%}), "
        f"and ties {shared / games:.1%}."
    )


def _with_span(rate: float, span: list[float]) -> str:
    return f"{100 * rate:.1f} ({100 * span[0]:.1f} to {100 * span[1]:.1f})"


def _seats(figures: Figures) -> dict[str, str]:
    games, empty = figures["games"], figures["endings"].get("empty_pool", 0)
    return {
        "Wins by seat, %": " / ".join(f"{100 * wins / games:.1f}" for wins in figures["wins"]),
        "Gap, points": _with_span(figures["seat_gap"], figures["seat_gap_interval"]),
        "Empty pool, %": _with_span(empty / games, figures["empty_pool_interval"]),
    }


def _course(figures: Figures) -> dict[str, str]:
    games, players = figures["games"], figures["players"]
    kinds = ("colour", "straight", "colour_straight")
    return {
        "Turns a player": f"{figures['mean_turns'] / players:.1f}",
        "Bingos a player": f"{sum(figures['mean_scores']) / players:.1f}",
        "Shared wins": f"{figures['shared'] / games:.0%}",
        "Lines a game: colour / straight / both": " / ".join(
            f"{figures['lines'].get(kind, 0) / games:.1f}" for kind in kinds
        ),
    }


def _powers(figures: Figures) -> dict[str, str]:
    seats, cells = figures["games"] * figures["players"], {}
    for colour in COLOURS:
        power = figures["powers"][colour]
        shares = (power["gained"] / seats, power["used"] / seats, power["win_rate"] or 0)
        cells[colour.title()] = " / ".join(f"{100 * share:.0f}" for share in shares)
    return cells


def _table(results: Results, presets: Iterable[str], cells: Callable[[Figures], Any]) -> str:
    rows = [
        {"Rules": f"`{preset}`", "Bot": bot, "Players": str(players), **cells(figures)}
        for (preset, bot, players), figures in results.items()
        if preset in presets
    ]
    lines = [list(rows[0]), ["---"] * len(rows[0]), *(list(row.values()) for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def tables(results: Results) -> list[str]:
    """The Markdown tables of docs/playtest.md."""
    return [
        _table(results, PAINTS, _seats),
        _table(results, PAINTS, _course),
        _table(results, ["fair"], _powers),
    ]


def plot(results: Results, path: str) -> None:
    """Wins by seat: a row for each bot, a column for each size of table."""
    from matplotlib.figure import Figure

    canvas = Figure(figsize=(9, 5.2), layout="constrained")
    panels = canvas.subplots(len(BOTS), len(SIZES), sharey=True, width_ratios=SIZES)
    for (preset, bot, players), figures in results.items():
        axes = panels[BOTS.index(bot)][SIZES.index(players)]
        rates = [100 * wins / figures["games"] for wins in figures["wins"]]
        errors = [50 * (high - low) for low, high in figures["win_intervals"]]
        places = [seat + (0.2 if preset == "fair" else -0.2) for seat in range(players)]
        axes.bar(places, rates, 0.38, yerr=errors, color=PAINTS[preset], capsize=2, label=preset)
        axes.set_xticks(range(players), [f"seat {seat + 1}" for seat in range(players)])
        axes.set_title(f"{players} {bot} bots")
        axes.spines[["top", "right"]].set_visible(False)
    for row in panels:
        row[0].set_ylabel("wins, %")
    panels[0][-1].legend(title="rules", frameon=False)
    canvas.savefig(path, dpi=100)


def main() -> None:
    """Print the tables, then the duels between the bots."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--plot", metavar="FILE")
    arguments = parser.parse_args()
    results = play(arguments.games, arguments.jobs)
    print(*tables(results), sep="\n")
    for bot, rival in (("lookahead", "greedy"), ("greedy", "random")):
        print(duel(bot, rival, arguments.games // 8 or 1, arguments.jobs))
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    main()
