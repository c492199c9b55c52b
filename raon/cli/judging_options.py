"""The flags of the judging options. Their defaults come from raon/judge/options.py."""

from collections.abc import Callable
from typing import Any

import click

from raon.cli.language import tr
from raon.cli.options import TEXT, Function, split_option
from raon.judge.options import DEFAULTS, USUAL_MINIMUM
from raon.lexicon.entries import UNRATED

minimum_option = click.option(
    "--minimum",
    type=click.IntRange(min=0),
    default=USUAL_MINIMUM,
    show_default=True,
    help=tr("Dice letters that a word must match.", "낱말에 들어야 하는 주사위 글자 수."),
)


def _read_parts_of_speech(ctx: object, param: object, text: str) -> str | list[str]:
    return [part.strip() for part in text.split(",")] if "," in text else text


FLAGS: dict[str, Callable[[Any], Any]] = {
    "split": split_option(DEFAULTS["split"]),
    "lenient": click.option(
        "--lenient",
        is_flag=True,
        default=DEFAULTS["lenient"],
        help=tr(
            "Also accept everyday spellings, well-known names and regular compounds.",
            "흔히 쓰는 표기, 잘 알려진 이름, 규칙적인 합성어도 인정해요.",
        ),
    ),
    "vulgar": click.option(
        "--no-vulgar",
        "vulgar",
        flag_value=False,
        default=DEFAULTS["vulgar"],
        help=tr("Refuse vulgar words.", "비속어를 인정하지 않아요."),
    ),
    "pos": click.option(
        "--pos",
        type=TEXT,
        default=DEFAULTS["pos"],
        show_default=True,
        callback=_read_parts_of_speech,
        metavar="A,B",
        help=tr(
            "The parts of speech that count: noun, verb, adjective, adverb, or any.",
            "인정할 품사: noun(명사), verb(동사), adjective(형용사), adverb(부사), any(모두).",
        ),
    ),
    "familiarity": click.option(
        "--familiarity",
        type=click.IntRange(1, UNRATED),
        default=DEFAULTS["familiarity"],
        help=tr(
            "Refuse rarer words: 1 is a child's words, 3 any adult's, and 6 all.",
            "이보다 드문 낱말은 인정하지 않아요. 1은 어린이, 3은 어른이 아는 낱말, 6은 모두.",
        ),
    ),
}


def judging_options(function: Function) -> Function:
    """Add a flag for each judging option. The command takes them as `**options`."""
    for flag in reversed(FLAGS.values()):
        function = flag(function)
    return function
