"""What a fresh process pays. Use an ordinary install: an editable one slows the baseline."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import COMMAND, Figure, race, run_python, time_and_peak

CHECK = ("check", "고양이", "--dice", "ㄱㄴㅁㅅㅇ", "--topic", "동물")


def figures() -> Iterator[Figure]:
    """The first round caches the bytecode."""
    programs = {"bare": ("pass",), "import raon": ("import raon",), "raon check": (COMMAND, *CHECK)}
    times = race({name: partial(run_python, *code) for name, code in programs.items()}, 30)
    for name, target in (("import raon", 2), ("raon check", 3.5)):
        detail = f"{times[name] * 1e3:.1f} ms against {times['bare'] * 1e3:.1f} ms"
        yield Figure(
            f"{name} / bare interpreter", times[name] / times["bare"], detail, None, target
        )
    before = time_and_peak("import raon")[1]
    after = time_and_peak("import raon; raon.check('고양이', 'ㄱㅇ', '동물')")[1]
    yield Figure("memory added by opening the lexicon", after - before, at_most=20, unit=" MB")
