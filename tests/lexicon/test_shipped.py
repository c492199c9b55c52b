import random

import pytest

from benchmarks.compounds import nonsense_accepted
from benchmarks.coverage import answerable
from lexicon import recipe
from raon import Lexicon, LexiconError, check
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


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "words").mkdir()
    files = {
        "topics.tsv": "동물\tanimals\tkind\t\tAny\n새\tbirds\tkind\t동물\tBirds\n",
        "words/a.txt": "# A comment.\n참새 1 새\n경우 2\n",
        "misspellings.txt": "참세 참새\n",
        "vulgar.txt": "경우\n",
        "spellings.txt": "참쌔 참새\n",
        "struck.txt": "숡\n",
        "names.txt": "트위티 2 새\n",
        "aliases.txt": "새 조류\n",
        "kinds.txt": "@작은새 : [새]\n",
        "patterns.txt": "몬당 : @작은새 : 동물\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_the_recipe(folder):
    lexicon = recipe.compile_lexicon(folder, {"noun": {"참세", "참쌔", "숡", "몬당"}})
    assert list(lexicon) == ["경우", "몬당", "참새"]
    reasons = [check(word, topic="동물", lexicon=lexicon).reason for word in lexicon]
    assert reasons == ["off_topic", "topic_unknown", None]
    lenient = [
        check(w, lenient=True, lexicon=lexicon).basis for w in ("참쌔", "트위티", "참새몬당")
    ]
    assert lenient == ["spelling", "name", "compound"]
    assert lexicon.words("조류") == ["참새"]


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("words/a.txt", "참새 1", r"a\.txt:4: 참새 is a duplicate of .*a\.txt:2"),
        ("words/a.txt", "bird 1", r"a\.txt:4: 'bird' is not Hangul"),
        ("words/a.txt", "까치 1 조류", r"a\.txt:4: unknown topic 조류"),
        ("words/a.txt", "까치 새", r"a\.txt:4: familiarity"),
        ("words/a.txt", "까치 1 새 동물", r"a\.txt:4: 동물 is repeated or implied"),
        ("words/a.txt", "까치", r"a\.txt:4: wrong number of fields"),
        ("misspellings.txt", "경우 참새", r"misspellings\.txt:2: 경우 is a duplicate"),
        ("misspellings.txt", "까취 까치", r"misspellings\.txt:2: 까치 is not in the lexicon"),
        ("spellings.txt", "참세 참새", r"spellings\.txt:2: 참세 is a duplicate"),
        ("struck.txt", "참새", r"struck\.txt:2: 참새 is a duplicate"),
        ("names.txt", "뽀로로 1 만화", r"names\.txt:2: unknown topic 만화"),
        ("aliases.txt", "동물 새", r"aliases\.txt:2: 새 is a duplicate"),
        ("kinds.txt", "@작은새 : @작은새", r"kinds\.txt:2: kinds nested without end"),
        ("kinds.txt", "@큰새 : 타조", r"kinds\.txt:2: 타조 is not in the lexicon"),
        ("patterns.txt", "참새 : @큰새 : 새", r"patterns\.txt:2: unknown kind '@큰새'"),
        ("patterns.txt", "참새 : 경우 : 꽃", r"patterns\.txt:2: unknown topic '꽃'"),
        ("patterns.txt", "참새 : 경우 : 새 : 3", r"patterns\.txt:2: wrong or empty fields"),
        ("vulgar.txt", "경우", r"vulgar\.txt:2: 경우 is a duplicate"),
        ("topics.tsv", "꽃\tflowers\tkind\t식물\tFlowers", r"topics\.tsv:3: unknown topic 식물"),
    ],
)
def test_the_recipe_names_the_file_and_line_of_a_mistake(folder, name, line, message):
    with open(folder / name, "a", encoding="utf-8") as file:
        file.write(line + "\n")
    with pytest.raises(LexiconError, match=message):
        recipe.compile_lexicon(folder, {"noun": {"몬당"}})
