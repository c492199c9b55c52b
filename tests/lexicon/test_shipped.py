import random

import pytest

from benchmarks.compounds import nonsense_accepted
from benchmarks.coverage import answerable
from raon import Lexicon, check
from raon.lexicon import index_of

LEXICON = Lexicon.default()


def test_sizes():
    assert len(LEXICON) >= 230_000
    assert len(LEXICON.topics) == 80
    assert len(index_of(LEXICON).misspellings) >= 300
    assert min(len(LEXICON.words(topic)) for topic in ("동물", "식물", "음식", "직업")) > 1000


@pytest.mark.parametrize("topic", LEXICON.topics)
def test_every_card_is_playable(topic):
    assert len(LEXICON.words(topic)) >= 100
    assert topic not in LEXICON.topics_of(topic)


@pytest.mark.parametrize("topic", ["장난감", "가구", "나라", "가을"])
def test_small_cards_have_an_answer_for_nearly_every_roll(topic):
    assert answerable(topic) >= 0.99


@pytest.mark.parametrize(
    "line",
    [
        "프랑스 나라",
        "미역 해산물 음식 바다",
        "배 과일 탈것 몸",
        "눈 몸 날씨",
        "참새 새 동물",
        "서울 도시",
        "한라산 지형",
        "세종대왕 위인 역사",
        "스페인어 언어",
        "스마트폰 컴퓨터",
        "마라탕 음식",
    ],
)
def test_words_that_players_say(line):
    word, *topics = line.split()
    assert set(topics) <= set(LEXICON.topics_of(word))


@pytest.mark.parametrize(
    ("word", "topic"), [("기지국", "음식"), ("고래", "물고기"), ("경우", "동물")]
)
def test_words_that_do_not_fit(word, topic):
    assert check(word, topic=topic).reason == "off_topic"


def test_a_fair_table_and_the_words_that_it_says():
    pairs = [
        ("냉장고", "집"),
        ("물고기", "바다"),
        ("주스", "음식"),
        ("모자", "옷"),
        ("주민등록증", None),
    ]
    assert [word for word, topic in pairs if not check(word, topic=topic)] == []
    assert "숡" not in LEXICON


def test_leniency_lets_little_nonsense_in():
    assert max(nonsense_accepted(1000, random.Random(0)).values()) <= 0.02


def test_real_jeok_nouns_only():
    assert all(word in LEXICON for word in ("과학적", "획기적", "적극적"))
    assert not any(word in LEXICON for word in ("고양이적", "사과적"))
