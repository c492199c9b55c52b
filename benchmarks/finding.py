"""`find`, against the quickest scan of a ready-made list, and against ready-made dicts."""

import random
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import raon
from benchmarks.measure import Figure, agree, nouns, race, run_python, speedup
from raon import decompose, initials
from raon.games.components import CONSONANT_DICE, VOWEL_DICE
from raon.judge.chain import linking_syllables

# A scan that stops early is quick, but its time varies widely, so it gets more queries.
QUERIES, QUERIES_THAT_STOP_EARLY = 20, 400

# These are the quickest of the forms tried: others mapped the letter functions over the list, or
# called them once on its joined text.


def _by_initials(words: list[str], wanted: str) -> Iterable[str]:
    length = len(wanted)
    return (word for word in words if len(word) == length and initials(word) == wanted)


def _by_letters(words: list[str], pattern: str) -> Iterable[str]:
    matches = re.compile(pattern.replace("?", ".")).fullmatch
    count, most = len(pattern), len(pattern) // 2
    return (
        word
        for word in words
        if len(word) <= most
        and len(letters := decompose(word, "basic")) == count
        and matches(letters)
    )


def _by_tiles(words: list[str], tiles: str) -> Iterable[str]:
    most = len(tiles) // 2
    return (
        word
        for word in words
        if len(word) <= most
        and not (letters := decompose(word, "basic")).strip(tiles)
        and all(letters.count(letter) <= tiles.count(letter) for letter in letters)
    )


def _by_chain(words: list[str], after: str) -> Iterable[str]:
    starts = linking_syllables(after)
    if len(starts) > 1:
        return (word for word in words if word[0] in starts)
    end = chr(ord(starts) + 1)
    return (word for word in words if starts <= word < end)


SCANS = {"initials": _by_initials, "spelled": _by_letters, "tiles": _by_tiles, "after": _by_chain}


def _queries() -> dict[str, list[str]]:
    chance = random.Random(0)
    words = chance.sample(nouns(), QUERIES_THAT_STOP_EARLY)

    def with_two_hidden(word: str) -> str:
        letters = list(decompose(word, "basic"))
        for place in chance.sample(range(len(letters)), 2):
            letters[place] = "?"
        return "".join(letters)

    rolls = ("".join(map(chance.choice, CONSONANT_DICE + VOWEL_DICE)) for _ in words)
    return {
        "initials": list(map(initials, words)),
        "spelled": list(map(with_two_hidden, words)),
        "tiles": [decompose(roll, "basic") for roll in rolls],
        "after": words,
    }


def _race(
    kind: str, queries: list[str], limit: int | None, rival: Callable[[str], Iterable[str]]
) -> tuple[float, float]:
    """Return the seconds that `find` takes over some queries, and those that a rival takes."""
    calls = [{kind: query, "limit": limit} for query in queries]
    contenders = {
        "find": lambda: [raon.find(**call) for call in calls],
        "rival": lambda: [list(islice(rival(query), limit)) for query in queries],
    }
    agree(kind, *(contender() for contender in contenders.values()))
    times = race(contenders, 3)
    return times["find"], times["rival"]


def _timed_when_fresh(timed: str, ready: str = "pass") -> float:
    """Return the seconds that a statement takes in a new process, after another."""
    code = (
        f"import sys, time, raon; {ready}; start = time.perf_counter(); {timed}; "
        "print(time.perf_counter() - start, file=sys.stderr)"
    )
    return float(run_python(code)[1])


def _cold(name: str, ours: float, theirs: float, at_most: float | None = None) -> Figure:
    detail = f"{ours * 1e3:.1f} ms against {theirs * 1e3:.1f} ms"
    return Figure(name, ours / theirs, detail, at_most=at_most)


def _scans(words: list[str], queries: dict[str, list[str]]) -> Iterator[Figure]:
    for kind, scan in SCANS.items():
        for limit in (10, None):
            count = QUERIES_THAT_STOP_EARLY if limit and kind in ("tiles", "after") else QUERIES
            ours, theirs = _race(kind, queries[kind][:count], limit, partial(scan, words))
            yield speedup(f"find({kind}=, limit={limit}) / scan", ours, theirs, count, 50)
        query = f"raon.find({kind}={queries[kind][0]!a}, limit=None)"
        first = min(_timed_when_fresh(query, ready="raon.check(chr(0xAC00))") for _ in range(5))
        yield _cold(f"first find({kind}=), lexicon open / scan", first, theirs / count, 1)


def _from_nothing(words: list[str]) -> Figure:
    """Each side gets its own words: `find` opens the lexicon, and the scan reads a text file."""
    wanted = ascii("ㅅㄱ")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "words.txt"
        path.write_text("\n".join(words), encoding="utf-8")
        scan = (
            f"words = open({str(path)!a}, encoding='utf-8').read().split(); f = raon.initials; "
            f"[word for word in words if len(word) == 2 and f(word) == {wanted}]"
        )
        query = f"raon.find(initials={wanted}, limit=None)"
        turns = [(_timed_when_fresh(query), _timed_when_fresh(scan)) for _ in range(9)]
    ours, theirs = map(min, zip(*turns, strict=True))
    name = "first find, opening the lexicon / reading a list and scanning it"
    return _cold(name, ours, theirs, 1)


def _grouped(words: list[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[key(word)].append(word)
    return groups


def _dicts(words: list[str], queries: dict[str, list[str]]) -> Iterator[Figure]:
    """A dict answers one kind of question, with no wildcard, once it has been built."""
    spelled = [decompose(word, "basic") for word in queries["after"]]
    for kind, key, asked in (
        ("initials", initials, queries["initials"]),
        ("spelled", partial(decompose, split="basic"), spelled),
    ):
        building = race({kind: partial(_grouped, words, key)}, 1)[kind]
        ours, theirs = _race(kind, asked, 10, _grouped(words, key).__getitem__)
        name = f"find({kind}=) / a dict that took {building * 1e3:.0f} ms to build"
        yield speedup(name, ours, theirs, len(asked))


def figures() -> Iterator[Figure]:
    """The list is in `find`'s order already, so a scan sorts nothing and stops at its limit."""
    words, queries = raon.find(limit=None), _queries()
    yield from _scans(words, queries)
    yield _from_nothing(words)
    ours, theirs = _race("spelled", ["??????"], None, partial(_by_letters, words))
    yield speedup("every word of six letters / scan", ours, theirs, 1)
    yield from _dicts(words, queries)
