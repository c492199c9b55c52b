import io
import zipfile

import pytest

from raon import LexiconError, WordList
from raon.wordlists.formats import limits
from raon.wordlists.formats.tables import read_tables
from tests.support import nfd
from tests.wordlists.makers import krdict, ods, xls, xlsx, zipped

CLEAN = "단어,주제\n사과,과일\n배,과일\n배,탈것\n기차,탈것\n"
ROWS = [line.split(",") for line in CLEAN.split()]
EXPECTED = {"기차": {"탈것"}, "배": {"과일", "탈것"}, "사과": {"과일"}}


def _with_odd_timestamps(book):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(out, "w") as new:
        for member in old.infolist():
            content = old.read(member)
            member.extra = b"UT\x09\x00\x07" + bytes(8)  # It declares three times, and has two.
            new.writestr(member, content)
    return out.getvalue()


FORMS = {
    **{code: CLEAN.encode(code) for code in "utf-8-sig utf-16 utf-16-le utf-16-be cp949".split()},
    "nfd": nfd(CLEAN),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=|\n" + CLEAN.replace(",", "|"),
    "quoted": "".join(f'"{a}", "{b}" \n' for a, b in ROWS),
    "title": "3학년 2반, 이번 주\n\n" + CLEAN,
    "one-word title": "단어장,\n" + CLEAN,
    "empty rows and spaces": CLEAN.replace("\n", " \n,\n\n ").replace(",", " , "),
    "other order": "No.,Topic,뜻,Word\n1,과일,,사과\n2,과일,x,배\n3,탈것,,배\n4,탈것,,기차\n",
    "topics in a cell": '낱말,분류\n사과,과일\n배,"과일, 탈것"\n기차,탈것\n',
    "topics by slash": "어휘;주제\n사과;과일\n배;과일/탈것\n기차;탈것\n",
    "topics by semicolon": "표제어,주제\n사과,과일\n배,과일;탈것\n기차,탈것\n",
    "topics spilling": "단어,주제\n사과,과일\n배,과일,탈것\n기차,탈것\n",
    "topic columns": "단어,주제1,주제2\n사과,과일,\n배,과일,탈것\n기차,,탈것\n",
    "no header": CLEAN.partition("\n")[2],
    "numbered, no header": "1,사과,과일\n2,배,과일\n3,배,탈것\n4,기차,탈것\n",
    "a topic a column": "과일,탈것\n사과,배\n배,기차\n",
    "a topic a column, titled": "이번 주 낱말\n번호,과일,탈것\n1,사과,배\n2,배,기차\n",
    "a topic a column, quoted tabs": '"과일"\t"탈것"\n"사과"\t"배"\n"배"\t"기차"\n',
    "marks": "단어,주제\n사과05,과일\n배(01),과일\n배²,탈것\n기-차(汽車),탈것\n기^차,탈것\n",
    "sorted with its header": "기차,탈것\n낱말,주제\n배,과일\n배,탈것\n사과,과일\n",
    "added to by a game": "과일: 사과, 배\n# raon play\n낱말,주제\n배,탈것\n기차,탈것",
    "repeated header": CLEAN + CLEAN,
    "parts of speech": "품사,단어,주제\n명사,사과,과일\n동사,먹다,과일\n"
    "noun,배,과일\n,배,탈것\n「명사」,기차,탈것\n",
    "stray quote in tabs": '단어\t주제\t뜻\n사과\t과일\t"붉다\n배\t과일\n배\t탈것\n기차\t탈것\n',
    "xlsx": xlsx(ROWS),
    "xlsx, titled, two sheets": xlsx(
        {"Sheet1": [["낱말 목록"], [], [None, *ROWS[0]], [1, *ROWS[1]]], "Sheet2": ROWS}
    ),
    "xlsx with an odd timestamp": _with_odd_timestamps(xlsx(ROWS)),
    "xls": xls(ROWS),
    "ods": ods(ROWS),
    "zip": zipped(
        {"a/목록.csv": CLEAN.encode("cp949"), "b.xlsx": xlsx(ROWS), "__MACOSX/._b.csv": "\0"}
    ),
    "krdict": krdict([(word, "명사", "단어", topic) for word, topic in ROWS[1:]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_lexicon(read, form):
    assert read(FORMS[form]) == EXPECTED


@pytest.mark.parametrize(
    "content",
    [
        "사과\n어휘\n배\n",
        "단어\n사과\n어휘\n배",
        "이번 주 단어\n사과\n어휘\n배\n",
        "1. 사과\n2) 어휘\n- 배\n",
    ],
)
def test_a_word_a_line(read, content):
    assert read(content, "list.txt") == {"배": set(), "사과": set(), "어휘": set()}


def test_cp949_that_is_also_valid_utf8(read):
    assert list(read("치킨\n책\n".encode("cp949"))) == ["책", "치킨"]


def test_the_summary_accounts_for_every_row(read):
    rows = "낱말 목록\n단어,품사\n사과,명사\n이것,대명사\n-님,접사\napple,명사\n,명사\nᄒᆞᆫ글,명사\n"
    assert list(read(rows)) == ["사과"]
    assert read.summary.taken == 1
    skipped = {"title": 1, "part_of_speech": 1, "affix": 1, "not_hangul": 2, "no_word": 1}
    assert read.summary.skipped == skipped
    place, shown = read.summary.examples["part_of_speech"][0]
    assert (place[-10:], shown) == ("list.csv:4", "이것")
    assert list(read(rows, pos="all")) == ["사과", "이것"]
    assert list(read(rows, pos=["대명사"])) == ["이것"]


def test_the_national_spreadsheets(read):
    rows = [
        ["어휘", "구성 단위", "품사", "전문 분야"],
        ["사과-나무(01)", "단어", "명사", "『식물』"],
        ["인공^지능", "구", "", "정보·통신"],
        ["가재는 게 편", "속담", "", ""],
        ["맏-", "단어", "접사", ""],
    ]
    assert read(zipped({"1.xls": xls(rows), "안내.pdf": "x"})) == {
        "사과나무": {"식물"},
        "인공지능": {"정보·통신"},
    }
    assert read.summary.skipped == {"phrase": 1, "affix": 1, "other_file": 1}


def test_krdict_xml(read):
    xml = krdict([("사과", "명사", "단어", "식생활 &gt; 과일"), ("이것", "대명사", "단어", "")])
    assert read(zipped({"1.xml": xml})) == {"사과": {"식생활", "과일"}}
    assert read.summary.examples["part_of_speech"][0][0].endswith("1.xml:10")
    with pytest.raises(LexiconError, match="cut short"):
        read(xml[:-60])


def test_xml_entities_are_never_expanded_or_fetched(read, tmp_path):
    (tmp_path / "other.txt").write_text("비밀", encoding="utf-8")
    prolog = f'<!DOCTYPE a [<!ENTITY in "배"><!ENTITY out SYSTEM "{tmp_path}/other.txt">]>'
    xml = krdict([(word, "명사", "단어", "") for word in ("사과", "&in;", "&out;")], prolog)
    assert list(read(xml)) == ["사과"]
    assert read.summary.skipped == {"not_hangul": 2}


def _patched_sheet(old, new):
    with zipfile.ZipFile(io.BytesIO(xlsx(ROWS))) as book:
        return zipped({name: book.read(name).replace(old, new) for name in book.namelist()})


BAD = {
    "ambiguous": "단어,어휘,주제\n사과,배,과일\n",
    r":3: a quotation mark": '단어,주제\n사과,과일\n"배,과일\n감,과일\n',
    r":3: this is not utf-8": "사과나무\n배나무\n".encode() + b"\xff\n",
    "this is not": bytes(range(256)),
    "characters a cell": "단어,주제\n사과," + "가" * 100_001,
    "2,000 columns": "사과" + "," * 900_000 + "배",
    "a line": "가" * 2_000_000,
    "damaged": xlsx(ROWS)[:-40],
    "workbook is damaged": xls(ROWS)[:700],
    "limit of 100,000,000 cells|Cell limit exceeded": _patched_sheet(b'r="B5"', b'r="XFD1048576"'),
    "nested archive": zipped({"a.csv": zipped({"b.csv": CLEAN})}),
    "document": zipped({"word/document.xml": "<a/>"}),
    "no download of": "<?xml version='1.0'?><words><w>사과</w></words>",
    r":2: this JSON is damaged": '["사과",\n"배" "감"]',
    "double quotes|Expecting value": "['사과', 배]",
    "recursion": "[" * 1000 + '"사과"' + "]" * 1000,
    "YAML": "entries:\n  - term: 수박\n    definition: |\n      사장 → 사장님\n",
    "compiled lexicon": b"RAONLEX\n",
}


@pytest.mark.parametrize("message", BAD)
def test_a_file_that_cannot_be_read_says_why(read, message):
    with pytest.raises(LexiconError, match=message):
        read(BAD[message])


@pytest.mark.parametrize("form", ["crlf", "cr", "xlsx", "krdict"])
def test_the_limit_on_rows(read, monkeypatch, form):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    with pytest.raises(LexiconError, match="limit of 3 rows"):
        read(FORMS[form])


@pytest.mark.parametrize("form", ["zip", "xlsx"])
def test_the_limit_on_unpacked_size(read, monkeypatch, form):
    monkeypatch.setattr(limits, "MAX_UNPACKED", 100)
    with pytest.raises(LexiconError, match="GiB unpacked"):
        read(FORMS[form])


def test_bad_hints_and_missing_files(read, tmp_path):
    for hints in (
        {"encoding": "klingon"},
        {"delimiter": ",,"},
        {"topic": " "},
        {"word_column": "뜻"},
    ):
        with pytest.raises(LexiconError):
            read(CLEAN, **hints)
    with pytest.raises(LexiconError, match="No such file"):
        list(WordList(tmp_path / "none.csv"))


def test_progress_is_reported(read):
    calls = []
    read("사과\n" * 12_000, progress=lambda name, rows: calls.append(rows))
    assert len(calls) == 3
    assert calls == sorted(calls)


@pytest.mark.parametrize("encoding", ["utf-9", "hex", "", "a\0"])
def test_read_tables_refuses_an_unknown_encoding(tmp_path, encoding):
    path = tmp_path / "list.txt"
    path.write_text("사과\n", encoding="utf-8")
    with pytest.raises(LexiconError, match="not a usable encoding"):
        list(read_tables(str(path), encoding=encoding))
