"""Extra topics, phrases that name topics, and what is suggested for an unknown card."""

import pickle

import pytest

import raon
from raon import Lexicon, TopicError, check
from raon.lexicon import index_of
from raon.lexicon.entries import Entry, Topic

BUILT = Lexicon.build(
    [
        Topic("동물", "animals", aliases=("짐승",), is_kind=True),
        Topic("바다"),
        Topic("음식", aliases=("먹는것",), is_kind=True),
        Topic("과일", within=("음식",), is_kind=True),
        Topic("나무", is_kind=True),
        Topic("여름"),
        Topic("공룡", "dinosaurs", ("동물",), is_extra=True),
        Topic("육식 공룡", within=("공룡",), is_extra=True),
        Topic("교실", is_extra=True),
        Topic("빨간 것", is_extra=True),
        Entry("고래", ("동물", "바다"), 1),
        Entry("호랑이", ("동물",), 1),
        Entry("파도", ("바다", "여름"), 1),
        Entry("사과", ("과일",), 1, extra_topics=("빨간 것",)),
        Entry("수박", ("과일", "여름"), 1),
        Entry("책상", (), 1, extra_topics=("교실",)),
        Entry("랩터", ("동물",), 2, extra_topics=("육식 공룡",)),
        Entry("익룡", None, 6, extra_topics=("공룡",)),
        Entry("몬당", None, 6),
    ]
)


@pytest.fixture(params=["file", "house"])
def lexicon(request):
    """The house repeats every word, so that its own tables answer."""
    return BUILT if request.param == "file" else BUILT.with_words(list(BUILT))


def reasons(lexicon, topic):
    found = {word: check(word, topic=topic, lexicon=lexicon).reason for word in BUILT}
    column = raon.check_column(list(found), topic=topic, lexicon=lexicon)
    assert [verdict.reason for verdict in column] == list(found.values())
    fitting = [word for word in found if found[word] is None]
    assert sorted(raon.find(topic=topic, limit=None, lexicon=lexicon)) == lexicon.words(topic)
    assert fitting == [word for word in lexicon.words(topic) if word in BUILT]
    return " ".join(fitting), " ".join(w for w in found if found[w] == "topic_unknown")


@pytest.mark.parametrize(
    ("topic", "fitting", "unknown"),
    [
        ("공룡", "랩터 익룡", "고래 몬당 호랑이"),
        ("dinosaurs", "랩터 익룡", "고래 몬당 호랑이"),
        ("육식공룡", "랩터", "고래 몬당 익룡 호랑이"),
        ("교실에 있는 것", "책상", "고래 랩터 몬당 사과 수박 익룡 파도 호랑이"),
        ("바다에 사는 동물", "고래", "몬당 익룡"),
        ("빨간 과일", "사과", "몬당 수박 익룡"),
    ],
)
def test_who_fits_and_who_is_only_unknown(lexicon, topic, fitting, unknown):
    assert reasons(lexicon, topic) == (fitting, unknown)


def test_extra_topics_are_not_dealt(lexicon):
    assert lexicon.topics == ("동물", "바다", "음식", "과일", "나무", "여름")
    assert lexicon.extra_topics == ("공룡", "육식 공룡", "교실", "빨간 것")
    assert lexicon.topics_of("익룡") == check("익룡", topic="공룡", lexicon=lexicon).topics == ()


@pytest.mark.parametrize(
    ("phrase", "topic"),
    [
        ("교실에서 볼 수 있는 것", "교실"),
        ("바다 속에 있는 것들", "바다"),
        ("공룡 이름", "공룡"),
        ("짐승의 종류", "동물"),
        ("여름 하면 떠오르는 것", "여름"),
        ("바다와 관련된 낱말", "바다"),
        ("바다에 사는 동물 이름", "바다 + 동물"),
        ("여름에 먹는 과일", "여름 + 과일"),
        ("여름에 먹는 것", "여름 + 음식"),
        ("바다 + 동물", "바다 + 동물"),
        ("여름에 타는 것", None),
        ("바다에 없는 것", None),
        ("바다에 살지 않는 동물", None),
        ("나무에 사는 동물", None),
        ("동물 음식", None),
        ("바다 + 하늘", None),
        ("이름", None),
    ],
)
def test_phrases(phrase, topic):
    topics = index_of(BUILT).topics
    assert topics.find(phrase) == topic
    assert topic is None or topics[topic].name == topic


@pytest.mark.parametrize("extend", [Lexicon.with_words, lambda base, w: Lexicon.build(w, base)])
def test_a_users_topic_replaces_the_extra_topic_of_its_name(extend):
    mine = pickle.loads(pickle.dumps(extend(BUILT, {"몽실냥": "공룡", "파도": "빨간것"})))
    assert mine.topics == (*BUILT.topics, "공룡", "빨간것")
    assert mine.extra_topics == ("육식 공룡", "교실")
    assert (mine.words("공룡"), mine.words("빨간 것")) == (["몽실냥"], ["파도"])
    assert check("랩터", topic="공룡", lexicon=mine).reason == "topic_unknown"
    assert check("사과", topic="육식 공룡", lexicon=mine).reason == "off_topic"
    assert mine == Lexicon.build({"몽실냥": "공룡", "파도": "빨간것"}, BUILT)


@pytest.mark.parametrize("card", ["공룡", "짐승", "바다에 사는 동물", "빨간 과일", "새 카드"])
def test_a_house_word_joins_a_card_without_replacing_it(card):
    known = index_of(BUILT).topics.find(card)
    words = {"몽실냥": index_of(BUILT).topics.names_for_adding(card)}
    for mine in (BUILT.with_words(words), Lexicon.build(words, BUILT)):
        assert mine.words(card) == sorted(["몽실냥", *(BUILT.words(card) if known else [])])
        assert mine.extra_topics == BUILT.extra_topics


@pytest.mark.parametrize(
    ("card", "nearest"),
    [
        ("고래", "동물, 바다$"),
        ("수박과 파도", "바다, "),
        ("동뮬", "동물, "),
        ("책상 위", "교실$"),
        ("사과", "과일, 빨간 것, 음식$"),
    ],
)
def test_an_unknown_card_is_answered_with_the_nearest_by_meaning(lexicon, card, nearest):
    with pytest.raises(TopicError, match=f"the nearest are {nearest}"):
        lexicon.words(card)
