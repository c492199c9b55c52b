"""A small lexicon file of each format version. They are never made again."""

from pathlib import Path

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
