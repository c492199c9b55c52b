"""Random calls of `check`, the scoring functions and `in`, against the route in Python."""

import operator
import random

import raon
from raon import scoring
from raon.hangul.letters import CONSONANTS, LETTERS, SPLITS
from raon.judge.kernel import IN_PYTHON
from raon.lexicon import index_of
from raon.lexicon.entries import Entry, Name, Rule
from tests.fuzz.calls import JUNK, Call, compare, leaks_of

_PLAIN = raon.Lexicon.build({"고양이": "동물", "사과": "과일", "꽭": None, "긴수염고래": "동물"})
_LENIENCY = [
    Entry("바보", (), 3, vulgar=True, spellings=("빠보",)),
    Name("피카츄", ("동물",)),
    Rule("고양이 : [과일] 바보 꽭 : 동물 : 2"),
]
_BUILT = raon.Lexicon.build(_LENIENCY, _PLAIN)
_HOUSE = _BUILT.with_words([Entry("꽭" * 200, ("장소",), vulgar=True)], remove=["사과"])
_WORDS = [*_BUILT, *_HOUSE, "동물", "꽭" * 201, "고 양이", "고양이\0", "고양이😀", "\ud800", "cat"]
_PIECES = [
    *_BUILT,
    "빠보",
    "피카츄",
    "ㅋ",
    " ",
    "\u3000",
    "\u1100",
    "\u1161",
    "\u11a8",
    "\u1100\u1161" * 99,
]


class _Text(str):
    pass


def _check_many(word: object, *arguments: object, **keywords: object) -> object:
    return next(raon.check_many([word], *arguments, **keywords))


def _is_listed(lexicon: raon.Lexicon, word: object) -> bool:
    return index_of(lexicon).find_typed(word) is not None


def _call(chance: random.Random) -> Call:
    def often(value: object) -> object:
        if chance.random() < 0.95:
            return value
        return chance.choice([*JUNK, _Text(value), 255, 256])

    joined = "".join(chance.choices(_PIECES, k=chance.choice([1, 2, 2, 3, 9])))
    word, lexicon = (
        often(chance.choice([chance.choice(_WORDS), joined])),
        chance.choice([_BUILT, _HOUSE]),
    )
    faces = chance.choice([LETTERS + " ,\u1100", CONSONANTS])
    dice = often("".join(chance.choices(faces, k=chance.choice([1, 5, 9, 300]))))
    topic, number = often(chance.choice([None, *lexicon.topics])), often(chance.randrange(4))
    split = {"split": often(chance.choice(SPLITS))}
    flags = {name: often(chance.random() < 0.5) for name in ("lenient", "vulgar")}
    flags |= {"familiarity": often(chance.choice([None, 1, 2, 6])), "pos": often("noun")}
    after = {"after": often(chance.choice([None, None, "사고", "라", "꽭" * 200]))}
    options = split | flags | {"lexicon": lexicon if chance.random() < 0.95 else "x"}
    overrule = {"overrule": often(False)}
    function, arguments, keywords = chance.choice(
        [
            (raon.check, [word, dice, topic], options | after | {"minimum": number}),
            (raon.check, [word], options | {"topic": topic}),
            (_check_many, [word, dice, topic], options | after | {"minimum": number}),
            (scoring.most_jamo, [word, dice, topic, number], options | overrule),
            (scoring.most_words, [word, dice, topic], options | overrule),
            (scoring.most_dice, [word, dice, number], options | overrule),
            (scoring.take_cards, [word, dice], split),
            (operator.contains, [lexicon, word], {}),
        ]
    )
    twins = IN_PYTHON | {"_check_many": IN_PYTHON["check"], "contains": _is_listed}
    return function, twins[function.__name__], arguments, keywords


def run(chance: random.Random) -> None:
    """Run one case."""
    compare(_call(chance), chance)


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over many calls."""
    indexes = [index_of(_BUILT), index_of(_HOUSE)]
    held = [_BUILT, _HOUSE, *indexes, *(index.word_table for index in indexes)]
    held += [index.find(word) for index in indexes for word in index.words()]
    return leaks_of(_call, calls, [*held, raon.Verdict, *raon.Reason])
