import os

import pytest

from raon import Lexicon
from raon.cli import quick_check
from raon.cli.output import width
from raon.cli.root import COMMANDS
from raon.lexicon import index_of

DICE = "ㄱㄴㅁㅅㅇ"
BOARD = "G2 G3 G4 G5 / Y2 . . . / W5 . . . / . . . B6"


def test_check(cli):
    done = cli("check", "고양이", "--dice", DICE, "--topic", "동물")
    assert (done.status, done.out) == (0, "고양이  accepted  ㄱ ㅇ  2 tokens  cat\n")


def test_refusals_line_up_and_use_the_right_particle(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    done = cli("check", "사과", "수박", "김치찌게", "cat", "-t", "동물")
    assert done.status == 1
    assert all(text in done.out for text in ("사과는 동물", "수박은 동물", "혹시 김치찌개를"))
    assert {width(line.partition("거절")[0]) for line in done.out.splitlines()} == {10}
    assert "does not fit" in cli("--lang", "en", "check", "사과", "-t", "동물").out


@pytest.mark.parametrize(
    "arguments",
    [
        ["고양이", "닭", "-d", "ㄹㄱ", "-t", "동물"],
        ["--json", "--dice", "ㅋ", "--dice", DICE, "사과", ""],
        ["사과", "--lang", "ko", "--topic", "없음"],
    ],
)
def test_the_quick_path_answers_as_click_does(cli, monkeypatch, arguments):
    quick = cli("check", *arguments)
    monkeypatch.setattr(quick_check, "run", lambda arguments: None)
    assert cli("check", *arguments) == quick


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("cat", 3),
        ("고양이 ㄱ", 9),
        ("\u1100\u1161\u11a8", 2),
        ("👍🏽", 2),
        ("❤️", 2),
        ("e\u0301", 1),
        ("李祹", 4),
    ],
)
def test_width(text, columns):
    assert width(text) == columns


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_check_reads_a_word_a_line(cli, tmp_path, encoding):
    data = f"고양이\r\n\r\n{'가' * 30_000}\n사슴".encode(encoding)
    (tmp_path / "in.txt").write_bytes(data)
    for source in (["-"], ["--file", "in.txt"]):
        done = cli("check", *source, "--json", stdin=data)
        assert [row["reason"] for row in done.rows] == [None, "too_long", None]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check 사과 --dice abc", "'a'"),
        ("check 사과 --topic 동믈", "동물"),
        ("check 사과 --topic 동믈 --lang ko", "비슷한 주제: 동물"),
        ("check 사과 --lexicon none.raon", "none.raon"),
        ("check 사과 --lexicon bad.raon", "damaged"),
        ("check --file none.txt", "none.txt"),
        ("check 사과 --dice", "--dice"),
        ("check", "give a word"),
        ("solve 가나", "'가'"),
        ("score most-dice 사과 --dice ㄱ --topic 과일", "does not apply"),
        ("bingo G7", "1 rows"),
        ("lexicon build none.csv -o x.raon", "none.csv"),
        ("lexicon export -o bad.raon", "CSV"),
        ("simulate bingo --seconds 5", "does not apply"),
        ("simulate bingo --bots random,random --players 3", "one a player"),
        ("replay bad.raon", "not JSON"),
        ("play", "choose a game"),
        ("play bingo --players 나,easy", "random, greedy"),
        ("play bingo --record bad.raon", "exists already"),
        ("play bingo --record none/x.json", "none/x.json"),
        ("dance", "dance"),
    ],
)
def test_mistakes_exit_2_and_name_the_cause(cli, small, tmp_path, arguments, message):
    (tmp_path / "bad.raon").write_bytes(index_of(small).compiled()[:-1])
    done = cli(*arguments.split())
    assert (done.status, done.out) == (2, "")
    assert message in done.err


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    done = cli(command, "--help")
    assert (done.status, done.out.split()[:3]) == (0, ["Usage:", "raon", command])


def test_jamo(cli):
    assert cli("jamo", "닭과 a", "--split", "keys").out == "ㄷㅏㄹㄱㄱㅗㅏ a\n"


def test_solve(cli, small):
    small.save("small.raon")
    done = cli("solve", DICE, "--topic", "과일", "--limit", 2, "--lexicon", "small.raon", "--json")
    assert [(row["word"], row["count"]) for row in done.rows] == [("망고스틴", 5), ("망고", 3)]
    assert cli("solve", "ㅋㅍ", "--lexicon", "small.raon").err == "No word fits.\n"


