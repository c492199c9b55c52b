"""Judging a whole column, against a script and against Arrow's own look-up."""

import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import fasthangul
import pyarrow
import pyarrow.compute

import raon
from benchmarks.measure import Figure, agree, nouns, race, speedup
from raon.hangul.letters import INITIALS

DICE, TOPIC = "ㄱㄴㅁㅅㅇ", "동물"
ROWS = 1_000_000


def _judge(words: object, **options: object) -> raon.ColumnVerdicts:
    return raon.check_column(words, DICE, TOPIC, **options)


def _on_a_list() -> Iterator[Figure]:
    words, lexicon, faces = nouns(), raon.Lexicon.default(), set(DICE)
    topics = {word: found for word in lexicon if (found := lexicon.topics_of(word))}

    def script() -> list[bool]:
        split = fasthangul.decompose_jamo
        return [
            len(faces.intersection(split(word))) >= 2 and TOPIC in topics.get(word, ())
            for word in words
        ]

    agree("a list", script(), _judge(words, split="none").ok.tolist())
    times = race({"script": script, "ours": partial(_judge, words)}, 15)
    yield speedup("check_column on a list / script", times["ours"], times["script"], len(words), 30)


def _on_arrow(column: pyarrow.Array) -> Iterator[Figure]:
    """`is_in` only says whether a row is in a set. It is given all words, or the topic's alone."""
    lexicon, is_in = raon.Lexicon.default(), partial(pyarrow.compute.is_in, column)
    listed, on_topic = pyarrow.array(lexicon.words()), pyarrow.array(lexicon.words(TOPIC))
    agree("Arrow rows", is_in(listed).to_pylist(), raon.check_column(column).ok.tolist())
    layouts = {
        "string": column,
        "string_view": column.cast(pyarrow.string_view()),
        "dictionary": column.dictionary_encode(),
    }
    agree("layouts", *(_judge(layout).tokens for layout in layouts.values()))
    contenders = {name: partial(_judge, layout) for name, layout in layouts.items()}
    contenders["no dice"] = partial(raon.check_column, column)
    times = race(contenders | {"all": partial(is_in, listed), "topic": partial(is_in, on_topic)})
    for name, ours, theirs, target in (
        ("check_column on Arrow / is_in", "string", "all", 3),
        ("the same with no dice, so that every row is looked up", "no dice", "all", None),
        ("the same on string_view", "string_view", "all", None),
        ("the same on a dictionary", "dictionary", "all", None),
        ("check_column on Arrow / is_in of the topic's words", "string", "topic", None),
    ):
        yield speedup(name, times[ours], times[theirs], ROWS, target)


def _on_two_threads(column: pyarrow.Array) -> Iterator[Figure]:
    """Twenty passes, since a system may take longer than one to move a thread to an idle core."""
    columns = [column] * 20
    with ThreadPoolExecutor(2) as pool:
        contenders = {
            "one": lambda: list(map(_judge, columns)),
            "two": lambda: list(pool.map(_judge, columns)),
        }
        times = race(contenders)
    name = "check_column on two threads / one"
    yield speedup(name, times["two"], times["one"], ROWS * len(columns), 1.6)


def _on_rows(column: pyarrow.Array) -> Iterator[Figure]:
    """Each row has a roll of its own. Half the words are on their row's card."""
    chance, lexicon, words = random.Random(1), raon.Lexicon.default(), column.to_pylist()
    topics_of = {word: found for word in lexicon if (found := lexicon.topics_of(word))}
    rolls = ["".join(chance.sample(INITIALS, 5)) for _ in words]
    cards = [
        chance.choice((chance.random() < 0.5 and topics_of.get(word)) or lexicon.topics)
        for word in words
    ]
    lists = words, rolls, cards
    arrays = [column, pyarrow.array(rolls), pyarrow.array(cards)]

    def script(words: list[str], rolls: list[str], cards: list[str]) -> list[bool]:
        split = fasthangul.decompose_jamo
        return [
            card in topics_of.get(word, ())
            and word != card
            and len(set(roll).intersection(split(word))) >= 2
            for word, roll, card in zip(words, rolls, cards, strict=True)
        ]

    agree("rows", script(*lists), raon.check_rows(*arrays, split="none").ok.tolist())
    times = race(
        {
            "script": lambda: script(*(a.to_numpy(zero_copy_only=False) for a in arrays)),
            "script on lists": partial(script, *lists),
            "ours": partial(raon.check_rows, *arrays),
            "ours on lists": partial(raon.check_rows, *lists),
            "a tenth": partial(raon.check_rows, *(array[: ROWS // 10] for array in arrays)),
        },
        5,
    )
    yield speedup("check_rows on Arrow / script", times["ours"], times["script"], ROWS, 20)
    on_lists = times["ours on lists"], times["script on lists"]
    yield speedup("check_rows on lists / script", *on_lists, ROWS)
    growth = times["ours"] / times["a tenth"]
    yield Figure("check_rows on ten times the rows", growth, at_most=13)


def figures() -> Iterator[Figure]:
    """The Arrow column is a million rows, drawn at random from the nouns."""
    yield from _on_a_list()
    column = pyarrow.array(random.Random(0).choices(nouns(), k=ROWS))
    yield from _on_arrow(column)
    yield from _on_rows(column)
    yield from _on_two_threads(column)
