"""A guess that may be wrong, or that costs words, is announced with the flag that changes it."""

import pytest

from raon import check
from tests.wordlists.test_published import LISTS

BLOCKS = "학교\n선생님\n칠판\n\n바다\n파도\n모래\n"
# Each has the list, a part of its warning, the flags that are named, and a word's topics with them.
WARNED = {
    "a close rival": (
        "용어,정답\n광합성,엽록체\n증발,수증기\n",
        "is a guess. For another reading, give --word-column 2 (엽록체, 수증기)",
        {"word_column": 2},
        {"엽록체": set()},
    ),
    "no column of words": (
        "주제,뜻,품사\n과일,apple,명사\n부엌,bake,동사\n",
        "no column of words was found, so the one headed '품사' was read",
        {"word_column": 1},
        {"과일": set()},
    ),
    "levels": (
        "우산,초급\n지갑,초급\n열쇠,중급\n",
        "column 2 has labels (초급, 중급) and was left out. If they are topics, give "
        "--topic-column 2",
        {"topic_column": 2},
        {"열쇠": {"중급"}},
    ),
    "lessons under a heading": (
        "단원,낱말\n1단원,우산\n1단원,지갑\n2단원,열쇠\n",
        "--topic-column 1",
        {"topic_column": 1},
        {"열쇠": {"2단원"}},
    ),
    "labels under an unknown heading": (
        "낱말,상자\n우산,파랑\n지갑,파랑\n열쇠,노랑\n",
        "--topic-column 2",
        {"topic_column": 2},
        {"열쇠": {"노랑"}},
    ),
    "section headings": (
        "[1과]\n우산\n[2과]\n열쇠\n",
        ":1: the heading '1과' was left out. If such headings are topics, give --layout sections",
        {"layout": "sections"},
        {"열쇠": {"2과"}},
    ),
    "a first heading that looks like a title": (
        "우리 반:\n칠판\n\n친구:\n짝꿍\n",
        "the heading '우리 반' was left out",
        {"layout": "sections"},
        {"칠판": {"우리 반"}},
    ),
    "first lines taken for topics": (
        BLOCKS,
        "such as 학교, was taken for its topic. If those are words, give --layout words",
        {"layout": "words"},
        {"학교": set(), "파도": set()},
    ),
    "first lines taken for words": (
        "새콤이\n사과\n포도\n\n무섬이\n사자\n여우\n",
        "such as 새콤이, was taken for a word. If those are topics, give --layout sections",
        {"layout": "sections"},
        {"사자": {"무섬이"}},
    ),
    "sentences": (
        "우산,a\n손을 씻다,b\n짐을 싸다,c\n문을 열다,d\n열쇠,e\n지갑,f\n수첩,g\n",
        "3 Korean words or phrases were not taken, and 4 were. The first is on line 2: "
        "'손을 씻다'. To read it otherwise, see --word-column 1",
        {"word_column": 1},
        {"손을씻다": set()},
    ),
    "words in lines that are not understood": (
        "우산\n지갑\n열쇠\n수첩+연필+가위\n",
        "3 Korean words or phrases were not taken, and 3 were. The first is on line 4",
        {"layout": "words", "delimiter": "+"},
        {"가위": set()},
    ),
    "an answer glued to its hint": (
        "눈사람 당근\n수박\n된장 찌개\n기차 칙칙\n우산\n기린\n",
        "joined into one word (1: '눈사람 당근', 4: '기차 칙칙'). Give --word-column 1 if",
        {"delimiter": " ", "word_column": 1},
        {"눈사람": set()},
    ),
}


@pytest.mark.parametrize("name", WARNED)
def test_the_warning_names_flags_that_change_the_result_and_end_it(read, name):
    content, part, flags, expected = WARNED[name]
    assert not expected.items() <= read(content).items()
    (warning,) = read.summary.warnings
    assert part in warning
    assert [word for word in warning.split() if word.startswith("--")][-1] in warning.korean
    assert expected.items() <= read(content, **flags).items()
    assert read.summary.warnings == []


def test_a_familiarity_is_read_as_a_number_or_announced(read):
    read("단어,친숙도\n우산,1.0\n지갑,４\n열쇠,n/a\n수첩,9\n연필,\n")
    rated = [check(word, lexicon=read.lexicon).familiarity for word in ("우산", "지갑", "열쇠")]
    assert rated == [1, 4, 2]
    assert ["'n/a' was ignored" in warning for warning in read.summary.warnings] == [True]


def test_rows_of_words_above_a_header_are_not_lost_in_silence(read):
    assert list(read("몽실냥,동물\n가오뿡,동물\n꾸덕빵,음식\n낱말,주제\n고몽이,동물\n")) == [
        "고몽이"
    ]
    assert "3 Korean words or phrases were not taken" in read.summary.warnings[0]


@pytest.mark.parametrize(
    "content",
    [
        "단어,등급\n우산,초급\n지갑,초급\n열쇠,중급\n",
        "낱말,주제,단원\n우산,물건,1과\n지갑,물건,1과\n사과,과일,2과\n",
        "우산\n된장 찌개\n오이\n뽀로롱꽃\n",
        "우산\n" * 40 + "수첩+연필+가위\n",
        LISTS["by initial"][0],
    ],
)
def test_what_a_list_explains_or_loses_little_by_gets_no_warning(read, content):
    assert read(content)
    assert read.summary.warnings == []
