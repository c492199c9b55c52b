"""How much the shipped lexicon knows, and how much nonsense it lets in.

python -m benchmarks.coverage --players PLAYERS.tsv --nouns NOUNS.txt --topics TOPICS.tsv
python -m benchmarks.coverage --deck DECK.tsv --other-parts PARTS.tsv
python -m benchmarks.coverage --meanings 300 --seed 5
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

import raon
from benchmarks import compounds
from raon.games.components import CONSONANT_DICE
from raon.lexicon import index_of
from raon.lexicon.pos import NOUN, PARTS_OF_SPEECH, read_pos

# The cards whose words are things that one can touch, so that 하다 after them is nonsense.
CONCRETE_CARDS = "동물 식물 과일 채소 가구 가전제품 옷 도구 학용품 탈것 악기 건물".split()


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


def is_other_part(word: str, parts: Iterable[str] = PARTS_OF_SPEECH[1:]) -> bool:
    """Say whether a word is listed as one of these parts of speech: by default, any but noun."""
    return any(index_of(None).find_as(word, part) for part in parts)


def concrete_nouns_with_hada() -> tuple[float, int]:
    """Return the share of familiar concrete nouns that make a word with 하다, and their number."""
    nouns = {w for card in CONCRETE_CARDS for w in raon.find(topic=card, familiarity=3, limit=None)}
    return sum(is_other_part(noun + "하다") for noun in nouns) / len(nouns), len(nouns)


def _pairs(lexicon: raon.Lexicon, *, extra: bool = False) -> list[tuple[str, str]]:
    topics = lexicon.extra_topics if extra else lexicon.topics
    return [(word, topic) for topic in topics for word in lexicon.words(topic)]


def _extra_labels() -> list[tuple[str, str]]:
    """Return each noun and each name with each extra topic that it is a member of."""
    lexicon = raon.Lexicon.default()
    names = [(n.word, topic) for n in index_of(None).names.values() for topic in n.extra_topics]
    return sorted({*_pairs(lexicon, extra=True), *names})


def _meanings() -> list[tuple[str, str, str]]:
    return [(e.word, e.meaning, e.gloss) for e in index_of(None).entries() if e.meaning]


def _cards_from_heads() -> list[tuple[str, str]]:
    """Return the compounds that have cards though nobody read them, with those cards."""
    entries = index_of(None).entries()
    return [(e.word, " ".join(e.topics)) for e in entries if e.topics and e.unread]


def _figures(arguments: argparse.Namespace) -> Iterator[str]:
    lexicon = raon.Lexicon.default()
    for path in [*arguments.players, *arguments.deck]:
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
    for path in arguments.other_parts:
        rows = _rows(path)
        known = sum(is_other_part(word) for word, *_ in rows)
        exact = sum(is_other_part(word, read_pos(part.split("|"))) for word, part, *_ in rows)
        yield (
            f"{path}: of {len(rows):,}, {known / len(rows):.2%} are verbs, adjectives or adverbs, "
            f"and {exact / len(rows):.2%} as the part of speech given"
        )
    share, count = concrete_nouns_with_hada()
    yield f"{share:.2%} of {count:,} concrete nouns make a word with 하다"
    for name, share in compounds.nonsense_accepted(20_000, random.Random(arguments.seed)).items():
        yield f"Nonsense accepted when lenient, {name}: {share:.2%}"
    sizes = Counter(topic for _, topic in _pairs(lexicon))
    smallest, size = sizes.most_common()[-1]
    yield f"{len(lexicon):,} words, and {sizes.total():,} word-card pairs"
    index = index_of(lexicon)
    yield ", ".join(f"{index.count(part):,} {part}s" for part in PARTS_OF_SPEECH if part != NOUN)
    familiar = raon.find(familiarity=3, vulgar=True, limit=None)
    yield f"Any adult knows {len(familiar):,} of the nouns"
    yield f"{len(_meanings()):,} words have a meaning"
    yield f"{len(lexicon.extra_topics)} extra topics have {len(_extra_labels()):,} labels"
    yield f"The smallest card, {smallest}, has {size} words"
    share, hardest = min((answerable(topic), topic) for topic in lexicon.topics)
    yield f"The hardest card, {hardest}, has an answer for {share:.2%} of consonant rolls"


def main() -> None:
    """Print the figures, or a sample for a judge to read."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", default=[], help="files of word<TAB>card|card")
    parser.add_argument("--deck", nargs="+", default=[], help="the same, over the whole deck")
    parser.add_argument("--other-parts", nargs="+", default=[], help="files of word<TAB>part")
    parser.add_argument("--nouns", nargs="+", default=[], help="files of a noun a line")
    parser.add_argument("--topics", nargs="+", default=[], help="files of word<TAB>card|card")
    parser.add_argument("--pairs", type=int, help="only print this many random word-card pairs")
    parser.add_argument("--since", metavar="LEXICON", help="with --pairs: none that this file has")
    parser.add_argument("--compounds", type=int, help="only print this many random compounds")
    parser.add_argument("--meanings", type=int, help="only print this many random meanings")
    parser.add_argument("--extra", type=int, help="only print this many random extra-topic labels")
    parser.add_argument("--heads", type=int, help="only print this many words with a head's cards")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the random draws")
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    if arguments.pairs:
        old = set(_pairs(raon.Lexicon.open(arguments.since))) if arguments.since else set()
        pairs = [pair for pair in _pairs(raon.Lexicon.default()) if pair not in old]
        lines = map("\t".join, chance.sample(pairs, arguments.pairs))
    elif arguments.compounds:
        lines = map("\t".join, compounds.draw(arguments.compounds, chance))
    elif arguments.meanings:
        lines = map("\t".join, chance.sample(_meanings(), arguments.meanings))
    elif arguments.extra:
        lines = map("\t".join, chance.sample(_extra_labels(), arguments.extra))
    elif arguments.heads:
        lines = map("\t".join, chance.sample(_cards_from_heads(), arguments.heads))
    else:
        lines = _figures(arguments)
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
