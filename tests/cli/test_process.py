"""What only a real process shows: signals, pipes, terminals, locales and full disks."""

import json
import os
import signal
import subprocess

import pytest

from raon import Lexicon
from raon.games import replay
from tests.support import PIPES, RAON, WINDOWS, environment, process, read_until


@pytest.fixture
def terminal(tmp_path):
    if WINDOWS:
        pytest.skip("needs a pseudo-terminal")
    ours, theirs = os.openpty()
    children = []

    def start(*arguments, **variables):
        variables = {"TERM": "xterm", "NO_COLOR": "", "PROMPT_TOOLKIT_NO_CPR": "1"} | variables
        streams = dict.fromkeys(PIPES, theirs)
        children.append(
            subprocess.Popen(
                [*RAON, *arguments], cwd=tmp_path, env=environment(**variables), **streams
            )
        )
        return ours, children[-1]

    yield start
    for child in children:
        child.kill()
        child.wait()
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_honours_no_color(terminal, no_color, coloured):
    screen, _ = terminal("check", "고양이", NO_COLOR=no_color)
    assert (b"\x1b[32m" in read_until(screen, "\n")) is coloured


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", "고"), ("latin-1", "\\uace0")])
def test_a_terminal_whose_encoding_lacks_hangul(terminal, encoding, shown):
    screen, _ = terminal("check", "고양이", PYTHONIOENCODING=encoding)
    assert shown.encode() in read_until(screen, "\n")


@pytest.mark.slow
def test_half_typed_korean_survives_the_countdown(terminal, tmp_path):
    rules = ["--consonants", "ㄱ,ㄴ,ㅁ,ㅅ,ㅇ", "--cards", "동물", "--players", "나,너"]
    screen, child = terminal("play", "most-jamo", "--record", "g.json", *rules)
    for prompt, keys in (("skips", "\r"), ("starts", "\r"), ("in hand", "나 고양")):
        read_until(screen, prompt)
        os.write(screen, keys.encode())
    read_until(screen, "양")
    read_until(screen, "[6-9]")  # Only the running clock shows these, every ten seconds.
    os.write(screen, "이\r".encode())
    read_until(screen, r"\+2")
    os.write(screen, b"/quit\r")
    assert b"Traceback" not in read_until(screen, "--resume")
    assert child.wait(60) == 0
    assert replay(tmp_path / "g.json").piles["동물"]["나"] == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variables", "encoding"),
    [
        ({"LC_ALL": "C"}, "utf-8"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, "utf-8"),
        ({"PYTHONIOENCODING": "cp949"}, "cp949"),  # A pipe on a Korean Windows.
        ({"PYTHONIOENCODING": "cp1252"}, "utf-8"),  # A pipe on an English one.
    ],
)
def test_locales_and_korean_folders(tmp_path, variables, encoding):
    folder = tmp_path / "우리 반"
    folder.mkdir()
    (folder / "낱말.txt").write_text("똠방각하\n", encoding="utf-8")
    options = {"cwd": folder, "env": variables}
    built = process("lexicon", "build", "낱말.txt", "-o", "사전.raon", **options)
    assert "사전.raon" in built.stdout.decode(encoding)
    check = ["check", "똠방각하", "😀", "-d", "ㄱㅎ", "--lexicon", "사전.raon", "--lang", "ko"]
    assert "똠방각하  인정" in process(*check, **options).stdout.decode(encoding)
    assert json.loads(process(*check, "--json", **options).stdout.splitlines()[1])["word"] == "😀"
    assert "사전.raon" in process("lexicon", "info", "사전.raon", **options).stdout.decode(encoding)
    played = process("play", "most-dice", input="이도\n".encode(encoding), **options)
    assert b"first player" in played.stdout


@pytest.mark.parametrize(
    ("arguments", "loaded"),
    [
        (["고양이"], set()),
        (["고양이", "cat", "-d", "ㄱㅇ", "--topic", "동물", "--lang", "ko"], set()),
        (["고양이", "--json"], set()),
        (["고양이", "👍🏽", "--minimum", "1"], {"click", "wcwidth"}),
    ],
)
def test_an_everyday_check_loads_no_slow_library(arguments, loaded):
    done = process("check", *arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "고양이" in done.stdout.decode()
    assert imported & {"click", "prompt_toolkit", "rich", "wcwidth"} == loaded


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*RAON, "lexicon", "export"], env=environment(), **PIPES) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.wait(60), child.stderr.read()) == (141, b"")


def test_a_pipe_that_closes_before_a_short_answer_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = process("check", "고양이", stdout=pipe, env={"PYTHONUNBUFFERED": ""})
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_pipe_gets_each_answer_at_once():
    options = {"env": environment(PYTHONUNBUFFERED=""), **PIPES}
    with subprocess.Popen([*RAON, "check", "-", "--json"], **options) as child:
        for word, ok in (("cat", False), ("고양이", True), ("사과", True)):
            child.stdin.write(f"{word}\n".encode())
            child.stdin.flush()
            assert json.loads(read_until(child.stdout.fileno(), "\n"))["ok"] is ok


@pytest.mark.skipif(WINDOWS, reason="needs to send SIGINT to one process")
def test_ctrl_c_ends_quietly():
    def default_signals():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    options = {"env": environment(), "preexec_fn": default_signals, **PIPES}
    with subprocess.Popen([*RAON, "check", "-"], **options) as child:
        child.stdin.write("고양이\n".encode())
        child.stdin.flush()
        read_until(child.stdout.fileno(), "\n")
        child.send_signal(signal.SIGINT)
        assert (child.wait(60), child.stderr.read()) == (130, b"")


@pytest.mark.slow
def test_a_killed_game_resumes(tmp_path):
    command = [*RAON, "play", "most-jamo", "--record", "g.json"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(), **PIPES) as child:
        child.stdin.write(b"\n/wait\n")
        child.stdin.flush()
        read_until(child.stdout.fileno(), "Round 2/5")
        child.kill()
    assert replay(tmp_path / "g.json").round == 2
    process("play", "--resume", "g.json", cwd=tmp_path, input=b"/wait\n" * 4)
    assert replay(tmp_path / "g.json").over


@pytest.mark.slow
@pytest.mark.skipif(WINDOWS, reason="needs a limit on the size of a file")
def test_a_full_disk_loses_nothing_that_was_saved(tmp_path, small):
    import resource

    def full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    small.save(tmp_path / "x.raon")
    options = {"cwd": tmp_path, "preexec_fn": full_disk, "env": {"PYTHONDONTWRITEBYTECODE": "1"}}
    built = process("lexicon", "build", "-", "-o", "x.raon", input="사과".encode(), **options)
    played = process(
        "play", "most-jamo", "--record", "g.json", input=b"\n/wait\n/wait\n", **options
    )
    assert (built.returncode, played.returncode) == (2, 2)
    assert built.stderr.startswith(b"raon: x.raon: ")
    assert played.stderr.count(b"cannot save") == 1
    assert Lexicon.open(tmp_path / "x.raon") == small
    assert replay(tmp_path / "g.json").round == 1
    assert sorted(os.listdir(tmp_path)) == ["g.json", "x.raon"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_to_a_full_disk_is_an_error():
    with open("/dev/full", "wb") as full:
        done = process("check", "고양이", stdout=full, env={"PYTHONUNBUFFERED": ""})
    assert (done.returncode, done.stderr.splitlines()) == (2, [b"raon: No space left on device"])
