"""`raon lexicon build`."""

from collections.abc import Callable
from itertools import chain
from typing import Any

import click

from raon.cli import options
from raon.cli.language import counted, tr
from raon.cli.output import json_writer, say, warn
from raon.cli.overwriting import force_option, refuse_to_replace
from raon.cli.reading_lists import Conversation, own_warnings, show_warnings
from raon.cli.render.word_lists import describe, doubts
from raon.cli.wildcards import expand_wildcards
from raon.errors import LexiconError
from raon.lexicon import MAGIC, Lexicon

_DELIMITERS: dict[str | None, str] = {"tab": "\t", "\\t": "\t", "space": " "}


def _text_option(
    name: str, metavar: str, english: str, korean: str, **more: Any
) -> Callable[[options.Function], options.Function]:
    return click.option(name, type=options.TEXT, metavar=metavar, help=tr(english, korean), **more)


@click.command(
    "build",
    help=tr(
        "Compile word lists into a lexicon. It reads text, CSV, TSV, JSON, .xlsx, .xls, .ods and "
        "the national dictionaries' downloads, zipped or not.",
        "낱말 목록으로 사전을 만들어요. 텍스트, CSV, TSV, JSON, .xlsx, .xls, .ods와 국립국어원 "
        "사전 내려받기 파일을 읽고, zip으로 묶여 있어도 돼요.",
    ),
)
@click.argument("files", nargs=-1, callback=expand_wildcards)
@click.option(
    "--output", "-o", required=True, metavar="FILE", help=tr("The lexicon.", "만들 사전.")
)
@force_option
@click.option(
    "--extend", is_flag=True, help=tr("Add to the shipped lexicon.", "기본 사전에 더해요.")
)
@options.lexicon_file("--base", tr("Add to this lexicon.", "이 사전에 더해요."))
@_text_option("--strike", "WORD", "Leave this word out.", "이 낱말을 빼요.", multiple=True)
@click.option(
    "--remove",
    multiple=True,
    metavar="FILE",
    callback=expand_wildcards,
    help=tr("Leave out the words of this list.", "이 목록의 낱말을 빼요."),
)
@_text_option("--topic", "NAME", "Give every word this topic too.", "모든 낱말에 이 주제도 붙여요.")
@click.option(
    "--layout",
    type=click.Choice(("rows", "columns", "words", "sections")),
    help=tr(
        "A word a row, a topic a column, a word in every cell, or a topic atop each section.",
        "행마다 낱말, 열마다 주제, 모든 칸이 낱말, 또는 묶음마다 첫 줄이 주제.",
    ),
)
@_text_option("--word-column", "NAME|N", "The column of words.", "낱말이 든 열.")
@_text_option("--topic-column", "NAME|N", "The column of topics.", "주제가 든 열.")
@_text_option("--meaning-column", "NAME|N", "The column of meanings.", "뜻이 든 열.")
@_text_option(
    "--pos",
    "A,B",
    'Parts of speech that count as words, or "all"; by default nouns.',
    '낱말로 칠 품사, 또는 "all". 기본은 명사.',
    default="명사",
)
@click.option(
    "--nonstandard",
    is_flag=True,
    help=tr("Keep dialect, North Korean and archaic rows.", "방언, 북한어, 옛말도 넣어요."),
)
@_text_option("--encoding", "NAME", "The encoding of text files.", "텍스트 파일의 인코딩.")
@_text_option(
    "--delimiter",
    "CHAR",
    'Between cells; or "tab" or "space".',
    '칸 구분 문자, 또는 "tab"이나 "space".',
)
@options.output_options
def command(
    files: tuple[str, ...],
    output: str,
    force: bool,
    extend: bool,
    base: Lexicon | None,
    strike: tuple[str, ...],
    remove: tuple[str, ...],
    delimiter: str | None,
    as_json: bool,
    **reading: Any,
) -> None:
    from raon.wordlists import WordList

    if extend and base is None:
        base = Lexicon.default()
    if not files and base is None:
        raise click.UsageError(tr("give a word list", "낱말 목록 파일을 적어 주세요"))
    if not force:
        refuse_to_replace(output, lambda start: start.startswith(MAGIC), "a lexicon", "사전이")
    with Conversation(may_ask=not as_json) as user, own_warnings():
        delimiter = _DELIMITERS.get(delimiter, delimiter)
        words = WordList(*files, delimiter=delimiter, progress=user.show, ask=user.ask, **reading)
        unwanted = WordList(*remove, pos="all", nonstandard=True, ask=user.ask)
        lexicon = Lexicon.build(words, base, remove=chain(strike, unwanted))
    if files and not words.summary.taken:
        warn(*describe(words.summary))
        show_warnings(words.summary)
        raise LexiconError(
            f"no word was found in {', '.join(files)}, so nothing was written",
            f"낱말을 하나도 찾지 못해서 사전을 만들지 않았어요: {', '.join(files)}",
        )
    lexicon.save(output)
    if as_json:
        sizes = {"path": output, "words": len(lexicon), "topics": len(lexicon.topics)}
        json_writer()(sizes | vars(words.summary) | {"removed": vars(unwanted.summary)})
    else:
        if files:
            say(*describe(words.summary), *doubts(words.summary))
        if remove:
            say(tr("To leave out:", "뺄 낱말:"), *describe(unwanted.summary))
        topics = counted(len(lexicon.topics), "topic", "주제 {}개")
        say(f"{output}: {counted(len(lexicon), 'word', '낱말 {}개')}, {topics}")
    show_warnings(words.summary, unwanted.summary)
