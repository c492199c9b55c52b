"""The house rules that `play`, `simulate` and `bingo` take."""

from collections.abc import Callable
from typing import Any, get_args

import click

from raon.cli.bingo_options import BINGO_RULES, bingo_options, chosen_bingo_rules
from raon.cli.box import read_box
from raon.cli.judging_options import FLAGS, judging_options
from raon.cli.language import tr
from raon.cli.options import TEXT, Function, box_option, refuse_given, was_given
from raon.cli.seats import players_meant
from raon.games.options import DeckName, Repeats

WORD_RULES = ("cards", "deck", "consonants", "vowels", "repeats", "seconds", "handicaps", *FLAGS)
WORD_FILES = ("lexicon", "house", "box")


def _listed(ctx: object, param: object, text: str | None) -> list[str] | None:
    return None if text is None else text.split(",")


def _list_option(name: str, english: str, korean: str) -> Callable[[Function], Function]:
    return click.option(name, type=TEXT, callback=_listed, metavar="A,B", help=tr(english, korean))


def rule_options(function: Function) -> Function:
    """Every game option but the lexicon."""
    options: list[Callable[[Function], Function]] = [
        box_option,
        _list_option("--cards", "The deck; by default every topic.", "카드. 기본은 모든 주제."),
        click.option(
            "--deck",
            type=click.Choice(get_args(DeckName)),
            default="all",
            help=tr(
                "child leaves out cards such as 정치, 종교 and 법.",
                "child는 정치, 종교, 법처럼 아이에게 어려운 카드를 빼요.",
            ),
        ),
        click.option(
            "--handicap",
            "handicaps",
            type=TEXT,
            multiple=True,
            metavar="NAME",
            help=tr(
                "This player needs one dice letter fewer, earns more and has a head start.",
                "이 사람은 주사위 글자가 하나 적어도 되고, 토큰을 더 받고, 점수를 미리 받아요.",
            ),
        ),
        _list_option("--consonants", "Faces of the 5 consonant dice.", "자음 주사위 5개의 면."),
        _list_option("--vowels", "Faces of the 4 vowel dice.", "모음 주사위 4개의 면."),
        click.option(
            "--repeats",
            type=click.Choice(get_args(Repeats)),
            default="round",
            help=tr(
                "A word counts once a round, once a game, or freely.", "같은 낱말을 막는 범위."
            ),
        ),
        click.option(
            "--seconds",
            type=click.FloatRange(0, 3600, min_open=True),
            default=180,
            help=tr("The length of a round; 180 by default.", "라운드 길이(초). 기본은 180."),
        ),
        judging_options,
        bingo_options,
    ]
    for option in reversed(options):
        function = option(function)
    return function


def chosen_bingo_options(values: dict[str, Any]) -> dict[str, Any]:
    """Return the options that were typed, as keyword arguments for bingo."""
    refuse_given(WORD_RULES + WORD_FILES, "bingo")
    return chosen_bingo_rules(values)


def chosen_word_rules(game: str, values: dict[str, Any], seats: dict[str, str]) -> dict[str, Any]:
    """Return the box's options and those that were typed, as keyword arguments for a word game."""
    refuse_given(BINGO_RULES, game)
    lexicon, box = values["lexicon"], values["box"]
    boxed = {} if box is None else read_box(box, lexicon).options()
    typed = {name: values[name] for name in WORD_RULES if was_given(name)}
    handicaps = [name for names in values["handicaps"] for name in names.split(",")]
    return boxed | typed | {"lexicon": lexicon, "handicaps": players_meant(handicaps, seats)}
