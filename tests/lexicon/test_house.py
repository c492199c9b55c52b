"""Words laid over a lexicon, by `with_words` or by a build."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import raon
from raon import Lexicon, LexiconError, check
from raon.lexicon import index_of
from raon.lexicon.entries import MAX_MEANING, Entry, Name, Topic
from tests.support import WORDS

BASE = Lexicon.build([Topic("새", within=("동물",)), Entry("참새", ("새",), 1, meaning="sparrow")])
BASE = Lexicon.build(WORDS, BASE)
WORD = st.sampled_from("참새 사과 고구마 생각 꼬부기 긴수염고래 긴수염고래상어 동물".split())
TOPICS = st.lists(st.sampled_from(["새", "과일", "장소", "만화"]), max_size=2).map(tuple)
ENTRY = st.builds(
    lambda *facts, meaning: Entry(*facts, meaning=meaning),
    WORD,
    st.none() | TOPICS,
    st.none() | st.integers(1, 6),
    st.booleans(),
    meaning=st.sampled_from(["", "뜻", "bird"]),
)


@pytest.mark.slow
@settings(max_examples=100)
@given(st.lists(st.tuples(st.lists(ENTRY, max_size=4), st.lists(WORD, max_size=2)), max_size=3))
def test_with_words_answers_as_a_build_does(changes):
    house = built = BASE
    for words, remove in changes:
        house, built = (
            house.with_words(words, remove=remove),
            Lexicon.build(words, built, remove=remove),
        )
    assert house == built == pickle.loads(pickle.dumps(house))
    assert (len(house), house.topics, hash(house)) == (len(built), built.topics, hash(built))
    assert index_of(house).topic_sizes() == index_of(built).topic_sizes()
    assert index_of(house).labelled_count() == index_of(built).labelled_count()
    words = [*BASE, "꼬부기", "긴수염고래상어"]
    assert [word in house for word in words] == [word in built for word in words]
    for topic in (None, *built.topics):
        answers = [
            (
                lexicon.words(topic),
                lexicon.words(topic, "긴"),
                [v.to_dict() for v in raon.check_many(words, None, topic, lexicon=lexicon)],
                raon.solve("ㄱㅅㅇㅁ", topic, 3, minimum=1, lexicon=lexicon),
                raon.solve("ㄱㅅㅇㅁ", topic, None, familiarity=1, vulgar=True, lexicon=lexicon),
            )
            for lexicon in (house, built)
        ]
        assert answers[0] == answers[1]


def test_house_words_on_the_shipped_lexicon():
    shipped = Lexicon.default()
    ours = shipped.with_words({"꼬부기": ["동물"], "발야구왕": ["스포츠"]}, remove=["바보"])
    assert check("꼬부기", topic="동물", lexicon=ours)
    assert (ours.topics, ours.topics_of("발야구왕")) == (shipped.topics, ("운동",))
    assert check("바보", lexicon=ours).reason == "not_a_word"
    assert ("꼬부기" in shipped, "바보" in shipped) == (False, True)
    assert check("꼬부키", lexicon=ours).suggestion == "꼬부기"
    assert check("돈까스", lenient=True, lexicon=ours)
    data = pickle.dumps(ours)
    assert len(data) < 10_000
    assert "꼬부기" in pickle.loads(data)


def test_a_house_lexicon_saves_and_exports(tmp_path):
    ours = BASE.with_words({"꼬부기": ["만화"]}, remove=["곰"])
    ours.save(tmp_path / "ours.raon")
    ours.export(tmp_path / "ours.csv")
    assert Lexicon.open(tmp_path / "ours.raon") == ours
    assert Lexicon.build(raon.WordList(tmp_path / "ours.csv")).words() == ours.words()


def test_what_cannot_be_laid_over_is_built():
    assert check("피카츄", lenient=True, lexicon=BASE.with_words([Name("피카츄")])).basis == "name"
    with pytest.raises(LexiconError, match="cannot be a word"):
        BASE.with_words(["cat"])


@pytest.mark.parametrize(
    "how", [Lexicon.with_words, lambda base, words: Lexicon.build(words, base)]
)
def test_a_new_topic_is_unknown_for_words_never_read_against_it(how):
    base = Lexicon.build({"병원": ["건물"], "학교": ["건물"], "사과": ["과일"], "몬당": None})
    ours = how(base, {"학교": ["장소"], "놀이터": ["장소"], "몬당": ["장소"], "숙제": ["1주차"]})
    again = how(ours, {"병원": ["과일"], "사과": ["간식"]})
    for lexicon, word, topic, reason in [
        (ours, "병원", "장소", "topic_unknown"),
        (ours, "병원", "과일", "off_topic"),
        (ours, "학교", "장소", None),
        (ours, "학교", "1주차", "off_topic"),
        (ours, "놀이터", "과일", "off_topic"),
        (ours, "몬당", "과일", "topic_unknown"),
        (again, "병원", "장소", "topic_unknown"),
        (again, "사과", "장소", "topic_unknown"),
        (again, "놀이터", "간식", "topic_unknown"),
    ]:
        assert check(word, topic=topic, lexicon=lexicon).reason == reason, (word, topic)


def test_meanings_are_kept_and_joined():
    rows = [
        ("배", "pear"),
        ("배", "ship; pear"),
        ("배", "pear"),
        ("사과", " an\n apple "),
        ("감", ""),
    ]
    rows += [("귤", "x" * 2 * MAX_MEANING)]
    lexicon = Lexicon.build([Entry(word, meaning=meaning) for word, meaning in rows])
    meanings = [
        v.meaning for v in raon.check_many(["배", "사과", "감", "귤", "밤"], lexicon=lexicon)
    ]
    assert meanings == ["pear; ship", "an apple", None, "x" * MAX_MEANING, None]
    assert raon.solve("ㅅㄱ", lexicon=lexicon)[0].meaning == "an apple"


def test_commands_show_a_meaning_as_text(cli):
    Lexicon.build([Entry("사과", meaning="apple\x1b[2J")]).save("class.raon")
    for command in (["check", "사과"], ["check", "사과", "-d", "ㅅㄱ"], ["solve", "ㅅㄱ"]):
        shown = cli(*command, "--lexicon", "class.raon").out
        assert "apple" in shown
        assert "\x1b" not in shown


def test_solve_on_the_command_line_keeps_to_rated_words(cli):
    Lexicon.build([Entry("사과", None, 5), Entry("숙과", None, 6)]).save("x.raon")
    for flags, count in (([], 1), (["--all"], 2), (["--familiarity", "6"], 2)):
        assert len(cli("solve", "ㅅㄱ", "--lexicon", "x.raon", "--json", *flags).rows) == count
    assert len(raon.solve("ㅅㄱ", lexicon=Lexicon.open("x.raon"))) == 2
