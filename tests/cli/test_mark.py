"""`raon mark`."""

import csv
import os
from pathlib import Path

import openpyxl
import pytest

import raon

CLASS = """\
이름,주사위,주제,답,메모
민준,ㄱㄴㅁㅅㅇ,동물,원숭이,
민준,ㄴㄷㄹㅅㅇ,동물,원 숭이,또 씀
민준,ㄱㄴㅁㅅㅇ,과일,사괴,

서연,ㄱㄴㅁㅅㅇ,동물,원숭이,007
서연,gnm,동물,사슴,
서연,ㄱㄴㅁㅅㅇ,없는카드,사슴,
서연,ㄱㄴㅁㅅㅇ,과일,,
"""
REASONS = [None, "already_used", "not_a_word", None, "bad_dice", "unknown_card", "not_hangul"]


def write(text, name="class.csv", encoding="utf-8"):
    Path(name).write_text(text, encoding=encoding)
    return name


def workbook(name="class.xlsx", **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for row in csv.reader(text.splitlines()):
            sheet.append(row)
    book.save(name)
    return name


def cells_of(name):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def column(done, key):
    return [row[key] for row in done.rows[:-1]]


def points(done):
    return {total["pupil"]: total["points"] for total in done.rows[-1]["totals"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_each_row_is_marked_on_its_own_terms(cli, encoding):
    done = cli("mark", write(CLASS, encoding=encoding), "--json")
    assert (done.status, column(done, "reason")) == (0, REASONS)
    assert column(done, "line") == [2, 3, 4, 6, 7, 8, 9]
    assert points(done) == {"민준": 3, "서연": 3}
    assert raon.check("원숭이", "ㄱㄴㅁㅅㅇ", "동물").to_dict().items() <= done.rows[0].items()
    assert (done.rows[1]["ok"], done.rows[1]["tokens"]) == (False, 0)
    assert "class.csv:7: the dice" in done.err
    assert "class.csv:8: the topic is unknown" in done.err


def test_the_sheet_comes_back_whole(cli):
    done = cli("mark", write("3학년 낱말 시험\n" + CLASS), "-o", "out.csv", "--lang", "ko")
    given, marked = cells_of("class.csv"), cells_of("out.csv")
    assert [row[:5] for row in marked] == given
    assert marked[1][5:] == ["판정", "점수", "이유", "추천", "합계"]
    assert marked[2][5:] == ["인정", "3", "", "", "3"]
    assert (marked[4][5], marked[4][8]) == ("거절", "사과")
    assert done.out.splitlines()[0].endswith("답 4, 이름 1, 주사위 2, 주제 3; 읽지 않은 열: 메모")
    assert done.out.splitlines()[-1].split() == ["서연", "4", "1", "3"]
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_marked_sheet_can_be_marked_again(cli):
    cli("mark", write(CLASS), "-o", "once.csv")
    assert column(cli("mark", "once.csv", "-o", "twice.csv", "--json"), "reason") == REASONS
    assert cells_of("twice.csv")[0][10:12] == ["verdict (2)", "points (2)"]


def test_a_workbook_keeps_its_sheets_and_gains_totals(cli):
    name = workbook(가반=CLASS, 나반="Name,Roll,Word\n민준,ㄱㅇ,고양이", 준비물="풀,가위")
    assert "write an .xlsx" in cli("mark", name, "-o", "out.csv").err
    assert "[준비물] has no column of answers" in cli("mark", name, "-o", "out.xlsx").err
    book = openpyxl.load_workbook("out.xlsx")
    assert book.sheetnames == ["가반", "나반", "준비물", "Totals"]
    assert list(book["준비물"].values) == [("풀", "가위")]
    assert (book["가반"]["E6"].value, book["가반"]["G6"].value) == ("007", 3)
    assert list(book["Totals"].values)[1:] == [
        ("가반", "민준", 3, 1, 3),
        ("가반", "서연", 4, 1, 3),
        ("나반", "민준", 1, 1, 2),
    ]


def test_cells_stay_text(cli):
    name = write("이름,답,메모\n=1+1,@SUM(A1),-3\n\x1b[2J,#N/A,+A1_x0041_\n")
    assert "\x1b" not in cli("mark", name).out
    cli("mark", name, "-o", "out.csv")
    assert cells_of("out.csv")[1][:3] == ["'=1+1", "'@SUM(A1)", "-3"]
    cli("mark", name, "-o", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    assert book["Totals"]["A2"].value == "=1+1"
    assert book["Answers"]["C3"].value in ("+A1_x0041_", "+A1_x005F_x0041_")


def test_no_file_is_lost(cli):
    os.link(write(CLASS), "same.csv")
    house, old = write("낱말\n꼬부기\n", "house.csv"), write("x", "old.csv")
    for output in ("class.csv", "same.csv", house):
        assert cli("mark", "class.csv", "--house", house, "-o", output, "--force").status == 2
    assert "--force" in cli("mark", "class.csv", "-o", old).err
    assert ".xlsx, .csv" in cli("mark", "class.csv", "-o", "out.xls").err
    assert (Path("class.csv").read_text("utf-8"), Path(old).read_text()) == (CLASS, "x")
    assert cli("mark", "class.csv", "-o", old, "--force").status == 0


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], [3, 0, 0, 0]),
        (["--mode", "most-words"], [1, 0, 0, 0]),
        (["--mode", "most-dice"], [3, 0, 0, 0]),
        (["--minimum", 4], [0, 0, 0, 0]),
        (["--pos", "any"], [3, 0, 0, 2]),
        (["--topic", "음식", "--lenient"], [0, 3, 0, 0]),
    ],
)
def test_options_and_modes(cli, arguments, expected):
    text = "name;answer\nA;원숭이\nA;돈까스\nA;돈까스\nA;먹다\n"
    done = cli("mark", "-", "--dice", "ㄱㄴㅁㅅㅇ", "--json", *arguments, stdin=text)
    assert column(done, "points") == expected


