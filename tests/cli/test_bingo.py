import re

import pytest

from raon.bingo import PRESETS, Game, Rules
from raon.cli.output import width
from raon.cli.render.bingo_rules import changes
from raon.games import replay
from tests.bingo.test_game import power, rows

SIMULATE = ("simulate", "bingo", "--games", 6, "--jobs", 1, "--players", 2)
EVERY_FLAG = (
    "--no-diagonals --no-reversed-straights --dice-per-colour 9 --dice-per-roll 5 --colour-limit 3 "
    "--powers 파랑,green --turn-order catch-up --ending end-of-round "
    "--tie-breaks fewest-dice,later-seat"
)
EVERY_RULE = Rules(
    diagonals=False,
    reversed_straights=False,
    dice_per_colour=9,
    dice_per_roll=5,
    colour_limit=3,
    powers=("green", "blue"),
    turn_order="catch_up",
    ending="end_of_round",
    tie_breaks=("fewest_dice", "later_seat"),
)


def test_flags_reach_the_record_and_are_announced_on_resuming(cli):
    cli("play", "bingo", "--record", "g.json", *EVERY_FLAG.split())
    assert replay("g.json").rules == EVERY_RULE
    out = cli("play", "--resume", "g.json").out
    assert out.count("House rule: ") == 9
    assert "no power for yellow, white" in out
    assert "Choose 5 of the pool's dice, at most 3 of a colour." in out
    assert "--resume" in cli("play", "--resume", "g.json", "--preset", "fair").err


def test_every_rule_can_be_put_in_words():
    changed = Rules(**vars(EVERY_RULE) | {"unlimited_pool": True})
    assert len(set(changes(changed))) == len(vars(changed))


def test_a_flag_changes_its_preset(cli):
    cli("play", "bingo", "--record", "g.json", "--dice-per-colour", 20, "--preset", "fair")
    assert replay("g.json").rules == Rules(**{**PRESETS["fair"], "dice_per_colour": 20})


@pytest.mark.slow
def test_each_compared_column_is_that_rule_set_run_alone(cli):
    compare = ("--compare", "fair", "--compare", "--powers none")
    together = cli(*SIMULATE, "--no-diagonals", *compare, "--records", "games", "--json").rows
    alone = ["--no-diagonals", "--preset fair", "--no-diagonals --powers none"]
    assert together == [cli(*SIMULATE, *flags.split(), "--json").rows[0] for flags in alone]
    games = [replay(f"games/{column}/bingo-0-000004.json") for column in (1, 2, 3)]
    assert len({game.seed for game in games}) == 1
    assert [game.rules for game in games] == [Rules(**row["rules"]) for row in together]


def test_rule_sets_stand_side_by_side(cli):
    arguments = (*SIMULATE, "--compare", "--dice-per-colour 2")
    out, figures = cli(*arguments).out, cli(*arguments, "--json").rows
    assert "#1: the default rules\n#2: a pool of 2 a colour\n" in out
    assert re.search(r"empty pool +0.0% \(0.0-39.0\) +100.0% \(61.0-100.0\)", out)
    first_seat = re.findall(r"([\d.]+%) \(", re.search("seat 1.*", out)[0])
    assert first_seat == [f"{row['wins'][0] / 6:.1%}" for row in figures]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--compare", "unfair"], "a preset (sketch, fair)"),
        (["--compare", "--seed 3"], "--seed"),
        (["--compare", "--colour-limit 0"], "colour_limit must be"),
        (["--compare", "--dice-per-roll 9"], "a roll of 9 dice is impossible"),
        (["--unlimited-pool", "--compare", "--dice-per-colour 9"], "does not apply"),
        (["--powers", "red"], "green, yellow, white, blue"),
        (["--tie-breaks", ""], "later-seat"),
    ],
)
def test_bad_rules_stop_a_simulation_before_it_starts(cli, tmp_path, arguments, cause):
    done = cli(*SIMULATE, "--records", "games", *arguments)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
    assert not (tmp_path / "games").exists()


