"""How often `extract` finds the noun in words as they stand in sentences, against kiwipiepy.

The sample is a TSV file with a heading. Each row has a word as it was typed, and then its noun, or
nothing if the word is a conjugated verb. The exit status is 1 if a target is missed.
"""

import argparse
import csv
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import raon
from benchmarks.measure import Figure, race, speedup

Extract = Callable[[str], str | None]


def _kiwi() -> tuple[Extract, float]:
    """Return kiwipiepy as an extractor, and the seconds that it took to load."""
    start = time.perf_counter()
    from kiwipiepy import Kiwi

    tokenize = Kiwi().tokenize

    def extract(typed: str) -> str | None:
        tokens = [token for token in tokenize(typed) if not token.tag.startswith(("J", "VCP", "E"))]
        is_noun = all(token.tag.startswith(("N", "XPN", "XSN")) for token in tokens)
        return typed[: tokens[-1].end] if tokens and is_noun else None

    extract("고양이가")
    return extract, time.perf_counter() - start


def _share(answers: list[bool]) -> float:
    return 100 * sum(answers) / len(answers)


def figures(rows: list[list[str]]) -> Iterator[Figure]:
    """Yield the shares that are right and wrong, and the speed."""
    kiwi, loading = _kiwi()
    nouns = [(typed, noun) for typed, noun in rows if noun]
    listed = [(typed, noun) for typed, noun in nouns if noun in raon.Lexicon.default()]
    verbs = [typed for typed, noun in rows if not noun]
    for name, cases, target in (("listed nouns", listed, 98.5), ("all nouns", nouns, None)):
        ours, theirs = (_share([f(t) == noun for t, noun in cases]) for f in (raon.extract, kiwi))
        detail = f"of {len(cases):,}; kiwipiepy {theirs:.1f}%"
        yield Figure(f"{name} found", ours, detail, at_least=target, unit="%")
    ours, theirs = (_share([bool(f(typed)) for typed in verbs]) for f in (raon.extract, kiwi))
    detail = f"of {len(verbs):,}; kiwipiepy {theirs:.1f}%"
    yield Figure("conjugated verbs that give a noun", ours, detail, at_most=10, unit="%")

    def extract_all(extract: Extract) -> list[str | None]:
        return [extract(typed) for typed, _ in rows]

    times = race({"ours": partial(extract_all, raon.extract), "kiwi": partial(extract_all, kiwi)})
    yield speedup("extract / kiwipiepy", times["ours"], times["kiwi"], len(rows))
    yield Figure("time for kiwipiepy to load", loading, unit=" s")


def main() -> None:
    """Print each figure."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.extraction", description=__doc__)
    parser.add_argument("sample", help="the TSV file")
    with open(parser.parse_args().sample, encoding="utf-8", newline="") as file:
        results = list(figures(list(csv.reader(file, delimiter="\t"))[1:]))
    for figure in results:
        mark = "" if figure.met else " MISSED"
        print(f"{figure.name}: {figure.value:.1f}{figure.unit}{mark}  {figure.detail}")
    sys.exit(not all(figure.met for figure in results))


if __name__ == "__main__":
    main()
