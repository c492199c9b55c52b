import pytest

from raon import RaonError
from raon.bingo import Die, Game, Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.board import COLOURS, WRITTEN
from raon.games import replay
from tests.support import refused

NEARLY_FULL = "G1 Y1 W1 B1 / W1 B1 G1 Y1 / Y1 G1 B1 W1 / B1 W1 G1 ."


def rows(*given):
    return "/".join([*given, *[". . . ."] * (4 - len(given))])


def power(colour, level, *more):
    return rows(*[f"{colour}1 " * 4] * level, *more)


def start(*boards, **options):
    return Game(list("ABCD"[: len(boards)]), 1, boards=[b or rows() for b in boards], **options)


def roll(game, text):
    dice = sorted(map(WRITTEN.get, text.split()), key=lambda die: COLOURS.index(die.colour))
    counts = [sum(die.colour == colour for die in dice) for colour in COLOURS]
    return game.push(Roll(*counts, values=[die.value for die in dice]))


def place(game, *cells):
    return [event for cell in cells for event in game.push(Place(game.hand[0], cell))]


def idle(game):
    """Spend a turn on a roll of sixes."""
    first = game.legal_actions()[0]
    counts = [getattr(first, colour) for colour in COLOURS]
    game.push(Roll(*counts, values=[6] * sum(counts)))
    game.push(Pass())


def sizes(game):
    counts = [[getattr(action, c) for c in COLOURS] for action in game.legal_actions()]
    return {sum(count) for count in counts}, max(map(max, counts))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_roll_is_twice_the_players_and_two_of_a_colour(players):
    game = Game(players)
    assert (game.to_move, game.decision, sizes(game)) == ("P1", "roll", ({2 * players}, 2))


def test_bad_rolls():
    game = Game(2)
    for action in (
        Roll(3, 1),
        Roll(2, 1),
        Roll(2, 2, values=(1, 2)),
        Roll(2, 2, values=(1, 2, 3, 7)),
    ):
        refused(game, action)


def test_a_short_pool_rolls_what_the_limit_allows():
    game = start(power("G", 3), power("Y", 3), power("W", 2, "W1 W1 W1 ."))
    assert game.legal_actions() == (Roll(0, 0, 1, 2),)


def test_taking_by_value_and_the_wild_one():
    game = start(None, None, None)
    roll(game, "G3 G6 Y3 Y1 W1 B2")
    wild = {TakeWild(colour, value) for colour in ("yellow", "white") for value in (2, 3, 4, 5)}
    assert set(game.legal_actions()) == {Take(2), Take(3), *wild}
    other = game.copy()
    other.push(TakeWild("white", 5))
    game.push(Take(3))
    assert (game.hand, other.hand) == ((Die("green", 3), Die("yellow", 3)), (Die("white", 5),))
    game.push(Place(Die("yellow", 3), (2, 2)))
    refused(game, Place(Die("green", 3), (2, 2)))
    place(game, (0, 0))
    assert (game.to_move, game.pool) == ("B", {"green": 11, "yellow": 11, "white": 12, "blue": 12})


def test_overflow_must_take_and_passing():
    game = start(NEARLY_FULL, None)
    stuck = game.copy()
    roll(game, "G2 G2 Y3 Y6")
    roll(stuck, "G2 G2 Y6 Y6")
    assert (game.legal_actions(), stuck.legal_actions()) == ((Take(3),), (Pass(),))


@pytest.mark.parametrize(
    ("level", "added"), [(0, set()), (1, {"6", "wild 6"}), (2, {"6", "wild 6", "1"})]
)
def test_green(level, added):
    game = start(power("G", level), None)
    roll(game, "Y1 Y6 W1 B2")
    actions = {"6": Take(6), "wild 6": TakeWild("white", 6), "1": Take(1)}
    assert {name for name, action in actions.items() if action in game.legal_actions()} == added


@pytest.mark.parametrize(("level", "expected"), [(1, ({4, 5}, 3)), (2, ({4, 5, 6}, 4))])
def test_white(level, expected):
    assert sizes(start(power("W", level), None)) == expected


