"""Ten times the input should take about ten times as long, and streams no more memory."""

import random
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import raon
from benchmarks.measure import COMMAND, Figure, nouns, race, time_and_peak

DICE = "ㄱㄴㅁㅅㅇ"
LINEAR = 15  # Ten, with room for sorting and for outgrowing the processor's caches.


def _growth(name: str, small: float, large: float) -> Figure:
    detail = f"{large * 1e3:,.2f} ms against {small * 1e3:,.2f} ms"
    return Figure(f"time at 10x the size: {name}", large / small, detail, at_most=LINEAR)


def _in_process() -> Iterator[Figure]:
    words = nouns()
    cases: dict[str, tuple[Callable[..., object], str | list[str]]] = {
        "decompose, 100,000 characters": (raon.decompose, " ".join(words * 2)[:100_000]),
        "count_many, 100,000 words": (lambda batch: raon.count_many(batch, DICE), words * 4),
        "check_many, 100,000 words": (lambda b: deque(raon.check_many(b, DICE), 0), words * 4),
    }
    for name, (function, data) in cases.items():
        times = race({"1": partial(function, data), "10": partial(function, data * 10)})
        yield _growth(name, times["1"], times["10"])


def _write_list(path: Path, count: int) -> None:
    chance, parts = random.Random(count), nouns()
    topics, words = raon.Lexicon.default().topics, set[str]()
    with path.open("w", encoding="utf-8") as file:
        file.write("단어,주제\n")
        while len(words) < count:
            if (word := chance.choice(parts) + chance.choice(parts)) not in words:
                words.add(word)
                file.write(f"{word},{chance.choice(topics)}\n")


def _one_word_with_many_topics(folder: Path) -> Figure:
    builds = {}
    for count in (8_000, 80_000):
        path = folder / f"{count}.csv"
        rows = "".join(f"사과,주제 {number}\n" for number in range(count))
        path.write_text(f"단어,주제\n{rows}", encoding="utf-8")
        builds[path.stem] = partial(raon.Lexicon.build, raon.WordList(path))
    return _growth("lexicon build, 8,000 topics on one word", *race(builds, 3).values())


def _commands(folder: Path) -> Iterator[Figure]:
    builds, checks, solves = [], [], []
    for count in (100_000, 1_000_000):
        source, compiled, lines = (
            str(folder / name) for name in ("list.csv", "out.raon", "in.txt")
        )
        _write_list(Path(source), count)
        builds.append(time_and_peak(COMMAND, "lexicon", "build", source, "-o", compiled))
        solve = partial(raon.solve, DICE + "ㅊㅋㅑㅠ", lexicon=raon.Lexicon.open(compiled))
        solves.append(race({"solve": solve}, 50)["solve"])
        Path(lines).write_text("\n".join(nouns() * (count // len(nouns()))), encoding="utf-8")
        checks.append(time_and_peak(COMMAND, "check", "--file", lines, "--dice", DICE))
    yield _growth("lexicon build, 100,000 words", builds[0][0], builds[1][0])
    yield _growth("solve, lexicon of 100,000 words", *solves)
    yield _growth("check --file, 100,000 lines", checks[0][0], checks[1][0])
    yield Figure("peak memory building 1,000,000 words", builds[1][1], at_most=1000, unit=" MB")
    detail = f"{checks[1][1]:.0f} MB against {checks[0][1]:.0f} MB"
    yield Figure(
        "memory at 10x the lines: check --file", checks[1][1] / checks[0][1], detail, None, 1.1
    )


def figures() -> Iterator[Figure]:
    """Each name gives the smaller size."""
    yield from _in_process()
    with tempfile.TemporaryDirectory() as folder:
        yield _one_word_with_many_topics(Path(folder))
        yield from _commands(Path(folder))
