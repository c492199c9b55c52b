"""The options of `solve` and `find` that say how many words to give, and which."""

import click

from raon.cli.judging_options import FLAGS
from raon.cli.language import tr
from raon.cli.options import Function
from raon.lexicon.entries import UNRATED

_limit = click.option(
    "--limit",
    "-n",
    type=click.IntRange(min=0),
    default=10,
    show_default=True,
    help=tr("How many words.", "낱말 수."),
)
_all = click.option(
    "--all",
    "every",
    is_flag=True,
    help=tr("Every word that fits, unrated ones too.", "맞는 낱말 모두. 낯선 낱말도 넣어요."),
)
_familiarity = click.option(
    "--familiarity",
    type=click.IntRange(1, UNRATED),
    help=tr(
        "Nothing rarer than this: 1 a child's words, 3 any adult's, 6 all. By default, 5.",
        "이보다 낯선 낱말은 빼요. 1은 어린이, 3은 어른이 아는 낱말, 6은 모두. 기본은 5.",
    ),
)
_vulgar = click.option(
    "--vulgar",
    is_flag=True,
    help=tr(
        "Include vulgar words, insults and adult words.", "비속어, 놀림말, 성인 낱말도 넣어요."
    ),
)


def search_options(function: Function) -> Function:
    """The --limit, --all, --familiarity, --vulgar and --pos options."""
    function = FLAGS["pos"](function)
    return _limit(_all(_familiarity(_vulgar(function))))


def rarest(familiarity: int | None, every: bool) -> int:
    """Return the rarest familiarity to give: rated words only, unless more is asked for."""
    return familiarity or (UNRATED if every else UNRATED - 1)
