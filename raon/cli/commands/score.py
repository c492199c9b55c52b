"""`raon score`."""

from typing import Any

import click

from raon import scoring
from raon.cli import options
from raon.cli.judging_options import FLAGS, judging_options
from raon.cli.language import tr
from raon.cli.render.verdicts import report
from raon.judge.options import Options, Unpack
from raon.lexicon import Lexicon

_UNUSED = {
    "most-jamo": ("to_beat",),
    "most-words": ("to_beat", "on_card"),
    "most-dice": ("topic", "on_card"),
    "take-cards": ("topic", "on_card", "to_beat", "lexicon", "overrule", *FLAGS.keys() - {"split"}),
}


@click.command("score", help=tr("Score one word in one mode.", "낱말 하나의 점수를 매겨요."))
@click.argument("mode", type=click.Choice(options.MODES))
@click.argument("word", type=options.TEXT)
@click.option("--dice", "-d", required=True, type=options.TEXT, help=options.DICE_HELP)
@options.topic_option
@click.option(
    "--on-card",
    type=click.IntRange(min=0),
    default=0,
    help=tr("most-jamo: your tokens on the card.", "most-jamo: 카드에 이미 올린 내 토큰 수."),
)
@click.option(
    "--to-beat",
    type=click.IntRange(min=0),
    default=0,
    help=tr("most-dice: the standing bid.", "most-dice: 넘어야 하는 토큰 수."),
)
@click.option(
    "--overrule",
    is_flag=True,
    help=tr("The table vouches for the word.", "사전과 상관없이 낱말을 인정해요."),
)
@judging_options
@options.lexicon_option
@options.output_options
def command(
    mode: str,
    word: str,
    dice: str,
    topic: str | None,
    on_card: int,
    to_beat: int,
    overrule: bool,
    lexicon: Lexicon | None,
    as_json: bool,
    **judging: Unpack[Options],
) -> int:
    options.refuse_given(_UNUSED[mode], mode)
    terms: dict[str, Any] = {"lexicon": lexicon, "overrule": overrule, **judging}
    if mode == "most-jamo":
        verdict = scoring.most_jamo(word, dice, topic, on_card, **terms)
    elif mode == "most-words":
        verdict = scoring.most_words(word, dice, topic, **terms)
    elif mode == "most-dice":
        verdict = scoring.most_dice(word, dice, to_beat, **terms)
    else:
        verdict = scoring.take_cards(word, dice, **judging)
    return report([verdict], as_json=as_json)
