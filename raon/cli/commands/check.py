"""`raon check`."""

import io
import sys
from collections.abc import Iterator
from typing import BinaryIO, cast

import click

from raon.cli import options
from raon.cli.judging_options import judging_options, minimum_option
from raon.cli.language import tr
from raon.cli.quick_check import DICE_FLAGS
from raon.cli.render.verdicts import report, word_columns
from raon.cli.wildcards import expand_wildcards
from raon.judge import check_many
from raon.judge.options import Options, Unpack
from raon.lexicon import Lexicon


class _FlushingReader(io.BufferedReader):
    """Sends the answers so far before it waits for more words.

    A program at the other end of a pipe may wait for each answer before it sends the next word.
    """

    def peek(self, size: int = 0, /) -> bytes:
        sys.stdout.flush()
        return super().peek(size)

    def read1(self, size: int = -1, /) -> bytes:
        sys.stdout.flush()
        return super().read1(size)


def _words_in(file: BinaryIO) -> Iterator[str]:
    from raon.cli.word_stream import read_words

    reader = _FlushingReader(cast(io.BufferedReader, file).raw)
    try:
        yield from read_words(reader)
    finally:
        if not reader.closed:
            reader.detach()  # Or it would close standard input.


def _words(arguments: tuple[str, ...], files: tuple[str, ...]) -> Iterator[str]:
    for source, is_file in [*((a, a == "-") for a in arguments), *((f, True) for f in files)]:
        if not is_file:
            yield source
        elif source == "-":
            yield from _words_in(sys.stdin.buffer)
        else:
            with open(source, "rb") as file:
                yield from _words_in(file)


@click.command(
    "check",
    help=tr(
        'Judge words against dice and a topic. "-" reads a word a line from standard input.',
        '낱말이 주사위와 주제에 맞는지 판정해요. "-"는 표준 입력에서 한 줄에 하나씩 읽어요.',
    ),
)
@click.argument("words", nargs=-1, type=options.TEXT)
@click.option(*DICE_FLAGS, type=options.TEXT, help=options.DICE_HELP)
@options.topic_option
@click.option(
    "--file",
    "files",
    multiple=True,
    metavar="FILE",
    callback=expand_wildcards,
    help=tr("Read a word a line from a file.", "파일에서 한 줄에 하나씩 읽어요."),
)
@minimum_option
@judging_options
@options.lexicon_option
@options.output_options
def command(
    words: tuple[str, ...],
    dice: str | None,
    topic: str | None,
    files: tuple[str, ...],
    minimum: int,
    lexicon: Lexicon | None,
    as_json: bool,
    **judging: Unpack[Options],
) -> int:
    if not words and not files:
        raise click.UsageError(tr("give a word to check", "판정할 낱말을 적어 주세요"))
    said = _words(words, files)
    verdicts = check_many(said, dice, topic, minimum=minimum, lexicon=lexicon, **judging)
    columns = 12 if files or "-" in words else word_columns(words)
    return report(verdicts, as_json=as_json, columns=columns)
