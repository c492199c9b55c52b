"""Run the benchmarks. The exit status is 1 if a target is missed."""

import argparse
import json
import os
import platform
import sys
from dataclasses import asdict
from importlib import import_module
from importlib.metadata import version

import raon
from benchmarks.measure import Figure

SUITES = (
    "letters",
    "verdicts",
    "suggestions",
    "typed_words",
    "columns",
    "solver",
    "finding",
    "chains",
    "boards",
    "startup",
    "scaling",
    "simulation",
    "saving",
)
PEERS = (
    "fasthangul",
    "hangul-jamo",
    "hgtk",
    "jamo",
    "jamolib",
    "marisa-trie",
    "numpy",
    "pyarrow",
    "symspellpy",
)


def _row(figure: Figure) -> str:
    target = ""
    if figure.at_least is not None:
        target = f"at least {figure.at_least:g}{figure.unit}"
    elif figure.at_most is not None:
        target = f"at most {figure.at_most:g}{figure.unit}"
    value = f"{figure.value:,.{2 if figure.value < 10 else 0}f}{figure.unit}"
    return (
        f"| {figure.name} | {value} | {target}{'' if figure.met else ' MISSED'} | {figure.detail} |"
    )


def _chart(figures: list[Figure], path: str) -> None:
    from matplotlib.figure import Figure as Canvas

    shown = [figure for figure in figures if figure.at_least is not None][::-1]
    canvas = Canvas(figsize=(9, 1 + 0.3 * len(shown)), layout="constrained")
    axes, names = canvas.subplots(), [figure.name for figure in shown]
    bars = axes.barh(names, [figure.value for figure in shown], color="#7986cb", log=True)
    axes.bar_label(bars, fmt="{:,.1f}x", padding=8)
    axes.plot([figure.at_least for figure in shown], names, "k|", markersize=14, label="target")
    axes.set(xlabel="times faster", xlim=(0.8, 3 * max((f.value for f in shown), default=1)))
    axes.legend(loc="lower right")
    canvas.savefig(path, dpi=100)


def main() -> None:
    """Print each suite as a Markdown table."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--json", metavar="FILE", help="also write the figures as JSON")
    parser.add_argument("--chart", metavar="FILE", help="also draw the speed-ups")
    arguments = parser.parse_args()
    if set(arguments.suites) - set(SUITES):
        parser.error(f"the suites are {', '.join(SUITES)}")
    if raon.KERNEL != "c":
        parser.error("the C kernel is needed; run `pip install -e .[bench]` with a compiler")
    setting = {"python": platform.python_version(), "machine": platform.machine()}
    setting |= {"cores": str(os.cpu_count())} | {name: version(name) for name in PEERS}
    print(", ".join(f"{name} {value}" for name, value in setting.items()))
    figures = []
    for suite in arguments.suites or SUITES:
        print(f"\n### {suite.title()}\n\n| Measure | Result | Target | Detail |\n|---|--:|---|---|")
        for figure in import_module(f"benchmarks.{suite}").figures():
            print(_row(figure), flush=True)
            figures.append(figure)
    if arguments.json:
        rows = [asdict(figure) | {"met": figure.met} for figure in figures]
        with open(arguments.json, "w", encoding="utf-8") as file:
            json.dump({"setting": setting, "figures": rows}, file, indent=1)
    if arguments.chart:
        _chart(figures, arguments.chart)
    sys.exit(not all(figure.met for figure in figures))


if __name__ == "__main__":
    main()
