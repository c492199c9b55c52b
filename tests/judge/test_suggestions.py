import pytest

from raon import Lexicon, check
from raon.lexicon.entries import Entry
from tests.support import WORDS


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("김치찌게", "김치찌개"),
        ("설겆이", "설거지"),
        ("케익", "케이크"),
        ("초콜렛", "초콜릿"),
        ("오뚜기", "오뚝이"),
        ("기대값", "기댓값"),
        ("벼게", "베개"),
        ("호랑히", "호랑이"),
        ("코키리", "코끼리"),
        ("고양ㅇ", "고양이"),
        ("rhdiddl", "고양이"),
        ("RHDIDDL", "고양이"),
        ("ㄱㅗㅇㅑㅇㅇㅣ", "고양이"),
        ("아기상어", None),
        ("뷁뷁뷁뷁", None),
        ("hello", None),
        ("qudtls", None),
        ("\ud800가", None),
    ],
    ids=ascii,
)
def test_suggestions(typed, meant):
    v = check(typed, topic="나라")
    assert (v.ok, v.suggestion) == (False, meant)


@pytest.mark.parametrize(
    ("typed", "meant", "nearer_by_letters"),
    [
        ("기대값", "기댓값", "기대감"),
        ("벼게", "베개", "별게"),
        ("어름", "얼음", "거름"),
        ("쓸에기", "쓰레기", "쓸개기"),
        ("고양니", "고양이", "고양피"),
    ],
)
def test_the_mistakes_that_people_make_come_first_with_no_list(typed, meant, nearer_by_letters):
    lexicon = Lexicon.build([Entry(meant, (), 3), Entry(nearer_by_letters, (), 3)])
    assert check(typed, lexicon=lexicon).suggestion == meant


def test_nothing_is_better_than_an_unrated_word():
    for familiarity, offered in ((5, "아기상여"), (6, None)):
        lexicon = Lexicon.build([Entry("아기상여", None, familiarity)])
        assert check("아기상어", lexicon=lexicon).suggestion == offered
        assert check("dkrltkddu", lexicon=lexicon).suggestion == offered


def test_a_suggestion_prefers_the_topic():
    lexicon = Lexicon.build(WORDS)
    meant = [check("검", topic=t, lexicon=lexicon).suggestion for t in ("동물", "과일")]
    assert meant == ["곰", "감"]
