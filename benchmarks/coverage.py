"""How much the shipped lexicon knows, measured on lists that it was not made from.

python -m benchmarks.coverage --nouns NOUNS.txt --topics TOPICS.tsv
"""

import argparse
import random
from collections import Counter
from itertools import product
from pathlib import Path

import raon
from raon.games.components import CONSONANT_DICE


def _rows(path: str) -> list[list[str]]:
    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line.strip() and not line.isascii()]


def answerable(topic: str) -> float:
    """Return the share of all consonant rolls for which a card has an accepted answer."""
    rolls = Counter("".join(sorted(set(roll))) for roll in product(*CONSONANT_DICE))
    return sum(n for roll, n in rolls.items() if raon.solve(roll, topic, 1)) / rolls.total()


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nouns", nargs="+", default=[], help="files of a noun a line")
    parser.add_argument("--topics", nargs="+", default=[], help="files of word<TAB>card|card")
    parser.add_argument("--pairs", type=int, help="only print this many random word-card pairs")
    parser.add_argument("--seed", type=int, default=0, help="the seed for --pairs")
    arguments, lexicon = parser.parse_args(), raon.Lexicon.default()
    pairs = [(word, topic) for topic in lexicon.topics for word in lexicon.words(topic)]
    if arguments.pairs:
        for pair in random.Random(arguments.seed).sample(pairs, arguments.pairs):
            print(*pair, sep="\t")
        return

    for path in arguments.nouns:
        rows = _rows(path)
        known = sum(row[0] in lexicon for row in rows)
        print(f"{path}: {known / len(rows):.2%} of {len(rows):,} are words")
    for path in arguments.topics:
        rows = _rows(path)
        hits = sum(not set(row[1].split("|")).isdisjoint(lexicon.topics_of(row[0])) for row in rows)
        print(f"{path}: {hits / len(rows):.2%} of {len(rows):,} carry a listed card")
    sizes = Counter(topic for _, topic in pairs)
    smallest, size = sizes.most_common()[-1]
    print(f"{len(lexicon):,} words, {len(pairs):,} pairs; the smallest card is {smallest}: {size}")
    share, hardest = min((answerable(topic), topic) for topic in lexicon.topics)
    print(f"The hardest card, {hardest}, has an answer for {share:.2%} of consonant rolls")


if __name__ == "__main__":
    main()
