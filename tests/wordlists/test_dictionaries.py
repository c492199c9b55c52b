"""The national dictionaries' downloads, made to match their descriptions."""

import json

import pytest

from raon import LexiconError
from tests.wordlists.makers import delimited, krdict, xls, xlsx

SPREADSHEET = [
    ["어휘", "구성 단위", "품사", "뜻풀이", "범주", "전문 분야"],
    ["오늘(01)", "단어", "[Ⅰ]「명사」\n[Ⅱ]「부사」\n", "지금 지나가는 날.", "", ""],
    ["모두", "단어", "「1」부사\n「2」명사\n", "", "「2」방언", ""],
    ["과학-적", "단어", "관·명", "", "일반어", "「1」『철학』\n「4」『교육』"],
    ["전자^우편", "구", "「품사 없음」", "", "", "『정보·통신』"],
    ["지구^과학", "구", "「구」", "", "", ""],
    ["걔", "단어", "「품사 없음」", "", "", ""],
    ["따름", "단어", "「의존 명사」", "", "", ""],
    ["산 넘어 산, 물 건너 물", "속담", "", "", "", ""],
    ["가시개", "단어", "명사", "", "방언", ""],
    ["얼음-보숭이", "단어", "명사", "", "북한어", ""],
    ["가람", "단어", "명사", "", "옛말", ""],
]
STANDARD = {
    "오늘": set(),
    "모두": set(),
    "과학적": {"철학", "교육"},
    "전자우편": {"정보·통신"},
    "지구과학": set(),
}


def test_the_spreadsheets_of_the_large_dictionaries(read):
    assert read(xls(SPREADSHEET)) == STANDARD
    assert read.summary.skipped == {"part_of_speech": 2, "phrase": 1, "nonstandard": 3}
    assert read.meaning("오늘") == "지금 지나가는 날."
    others = {"가시개": set(), "얼음보숭이": set(), "가람": set()}
    assert read(xls(SPREADSHEET), nonstandard=True) == STANDARD | others


def test_the_many_other_columns_of_a_download_are_left_out(read):
    header = "어휘,고유어 여부,의미 번호,주표제어,발음,의미 문형,"
    header += "뜻풀이,영어 대역어,일본어 대역어,관련 어휘"
    assert read(f"{header}\n귤,한자어,001,귤나무,[귤],…을,겨울 열매.,orange,みかん,밀감\n") == {
        "귤": set()
    }
    assert read.meaning("귤") == "겨울 열매."


def test_dialect_is_left_out_however_far_down_it_starts(read):
    rows = "어휘,품사,범주\n" + "부추,명사,\n" * 600 + "정구지,명사,방언\n"
    assert read(rows) == {"부추": set()}


def test_the_spreadsheet_of_the_learners_dictionary(read):
    rows = [
        "표제어,동형어 번호,구분,품사,어휘 등급,의미 범주,주제 및 상황 범주,뜻풀이".split(","),
        ["귤", 0, "단어", "명사", "초급", "식생활 > 과일", "음식 주문하기", "겨울에 먹는 열매."],
        ["눈이 높다", 0, "관용구", "", "없음", "", "", "기준이 높다."],
        ["낌새", 0, "단어", "명사", "없음", "없음", "", "눈치."],
    ]
    assert read(xlsx(rows)) == {"귤": {"식생활", "과일"}, "낌새": set()}
    assert read.meaning("귤") == "겨울에 먹는 열매."


def _item(word, unit, pos, register, definition):
    return (
        f"<item><word_info><word><![CDATA[{word}]]></word><word_unit>{unit}</word_unit>"
        "<lexical_info><word>딴말</word><type>방언</type></lexical_info></word_info>"
        + "".join(f"<pos_info><pos>{part}</pos></pos_info>" for part in pos)
        + f"<sense_info><type>{register}</type><definition><![CDATA[{definition}]]></definition>"
        "<relation_info><word>딴말</word><type>비슷한말</type></relation_info>"
        "<cat_info><cat>없음</cat></cat_info></sense_info></item>\n"
    )


ITEMS = [
    ("오늘01", "단어", ["부사", "명사"], "일반어", "이 날 & 요즘."),
    ("부추", "어휘", ["명사"], "일반어", ""),
    ("정구지", "어휘", ["명사"], "방언", ""),
    ("달리다02", "어휘", ["동사"], "일반어", ""),
]
XML = f"<?xml version='1.0'?>\n<channel>\n{''.join(_item(*i) for i in ITEMS)}</channel>"
JSON = json.dumps(
    {
        "channel": {
            "item": [
                {
                    "word_info": {
                        "relation_info": [{"word": "딴말", "type": "비슷한말"}],
                        "word": word,
                        "word_unit": unit,
                        "pos_info": [
                            {"pos": part, "sense_info": [{"type": kind, "definition": meaning}]}
                            for part in pos
                        ],
                    }
                }
                for word, unit, pos, kind, meaning in ITEMS
            ]
        }
    }
)


@pytest.mark.parametrize("download", [XML, JSON], ids=["xml", "json"])
def test_the_xml_and_json_of_the_large_dictionaries(read, download):
    assert read(download) == {"오늘": set(), "부추": set()}
    assert read.summary.skipped == {"nonstandard": 1}
    assert read.summary.doubted["not_a_noun"] == ["달리다"]
    assert read.meaning("오늘") == "이 날 & 요즘."
    with pytest.raises(LexiconError, match=r"cut short|damaged"):
        read(download[:-20])


def test_the_learners_dictionary_keeps_its_definitions(read):
    read(krdict([("귤", "명사", "단어", "")]))
    assert read.meaning("귤") == "a < b"
    entry = {
        "Lemma": {"feat": {"att": "writtenForm", "val": "귤"}},
        "feat": [
            {"att": "partOfSpeech", "val": "명사"},
            {"att": "semanticCategory", "val": "과일"},
        ],
        "Sense": {
            "feat": {"att": "definition", "val": "겨울 열매."},
            "Equivalent": [{"feat": [{"att": "definition", "val": "A fruit."}]}],
        },
    }
    assert read(json.dumps({"LexicalResource": {"Lexicon": {"LexicalEntry": [entry]}}})) == {
        "귤": {"과일"}
    }
    assert read.meaning("귤") == "겨울 열매."


SLIPS = {
    "소세지": "→ 소시지.",
    "설겆이": "「1」→ 설거지.\n「2」→ 설거지01.",
    "찌게": "국물이 적은 반찬. ⇒규범 표기는 ‘찌개’이다.",
}
WORDS = {
    "소시지": "길쭉한 고기 가공품.",
    "바램": "「1」→ 바람.\n「2」빛깔이 변함.",
    "화살표": "→ 모양의 부호. 방향을 나타낸다.",
}


@pytest.mark.parametrize("nonstandard", [False, True])
def test_an_entry_whose_senses_all_point_elsewhere_is_a_misspelling(read, nonstandard):
    entries = [(word, "단어", "명사", text) for word, text in (SLIPS | WORDS).items()]
    items = "".join(_item(word, unit, [pos], "일반어", text) for word, unit, pos, text in entries)
    sheet = delimited([("어휘", "구성 단위", "품사", "뜻풀이"), *entries])
    for download in (sheet, f"<?xml version='1.0'?><channel>{items}</channel>"):
        assert set(read(download, nonstandard=nonstandard)) == set(WORDS)
        assert read.summary.skipped == {"misspelling": 3}


def test_an_arrow_in_an_ordinary_list_is_no_pointer(read):
    assert list(read("낱말,뜻\n가람,→ 강\n")) == ["가람"]
