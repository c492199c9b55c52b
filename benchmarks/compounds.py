"""Random compounds: ones that the patterns accept, and nonsense that they should not."""

import random
from functools import cache

import raon
from raon.lexicon import index_of
from raon.lexicon.patterns import Kind


@cache
def _familiar(topic: str | None = None) -> list[str]:
    """Return the words that any adult knows: those that a player could think of."""
    return sorted(v.word for v in raon.solve("ㄱ", topic, None, minimum=0, familiarity=3))


def nonsense_accepted(count: int, chance: random.Random) -> dict[str, float]:
    """Return the share of each kind of nonsense that lenient judging takes for a word."""
    by_head = index_of(None).patterns.by_head
    heads, nouns, foods = sorted(by_head), _familiar(), _familiar("음식")
    ingredients = [word for topic in ("채소", "과일", "해산물") for word in _familiar(topic)]
    dishes = [head for head in heads if any("음식" in each.topics for each in by_head[head])]
    recipes = {
        "a random noun before a head": [nouns, heads],
        "two random words": [nouns, nouns],
        "four foods before a dish": [foods] * 4 + [dishes],
        "four ingredients before a dish": [ingredients] * 4 + [dishes],
    }
    shares = {}
    for name, pools in recipes.items():
        words = ["".join(map(chance.choice, pools)) for _ in range(count)]
        shares[name] = sum(v.ok for v in raon.check_many(words, lenient=True)) / count
    return shares


@cache
def _members(kind: Kind) -> list[str]:
    index = index_of(None)
    return [word for word in sorted(_candidates(kind)) if kind.holds(word, index.find(word))]


def _candidates(kind: Kind) -> set[str]:
    return kind.words.union(*map(_familiar, kind.topics), *map(_members, kind.kinds))


def draw(count: int, chance: random.Random) -> list[tuple[str, str, str]]:
    """Return (word, parts, card) for compounds that only a pattern accepts.

    Each is a random head, a random pattern of it, and as many random modifiers as it allows or
    fewer.
    """
    by_head = index_of(None).patterns.by_head
    heads, drawn = sorted(by_head), {}
    while len(drawn) < count:
        pattern = chance.choice(by_head[head := chance.choice(heads)])
        size = chance.randint(1, pattern.most_modifiers)
        word = "".join(chance.choices(_members(pattern.modifiers), k=size)) + head
        card = chance.choice(pattern.topics) if pattern.topics else None
        verdict = raon.check(word, topic=card, lenient=True)
        if verdict.ok and verdict.basis == "compound":
            drawn[word] = (word, " + ".join(verdict.parts), card or "")
    return list(drawn.values())
