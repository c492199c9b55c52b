"""The dice-bingo playtest: python -m benchmarks.playtest --games 10000 --plot playtest.png"""

import argparse
import os
from typing import Any

from raon.bingo.board import COLOURS
from raon.simulation.runner import Plan, simulate

TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "2 players": (2, {}),
    "3 players": (3, {}),
    "4 players": (4, {}),
    "4, unlimited pool": (4, {"unlimited_pool": True}),
}
_PAINTS = ("#43a047", "#fbc02d", "#e0e0e0", "#1e88e5")


def _with_error(rate: float, interval: list[float]) -> str:
    return f"{rate:.1%} ± {50 * (interval[1] - interval[0]):.1f}"


def _column(result: dict[str, Any]) -> dict[str, str]:
    games, players = result["games"], result["players"]
    cells = {f"Seat {seat} wins": "" for seat in range(1, 5)}
    for seat, (wins, span) in enumerate(zip(result["wins"], result["win_intervals"], strict=True)):
        cells[f"Seat {seat + 1} wins"] = _with_error(wins / games, span)
    cells["Shared wins"] = f"{result['shared'] / games:.1%}"
    cells["Turns a player"] = f"{result['mean_turns'] / players:.1f}"
    cells["Bingos a player"] = f"{sum(result['mean_scores']) / players:.2f}"
    cells["Ends on an empty pool"] = f"{result['endings'].get('empty_pool', 0) / games:.1%}"
    for kind in ("colour", "straight", "colour_straight"):
        cells[f"`{kind}` lines a game"] = f"{result['lines'].get(kind, 0) / games:.2f}"
    for colour, power in result["powers"].items():
        shares = (f"{power[key] / games / players:.0%}" for key in ("gained", "used"))
        cells[f"{colour.title()}: gained / used by"] = " / ".join(shares)
    for colour, power in result["powers"].items():
        rate = _with_error(power["win_rate"] or 0, power["win_interval"])
        cells[f"{colour.title()}: holders win"] = rate
    return cells


def _bars(axes: Any, names: Any, rates: list[float], spans: list[list[float]], paint: Any) -> None:
    errors = [50 * (high - low) for low, high in spans]
    axes.bar(names, [100 * r for r in rates], yerr=errors, color=paint, edgecolor="#555", capsize=3)


def _plot(results: dict[str, dict[str, Any]], path: str) -> None:
    from matplotlib.figure import Figure

    canvas = Figure(figsize=(11, 5.5), layout="constrained")
    top, bottom = canvas.subplots(2, len(results), sharey=True)
    for (title, result), seats, colours in zip(results.items(), top, bottom, strict=True):
        rates = [wins / result["games"] for wins in result["wins"]]
        names = [f"seat {seat + 1}" for seat in range(len(rates))]
        _bars(seats, names, rates, result["win_intervals"], "#7986cb")
        powers = result["powers"].values()
        held, spans = [p["win_rate"] or 0 for p in powers], [p["win_interval"] for p in powers]
        _bars(colours, COLOURS, held, spans, _PAINTS)
        seats.set_title(title)
        for axes in (seats, colours):
            axes.axhline(100 * sum(rates) / len(rates), color="black", linestyle=":")
    top[0].set_ylabel("wins by seat, %")
    bottom[0].set_ylabel("wins by holders of a power, %")
    canvas.savefig(path, dpi=90)


def main() -> None:
    """Print a Markdown table of greedy bots' games, then the duel with the random bot."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--plot", metavar="FILE")
    arguments, jobs = parser.parse_args(), os.cpu_count() or 1
    results = {
        title: simulate(Plan("bingo", ("greedy",) * players, 1, options), arguments.games, jobs)
        for title, (players, options) in TABLES.items()
    }
    columns = [_column(result) for result in results.values()]
    print("| |", " | ".join(results), "|\n|---|" + "--:|" * len(results))
    for name in columns[0]:
        print("|", name, "|", " | ".join(column[name] for column in columns), "|")
    for seat, bots in enumerate((("greedy", "random"), ("random", "greedy"))):
        duel = simulate(Plan("bingo", bots, 1), arguments.games // 2 or 1, jobs)
        outright = (duel["wins"][seat] - duel["shared"]) / duel["games"]
        print(f"\nIn seat {seat + 1}, greedy beats random outright in {outright:.1%} of games.")
    if arguments.plot:
        _plot(results, arguments.plot)


if __name__ == "__main__":
    main()
