"""Look-ups, verdicts and house words, against what a user would write."""

import pickle
import time
from collections.abc import Iterator
from functools import partial

import fasthangul
import hgtk

import raon
from benchmarks.measure import Figure, agree, nouns, race, race_on_words, speedup, time_and_peak

DICE, TOPIC = "ㄱㄴㅁㅅㅇ", "동물"
HOUSE = {"꼬부기": ["동물"], "할머니표국수": ["음식"], "우리놀이터": ["장소"]}
_ROOMS = f"""
import raon
shipped = raon.Lexicon.default()
def room(number):
    words = {{chr(0xAC00 + number) + word: topics for word, topics in {HOUSE}.items()}}
    ours = shipped.with_words(words, remove=["바보"])
    for topic in ("동물", "음식", "장소"):
        raon.check("고양이", {DICE!r}, topic, lexicon=ours)
    raon.solve({DICE!r}, "동물", lexicon=ours)
    return ours
rooms = [room(number) for number in range(%d)]
"""


def _look_ups() -> Iterator[Figure]:
    lexicon = raon.Lexicon.default()
    listed = frozenset(lexicon)
    contenders = {
        "set": lambda words: [word in listed for word in words],
        "in": lambda words: [word in lexicon for word in words],
    }
    agree("what is a word", *(contender(nouns()) for contender in contenders.values()))
    times = race_on_words(contenders)
    yield speedup("word in lexicon / frozenset", times["in"], times["set"], len(nouns()), 1.5)
    times = race({name: partial(call, nouns()) for name, call in contenders.items()}, 15)
    name = "the same, on strings that were hashed before"
    yield speedup(name, times["in"], times["set"], len(nouns()))


def _verdicts() -> Iterator[Figure]:
    """The script gets a ready-made set of faces and dict of topics."""
    lexicon, check, most_jamo = raon.Lexicon.default(), raon.check, raon.scoring.most_jamo
    faces, topics = set(DICE), {word: lexicon.topics_of(word) for word in lexicon}
    on_topic, ours = frozenset(lexicon.words(TOPIC)), lexicon.with_words(HOUSE)

    def script(split, words):
        return [
            len(faces.intersection(split(w))) >= 2 and TOPIC in topics.get(w, ()) for w in words
        ]

    def topic_first(words, split=fasthangul.decompose_jamo):
        return [w in on_topic and len(faces.intersection(split(w))) >= 2 for w in words]

    scripts = {
        "hgtk script": partial(script, hgtk.text.decompose),
        "the script": partial(script, fasthangul.decompose_jamo),
        "a set of the one topic, asked first": topic_first,
    }
    same_split = [check(word, DICE, TOPIC, split="none").ok for word in nouns()]
    agree("verdicts", same_split, *(each(nouns()) for each in scripts.values()))
    times = race_on_words(
        scripts
        | {
            "check": lambda words: [check(w, DICE, TOPIC).ok for w in words],
            "check by keywords": lambda words: [check(w, dice=DICE, topic=TOPIC).ok for w in words],
            "check, verdicts kept": lambda words: [check(w, DICE, TOPIC) for w in words],
            "check_many": lambda words: [v.ok for v in raon.check_many(words, DICE, TOPIC)],
            "most_jamo": lambda words: [most_jamo(w, DICE, TOPIC).ok for w in words],
            "house": lambda words: [check(w, DICE, TOPIC, lexicon=ours).ok for w in words],
        }
    )
    for name, peer, target in (
        ("check", "the script", 8),
        ("check by keywords", "the script", None),
        ("check, verdicts kept", "the script", None),
        ("check_many", "the script", None),
        ("most_jamo", "the script", 5),
        ("check", "hgtk script", 10),
        ("check", "a set of the one topic, asked first", None),
    ):
        yield speedup(f"{name} / {peer}", times[name], times[peer], len(nouns()), target)
    ratio = times["house"] / times["check"]
    yield Figure("time of check with house words / without", ratio, at_most=2)


def _pickling() -> Iterator[Figure]:
    refusals = list(raon.check_many([word + "뷁" for word in nouns()], DICE, TOPIC, minimum=0))
    rows = [(v.word, v.reason.value, v.matched, v.tokens) for v in refusals]
    times = race({"ours": partial(pickle.dumps, refusals), "rows": partial(pickle.dumps, rows)})
    ours, theirs = (times[name] / len(rows) * 1e9 for name in ("ours", "rows"))
    detail = f"{ours:,.0f} ns against {theirs:,.0f} ns"
    yield Figure("time to pickle a refusal / a tuple of four", ours / theirs, detail)


def _house_words() -> Iterator[Figure]:
    shipped = raon.Lexicon.default()
    start = time.perf_counter()
    built = raon.Lexicon.build(HOUSE, shipped)
    building = time.perf_counter() - start
    ours = shipped.with_words(HOUSE)
    agree("house words", ours.words(), built.words())
    laying = race({"ours": partial(shipped.with_words, HOUSE)}, 50)["ours"]
    yield speedup("with_words / a build", laying, building, 1, 500)
    yield Figure("pickled house lexicon", len(pickle.dumps(ours)) / 1e3, at_most=10, unit=" kB")
    added = time_and_peak(_ROOMS % 1001)[1] - time_and_peak(_ROOMS % 1)[1]
    yield Figure("memory added by 1,000 rooms in play", added, at_most=20, unit=" MB")


def figures() -> Iterator[Figure]:
    """Yield each part's figures."""
    for part in (_look_ups, _verdicts, _pickling, _house_words):
        yield from part()
