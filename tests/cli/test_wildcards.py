"""Wildcards that reach raon as they were typed, as all do on Windows."""

from pathlib import Path

import pytest

from raon import Lexicon

LISTS = {"1반.txt": "사과", "2반.txt": "수박", "[3반] 낱말.txt": "망고", "~$1반.txt": "오리"}


@pytest.fixture(autouse=True)
def lists(cli):
    for name, word in LISTS.items():
        Path(name).write_text(word, encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["*.txt"], {"사과", "수박", "망고"}),
        (["?반.txt"], {"사과", "수박"}),
        (["[3반]*"], {"망고"}),
        (["*.txt", "--remove", "2*"], {"사과", "망고"}),
    ],
)
def test_build_expands_wildcards(cli, arguments, words):
    assert cli("lexicon", "build", *arguments, "-o", "x.raon").status == 0
    assert set(Lexicon.open("x.raon")) == words


def test_check_expands_files_in_order_but_never_words(cli):
    rows = cli("check", "*", "--file", "?반.txt", "--json").rows
    assert [row["word"] for row in rows] == ["*", "사과", "수박"]


@pytest.mark.parametrize("command", [["lexicon", "build", "-o", "x.raon"], ["check", "--file"]])
def test_a_pattern_that_matches_nothing_is_named(cli, command):
    done = cli(*command, "*.csv")
    assert done.status == 2
    assert "*.csv" in done.err
