import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import raon
from raon import DiceError, LexiconError, RaonError, Reason, TopicError, Verdict, check
from raon.hangul.letters import LETTERS, SPLITS
from raon.judge.kernel import IN_PYTHON
from tests.support import WORDS, nfd

DICE = "ㄱㄴㅁㅅㅇ"


def test_an_accepted_word():
    v = check("고양이", dice=DICE, topic="동물")
    assert (v.ok, bool(v), v.word, v.reason) == (True, True, "고양이", None)
    assert (v.matched, v.count, v.tokens, v.topics[0], v.suggestion) == ("ㄱㅇ", 2, 2, "동물", None)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("강" * 201, "too_long"),
        ("a" * 201, "too_long"),
        ("a" + "\u0301\u0316" * 100_000, "too_long"),
        ("강" * 200, "not_a_word"),
        (nfd("강" * 200), "not_a_word"),
        ("", "not_hangul"),
        ("cat", "not_hangul"),
        ("고양ㅇ", "not_hangul"),
        ("고양이😀", "not_hangul"),
        ("\ud800", "not_hangul"),
        (None, "not_hangul"),
        ("소", "too_few_jamo"),
        ("뷁", "too_few_jamo"),
        ("고냥이", "not_a_word"),
        ("사과", "off_topic"),
        ("생각", "off_topic"),
        ("고구마", "topic_unknown"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals(small, word, reason):
    v = check(word, DICE, "동물", lexicon=small)
    assert (v.ok, bool(v), v.reason, v.tokens) == (False, False, reason, 0)
    assert v.reason is Reason(reason)
    assert f"{v.reason}" == json.loads(json.dumps(v.reason)) == reason


@pytest.mark.parametrize("word", [nfd("고양이"), " 고 양\t이\n", "\ufeff고\u200b양\u2060이\u3000"])
def test_a_word_is_cleaned_first(word):
    assert check(word, DICE, nfd(" 동물")) == check("고양이", DICE, "동물")


def test_dice_topic_minimum_and_split_are_optional(small):
    assert check("소", lexicon=small) == Verdict("소", topics=["동물"])
    assert check("소", DICE, minimum=1, lexicon=small).tokens == 1
    assert check("고구마", DICE, lexicon=small)
    assert check("닭", "ㄹㄱ", lexicon=small)
    assert not check("닭", "ㄹㄱ", split="none", lexicon=small)


@pytest.mark.parametrize(
    ("terms", "error", "message"),
    [
        ({"dice": "abc"}, DiceError, "'a'"),
        ({"dice": ""}, DiceError, "no letter"),
        ({"topic": "동믈"}, TopicError, "nearest are 동물"),
        ({"topic": "friut"}, TopicError, "nearest are 과일"),
        ({"topic": ["동물"]}, TopicError, "no topic"),
        ({"minimum": -1}, RaonError, "minimum"),
        ({"minimum": "2"}, RaonError, "minimum"),
        ({"split": "all"}, RaonError, "split"),
        ({"lexicon": "class.raon"}, LexiconError, "Lexicon.open"),
    ],
)
def test_a_callers_mistake_raises_whatever_the_word(terms, error, message):
    for word in ("고양이", "cat"):
        with pytest.raises(error, match=message):
            check(word, **terms)
    with pytest.raises(error, match=message):
        raon.check_many([], **terms)


def test_a_verdict_is_a_value():
    for v in (check("배", "ㅂㅏ"), check("김치찌게")):
        assert eval(repr(v)) == v == pickle.loads(pickle.dumps(v))
        assert len({v, eval(repr(v))}) == 1
        with pytest.raises(AttributeError):
            v.ok = True


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("김치찌게", "김치찌개"),
        ("설겆이", "설거지"),
        ("케익", "케이크"),
        ("초콜렛", "초콜릿"),
        ("오뚜기", "오뚝이"),
        ("호랑히", "호랑이"),
        ("코키리", "코끼리"),
        ("고양ㅇ", "고양이"),
        ("rhdiddl", "고양이"),
        ("RHDIDDL", "고양이"),
        ("ㄱㅗㅇㅑㅇㅇㅣ", "고양이"),
        ("뷁뷁뷁뷁", None),
        ("hello", None),
        ("qudtls", None),
        ("\ud800가", None),
    ],
    ids=ascii,
)
def test_suggestions(typed, meant):
    v = check(typed, topic="동물")
    assert (v.ok, v.suggestion) == (False, meant)


def test_a_suggestion_prefers_the_topic(small):
    assert [check("검", topic=t, lexicon=small).suggestion for t in ("동물", "과일")] == [
        "곰",
        "감",
    ]


@settings(max_examples=300)
@given(
    word=st.sampled_from(sorted(WORDS)) | st.text("고양이사슴 ㄱa", max_size=4),
    dice=st.none() | st.text(LETTERS, min_size=1, max_size=30),
    topic=st.sampled_from([None, "동물", "과일"]),
    minimum=st.integers(0, 3) | st.just(10**30),
    split=st.sampled_from(SPLITS),
)
def test_check_check_many_and_the_twin_agree(small, word, dice, topic, minimum, split):
    terms = {"minimum": minimum, "split": split, "lexicon": small}
    expected = IN_PYTHON["check"](word, dice, topic, **terms)
    assert check(word, dice, topic, **terms) == expected
    assert list(raon.check_many([word], dice, topic, **terms)) == [expected]


def test_a_cards_own_name_is_refused_everywhere_and_by_every_table():
    own = {"lexicon": raon.Lexicon.build({"과일": ["과일"], "사과": ["과일"], "귤": ["귤"]})}
    verdicts = [
        check("과일", "ㄱㅇ", "과일", **own),
        *raon.check_many(["과일"], "ㄱㅇ", "과일", **own),
        raon.scoring.most_words("과일", "ㄱㅇ", "과일", **own),
        raon.scoring.most_jamo("과일", "ㄱㅇ", "과일", overrule=True, **own),
    ]
    assert {(v.reason, v.overrulable) for v in verdicts} == {("off_topic", False)}
    assert [v.word for v in raon.solve("ㄱㅇ", "과일", 1, minimum=1, **own)] == ["사과"]
    assert check("사과", topic="귤", **own).overrulable
    assert not check("사과", "ㅋㅌ", "귤", **own).overrulable