def test_two_spellings_of_a_word_score_once(cli):
    name = write("이름,답\n민준,돈가스\n민준,돈까스\n")
    done = cli("mark", name, "-d", "ㄱㄴ", "--lenient", "--json")
    assert column(done, "reason") == [None, "already_used"]


def test_names_written_once_ditto_marks_and_namesakes(cli):
    header = "반,이름,주사위,답\n"
    text = f"{header}1,민준,ㄱㅇ,고양이\n,,〃,강아지\n{header}2,민준,ㄱㅇ,고양이\n끝\n"
    done = cli("mark", write(text), "--json")
    assert points(done) == {"1 민준": 4, "2 민준": 2}
    assert "class.csv:3: a blank name" in done.err


def test_a_blank_roll_is_refused_unless_dice_are_given(cli):
    name = write("이름,주사위,답\n민준,,고양이\n")
    assert column(cli("mark", name, "--json"), "reason") == ["bad_dice"]
    assert column(cli("mark", name, "--json", "-d", "ㄱㅇ"), "points") == [2]


def test_columns_by_flag(cli):
    flags = "--pupil-column", 1, "--dice-column", 2, "--answer-column", 3, "--json"
    assert points(cli("mark", write("민준,ㄱㅇ,고양이\n민준,ㄱㅇ,강아지\n"), *flags)) == {"민준": 4}
    name = write("누구,굴림,답1,답2\n민준,ㄱㅇ,소,고양이\n")
    flags = "--pupil-column", "누구", "--dice-column", "굴림", "--answer-column", "답2", "--json"
    assert points(cli("mark", name, *flags)) == {"민준": 2}


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("이름,굴림,답\n민준,ㄷㄹ,고양이\n", "there are no dice"),
        ("주사위,답\nㄱㅇ,고양이\n", "there are no names"),
        ("이름,주사위,답\n민준,ㄱ,ㅇ,고양이\n", "a comma may have split a cell"),
        ("서연,ㄱㅇ,강아지\n이름,주사위,답\n민준,ㄱㅇ,고양이\n", "above the headings"),
        ("이름,주사위,주제,답\n민준,ㄱㅇ,동물,고양이\n민준,ㄱㅇ,,가위\n", "the topic is blank"),
    ],
)
def test_a_doubtful_reading_is_announced(cli, text, warning):
    assert warning in cli("mark", write(text)).err


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ("민준,고양이\n서연,사과\n", [], "no column of answers"),
        ("이름,답1,답2\n민준,소,말\n", [], "2 (답1), 3 (답2)"),
        ("이름,답\n", [], "has no answers"),
        (CLASS, ["--dice-column", "굴림"], "no column '굴림'"),
        (CLASS, ["--answer-column", 9], "no column '9'"),
        (CLASS, ["--dice", "abc"], "not a single Hangul letter"),
        (CLASS, ["--encoding", "nonsense"], "encoding"),
        (CLASS, ["--mode", "most-words", "--minimum", 3], "does not apply"),
        (f"답,메모\n소,{'a' * 40_000}\n", ["-o", "out.xlsx"], "write a .csv"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_marked(cli, text, arguments, message):
    done = cli("mark", write(text), *arguments)
    assert (done.status, done.out, os.listdir()) == (2, "", ["class.csv"])
    assert message in done.err