def test_white_starts_with_the_next_turn():
    game = start(rows("W2 W2 W2 ."), None)
    roll(game, "G6 G6 W2 B6")
    game.push(Take(2))
    place(game, (0, 3))
    assert sizes(game) == ({4}, 2)
    idle(game)
    assert sizes(game) == ({4, 5}, 3)


@pytest.mark.parametrize(
    ("level", "dice", "trades"),
    [(1, "Y6 Y6 G6 G6", True), (1, "Y6 Y2 G6 G6", False), (0, "Y6 Y6 G6 G6", False)],
)
def test_yellows_trigger(level, dice, trades):
    game = start(power("Y", level, "G2 . . ."), rows("B3 . . ."))
    roll(game, dice)
    while game.decision in ("take", "place"):
        game.push(game.legal_actions()[-1])
    assert (game.decision == "offer") is trades


def trading(mine, theirs):
    game = start(mine, theirs, rows("B1 B2 . ."))
    roll(game, "Y6 Y6 G6 G6 W6 W6")
    game.push(Pass())
    return game


def test_yellow_1_swaps_one_unlocked_die():
    game = trading(power("Y", 1, "G2 G3 . ."), power("W", 1, ". . . B5"))
    assert game.legal_actions() == (Offer((1, 0)), Offer((1, 1)), Pass())
    game.push(Offer((1, 0)))
    refused(game, Swap("B", (0, 0)))
    game.push(Swap("B", (1, 3)))
    assert (game.boards["A"][1, 0], game.boards["B"][1, 3]) == (Die("blue", 5), Die("green", 2))
    assert (game.to_move, game.decision) == ("B", "roll")


def test_yellow_2_swaps_two_of_a_colour_with_one_opponent():
    game = trading(power("Y", 2, "G2 G3 W4 ."), rows("B4 B5 W5 ."))
    game.push(Offer((2, 0)))
    game.push(Swap("B", (0, 0)))
    assert game.legal_actions() == (Offer((2, 1)), Pass())
    only_one = game.copy()
    only_one.push(Pass())
    game.push(Offer((2, 1)))
    assert game.legal_actions() == (Swap("B", (0, 1)),)
    game.push(Swap("B", (0, 1)))
    assert str(game.boards["B"]).startswith("G2 G3 W5")
    assert str(only_one.boards["B"]).startswith("G2 B5 W5")


def test_a_line_made_by_a_trade_counts_for_the_boards_owner_theft_included():
    game = trading(power("Y", 1, "G5 . . ."), rows("G2 G3 G4 B6"))
    game.push(Offer((1, 0)))
    game.push(Swap("B", (0, 3)))
    assert (game.scores["B"], game.to_move, game.decision) == (2, "B", "steal")


@pytest.mark.parametrize(
    ("board", "dice", "takes"),
    [
        (power("B", 1), "B3 B3 G6 G2", True),
        (power("B", 1), "B3 B4 G6 G2", False),
        (power("B", 1, "W1 W1 W1 W1"), "W3 W3 G6 G2", False),
        (power("B", 2, "W1 W1 W1 W1"), "W3 W3 G6 G2", True),
        (power("B", 2), "W3 W3 G6 G2", False),
        (power("W", 1), "B3 B3 G6 G2", False),
        (power("B", 1), "B6 B6 G6 G2", False),
    ],
)
def test_blues_triggers_at_each_level(board, dice, takes):
    game = start(None, board)
    roll(game, dice)
    game.push(Take(2))
    place(game, (0, 0))
    assert (game.to_move, game.decision) == ("B", "blue" if takes else "roll")
    if takes:
        assert game.legal_actions() == (Take(3), Pass())


def test_the_trade_comes_first_then_blue_in_seat_order():
    game = start(power("Y", 1, "G1 . . ."), power("B", 1, "G2 . . ."), power("B", 1))
    roll(game, "Y2 Y2 B3 B3 G4 W5")
    game.push(Take(4))
    place(game, (3, 3))
    assert game.decision == "offer"
    game.push(Pass())
    assert game.to_move == "B"
    game.push(Take(3))
    place(game, (3, 0), (3, 1))
    assert (game.to_move, game.legal_actions()) == ("C", (Take(2), Take(5), Pass()))


