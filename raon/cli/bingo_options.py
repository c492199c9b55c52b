"""The rules of dice bingo, as the flags that `play`, `simulate` and `bingo` take."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

import click

from raon.bingo import PRESETS, Rules
from raon.bingo.board import COLOURS, KOREAN_COLOURS
from raon.bingo.rules import ENDINGS, TIE_BREAKS, TURN_ORDERS
from raon.cli.language import tr
from raon.cli.options import TEXT, Function, was_given
from raon.errors import RaonError, quote

BINGO_RULES = ("preset", *(field.name for field in fields(Rules)))

_IN_ENGLISH = dict(zip(KOREAN_COLOURS, COLOURS, strict=True))


def _typed(names: tuple[str, ...]) -> list[str]:
    """Flags spell with a hyphen what the library spells with an underscore."""
    return [name.replace("_", "-") for name in names]


def _name(ctx: object, param: object, text: str | None) -> str | None:
    return text and text.replace("-", "_")


def _names(choices: tuple[str, ...]) -> Callable[[object, object, str | None], list[str]]:
    def read(ctx: object, param: object, text: str | None) -> list[str]:
        if text in (None, "none", "없음"):
            return []
        typed = [part.strip() for part in str(text).split(",")]
        names = [_IN_ENGLISH.get(name, name.replace("-", "_")) for name in typed]
        if not set(names) <= set(choices):
            listed = ", ".join(_typed(choices))
            raise click.BadParameter(
                tr(
                    f"give any of {listed}, or none, not {quote(text)}",
                    f"{listed} 중에서 고르거나 none이라고 적어요: {quote(text)}",
                )
            )
        return names

    return read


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


def _number(flag: str, english: str, korean: str) -> Callable[[Function], Function]:
    return click.option(flag, type=int, metavar="N", help=tr(english, korean))


def bingo_options(function: Function) -> Function:
    """Every rule of bingo. `Rules` checks the numbers."""
    tie_breaks = ", ".join(_typed(TIE_BREAKS))
    options: list[Callable[[Function], Function]] = [
        click.option(
            "--preset",
            type=click.Choice(tuple(PRESETS)),
            help=tr(
                "Bingo: a named set of rules, which other flags may change.",
                "빙고: 미리 정해 둔 규칙 묶음. 다른 옵션으로 고칠 수 있어요.",
            ),
        ),
        line_options,
        click.option(
            "--unlimited-pool",
            is_flag=True,
            help=tr("Bingo: the dice never run out.", "빙고: 주사위가 떨어지지 않음."),
        ),
        _number(
            "--dice-per-colour",
            "Bingo: the pool's dice of each colour; 12 by default.",
            "빙고: 색마다 준비할 주사위 수. 기본은 12.",
        ),
        _number(
            "--dice-per-roll",
            "Bingo: the dice in a roll; by default twice the players.",
            "빙고: 한 번에 굴리는 주사위 수. 기본은 인원의 두 배.",
        ),
        _number(
            "--colour-limit",
            "Bingo: the most dice of a colour in a roll; 2 by default.",
            "빙고: 한 번에 굴릴 수 있는 같은 색 주사위 수. 기본은 2.",
        ),
        click.option(
            "--powers",
            type=TEXT,
            callback=_names(COLOURS),
            metavar="A,B|none",
            help=tr(
                "Bingo: the colours that give a power; by default green,yellow,white,blue.",
                "빙고: 능력을 주는 색. 기본은 녹색,노랑,흰색,파랑.",
            ),
        ),
        click.option(
            "--turn-order",
            type=click.Choice(_typed(TURN_ORDERS)),
            callback=_name,
            help=tr(
                "Bingo: seat order (the default), backwards every second round, or each round "
                "started by whoever has the fewest dice.",
                "빙고: 자리 순서대로(기본), 한 바퀴마다 반대로, 또는 바퀴마다 주사위가 가장 적은 "
                "사람부터.",
            ),
        ),
        click.option(
            "--ending",
            type=click.Choice(_typed(ENDINGS)),
            callback=_name,
            help=tr(
                "Bingo: how long play goes on after a board fills; by default one more turn.",
                "빙고: 판이 찬 뒤에 한 번씩 더 할지(기본), 그 바퀴까지만 할지.",
            ),
        ),
        click.option(
            "--tie-breaks",
            type=TEXT,
            callback=_names(TIE_BREAKS),
            metavar="A,B|none",
            help=tr(
                f"Bingo: any of {tie_breaks}, in order. By default a tie is shared.",
                f"빙고: 동점을 가르는 순서({tie_breaks}). 기본은 공동 우승.",
            ),
        ),
    ]
    for option in reversed(options):
        function = option(function)
    return function


def chosen_bingo_rules(
    values: Mapping[str, Any], usual: Mapping[str, Any] = PRESETS["sketch"]
) -> dict[str, Any]:
    """Return the rules of --preset, or else the `usual` rules, changed by the typed flags."""
    typed = {name: values[name] for name in BINGO_RULES if was_given(name)}
    under = PRESETS[typed.pop("preset")] if "preset" in typed else usual
    rules = {**under, **typed}
    if rules.get("unlimited_pool") and "dice_per_colour" in typed:
        raise click.UsageError(
            tr(
                "--dice-per-colour does not apply to --unlimited-pool",
                "--unlimited-pool에는 --dice-per-colour 옵션을 쓸 수 없어요",
            )
        )
    return rules


def read_rule_set(text: str, usual: Mapping[str, Any]) -> dict[str, Any]:
    """Return the rules in a preset's name, or in a string of flags that change the `usual` ones."""
    flags = click.command(add_help_option=False)(bingo_options(lambda **values: None))
    arguments = ["--preset", text] if text in PRESETS else text.split()
    try:
        with flags.make_context("--compare", arguments) as context:
            return chosen_bingo_rules(context.params, usual)
    except click.UsageError as error:
        cause = error.format_message()
    presets = ", ".join(PRESETS)
    raise RaonError(
        f"--compare takes a preset ({presets}) or bingo's flags in quotes, "
        f"not {quote(text)}: {cause}",
        f"--compare 뒤에는 규칙 묶음({presets})이나, 따옴표로 묶은 빙고 옵션을 적어요: "
        f"{quote(text)} ({cause})",
    )
