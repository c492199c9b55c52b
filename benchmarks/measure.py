"""Timing contenders against each other, and the figures that come of it."""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial

import raon


@dataclass(frozen=True)
class Figure:
    """One result, with the target that it should reach, if it has one."""

    name: str
    value: float
    detail: str = ""
    at_least: float | None = None
    at_most: float | None = None
    unit: str = "x"

    @property
    def met(self) -> bool:
        """Whether the value is within its target."""
        low, high = self.at_least, self.at_most
        return (low is None or self.value >= low) and (high is None or self.value <= high)


def agree(what: str, *results: object) -> None:
    """Stop unless all contenders gave the same answer; otherwise their times mean nothing."""
    if any(result != results[0] for result in results[1:]):
        sys.exit(f"The contenders disagree on {what}.")


def race(contenders: Mapping[str, Callable[[], object]], rounds: int = 7) -> dict[str, float]:
    """Return each contender's best time. They take turns, so that noise falls on all alike."""
    best = dict.fromkeys(contenders, float("inf"))
    gc.disable()
    try:
        for _ in range(rounds):
            for name, contender in contenders.items():
                start = time.perf_counter()
                contender()
                best[name] = min(best[name], time.perf_counter() - start)
    finally:
        gc.enable()
    return best


def race_on_words(
    contenders: Mapping[str, Callable[[list[str]], object]], rounds: int = 15
) -> dict[str, float]:
    """As `race`, giving each turn new copies of `nouns()`, in which no hash is cached."""
    best, text = dict.fromkeys(contenders, float("inf")), "\n".join(nouns())
    for _ in range(rounds):
        for name, contender in contenders.items():
            seconds = race({name: partial(contender, text.split("\n"))}, 1)[name]
            best[name] = min(best[name], seconds)
    return best


def speedup(
    name: str, ours: float, theirs: float, items: int, at_least: float | None = None
) -> Figure:
    """Return how many times faster we are."""
    detail = f"{ours / items * 1e9:,.1f} ns against {theirs / items * 1e9:,.1f} ns"
    return Figure(name, theirs / ours, detail, at_least)


@cache
def nouns(count: int = 25_000) -> list[str]:
    """Return a fixed sample of the shipped words that any adult knows."""
    known = raon.solve("ㄱ", minimum=0, limit=None, familiarity=3)
    sample = random.Random(0).sample(sorted(verdict.word for verdict in known), count)
    return "\n".join(sample).split("\n")  # Fresh strings in order, as if read from a file.


# Printed by the child itself: the operating system's own figure includes the parent's at the fork.
_REPORT_PEAK = """
import atexit, resource, sys
def report():
    try:
        kib = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
    except OSError:
        kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(kib, file=sys.stderr)
atexit.register(report)
"""
COMMAND = "from raon.cli import main; main()"


def run_python(code: str, *arguments: str) -> tuple[float, bytes]:
    """Run a fresh interpreter away from the checkout; return its seconds and standard error."""
    plain = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    variables = {key: value for key, value in os.environ.items() if key not in plain}
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=tempfile.gettempdir(),
        env=variables,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    if done.returncode > 1 or b"Traceback" in done.stderr:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start, done.stderr


def time_and_peak(code: str, *arguments: str) -> tuple[float, float]:
    """Return a fresh interpreter's seconds, and its peak resident memory in MB."""
    seconds, errors = run_python(_REPORT_PEAK + code, *arguments)
    return seconds, int(errors.split()[-1]) * 1024 / 1e6