def straight_of_one_colour(*boards):
    game = start(*boards)
    roll(game, "G5 G6 Y6 Y6 W6 W6")
    game.push(Take(5))
    place(game, (0, 3))
    return game


def test_a_theft_takes_one_unlocked_die_from_each_other_player():
    game = straight_of_one_colour(rows("G2 G3 G4 ."), power("W", 1, "B2 . . ."), power("Y", 1))
    assert (game.scores["A"], game.evaluation("A").powers["green"]) == (2, 1)
    assert game.legal_actions() == (Steal("B", (1, 0)),)
    game.push(Steal("B", (1, 0)))
    place(game, (3, 3))
    assert (game.boards["A"][3, 3], game.boards["B"][1, 0]) == (Die("blue", 2), None)
    assert (game.to_move, game.decision) == ("B", "roll")


def test_thefts_chain():
    game = straight_of_one_colour(
        rows("G2 G3 G4 .", "B1 B2 B3 ."), rows("B4 W1 . ."), rows("Y1 Y2 Y2 .")
    )
    victims = []
    while game.decision == "steal":
        victims.append(game.legal_actions()[0].player)
        game.push(game.legal_actions()[0])
        place(game, game.boards["A"].empty[0])
    assert (victims, game.scores["A"]) == (["B", "B", "C", "C"], 4)


def test_a_theft_needs_an_empty_cell():
    full = "G2 G3 G4 . / Y1 W1 B1 Y1 / W1 B1 Y1 W1 / B1 Y1 W1 B1"
    assert straight_of_one_colour(full, rows("B2 . . ."), None).decision == "roll"


def test_a_full_board_gives_the_others_one_turn_even_if_it_loses_a_die():
    game = start(NEARLY_FULL, rows("G2 G3 G4 ."), None)
    roll(game, "G6 G6 Y3 Y6 W6 W6")
    game.push(Take(3))
    assert place(game, (3, 3))[0]["event"] == "last_round"
    roll(game, "G5 G6 Y6 Y6 W6 W6")
    game.push(Take(5))
    place(game, (0, 3))
    game.push(Steal("A", (0, 0)))
    place(game, (3, 3))
    assert (game.to_move, game.over) == ("C", False)
    idle(game)
    assert (game.winners, game.to_move, game.legal_actions()) == (("B",), None, ())
    assert replay(game.record()) == game


def test_a_board_filled_out_of_turn():
    game = start(None, "B1 B1 B1 B1 / G1 Y1 W1 G1 / Y1 W1 G1 Y1 / W1 G1 Y1 .", None)
    roll(game, "B6 B6 G2 G3 Y6 Y6")
    for value in (2, 3):
        game.push(Take(value))
        place(game, (3, 3))
    turns = []
    while not game.over:
        turns.append(game.to_move)
        idle(game)
    assert turns == ["C", "A"]


@pytest.mark.parametrize("unlimited", [False, True])
def test_an_empty_pool_ends_the_game_and_a_tie_is_shared(unlimited):
    boards = [power("B", 2, "B1 B1 B1 ."), power("G", 3), power("Y", 3), power("W", 3)]
    game = start(*boards, unlimited_pool=unlimited)
    roll(game, "G6 G6 Y6 Y6 W6 W6 B6 B2" if unlimited else "B2")
    game.push(Take(2))
    place(game, (2, 3))
    assert game.winners == (() if unlimited else tuple("ABCD"))


def test_the_options_reach_the_score():
    board = "G5 Y4 W3 B2 / . G1 . . / . . G1 . / . . . G1"
    assert start(board, None).scores["A"] == 2
    assert start(board, None, diagonals=False, reversed_straights=False).scores["A"] == 0


@pytest.mark.parametrize(
    "boards", [[rows()], [power("G", 3), power("G", 1)], [power("G", 4), rows()]]
)
def test_impossible_positions(boards):
    with pytest.raises(RaonError):
        Game(2, boards=boards)
