import enum
import hashlib
import json
import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from raon import BoardError, RaonError, RecordError
from raon.bingo import PRESETS, Board, Die, Game, Offer, Pass, Roll, Rules, Take, TakeWild
from raon.bingo.board import COLOURS
from raon.bingo.rules import ENDINGS, TIE_BREAKS, TURN_ORDERS
from raon.bots.bingo_bots import BINGO_BOTS
from raon.bots.registry import bot_names
from raon.games import replay
from raon.simulation.runner import Plan
from tests.bingo.test_game import NEARLY_FULL, idle, place, power, roll, rows, sizes, start


@pytest.mark.parametrize(
    ("bots", "digest"),
    [
        ("greedy greedy", "216b8e5c18911589"),
        ("greedy random greedy", "3b66e8029e34d84c"),
        ("greedy greedy greedy greedy", "e971db0cc301a94d"),
    ],
)
def test_default_games_are_those_of_the_first_release(bots, digest):
    plan = Plan("bingo", tuple(bots.split()), seed=5)
    logs = json.dumps([plan.play(number).record()["log"] for number in range(10)])
    assert hashlib.sha256(logs.encode()).hexdigest()[:16] == digest


def test_the_defaults_are_the_sketch():
    assert Game(2).rules == Rules() == Rules(**PRESETS["sketch"])


def test_the_size_of_the_pool():
    assert start(power("G", 1), None, dice_per_colour=5).pool == dict(
        zip(COLOURS, (1, 5, 5, 5), strict=True)
    )
    with pytest.raises(BoardError, match="at most 3 dice"):
        start(power("G", 1), None, dice_per_colour=3)


def test_the_size_of_a_roll_and_the_colour_limit():
    assert sizes(Game(4, dice_per_roll=5, colour_limit=3)) == ({5}, 3)
    game = start(power("W", 1), None, dice_per_roll=3, colour_limit=1)
    assert sizes(game) == ({3, 4}, 2)
    assert game.copy().push(Roll(1, 1, 1))[0]["powers"] == []
    assert game.copy().push(Roll(1, 1, 1, 1))[0]["powers"] == ["white"]
    assert game.copy().push(Roll(2, 1))[0]["powers"] == ["white"]


def without(colour):
    return [other for other in COLOURS if other != colour]


@pytest.mark.parametrize("on", [True, False])
def test_each_power_can_be_turned_off(on):
    def game(colour, *boards):
        return start(*boards, powers=[colour] if on else without(colour))

    white = game("white", power("W", 1), None)
    assert sizes(white) == (({4, 5}, 3) if on else ({4}, 2))
    assert (white.scores["A"], white.powers("A")["white"]) == (1, on)

    green = game("green", power("G", 1), None)
    roll(green, "G6 G1 Y2 Y3")
    assert (Take(6) in green.legal_actions()) == on
    assert (TakeWild("green", 6) in green.legal_actions()) == on

    yellow = game("yellow", power("Y", 1, "B2 . . ."), rows("W3 . . ."))
    roll(yellow, "Y6 Y6 G6 G6")
    yellow.push(Pass())
    assert (Offer((1, 0)) in yellow.legal_actions()) == on

    blue = game("blue", None, power("B", 1))
    roll(blue, "B3 B3 G2 G6")
    blue.push(Take(2))
    place(blue, (0, 0))
    assert blue.decision == ("blue" if on else "roll")


def test_a_line_whose_power_is_off_still_sets_off_blue():
    game = start(None, power("B", 2, "G1 G1 G1 G1"), powers=["blue"])
    roll(game, "G3 G3 Y2 W6")
    game.push(Take(2))
    place(game, (0, 0))
    assert game.decision == "blue"


def tied_game(**rules):
    """B fills a board with no line on it, and nobody scores. A has one die, and D has two."""
    game = start(rows("G2 . . ."), NEARLY_FULL, None, rows("G2 Y4 . ."), **rules)
    idle(game)
    roll(game, "G6 G6 Y3 Y6 W6 W6 B6 B6")
    game.push(Take(3))
    place(game, (3, 3))
    while not game.over:
        idle(game)
    assert set(game.scores.values()) == {0}
    return game


@pytest.mark.parametrize(
    ("ending", "order"), [("one_more_turn", "ABCDA"), ("end_of_round", "ABCD")]
)
def test_the_endings(ending, order):
    events = tied_game(ending=ending).history.events()
    assert "".join(event["player"] for event in events if event["event"] == "roll") == order


@pytest.mark.parametrize(
    ("ending", "order"), [("one_more_turn", "ABCCBAC"), ("end_of_round", "ABCCBA")]
)
def test_a_snake_turns_back_at_each_end(ending, order):
    game = start(None, NEARLY_FULL, None, turn_order="snake", ending=ending)
    for _ in "ABCC":
        idle(game)
    roll(game, "G6 G6 Y3 Y6 W6 W6")
    game.push(Take(3))
    place(game, (3, 3))
    while not game.over:
        idle(game)
    assert "".join(e["player"] for e in game.history.events() if e["event"] == "roll") == order


