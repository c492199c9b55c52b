"""The three programs of docs/word-games.md."""

import json
import subprocess
import sys

import pytest

import raon
from tests.support import ROOT, environment

PROGRAMS = [
    ROOT / "docs" / f"{name}.py" for name in ("word_chain", "initials_quiz", "wordle_lists")
]
CHAIN, QUIZ, WORDLE = PROGRAMS


def run(program, *arguments, typed=(), cwd=None):
    return subprocess.check_output(
        [sys.executable, program, *arguments],
        input="".join(f"{line}\n" for line in typed),
        encoding="utf-8",
        env=environment(PYTHONUTF8="1"),
        cwd=cwd,
    ).splitlines()


def test_the_chain_refuses_and_replies():
    opening, refusal, reply = run(CHAIN, typed=["사과", "차표"])
    assert opening == "기차"
    assert refusal == raon.check("사과", after="기차").explain()
    assert len(reply) > 1 and raon.check(reply, after="차표").ok


def test_the_chain_can_be_won():
    ending = next(word for word in raon.find(prefix="차", limit=None) if not raon.find(after=word))
    assert run(CHAIN, typed=[ending]) == ["기차", "You win!"]


def test_the_quiz_takes_any_answer_that_fits():
    asked = run(QUIZ, "1")
    assert asked[-1] == "0 of 3"
    questions = [line.split(": ")[:2] for line in asked[:-1:2]]
    rarest = [raon.find(topic=topic, initials=clue, limit=None)[-1] for topic, clue in questions]
    assert run(QUIZ, "1", typed=rarest)[-1] == "3 of 3"


def test_every_wordle_answer_may_be_guessed(tmp_path):
    run(WORDLE, cwd=tmp_path)
    answers, guesses = (
        json.loads((tmp_path / f"{name}.json").read_text(encoding="utf-8"))
        for name in ("answers", "guesses")
    )
    assert answers["ㅎㅏㄴㄱㅡㄹ"] == "한글"
    assert {len(letters) for letters in guesses} == {6}
    assert answers.keys() < guesses.keys()
    assert len(guesses) > 5 * len(answers) > 5000


@pytest.mark.slow
def test_they_pass_strict_type_checking():
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", *PROGRAMS]
    command.append(ROOT / "docs" / "chat_bot.py")
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
