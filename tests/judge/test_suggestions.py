import pytest

from raon import Lexicon, check
from raon.judge.suggest import familiar_neighbours, suggestions
from raon.lexicon import index_of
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
        ("감탄시ㅏ", "감탄사"),
        ("코기ㅣ리", "코끼리"),
        ("아이스클미", "아이스크림"),
        ("텔렙전", "텔레비전"),
        ("ㅏㅇ이스크린", "아이스크림"),
        ("동님문", "독립문"),
        ("해도지", "해돋이"),
        ("고양이가", "고양이"),
        ("학교에서는", "학교"),
        ("수박입니다", "수박"),
        ("ㅋㅋㅋ", None),
        ("고양이" * 9, None),
        ("가" * 10_000, None),
        ("뷁뷁뷁뷁", None),
        ("hello", None),
        ("qudtls", None),
        ("\ud800가", None),
    ],
    ids=lambda text: ascii(text)[:50],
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


def index_with(*entries):
    return index_of(Lexicon.build(entries))


def test_guesses_are_ranked_by_round_and_then_by_cost():
    index = index_with(
        Entry("사과", (), 2),  # One key wrong.
        Entry("사회", (), 4),  # One key wrong, and rarer.
        Entry("사교", (), 1),  # Two slips.
        Entry("사궤", (), 2),  # The same sound.
        Entry("나귀", (), 5, misspellings=("사괴",)),
        Entry("코끼리", (), 1),
    )
    best_first = ("나귀", "사궤", "사과", "사회", "사교")
    for limit in range(7):
        assert suggestions("사괴", index, (), limit) == best_first[:limit]


@pytest.mark.parametrize("mark", ["vulgar", "unoffered"])
def test_a_marked_word_is_never_suggested(mark):
    index = index_with(Entry("사과", (), 1, **{mark: True}), Entry("사회", (), 5))
    for typed in ("사괴", "사과를", "tkrhk", "ㅅㅏㄱㅗㅏ"):
        assert "사과" not in suggestions(typed, index, ())
    assert suggestions("사괴", index, ()) == ("사회",)
    assert familiar_neighbours("사괴", index, ()) == ()


def test_house_words_are_suggested_and_struck_words_are_not():
    base = Lexicon.build([Entry("사과", (), 1), Entry("사회", (), 3), Entry("사귀", None, 6)])
    ours = base.with_words([Entry("사귀", (), 2), Entry("사괭", (), 5)], remove=["사과"])
    assert set(suggestions("사괴", index_of(ours), ())) == {"사회", "사귀", "사괭"}
    assert suggestions("사괴", index_of(base), ()) == ("사과", "사회")


def test_other_parts_of_speech_are_suggested_only_if_they_count():
    index = index_with(Entry("슬프다", (), 1, pos="adjective"))
    for typed in ("슬푸다", "tmfvmek"):
        assert suggestions(typed, index, ()) == ()
        assert suggestions(typed, index, (), pos=("noun", "adjective")) == ("슬프다",)


@pytest.mark.parametrize(("rare", "familiar"), [("당므", "다음"), ("로인", "노인")])
def test_a_rare_word_has_familiar_neighbours(rare, familiar):
    assert familiar_neighbours(rare, index_of(None), (), 1) == (familiar,)


def test_a_familiar_neighbour_is_one_slip_away_and_not_the_word_itself():
    index = index_with(*(Entry(w, (), n) for w, n in {"사과": 3, "사회": 4, "사교": 1}.items()))
    assert familiar_neighbours("사괴", index, ()) == ("사과",)
    assert familiar_neighbours("사괴", index, (), rarest=2) == ()
    assert familiar_neighbours("사과", index, ()) == ()


def test_every_listed_slip_is_corrected_unless_its_word_is_never_offered():
    index = index_of(None)
    assert len(index.misspellings) > 1000
    for slip, meant in index.misspellings.items():
        listing = index.find(meant)
        is_offered = not (listing.vulgar or listing.unoffered)
        assert check(slip).suggestion == (meant if is_offered else None), slip


@pytest.mark.parametrize(
    ("typed", "guesses"),
    [("피카츄", ()), ("돈까스", ("돈가스",)), ("쭈꾸미덮밥", ("주꾸미덮밥",)), ("먹다", ())],
)
def test_a_word_in_some_other_sense_is_not_taken_for_a_slip(typed, guesses):
    assert check(typed).suggestions == guesses
