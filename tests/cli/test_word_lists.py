"""`raon lexicon build` and `export` as commands, and files that are no word lists."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from raon import Lexicon
from raon.wordlists.formats.foreign import COMPOUND_FILE
from tests.wordlists.makers import ods, xls, xlsx, zipped


def compound(stream):
    return COMPOUND_FILE + bytes(1016) + stream.encode("utf-16-le")


FOREIGN = {
    "a.hwp": (compound("FileHeader"), "한글 document"),
    "a.hwpx": (zipped({"mimetype": "application/hwp+zip"}), "한글 document"),
    "a.doc": (compound("WordDocument"), "Word document"),
    "a.docx": (zipped({"word/document.xml": "<a/>"}), "Word document"),
    "a.odt": (
        zipped(
            {
                "mimetype": "application/vnd.oasis.opendocument.text",
                "content.xml": "<a/>",
                "META-INF/manifest.xml": "<a/>",
            }
        ),
        ".odt",
    ),
    "a.pdf": ("%PDF-1.7\n사과\n".encode(), "PDF"),
    "page.xls": ("\ufeff\r\n<table><tr><td>사과</table>".encode("utf-16-le"), "web page"),
    "page2.xls": (b'<?xml version="1.0"?><!DOCTYPE html><html>', "web page"),
    "old.xls": (b'<?xml version="1.0"?>\n<Workbook>', "saved as XML"),
    "locked.xlsx": (compound("EncryptedPackage"), "password"),
    "deck.apkg": (zipped({"collection.anki2": ""}), "Anki"),
}


@pytest.mark.parametrize("name", FOREIGN)
@pytest.mark.parametrize("command", ["lexicon build -o out.raon", "check --file"])
def test_a_foreign_file_is_named_for_what_it_is(cli, command, name):
    content, cause = FOREIGN[name]
    Path(name).write_bytes(content)
    result = cli(*command.split(), name)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert "save" in result.err.lower() or "Export" in result.err


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_check_refuses_a_workbook(cli, save):
    Path("list").write_bytes(book := save([["사과"]]))
    for result in (cli("check", "--file", "list"), cli("check", "-", stdin=book)):
        assert (result.status, result.out) == (2, "")
        assert "this is a workbook" in result.err


@pytest.mark.parametrize("command", ["build list.txt", "export small.raon"])
def test_only_a_file_of_the_same_kind_is_replaced_unless_forced(cli, small, command):
    small.save("small.raon")
    Path("list.txt").write_text("사과\n", encoding="utf-8")
    arguments = ["lexicon", *command.split(), "-o", "숙제"]
    for precious in (FOREIGN["a.docx"][0], "단어,주제\n사과,과일\n".encode("utf-8-sig")):
        Path("숙제").write_bytes(precious)
        result = cli(*arguments)
        assert (result.status, Path("숙제").read_bytes()) == (2, precious)
        assert "--force" in result.err
    assert cli(*arguments, "--force").status == 0
    assert cli(*arguments).status == 0
    Path("숙제").write_bytes(b"")
    assert cli(*arguments).status == 0


@pytest.mark.parametrize("command", ["build list.txt", "export small.raon"])
def test_a_read_only_output_is_left_alone(cli, small, command):
    small.save("small.raon")
    Path("list.txt").write_text("사과\n", encoding="utf-8")
    arguments = ["lexicon", *command.split(), "-o", "kept"]
    assert cli(*arguments).status == 0
    os.chmod("kept", 0o444)
    before, result = os.stat("kept").st_ino, cli(*arguments)
    assert (result.status, os.stat("kept").st_ino) == (2, before)
    assert "kept is read-only" in result.err


def test_warnings_reach_standard_error_and_json_once(cli, recwarn):
    build, rows = ["lexicon", "build", "-", "-o", "x.raon"], "우산,초급\n지갑,초급\n열쇠,중급\n"
    result = cli(*build, "--json", stdin=rows)
    (warning,) = result.rows[0]["warnings"]
    assert "--topic-column 2" in warning
    assert result.err == f"Warning: {warning}\n" == cli(*build, stdin=rows).err
    assert "주제라면 --topic-column 2" in cli(*build, "--lang", "ko", stdin=rows).err
    assert not recwarn.list


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("answers", [b"9\nx\n2\n", b"\n"])
def test_on_a_terminal_an_ambiguous_list_is_previewed_and_the_user_picks(tmp_path, answers):
    (tmp_path / "list.csv").write_text("부추,정구지\n가위,가시개\n", encoding="utf-8")
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "raon", *"lexicon build list.csv -o x --lang en".split()]
    os.write(ours, answers)
    status = subprocess.run(
        command, cwd=tmp_path, stdin=theirs, stderr=theirs, timeout=60
    ).returncode
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours), os.close(theirs)
    assert shown.count("Which is right?") == answers.count(b"\n")
    if answers.strip():
        second = shown.partition("  2. ")[2].splitlines()[0].partition("(")[2]
        assert status == 0
        assert second.split()[0].strip(",") in Lexicon.open(tmp_path / "x")
    else:
        assert (status, (tmp_path / "x").exists()) == (2, False)
        assert "ambiguous" in shown


def test_an_export_of_the_release_is_replaced(cli, small):
    small.save("small.raon")
    old = Path(__file__).parents[1] / "compat" / "v2" / "export-of-version-1.csv"
    Path("old.csv").write_bytes(old.read_bytes())
    assert cli("lexicon", "export", "small.raon", "-o", "old.csv").status == 0


def test_the_summary_shows_the_reading_and_warns(cli):
    rows = "1,오이,cucumber\x1b[2J,채소\n2,뽀로롱꽃,a flower,꽃\n3,당근,carrot,채소\n"
    out = cli("lexicon", "build", "-", "-o", "x.raon", stdin=rows).out
    assert "column 1: left out: numbers\n  column 2: words\n  column 3: meanings\n" in out
    assert "> 당근 [채소]: carrot\n" in out
    assert "Cells: 9 used, 3 left out" in out
    assert "lacks 1 of the 3 words taken. Check that they are the words you meant: 뽀로롱꽃" in out
    assert "(1 taken): 오이" in out
    assert "\x1b" not in out
    assert "Warning" not in cli("lexicon", "build", "-", "-o", "x.raon", stdin="당근\n").out


def test_the_flags_for_dialect_and_for_spaces(cli):
    cli("lexicon", "build", "-", "-o", "x", "--nonstandard", stdin="어휘,범주\n정구지,방언\n")
    assert list(Lexicon.open("x")) == ["정구지"]
    cli(*"lexicon build - -o x --layout words --delimiter space".split(), stdin="배 감\n")
    assert list(Lexicon.open("x")) == ["감", "배"]


def test_a_plain_list_loads_no_other_reader(tmp_path):
    (tmp_path / "house.csv").write_text("단어,주제\n꼬부기,동물\n", encoding="utf-8")
    program = "import sys, raon; list(raon.WordList(sys.argv[1])); print(*sys.modules)"
    command = [sys.executable, "-c", program, tmp_path / "house.csv"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    readers = {
        f"raon.wordlists.formats.{name}"
        for name in ("delimited", "sheets", "json_lists", "dictionaries")
    }
    assert loaded & {*readers, "python_calamine"} == {"raon.wordlists.formats.delimited"}
