"""How much the shipped lexicon knows, and how much nonsense it lets in.

python -m benchmarks.coverage --players PLAYERS.tsv --nouns NOUNS.txt --topics TOPICS.tsv
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import raon
from benchmarks import compounds
from raon.games.components import CONSONANT_DICE


def _rows(path: str) -> list[list[str]]:
    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line.strip() and not line.isascii()]


def answerable(topic: str) -> float:
    """Return the share of all consonant rolls for which a card has an accepted answer."""
    rolls = Counter("".join(sorted(set(roll))) for roll in product(*CONSONANT_DICE))
    return sum(n for roll, n in rolls.items() if raon.solve(roll, topic, 1)) / rolls.total()


def accepted(rows: list[list[str]], *, lenient: bool) -> float:
    """Return the share of `word, card|card` rows that are accepted on one of their cards."""
    hits = sum(
        any(raon.check(word, topic=card, lenient=lenient) for card in cards.split("|"))
        for word, cards, *_ in rows
    )
    return hits / len(rows)


def _pairs(lexicon: raon.Lexicon) -> list[tuple[str, str]]:
    return [(word, topic) for topic in lexicon.topics for word in lexicon.words(topic)]


def _figures(arguments: argparse.Namespace) -> Iterator[str]:
    lexicon = raon.Lexicon.default()
    for path in arguments.players:
        rows = _rows(path)
        strict, lenient = (accepted(rows, lenient=lenient) for lenient in (False, True))
        yield f"{path}: of {len(rows):,}, {strict:.2%} are accepted, and {lenient:.2%} when lenient"
    for path in arguments.nouns:
        rows = _rows(path)
        known = sum(row[0] in lexicon for row in rows)
        yield f"{path}: {known / len(rows):.2%} of {len(rows):,} are words"
    for path in arguments.topics:
        rows = _rows(path)
        hits = sum(not set(row[1].split("|")).isdisjoint(lexicon.topics_of(row[0])) for row in rows)
        yield f"{path}: {hits / len(rows):.2%} of {len(rows):,} carry a listed card"
    for name, share in compounds.nonsense_accepted(20_000, random.Random(arguments.seed)).items():
        yield f"Nonsense accepted when lenient, {name}: {share:.2%}"
    sizes = Counter(topic for _, topic in _pairs(lexicon))
    smallest, size = sizes.most_common()[-1]
    yield f"{len(lexicon):,} words, and {sizes.total():,} word-card pairs"
    yield f"The smallest card, {smallest}, has {size} words"
    share, hardest = min((answerable(topic), topic) for topic in lexicon.topics)
    yield f"The hardest card, {hardest}, has an answer for {share:.2%} of consonant rolls"


def main() -> None:
    """Print the figures, or a sample for a judge to read."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", default=[], help="files of word<TAB>card|card")
    parser.add_argument("--nouns", nargs="+", default=[], help="files of a noun a line")
    parser.add_argument("--topics", nargs="+", default=[], help="files of word<TAB>card|card")
    parser.add_argument("--pairs", type=int, help="only print this many random word-card pairs")
    parser.add_argument("--since", metavar="LEXICON", help="with --pairs: none that this file has")
    parser.add_argument("--compounds", type=int, help="only print this many random compounds")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the random draws")
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    if arguments.pairs:
        old = set(_pairs(raon.Lexicon.open(arguments.since))) if arguments.since else set()
        pairs = [pair for pair in _pairs(raon.Lexicon.default()) if pair not in old]
        lines = map("\t".join, chance.sample(pairs, arguments.pairs))
    elif arguments.compounds:
        lines = map("\t".join, compounds.draw(arguments.compounds, chance))
    else:
        lines = _figures(arguments)
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
