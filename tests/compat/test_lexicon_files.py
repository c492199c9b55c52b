"""A small lexicon file of each format version. They are never made again."""

import pickle
from pathlib import Path

import pytest

import raon
from raon import Lexicon, check
from raon.lexicon import index_of
from raon.lexicon.entries import Entry, Name, Rule, Topic

HERE = Path(__file__).parent


def test_version_1_is_migrated_as_it_opens(tmp_path):
    old = Lexicon.open(HERE / "v1" / "lexicon.raon")
    old.save(tmp_path / "new.raon")
    new = Lexicon.open(tmp_path / "new.raon")
    assert (index_of(old).version, index_of(new).version) == (1, 3)
    assert old == new == Lexicon.build(index_of(old).items())
    for lexicon in (old, new):
        verdicts = raon.check_many([*lexicon, "고냥이"], topic="동물", lexicon=lexicon)
        assert {v.word: (v.reason, v.familiarity, v.vulgar) for v in verdicts} == {
            "고구마": ("topic_unknown", 6, False),
            "고양이": (None, 1, False),
            "바보": ("off_topic", 1, True),
            "사과": ("off_topic", 1, False),
            "생각": ("off_topic", 3, False),
            "참새": (None, 2, False),
            "고냥이": ("not_a_word", None, False),
        }


def test_version_2_opens_whole():
    lexicon = Lexicon.open(HERE / "v2" / "lexicon.raon")
    assert list(index_of(lexicon).items()) == [
        Topic("동물", "animals", aliases=("짐승",)),
        Topic("새", "birds", ("동물",)),
        Topic("음식"),
        Topic("장소", batch=1),
        Entry("고구마", None, 6),
        Entry("고양이", ("동물",), 1, misspellings=("고냥이",), meaning="cat", unread=(1,)),
        Entry("긴수염고래", ("동물",), 4, unread=(1,)),
        Entry("놀이터", ("장소",), 2, own=True),
        Entry("돈가스", ("음식",), 1, spellings=("돈까스",), unread=(1,)),
        Entry("바보", (), 1, vulgar=True, unread=(1,)),
        Entry("참새", ("동물", "새"), 2, unread=(1,)),
        Entry("튀김", ("음식",), 1, unread=(1,)),
        Name("새우깡", ("음식",), 1),
        Rule("@재료 : 고구마 [새]"),
        Rule("튀김 : @재료 : 음식"),
    ]
    assert check("고구마튀김", topic="음식", lenient=True, lexicon=lexicon).basis == "compound"
    assert [v.word for v in raon.solve("ㄱㅇ", "짐승", lexicon=lexicon)] == ["고양이", "긴수염고래"]


def test_version_2_is_saved_as_what_a_build_gives():
    lexicon = Lexicon.open(HERE / "v2" / "lexicon.raon")
    assert lexicon == Lexicon.build(index_of(lexicon).items())


VERSION_3 = [
    Topic("동물", "animals", aliases=("짐승",), is_kind=True),
    Topic("미술"),
    Topic("장소", batch=1),
    Topic("공룡", "dinosaurs", ("동물",), ("다이노",), is_extra=True),
    Entry("고양이", ("동물",), 1, meaning="야옹 하고 우는 동물", gloss="cat", unread=(1,)),
    Entry("놀이터", ("장소",), 2, own=True),
    Entry("농담", ("미술",), 1, unread=(1,), rare_topics=("미술",)),
    Entry("뚱보", (), 2, unread=(1,), unoffered=True),
    Entry("만주불나방", ("동물",), 6, unread=(0, 1)),
    Entry("익룡", ("동물",), 2, unread=(1,), extra_topics=("공룡",)),
    Entry("하다", None, 6),
    Entry("그리다", ("미술",), 1, unread=(1,), pos="verb", gloss="draw"),
    Entry("하다", (), 1, unread=(1,), pos="verb"),
    Entry("곱다", None, 6, pos="adjective"),
    Entry("졸라", None, 6, vulgar=True, pos="adverb"),
    Name("둘리", ("동물",), 1, unoffered=True, extra_topics=("공룡",)),
    Rule("고양이 : [동물] : 동물"),
]


def test_version_3_opens_whole():
    lexicon = Lexicon.open(HERE / "v3" / "lexicon.raon")
    assert list(index_of(lexicon).items()) == VERSION_3
    assert check("익룡", topic="다이노", lexicon=lexicon)
    assert raon.find(topic="미술", pos="any", lexicon=lexicon) == ["그리다", "농담"]


def pickled(release):
    return pickle.loads((HERE / "pickles" / release / "lexicons.pickle").read_bytes())


@pytest.mark.parametrize("release", ["fa31467", "7baaeba"])
def test_pickled_lexicons_load(release):
    lexicons = pickled(release)
    assert lexicons["default"] is Lexicon.default()
    assert lexicons["built"] == Lexicon.build({"사과": ["과일"], "참새": ["새"], "고구마": None})


def test_pickled_house_words_load():
    lexicons = pickled("7baaeba")
    assert list(lexicons["house"]) == ["고구마", "몽실냥", "참새"]
    for lexicon in (lexicons["house"], lexicons["house over default"]):
        assert "사과" not in lexicon
        assert lexicon.topics[-1] == "공룡"
        assert raon.find(topic="공룡", lexicon=lexicon) == ["몽실냥"]
        assert check("몽실냥", topic="공룡", lexicon=lexicon)
