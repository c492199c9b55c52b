"""95% intervals for what bots' games show."""

import math
from collections.abc import Sequence
from statistics import NormalDist


def interval(hits: int, trials: int) -> list[float]:
    """Return Wilson's interval for a proportion."""
    if not trials:
        return [0.0, 1.0]
    z = 1.96
    spread = z * math.sqrt(hits * (trials - hits) / trials + z * z / 4)
    return [round(abs(hits + z * z / 2 + s) / (trials + z * z), 4) for s in (-spread, spread)]


def gap_interval(pairs: Sequence[tuple[int, int]], games: int) -> list[float]:
    """Return an interval for the widest difference between two seats' win rates.

    `pairs` has, for each two seats, the games that each won without the other. Each difference
    gets Agresti and Min's interval, widened so that all of them hold at once (Bonferroni).
    """
    z, trials = NormalDist().inv_cdf(1 - 0.025 / len(pairs)), games + 2
    low = high = 0.0
    for one, other in pairs:
        difference = abs(one - other) / trials
        spread = z * math.sqrt(((one + other + 1) / trials - difference**2) / trials)
        low, high = max(low, difference - spread), max(high, difference + spread)
    return [round(low, 4), round(min(high, 1), 4)]