@pytest.mark.parametrize("flags", [["--compare", "fair"], ["--preset", "fair"]])
def test_word_games_refuse_bingos_flags(cli, flags):
    assert "does not apply" in cli("simulate", "most-dice", *flags).err


def resumed(cli, board, *lines, **rules):
    Game(["민수", "엄마"], 1, boards=[board, rows("B2 . . .")], **rules).save("g.json")
    return cli("play", "--resume", "g.json", "--lang", "ko", stdin="\n".join(lines) + "\n").out


def test_the_table_has_a_legend_and_explains_a_wild_one(cli):
    out = resumed(cli, rows(), "G6 Y1 W3 B3", "노5", "11")
    assert "G 녹색  Y 노랑  W 흰색  B 파랑" in out
    assert out.count("1은 만능: Y4라고 적으면 Y1 하나를 4로") == 1
    assert "어느 눈을 가져올까요? 3, Y2~Y5\n" in out
    assert "민수: Y5 가져감 (1을 돌림)" in out


@pytest.mark.parametrize(
    ("board", "rules", "told"),
    [
        (rows(". W2 W2 W2"), {}, ["W+: 주사위를 하나 더, 같은 색은 3개까지"]),
        (rows(". W2 W2 W2"), {"colour_limit": 4}, ["W+: 주사위를 하나 더, 같은 색은 5개까지"]),
        (rows(". W2 W2 W2", "W2 W2 W2 W2"), {}, ["W++: 주사위를 두 개 더, 같은 색은 4개까지"]),
        (rows(". W2 W2 W2", *["W2 . . ."] * 3), {}, ["W+: 주사위를 하나", "W++: 주사위를 두 개"]),
        (rows(". W2 W2 W2", *["W2 W2 W2 W2"] * 2), {"dice_per_colour": 20}, []),
        (rows(". W2 W2 W2"), {"powers": ["green"]}, []),
    ],
)
def test_a_power_is_explained_when_it_is_gained(cli, board, rules, told):
    out = resumed(cli, board, "G6 Y6 W3 B6", "11", **rules)
    assert "빙고 1개!" in out
    assert out.count("단계를 얻음") == len(told)
    assert all(text in out for text in told)


def test_a_decision_that_a_power_brings_says_why(cli):
    out = resumed(cli, power("Y", 1, "G2 . . ."), "G6 Y6 Y6 B6")
    assert "노랑 능력: 노랑 둘의 눈이 같아서" in out


@pytest.mark.parametrize(("order", "notes"), [("circle", 0), ("catch_up", 1)])
def test_a_round_that_starts_out_of_turn_says_why(cli, order, notes):
    out = resumed(cli, rows("G2 G2 . ."), *["G6 Y6 W6 B6"] * 3, turn_order=order)
    assert out.count("새 바퀴: 바퀴마다 주사위가 가장 적은 사람부터.") == notes
    assert f"3턴, {'엄마' if notes else '민수'}" in out


def test_the_rules_list_the_powers_in_force(cli):
    out = resumed(cli, rows(), "/규칙", powers=["green", "blue"])
    assert re.findall(r"^  (\w\++): ", out, re.M) == ["G+", "G++", "B+", "B++"]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_whole_game_reads_well_in_80_columns(cli, language):
    bots = "lookahead,greedy,lookahead,greedy"
    out = cli("play", "bingo", "--players", bots, "--seed", 3, "--lang", language).out
    out += cli("play", "bingo", "--preset", "fair", "--lang", language, stdin="/rules\nx\n").out
    out += cli("bingo", rows(), "--lang", language).out
    assert not re.search(r"번째|\b0개", out)
    assert max(map(width, out.splitlines())) <= 80


def test_a_broken_tie_is_told(cli):
    flags = "--players random,random --dice-per-colour 1 --tie-breaks later-seat".split()
    out = cli("play", "bingo", *flags, "--lang", "ko").out
    assert "동점(봇1, 봇2)이라 순서가 늦은 사람이 앞서요." in out
    assert "승자: 봇2" in out
