"""A few fixed cases of each fuzz target, and everything that fuzzing has found."""

import os
import random

import pytest

from raon.cli.live.saving import Host, SavedGame
from raon.cli.live.word_table import WordTable
from raon.games import MostJamo
from tests.fuzz import parsers


@pytest.mark.parametrize("target", parsers.TARGETS)
def test_parsers_raise_only_their_own_errors(target):
    for seed in range(10):
        assert parsers.TARGETS[target](random.Random(seed)) is None


def test_a_word_typed_between_rounds_is_refused(capsys):
    table = WordTable(MostJamo(2), Host(), SavedGame(os.devnull), live=True)
    table.enter("")
    table.enter("P1 고양이")
    assert "No round is running" in capsys.readouterr().out
