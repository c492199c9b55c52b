"""Verdicts on what is not a clean listed noun, each against the fastest script for the same job."""

import random
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator

import fasthangul

import raon
from benchmarks.measure import Figure, agree, nouns, race, speedup
from raon.judge.chain import linking_syllables
from raon.lexicon import index_of

DICE, TOPIC = "ㄱㄴㅁㅅㅇ", "동물"
Contender = Callable[[list[str]], list[bool]]


def _figure(name: str, words: list[str], ours: Contender, script: Contender, at_least: float):
    """Each turn gets new strings, in which no hash is cached, as if they had just been typed."""
    agree(name, ours(words), script(words))
    best, text = {"ours": float("inf"), "script": float("inf")}, "\n".join(words)
    for _ in range(9):
        for who, contender in (("ours", ours), ("script", script)):
            fresh = text.split("\n")
            best[who] = min(best[who], race({who: lambda c=contender, w=fresh: c(w)}, 1)[who])
    return speedup(name, best["ours"], best["script"], len(words), at_least)


def _lenient_script(topics: dict[str, tuple[str, ...]]) -> Callable[[str], bool]:
    """Return a test of the topic under leniency, with every table made beforehand."""
    index = index_of(None)
    spellings, slips = dict(index.spellings), set(index.misspellings)
    names = {word for word, name in index.names.items() if TOPIC in name.topics}
    labelled = {word for word in topics if index.find(word).read_against}
    rated = raon.find(familiarity=5, limit=None, vulgar=True)
    modifiers = defaultdict(set)  # Only the heads that make a word of the topic.
    for head, patterns in index.patterns.by_head.items():
        for pattern in patterns:
            if TOPIC in index.topics.with_outer(pattern.topics):
                kind = pattern.modifiers
                modifiers[head] |= {w for w in rated if kind.holds(w, index.find(w))}

    def fits(word: str) -> bool:
        if TOPIC in topics.get(word, ()) or word in names:
            return True
        if word in labelled or word in slips:
            return False
        if word not in topics and word in spellings:
            return TOPIC in topics[spellings[word]]
        for at in range(1, len(word)):
            start, end = word[:at], word[at:]
            start, end = spellings.get(start, start), spellings.get(end, end)
            if word not in topics and TOPIC in topics.get(start + end, ()):
                return True
            if end in modifiers and start in modifiers[end] and not end.startswith(start):
                return True
        return False

    return fits


def _non_words(topics: dict[str, tuple[str, ...]]) -> dict[str, list[str]]:
    chance, syllables = random.Random(1), "".join(nouns())
    changed = []
    for word in nouns():
        at = chance.randrange(len(word))
        changed.append(word[:at] + chance.choice(syllables) + word[at + 1 :])
    joined = [word + chance.choice(nouns()) for word in nouns()]
    kinds = {"a noun with one syllable changed": changed, "two nouns joined": joined}
    return {kind: [word for word in words if word not in topics] for kind, words in kinds.items()}


def figures() -> Iterator[Figure]:
    """The scripts count letters with fasthangul, which splits as `split="none"` does."""
    lexicon, check, split = raon.Lexicon.default(), raon.check, fasthangul.decompose_jamo
    faces, topics = set(DICE), {word: lexicon.topics_of(word) for word in lexicon}
    fits, normalize = _lenient_script(topics), unicodedata.normalize

    def lenient(words):
        return [check(w, DICE, TOPIC, split="none", lenient=True).ok for w in words]

    def lenient_script(words):
        return [len(faces.intersection(split(w))) >= 2 and fits(w) for w in words]

    yield _figure("lenient: listed words", nouns(), lenient, lenient_script, 3)
    for kind, words in _non_words(topics).items():
        yield _figure(f"lenient: {kind}", words, lenient, lenient_script, 2)

    def strict(words):
        return [check(w, DICE, TOPIC, split="none").ok for w in words]

    def spaced_script(words):
        return [
            len(faces.intersection(split(c := w.replace(" ", "")))) >= 2
            and TOPIC in topics.get(c, ())
            for w in words
        ]

    def nfd_script(words):
        return [
            len(faces.intersection(split(c := normalize("NFC", w)))) >= 2
            and TOPIC in topics.get(c, ())
            for w in words
        ]

    yield _figure("a space inside", [f"{w[0]} {w[1:]}" for w in nouns()], strict, spaced_script, 3)
    yield _figure("in NFD", [normalize("NFD", w) for w in nouns()], strict, nfd_script, 3)

    listed, links = frozenset(topics), {w[-1]: linking_syllables(w) for w in nouns()}
    by_last = {last: word for word in nouns() for last in links[word[-1]]}
    chance = random.Random(2)
    linked = [word for word in nouns() if word[0] in by_last]
    before = [by_last[w[0]] if chance.random() < 0.9 else chance.choice(nouns()) for w in linked]
    yield _figure(
        "after=, where nine in ten link",
        linked,
        lambda words: [check(w, after=a).ok for w, a in zip(words, before, strict=True)],
        lambda words: [
            w[0] in links[a[-1]] and w in listed for w, a in zip(words, before, strict=True)
        ],
        1,
    )
