import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raon import BoardError
from raon.bingo import Board, Die, Line, _native, evaluate
from raon.bingo.board import CODES, COLOURS
from tests.support import nfd

EXAMPLE = "G2 G3 G4 G5 / Y2 . . . / W5 . . . / . . . B6"
GRID = st.lists(st.sampled_from(". G2 G3 G4 G5 Y2 Y3".split()), min_size=16, max_size=16).map(
    lambda cells: [cells[at : at + 4] for at in range(0, 16, 4)]
)


def board(grid):
    return Board("/".join(" ".join(row) for row in grid))


def test_the_example():
    result = evaluate(EXAMPLE)
    assert (result.bingos, result.powers) == (2, {"green": 1, "yellow": 0, "white": 0, "blue": 0})
    assert result.lines == (Line(((0, 0), (0, 1), (0, 2), (0, 3)), "colour_straight", "green", 2),)
    assert result.locked == set(result.lines[0].cells)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["_speedups", "_native"])
def test_all_331776_lines_against_an_independent_reading(name):
    outcome, found = pytest.importorskip(f"raon.bingo.{name}").outcome, Counter()
    for dice in product(CODES, repeat=4):
        values = "".join([str(die.value) for die in dice])
        one_colour = len({die.colour for die in dice}) == 1
        straight = any(
            values in run * 2 or values[::-1] in run * 2 for run in ("1234", "2345", "3456")
        )
        expected = one_colour * _native.COLOUR + straight * _native.STRAIGHT
        if expected:
            expected += COLOURS.index(min(dice, key=lambda die: die.value).colour)
        assert outcome(bytes(map(CODES.get, dice)) + bytes(12), True, True) == expected
        found[one_colour, straight] += 1
    assert found.total() == 331_776
    assert found[True, False] + found[True, True] == 5184
    assert found[False, True] + found[True, True] == 6144
    assert found[True, True] == 96


@pytest.mark.parametrize(
    ("row", "kind", "colour"),
    [
        ("Y1 Y1 Y6 Y3", "colour", "yellow"),
        ("G4 Y5 W2 B3", "straight", "white"),
        ("G6 Y5 W4 B3", "straight", "blue"),
        ("G4 Y5 W6 B1", None, None),
        ("G2 Y4 W3 B5", None, None),
        ("G2 G3 G4 .", None, None),
    ],
)
def test_one_line(row, kind, colour):
    lines = evaluate(row + "/ . . . ." * 3).lines
    assert [(line.kind, line.colour) for line in lines] == ([(kind, colour)] if kind else [])


def test_ten_lines_and_a_power_of_at_most_two():
    full = "/".join(["B1 B1 B1 B1"] * 4)
    assert (evaluate(full).bingos, evaluate(full).powers["blue"]) == (10, 2)
    assert evaluate(full, diagonals=False).bingos == 8


def test_reversed_straights_are_an_option():
    both = "G5 Y4 W3 B2 / G3 Y4 W5 B2 / . . . . / . . . ."
    assert (evaluate(both).bingos, evaluate(both, reversed_straights=False).bingos) == (2, 1)


@given(GRID)
def test_a_score_survives_rotation_and_reflection(grid):
    results = []
    for _ in range(4):
        grid = list(zip(*grid[::-1], strict=True))
        results += [evaluate(board(grid)), evaluate(board(grid[::-1]))]
    assert all((r.bingos, r.powers) == (results[0].bingos, results[0].powers) for r in results)


@given(GRID, st.booleans(), st.booleans())
def test_the_kernels_agree(grid, diagonals, both_ways):
    c, cells = pytest.importorskip("raon.bingo._speedups"), board(grid).codes
    assert c.outcome(cells, diagonals, both_ways) == _native.outcome(cells, diagonals, both_ways)


def test_a_board_is_a_value_in_any_spelling():
    korean = "녹2 g3 G4 G5\r\n노2 . . .\n흰5 . . .\n. . . 파6\n"
    assert Board(korean) == Board(nfd(korean)) == eval(repr(Board(EXAMPLE)))
    assert str(Board(korean)) == EXAMPLE
    assert (Board(EXAMPLE)[3, 3], Board(EXAMPLE)[1, 1]) == (Die("blue", 6), None)
    assert Board().with_die((0, 0), Die("green", 1)).empty == Board().empty[1:]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EXAMPLE.replace("W5", "W7"), "row 3, cell 1: 'W7'"),
        (EXAMPLE.replace("B6", "R6"), "row 4, cell 4"),
        (EXAMPLE.replace("Y2 ", ""), "row 2 has 3 cells"),
        (". . . .", "1 rows"),
        ("", "0 rows"),
        (None, "0 rows"),
        (5, "short text"),
    ],
)
def test_a_malformed_board_names_the_place(text, message):
    with pytest.raises(BoardError, match=message):
        evaluate(text)


def test_a_board_cannot_be_changed_but_can_be_pickled():
    one_die = Board().with_die((0, 1), Die("yellow", 3))
    assert one_die.codes == bytes([0, 8 + 3] + [0] * 14)
    with pytest.raises(AttributeError):
        one_die.codes = bytes(16)
    assert pickle.loads(pickle.dumps(one_die)) == one_die