@pytest.mark.parametrize(
    ("boards", "order"),
    [
        (["G2 . . .", "G2 Y2 . .", ". . . ."], "ABC CAB CAB"),
        ([". . . .", "G2 . . .", "G2 . . ."], "ABC ABC ABC"),
        ([". . . .", ". . . .", ". . . ."], "ABC BCA CAB"),  # Among equals, the lead moves on.
        ([". . . .", "G2 . . .", ". . . ."], "ABC CAB ABC"),
    ],
)
def test_whoever_has_the_fewest_dice_starts_the_next_round(boards, order):
    game = start(*map(rows, boards), turn_order="catch_up")
    for player in order.replace(" ", ""):
        assert game.to_move == player
        idle(game)


def test_catching_up_gives_the_others_one_last_turn_each():
    game = start(rows("G2 . . ."), None, NEARLY_FULL, turn_order="catch_up")
    idle(game)
    idle(game)
    roll(game, "G6 G6 Y3 Y6 W6 W6")
    game.push(Take(3))
    place(game, (3, 3))
    for player in "BA":
        assert game.to_move == player
        idle(game)
    assert game.over


def test_the_last_seat_ends_the_round_at_once():
    game = start(None, NEARLY_FULL, ending="end_of_round")
    idle(game)
    roll(game, "Y3 Y6 W6 W6")
    game.push(Take(3))
    assert [event["event"] for event in place(game, (3, 3))] == ["last_round", "place", "game_end"]


@pytest.mark.parametrize(
    ("tie_breaks", "winners", "used"),
    [
        ([], "ABCD", []),
        (["later_seat"], "D", ["later_seat"]),
        (["fewest_turns"], "BCD", ["fewest_turns"]),
        (["fewest_dice", "later_seat"], "C", ["fewest_dice"]),
        (["fewest_turns", "later_seat"], "D", ["fewest_turns", "later_seat"]),
    ],
)
def test_tie_breaks_go_in_order(tie_breaks, winners, used):
    game = tied_game(tie_breaks=tie_breaks)
    assert game.winners == tuple(winners)
    assert [e["rule"] for e in game.history.events() if e["event"] == "tie_break"] == used


def test_a_tie_break_never_beats_a_bingo():
    game = start(power("G", 1), None, dice_per_colour=4, tie_breaks=["later_seat"])
    while not game.over:
        game.push(game.legal_actions()[-1])
    assert game.scores["A"] > game.scores["B"]
    assert game.winners == ("A",)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"dice_per_colour": 0}, "dice_per_colour must be a whole number, from 1 to 99"),
        ({"dice_per_colour": "12"}, "dice_per_colour"),
        ({"dice_per_roll": 0}, "dice_per_roll"),
        ({"dice_per_roll": 9}, "a roll of 9 dice is impossible with colour_limit 2"),
        ({"colour_limit": 1}, "set dice_per_roll to 4 or less"),
        ({"colour_limit": True}, "colour_limit"),
        ({"powers": "green"}, "must be a list"),
        ({"powers": None}, "must be a list"),
        ({"powers": ["red"]}, "green, yellow, white, blue"),
        ({"powers": [["green"]]}, "powers"),
        ({"turn_order": None}, "circle, snake"),
        ({"ending": "never"}, "one_more_turn, end_of_round"),
        ({"tie_breaks": ["coin"]}, "later_seat"),
        ({"tie_breaks": {"later_seat"}}, "must be a list"),
    ],
)
def test_bad_rules_are_refused_by_name(rules, cause):
    with pytest.raises(RaonError, match=cause) as caught:
        Game(3, **rules)
    assert caught.value.korean != str(caught.value)
    record = Game(3).record()
    with pytest.raises(RecordError, match=cause):
        replay(record | {"options": record["options"] | rules})


@pytest.mark.parametrize("die", [["green", 1], Die([], 1), Die("red", 1), "G1"])
def test_what_is_no_die_is_a_board_error(die):
    with pytest.raises(BoardError, match="is not a die"):
        Board().with_die((0, 0), die)


def test_enum_members_work_as_strings():
    names = "blue later_seat end_of_round".split()
    name = enum.Enum("Name", {text: text for text in names}, type=str)
    rules = Game(
        2, powers=[name.blue], tie_breaks=[name.later_seat], ending=name.end_of_round
    ).rules
    assert f"{rules.powers[0]} {rules.tie_breaks[0]} {rules.ending}".split() == names


RULES = st.fixed_dictionaries(
    {},
    optional={
        "diagonals": st.booleans(),
        "reversed_straights": st.booleans(),
        "unlimited_pool": st.booleans(),
        "dice_per_colour": st.integers(1, 20) | st.just(99),
        "dice_per_roll": st.integers(1, 16),
        "colour_limit": st.integers(1, 6),
        "powers": st.lists(st.sampled_from(COLOURS)),
        "turn_order": st.sampled_from(TURN_ORDERS),
        "ending": st.sampled_from(ENDINGS),
        "tie_breaks": st.lists(st.sampled_from(TIE_BREAKS)),
    },
)


@pytest.mark.slow
@settings(max_examples=120)
@given(RULES, st.lists(st.sampled_from(bot_names("bingo")), min_size=2, max_size=4), st.integers())
def test_every_bot_game_ends_and_replays(rules, bots, seed):
    try:
        game = Game(len(bots), seed % 1000, **rules)
    except RaonError:
        assume(False)
    seats, chance = dict(zip(game.players, bots, strict=True)), random.Random(seed)
    while not game.over:
        assert game.turn < 500
        game.push(BINGO_BOTS[seats[game.to_move]](game, chance))
    assert game.pool is None or min(game.pool.values()) >= 0
    assert replay(game.record()) == game