@pytest.mark.parametrize(
    ("arguments", "status", "tokens"),
    [
        ("most-jamo 원숭이 --topic 동물 --on-card 2", 0, 1),
        ("most-words 원숭이 --topic 동물", 0, 1),
        ("most-dice 원숭이 --to-beat 2", 0, 3),
        ("most-dice 원숭이 --to-beat 3", 1, 0),
        ("take-cards 동물", 0, 1),
    ],
)
def test_score(cli, arguments, status, tokens):
    done = cli("score", *arguments.split(), "--dice", DICE, "--json")
    assert (done.status, done.rows[0]["tokens"]) == (status, tokens)


def test_bingo_marks_its_lines_without_colour(cli):
    out = cli("bingo", "-", stdin=BOARD.replace("/", "\n")).out
    assert "[G2][G3][G4][G5]" in out
    assert "row 1  straight of one colour  green  +2" in out
    assert cli("bingo", BOARD, "--json").rows[0]["powers"]["green"] == 1


def test_lexicon_build_info_topics_and_export(cli, tmp_path):
    (tmp_path / "a.csv").write_text(
        "단어,주제\n피카츄,포켓몬\nabc,\n꼬부기,포켓몬\n", encoding="utf-8"
    )
    (tmp_path / "b.txt").write_text("사과\n배\n", encoding="utf-8")
    (tmp_path / "no.txt").write_text("배\n", encoding="utf-8")
    done = cli(
        "lexicon",
        "build",
        "a.csv",
        "b.txt",
        "-o",
        "x.raon",
        "--strike",
        "꼬부기",
        "--remove",
        "no.txt",
    )
    assert "4 taken, 1 skipped" in done.out
    assert "a.csv:3  abc" in done.out
    assert Lexicon.open("x.raon").words() == ["사과", "피카츄"]
    assert cli("lexicon", "info", "x.raon", "--json").rows[0]["labelled"] == 1
    assert cli("lexicon", "topics", "--lexicon", "x.raon").out.split() == ["포켓몬", "1"]
    cli("lexicon", "build", "-", "-o", "y.raon", stdin=cli("lexicon", "export", "x.raon").out)
    assert Lexicon.open("y.raon") == Lexicon.open("x.raon")
    cli("lexicon", "build", "b.txt", "--base", "y.raon", "-o", "y.raon")
    assert len(Lexicon.open("y.raon")) == 3


def test_a_failed_build_loses_nothing(cli, small, tmp_path):
    small.save("x.raon")
    (tmp_path / "list").write_text("apple\n")
    assert "no word was found" in cli("lexicon", "build", "list", "-o", "x.raon").err
    assert "is not a lexicon" in cli("lexicon", "build", "list", "-o", "./list").err
    assert Lexicon.open("x.raon") == small
    assert sorted(os.listdir()) == ["list", "x.raon"]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("game", ["most-jamo", "most-dice", "take-cards", "bingo"])
def test_simulate_and_replay(cli, game, lang):
    arguments = ["simulate", game, "--games", 4, "--players", 3, "--seed", 1, "--lang", lang]
    wins = [0, 0, 0]
    figures = cli(*arguments, "--records", "기록", "--json").rows[0]
    for name in os.listdir("기록"):
        winners = cli("replay", f"기록/{name}", "--json").rows[-1]["winners"]
        assert cli("replay", f"기록/{name}", "--lang", lang).out.endswith(", ".join(winners) + "\n")
        for winner in winners:
            wins[int(winner[1]) - 1] += 1
    assert (figures["games"], figures["wins"]) == (4, wins)
    assert f"{wins[0] / 4:.1%}" in cli(*arguments).out


def test_escape_sequences_are_never_obeyed(cli):
    evil = "\x1b]0;x\x07\x9b\u202e"
    Lexicon.build({"사과": evil}).save("x.raon")
    for arguments in (
        ["check", evil, "사과", "--lexicon", "x.raon"],
        ["check", evil, "사과", "--lexicon", "x.raon", "--json"],
        ["check", "사과", "--topic", "없음", "--lexicon", "x.raon"],
        ["check", "사과", "--lexicon", evil],
        ["check", "사과", f"--{evil}"],
        ["solve", "ㅅㄱ", "--lexicon", "x.raon"],
        ["jamo", evil],
        ["lexicon", "topics", "x.raon"],
        ["lexicon", "export", "x.raon"],
        ["play", "most-jamo", "--players", f"{evil},hard", "--lexicon", "x.raon", "--record", "g"],
        ["replay", "g"],
    ):
        done = cli(*arguments, stdin="\n/wait\n")
        shown = (done.out + done.err).replace("\r\n", "").replace("\n", "").lstrip("\ufeff")
        assert shown
        assert shown.isprintable(), arguments
