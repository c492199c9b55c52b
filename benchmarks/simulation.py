"""Bot games a second, with one worker and with two."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import COMMAND, Figure, agree, race, time_and_peak
from raon.bots.registry import usual_bot
from raon.simulation.runner import Plan, simulate

# Enough games that starting the workers is a small part of the time.
GAMES = {
    "most-jamo": 1000,
    "most-words": 1000,
    "most-dice": 5000,
    "take-cards": 10_000,
    "bingo": 1000,
}


def figures() -> Iterator[Figure]:
    """Three players, with the usual bots."""
    for game, games in GAMES.items():
        plan = Plan(game, (usual_bot(game),) * 3, seed=1)
        agree(game, simulate(plan, 100, 1), simulate(plan, 100, 2))
        times = race({str(jobs): partial(simulate, plan, games, jobs) for jobs in (1, 2)}, 3)
        rates = [games / seconds for seconds in times.values()]
        detail = f"{rates[1]:,.0f} games a second against {rates[0]:,.0f}"
        yield Figure(f"simulate {game}, two workers / one", rates[1] / rates[0], detail, 1.6)
    few, many = (
        time_and_peak(COMMAND, "simulate", "take-cards", "--jobs", "1", "--games", str(games))[1]
        for games in (1000, 10_000)
    )
    detail = f"{many:.0f} MB against {few:.0f} MB"
    yield Figure("memory at 10x the games: simulate", many / few, detail, at_most=1.1)
