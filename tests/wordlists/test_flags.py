"""Weak evidence is refused, and the flags settle it."""

import pytest

from raon import LexiconError
from tests.wordlists.makers import ods, xls, xlsx
from tests.wordlists.test_any_shape import flags_named_in

UNCLEAR = {
    "slips and their corrections": "찌게 → 찌개\n벼게 → 베개\n육계장 → 육개장\n",
    "two columns of words": "부추,정구지\n가위,가시개\n",
    "headings that are no known topics": "받침,겹말,준말\n닭,역전앞,맘\n흙,처갓집,담\n",
    "people who repeat": "노을,김하준\n이슬,김하준\n서리,김하준\n안개,박서윤\n구름,박서윤\n",
    "a foreign column that repeats": "노을,src\n이슬,src\n서리,src\n안개,web\n구름,web\n",
    "descriptions": "크고 둥근 과일\n빨간 채소\n노을\n",
    "words or compounds": "연필 구름 시계\n바지 우유 기차\n",
    "topics or short meanings": "꼬부기,물 포켓몬\n병원,우리 동네\n",
    "topics, some described": (
        "꼬부기,동물\n귤,과일\n병원,우리 동네\n솜사탕,좋아하는 것\n지팡이,마법 학교\n"
    ),
    "a group of words that name topics": '{"우리 동네": ["학교", "병원", "가게"]}',
    "words with clues": '{"사과": ["빨강", "백설공주"], "포도": ["보라", "터널"]}',
    "words with their topics as keywords": '[{"name": "귤", "keywords": ["과일", "음식"]}]',
    "a heading that is a phrase": "옛 이름,순화어\n벤또,도시락\n와리바시,젓가락\n",
    "a row a week": "1주차,나무,바다,하늘\n2주차,구름,노을,이슬\n",
    "two headings for words": "단어,어휘,주제\n사과,배,과일\n",
}


@pytest.mark.parametrize("name", UNCLEAR)
def test_every_flag_that_a_refusal_names_reads_the_file(read, name):
    with pytest.raises(LexiconError, match=r"list\.csv:\d: ambiguous") as refusal:
        read(UNCLEAR[name])
    offered = list(flags_named_in(refusal.value))
    readings = [read(UNCLEAR[name], **flags) for flags in offered]
    assert all(readings)
    assert len({repr(reading) for reading in readings}) > 1
    assert list(flags_named_in(refusal.value.korean)) == offered


def test_what_each_flag_means(read):
    content = "받침,겹말\n닭,처갓집\n"
    assert read(content, layout="columns") == {"닭": {"받침"}, "처갓집": {"겹말"}}
    assert read(content, layout="rows") == {"받침": {"겹말"}, "닭": {"처갓집"}}
    assert len(read(content, layout="words")) == 4
    assert read(content, word_column=2, topic="1주차") == {"겹말": {"1주차"}, "처갓집": {"1주차"}}
    assert read(content, word_column="받침", topic_column="겹말") == {"닭": {"처갓집"}}
    assert read(content, meaning_column=1) == {"겹말": set(), "처갓집": set()}
    assert read.meaning("처갓집") == "닭"


@pytest.mark.parametrize("header", ["어휘,분류", "이름,묶음", "korean,group", "용어,구분"])
def test_a_column_number_leaves_the_header_a_header(read, header):
    assert read(f"{header}\n닭,받침\n", word_column=1, topic_column=2) == {"닭": {"받침"}}


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_numbers_are_those_that_a_spreadsheet_shows(read, save):
    book = save([[], [], ["", "", "닭", "흙", "받침"], ["", "", "x", "y", "z"]])
    assert read(book, word_column=4, topic_column=5) == {"흙": {"받침"}}
    assert read.summary.examples["not_hangul"][0][0].endswith("[Sheet1]:4")


def test_a_row_that_may_head_a_second_table_is_not_guessed_at(read):
    content = "과일,동물\n사과,사자\n배,곰\n\n연필,기차\n공책,버스\n"
    with pytest.raises(LexiconError, match=r":5: ambiguous.*--layout columns"):
        read(content)
    assert read(content, layout="columns")["연필"] == {"과일"}


@pytest.mark.parametrize(
    ("content", "best"),
    [
        (UNCLEAR["topics, some described"], {"word_column": "1", "topic_column": "2"}),
        ("쀼뀨,뿌꾸,삐뽀,뽀삐\n꾸뿌,뀨쀼,뽀꾸,삐꾸\n꾸삐,쀼삐,뀨뽀\n", {"layout": "words"}),
    ],
)
def test_the_likeliest_reading_is_offered_first(read, content, best):
    with pytest.raises(LexiconError) as refusal:
        read(content)
    assert next(flags_named_in(refusal.value)).items() >= best.items()


@pytest.mark.slow
@pytest.mark.parametrize("name", UNCLEAR)
def test_a_reading_that_is_picked_is_the_one_that_its_flags_give(read, name):
    asked = []
    with pytest.raises(LexiconError, match="ambiguous"):
        read(UNCLEAR[name], ask=lambda place, readings: asked.extend(readings))
    for at, reading in enumerate(asked):
        picked = read(UNCLEAR[name], ask=lambda place, readings, at=at: at)
        assert picked == read(UNCLEAR[name], **next(flags_named_in(reading)))
        assert reading.partition("(")[2].split()[0].strip(",)") in picked


def test_a_picked_reading_holds_for_its_own_sheet_and_past_the_sample(read):
    pairs = [
        ["부추", "정구지"],
        *([f"가{chr(0xAC00 + n)}돌", f"나{chr(0xAC00 + n)}돌"] for n in range(600)),
    ]
    book = xlsx({"Sheet1": pairs, "Sheet2": [["단어", "주제"], ["사과", "과일"]]})

    def second(place, readings):
        return [reading.startswith("--word-column 2 (") for reading in readings].index(True)

    assert read(book, ask=second) == {pair[1]: set() for pair in pairs} | {"사과": {"과일"}}
