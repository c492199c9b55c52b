"""`raon jamo`."""

import click

from raon.cli import options
from raon.cli.language import tr
from raon.cli.output import json_writer, say
from raon.hangul import decompose
from raon.hangul.blocks import initials, syllables
from raon.hangul.letters import Split


@click.command("jamo", help=tr("Split text into its letters.", "글을 자모로 나눠요."))
@click.argument("text", nargs=-1, required=True, type=options.TEXT)
@options.split_option("none")
@options.output_options
def command(text: tuple[str, ...], split: Split, as_json: bool) -> None:
    whole = " ".join(text)
    letters = decompose(whole, split)
    if as_json:
        blocks = [syllable._asdict() for syllable in syllables(whole)]
        json_writer()(
            {"text": whole, "jamo": letters, "initials": initials(whole), "syllables": blocks}
        )
    else:
        say(*letters.split("\n"))
