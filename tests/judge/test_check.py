import enum
import json
import pickle

import pytest

import raon
from raon import DiceError, LexiconError, RaonError, Reason, TopicError, Verdict, check
from raon.hangul.letters import LETTERS
from tests.support import nfd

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
        ({"topic": 7}, TopicError, "no topic"),
        ({"minimum": -1}, RaonError, "minimum"),
        ({"minimum": "2"}, RaonError, "minimum"),
        ({"after": "cat"}, RaonError, "after"),
        ({"after": ""}, RaonError, "after"),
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


@pytest.mark.parametrize(
    "name", ["스포츠", "sport", "Sport", " 운 동", "운동\u3164", nfd("스포츠")]
)
def test_a_topic_answers_to_its_other_names(name):
    assert check("축구", topic=name)
    assert check("사과", topic=name).reason == "off_topic"
    assert raon.Lexicon.default().words(name, "축구") == raon.Lexicon.default().words(
        "운동", "축구"
    )


def test_the_aliases_that_people_type():
    assert check("버스", topic="탈 것")
    assert check("미역", topic="the sea")
    assert check("미역", topic="sea")
    assert check("스포츠", topic="스포츠").overrulable is False


def test_members_of_a_str_enum_work_as_their_values(small):
    class Text(str, enum.Enum):
        WORD, ROLL, TOPIC, SPLIT, BEFORE = "고양이", DICE, "동물", "keys", "망고"

    v = check(Text.WORD, Text.ROLL, Text.TOPIC, split=Text.SPLIT, after=Text.BEFORE, lexicon=small)
    assert v == check("고양이", DICE, "동물", lexicon=small)
    assert type(v.word) is str
    assert Text.WORD in small
    assert small.topics_of(Text.WORD) == ("동물",)
    assert small.words(Text.TOPIC, Text.WORD) == ["고양이"]
    assert check("사과", topic=Text.TOPIC).explain() == "사과 does not fit the topic 동물."
    built = raon.Lexicon.build({Text.WORD: [Text.TOPIC]})
    assert built == raon.Lexicon.build({"고양이": ["동물"]})


def test_familiarity_and_vulgarity():
    assert (check("고양이").familiarity, check("고양이").vulgar) == (1, False)
    assert (check("뷁뷁").familiarity, check("뷁뷁").vulgar) == (None, False)
    assert (check("씨발").ok, check("씨발").vulgar) == (True, True)


@pytest.mark.parametrize("word", ["씨발", "겁탈질", "몰카"])
def test_vulgar_words_can_be_refused_and_are_never_offered(word):
    verdicts = [
        check(word, vulgar=False),
        *raon.check_many([word], vulgar=False, lenient=True),
        raon.scoring.most_dice(word, LETTERS, vulgar=False, overrule=True),
    ]
    assert {(v.reason, v.overrulable) for v in verdicts} == {("vulgar", False)}
    assert word not in [v.word for v in raon.solve(raon.decompose(word), limit=None, minimum=4)]


@pytest.mark.parametrize(
    ("after", "word", "links"),
    [
        ("기차", "차표", True),
        ("기차", "사과", False),
        ("기력", "역사", True),
        ("신라", "나무", True),
        ("신라", "라면", True),
        ("소녀", "여자", True),
        ("어머니", "이불", True),
        ("도로", "노래", True),
        ("요리", "이름", True),
        ("바나나", "라면", False),  # 두음 법칙 runs one way only.
        ("바나나", "아기", False),
        ("오이", "리본", False),
        (nfd("기차 "), "차표", True),
    ],
)
def test_word_chains(after, word, links):
    v = check(word, after=after)
    assert (v.reason, v.overrulable) == (None if links else "no_link", False)
    assert list(raon.check_many([word], after=after)) == [v]


def test_a_broken_chain_says_which_syllables_would_have_linked():
    v = check("사과", after="기력")
    assert v.explain() == "사과 cannot follow 기력: the next word starts with 력 or 역."
    assert v.explain("ko") == "사과는 기력 다음에 올 수 없어요. 력이나 역으로 시작해야 해요."
    assert check("사과", after="기차").explain("ko").endswith(" 차로 시작해야 해요.")
    assert check("차표", after="기차").explain() == ""


def test_pickling_a_refusal_works_nothing_out(monkeypatch):
    monkeypatch.setattr("raon.judge.suggest._add_near", lambda *_: pytest.fail("it was worked out"))
    data = pickle.dumps(check("호랑히", DICE, "동물", minimum=1))
    monkeypatch.undo()
    assert len(data) < 200
    assert pickle.loads(data).suggestion == "호랑이"


@pytest.mark.parametrize("house", [False, True])
def test_a_pickled_verdict_keeps_everything(house):
    lexicon = raon.Lexicon.default().with_words(["꼬부기"]) if house else None
    for word, options in [
        ("돈까스", {}),
        ("돈까스", {"lenient": True}),
        ("음식", {}),
        ("소", {"dice": "ㅅ", "minimum": 3}),
        ("사과", {"after": "기력"}),
        ("cat", {}),
    ]:
        v = check(word, topic="음식", lexicon=lexicon, **options)
        back = pickle.loads(pickle.dumps(v))
        assert (type(back), back.to_dict(), back.explain()) == (Verdict, v.to_dict(), v.explain())


def test_a_verdict_is_a_value():
    for v in (check("배", "ㅂㅏ"), check("김치찌게")):
        assert eval(repr(v)) == v == pickle.loads(pickle.dumps(v))
        assert len({v, eval(repr(v))}) == 1
        with pytest.raises(AttributeError):
            v.ok = True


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
