"""`raon solve`."""

import click

from raon.cli import options
from raon.cli.judging_options import minimum_option
from raon.cli.language import tr
from raon.cli.output import grid, json_writer, say, warn
from raon.cli.render.verdicts import meaning_of
from raon.cli.search_options import rarest, search_options
from raon.hangul.letters import Split
from raon.lexicon import Lexicon
from raon.solver import solve
from raon.verdict import Verdict


def _about(verdict: Verdict) -> str:
    return "  ".join(filter(None, [", ".join(verdict.topics), meaning_of(verdict)]))


@click.command("solve", help=tr("Find the best words for a roll.", "가장 좋은 낱말을 찾아요."))
@click.argument("dice", nargs=-1, required=True, type=options.TEXT)
@options.topic_option
@search_options
@minimum_option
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
    pos: str | list[str],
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
        familiarity=rarest(familiarity, every),
        vulgar=vulgar,
        pos=pos,
    )
    if as_json:
        write = json_writer()
        for verdict in verdicts:
            write(verdict.to_dict())
    elif verdicts:
        say(*grid([[v.word, str(v.count), v.matched, _about(v)] for v in verdicts]))
    else:
        warn(tr("No word fits.", "맞는 낱말이 없어요."))
