"""How often a weaker word bot beats a stronger one: python -m benchmarks.handicap --games 1000"""

import argparse
import os

from raon.games.catalogue import WORD_GAMES
from raon.simulation.intervals import interval
from raon.simulation.runner import Plan, simulate

SEED = 2026  # The head starts were chosen on other seeds.
MATCHES = (
    ("easy", "normal", False),
    ("easy", "normal", True),
    ("beginner", "easy", False),
    ("beginner", "easy", True),
)


def wins(mode: str, bots: tuple[str, str], handicap: bool, games: int, jobs: int) -> str:
    """Return the first bot's share of the wins, with its 95% interval. A shared win counts."""
    options = {"handicaps": ["P1"] if handicap else []}
    won = simulate(Plan(mode, bots, SEED, options), games, jobs)["wins"][0]
    low, high = interval(won, games)
    return f"{won / games:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def main() -> None:
    """Print the table of docs/rules.md."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    print("| Wins |", " | ".join(f"`{mode}`" for mode in WORD_GAMES), "|")
    print("|---|" + "--:|" * len(WORD_GAMES))
    for weaker, stronger, handicap in MATCHES:
        bots = weaker, stronger
        cells = [wins(mode, bots, handicap, arguments.games, arguments.jobs) for mode in WORD_GAMES]
        title = f"`{weaker}`{' with a handicap' * handicap} against `{stronger}`"
        print(f"| {title} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
