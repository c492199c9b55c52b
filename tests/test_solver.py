import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raon import DiceError, Lexicon, RaonError, TopicError, check, check_many, solve
from raon.hangul.letters import LETTERS, SPLITS
from raon.lexicon import _native
from raon.lexicon.entries import Entry, Topic

WORD = st.text(st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3), min_size=1, max_size=5)
FACTS = st.tuples(st.sampled_from([None, (), ("가",)]), st.integers(1, 6), st.booleans())


@pytest.mark.slow
@settings(max_examples=150)
@given(
    words=st.dictionaries(WORD, FACTS, max_size=70),
    dice=st.text(LETTERS, min_size=1, max_size=60),
    topic=st.sampled_from([None, "가"]),
    limit=st.none() | st.integers(0, 12),
    minimum=st.integers(0, 4),
    split=st.sampled_from(SPLITS),
    familiarity=st.none() | st.integers(1, 6),
    vulgar=st.booleans(),
)
def test_solve_equals_a_scan(words, dice, topic, limit, minimum, split, familiarity, vulgar):
    lexicon = Lexicon.build([Topic("가"), *(Entry(word, *facts) for word, facts in words.items())])
    terms = {"minimum": minimum, "split": split, "lexicon": lexicon}
    offered = [
        word
        for word, (_, known, rude) in words.items()
        if known <= (familiarity or 6) and (vulgar or not rude)
    ]
    accepted = filter(None, (check(word, dice, topic, **terms) for word in offered))
    best = sorted(accepted, key=lambda v: (-v.count, words[v.word][1], len(v.word), v.word))
    assert (
        solve(dice, topic, limit, familiarity=familiarity, vulgar=vulgar, **terms) == best[:limit]
    )


@given(st.integers(), st.integers(0, 51), st.integers(0, 30), st.sampled_from([0, 1, 10, 10**6]))
def test_the_kernels_agree_across_blocks(seed, dice, minimum, limit):
    c = pytest.importorskip("raon.lexicon._speedups")
    chance = random.Random(seed)
    size = chance.choice([0, 1, 7, 8, 1023, 1024, 1025, 2100])
    terms = (
        [chance.randbytes(size + 3) for _ in range(dice)],
        chance.randbytes(size),
        minimum,
        limit,
    )
    assert c.best_ranks(*terms) == _native.best_ranks(*terms)


@pytest.mark.parametrize("topic", [None, "동물"])
def test_the_shipped_lexicon_is_solved_exactly(topic):
    dice = "ㅊㅋㅍㅌㅎㅑㅠㅛㅕ"
    expected = {v.word for v in check_many(Lexicon.default().words(topic), dice, minimum=3) if v}
    found = solve(dice, topic, None, minimum=3, vulgar=True)
    assert sorted(v.word for v in found) == sorted(expected)
    assert [v.count for v in found] == sorted((v.count for v in found), reverse=True)


@pytest.mark.slow
def test_familiar_words_come_first_and_vulgar_ones_never():
    words = [v.word for v in solve("ㄱㅁㅂㅅ", limit=None, minimum=0)]
    counts = {word: rank for rank, word in enumerate(words)}
    assert counts["수박"] < counts["복실자방"]
    assert "병신" not in counts
    assert check("병신")


def test_mistakes():
    for error, arguments in (
        (DiceError, (None,)),
        (TopicError, ("ㄱ", "없는 주제")),
        (RaonError, ("ㄱ", None, -1)),
    ):
        with pytest.raises(error):
            solve(*arguments)
