"""A few fixed cases of each fuzz target, and everything that fuzzing has found."""

import os
import random

import pytest

from raon.cli.game_registry import GAMES
from raon.cli.live.saving import Host, SavedGame
from raon.games import MostJamo
from tests.fuzz import parsers


@pytest.mark.slow
@pytest.mark.parametrize("target", parsers.TARGETS)
def test_parsers_raise_only_their_own_errors(target):
    for seed in range(10):
        assert parsers.TARGETS[target](random.Random(seed)) is None


def test_a_word_typed_between_rounds_is_refused(capsys):
    table = GAMES["most-jamo"].live(MostJamo(2), Host(), SavedGame(os.devnull), in_terminal=True)
    table.enter("")
    table.enter("P1 고양이")
    assert "No round is running" in capsys.readouterr().out
