"""House and box files lose nothing, and hold nothing that a spreadsheet or a terminal obeys."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from raon import Lexicon, RaonError, WordList
from raon.cli import file_locks, house, text_file
from raon.cli.box import Box, add_to_box, create_box, read_box
from raon.cli.house import add_to_house, create_house
from tests.support import environment

GAME = """
import sys
from raon.cli.house import add_to_house, create_house
print(flush=True), input()
create_house("house.csv")
for n in range(25):
    add_to_house("house.csv", chr(int(sys.argv[1])) + chr(0xAC00 + n), ("동물",))
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def topics_in(path, **flags):
    return {entry.word: entry.topics for entry in WordList(path, **flags)}


@pytest.mark.slow
def test_games_that_share_a_house_lose_no_word():
    pipe = subprocess.PIPE
    commands = ([sys.executable, "-X", "utf8", "-c", GAME, str(ord(first))] for first in "몽뭉밍")
    options = {"stdin": pipe, "stdout": pipe, "env": environment()}
    games = [subprocess.Popen(command, **options) for command in commands]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"\n")
        game.stdin.close()
    for game in games:
        with game:
            assert game.wait() == 0
    assert len(topics_in("house.csv")) == 75
    assert os.listdir() == ["house.csv"]


def test_a_game_waits_its_turn_and_gives_up_in_the_end(monkeypatch):
    create_house("house.csv")
    monkeypatch.setattr(file_locks, "_PATIENCE", 0.05)
    with file_locks.taking_turns("house.csv"), pytest.raises(RaonError, match="still writing"):
        add_to_house("house.csv", "몽실냥", ())
    assert topics_in("house.csv") == {}


def test_a_change_is_tried_again_if_an_editor_saves_meanwhile():
    Path("notes.txt").write_text("a\n")

    def add_c(file):
        Path("notes.txt").write_text("a\nb\n")
        return file.with_lines(["c"])

    text_file.edit("notes.txt", add_c)
    assert Path("notes.txt").read_text() == "a\nb\nc\n"


@pytest.mark.parametrize("text", ["꼬부기\n피카츄\n", "과일\t나라\n꼬부기\t미국\n수박\t영국\n"])
def test_every_reader_reads_both_parts(cli, text):
    Path("house.csv").write_text(text, encoding="utf-8")
    before = topics_in("house.csv")
    add_to_house("house.csv", "몽실냥", ("우리 반",))
    assert "# raon play" in Path("house.csv").read_text(encoding="utf-8")
    assert topics_in("house.csv") == before | {"몽실냥": ("우리 반",)}
    assert cli("lexicon", "build", "house.csv", "-o", "x.raon").err == ""
    assert set(Lexicon.open("x.raon")) == {*before, "몽실냥"}


def test_flags_are_for_the_parents_part_even_when_excel_has_saved_it():
    text = "부추;정구지;\n;;\n# raon play;;\n낱말;주제;\n몽실냥;동물;\n"
    Path("house.csv").write_text(text, encoding="utf-8")
    assert topics_in("house.csv", word_column=2) == {"정구지": None, "몽실냥": ("동물",)}


def test_a_wide_house_is_read_only_twice_for_a_word(monkeypatch):
    text = "과일,동물,나라,채소,꽃,탈것\n사과,곰,미국,오이,장미,배\n"
    Path("house.csv").write_text(text, encoding="utf-8")
    reads = []
    monkeypatch.setattr(house, "WordList", lambda path: reads.append(path) or WordList(path))
    for word in ("몽실냥", "몽실멍"):
        add_to_house("house.csv", word, ("동물",))
    assert (len(reads), topics_in("house.csv")["몽실멍"]) == (4, ("동물",))


def test_a_guess_about_the_house_is_announced(cli):
    Path("house.csv").write_text("학교\n선생님\n칠판\n\n바다\n파도\n모래\n", encoding="utf-8")
    result = cli("check", "파도", "--house", "house.csv")
    assert result.status == 0
    assert result.err.count("was taken for its topic") == 1
    assert "a list headed 낱말,주제" in result.err


@pytest.mark.parametrize("card", ["=SUM(A1)", "+1", "-2", "@cmd", "＝1", "색\x1b[31m깔", "a\\b"])
def test_a_box_holds_no_formula_and_no_escape_code(card):
    create_box("box.txt")
    for topics in ((), ("과일",)):
        add_to_box("box.txt", Box(cards={card: topics}), None)
        assert read_box("box.txt", None).cards == {card: topics}
        line = Path("box.txt").read_text(encoding="utf-8").splitlines()[-1]
        assert line.isprintable()
        assert not line.startswith(tuple("=+-@＝"))
