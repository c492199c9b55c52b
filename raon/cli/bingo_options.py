"""The rules of dice bingo, as the flags that `play`, `simulate` and `bingo` take."""

import click

from raon.cli.language import tr
from raon.cli.options import Function

BINGO_RULES = ("diagonals", "reversed_straights", "unlimited_pool")


def line_options(function: Function) -> Function:
    """The rulings on which lines count."""
    function = click.option(
        "--reversed-straights/--no-reversed-straights",
        default=True,
        help=tr("Bingo: a straight reads from either end.", "빙고: 거꾸로 된 스트레이트도 인정."),
    )(function)
    return click.option(
        "--diagonals/--no-diagonals",
        default=True,
        help=tr("Bingo: the diagonals are lines.", "빙고: 대각선도 줄로 인정."),
    )(function)


def bingo_options(function: Function) -> Function:
    """Every rule of bingo."""
    function = click.option(
        "--unlimited-pool",
        is_flag=True,
        help=tr("Bingo: the dice never run out.", "빙고: 주사위가 떨어지지 않음."),
    )(function)
    return line_options(function)
