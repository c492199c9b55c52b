"""`raon solve`."""

import click

from raon.cli import options
from raon.cli.language import tr
from raon.cli.output import grid, json_writer, say, warn
from raon.cli.render.verdicts import meaning_of
from raon.hangul.letters import Split
from raon.lexicon import Lexicon
from raon.lexicon.entries import UNRATED
from raon.solver import solve
from raon.verdict import Verdict


def _about(verdict: Verdict) -> str:
    return "  ".join(filter(None, [", ".join(verdict.topics), meaning_of(verdict)]))


@click.command("solve", help=tr("Find the best words for a roll.", "가장 좋은 낱말을 찾아요."))
@click.argument("dice", nargs=-1, required=True, type=options.TEXT)
@options.topic_option
@click.option(
    "--limit",
    "-n",
    type=click.IntRange(min=0),
    default=10,
    show_default=True,
    help=tr("How many words.", "낱말 수."),
)
@click.option(
    "--all",
    "every",
    is_flag=True,
    help=tr("Every accepted word, unrated ones too.", "되는 낱말 모두. 낯선 낱말도 넣어요."),
)
@click.option(
    "--familiarity",
    type=click.IntRange(1, 6),
    help=tr(
        "Nothing rarer than this: 1 a child's words, 3 any adult's, 6 all. By default, 5.",
        "이보다 낯선 낱말은 빼요. 1은 어린이, 3은 어른이 아는 낱말, 6은 모두. 기본은 5.",
    ),
)
@click.option("--vulgar", is_flag=True, help=tr("Include vulgar words.", "비속어도 넣어요."))
@options.minimum_option
@options.split_option("basic")
@options.lexicon_option
@options.output_options
def command(
    dice: tuple[str, ...],
    topic: str | None,
    limit: int,
    every: bool,
    familiarity: int | None,
    vulgar: bool,
    minimum: int,
    split: Split,
    lexicon: Lexicon | None,
    as_json: bool,
) -> None:
    verdicts = solve(
        " ".join(dice),
        topic,
        None if every else limit,
        minimum=minimum,
        split=split,
        lexicon=lexicon,
        familiarity=familiarity or (UNRATED if every else UNRATED - 1),
        vulgar=vulgar,
    )
    if as_json:
        write = json_writer()
        for verdict in verdicts:
            write(verdict.to_dict())
    elif verdicts:
        say(*grid([[v.word, str(v.count), v.matched, _about(v)] for v in verdicts]))
    else:
        warn(tr("No word fits.", "맞는 낱말이 없어요."))
