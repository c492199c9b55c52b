"""`raon card`."""

import click

from raon.cli import options
from raon.cli.box import Box, card_like, read_box
from raon.cli.language import tr
from raon.cli.output import json_writer, say
from raon.cli.render.cards import coverage, describe
from raon.lexicon import Lexicon, index_of


@click.command(
    "card",
    help=tr(
        "Show what cards cover: those named, or all of a box's.",
        "카드에 어떤 낱말이 맞는지 보여 줘요. 이름을 적지 않으면 상자의 카드를 모두 봐요.",
    ),
)
@click.argument("names", nargs=-1, type=options.TEXT)
@options.box_option
@options.lexicon_option
@options.output_options
def command(names: tuple[str, ...], box: str | None, lexicon: Lexicon | None, as_json: bool) -> int:
    if box is None and not names:
        raise click.UsageError(tr("name a card, or give --box", "카드 이름이나 --box를 적어요"))
    contents = Box() if box is None else read_box(box, lexicon)
    if not names and not as_json:
        say(*contents.dice_lines())
    cards = [card_like(name, contents.cards) for name in names] or contents.cards
    status = 0
    for card in cards:
        covered = coverage(card, contents.cards.get(card, ()), index_of(lexicon))
        status |= not covered.topics and card not in contents.cards
        if as_json:
            json_writer()(covered._asdict())
        else:
            say(*describe(covered))
    return status
