"""`raon lexicon build`."""

import os
from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING, Any

import click

from raon.cli import options
from raon.cli.language import counted, tr
from raon.cli.output import json_writer, progress, say, warn
from raon.errors import LexiconError
from raon.lexicon import MAGIC, Lexicon

if TYPE_CHECKING:
    from raon.wordlists.summary import Summary


def holds_lexicon(path: str) -> bool:
    """Say whether a path is a compiled lexicon, sound or not."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def _describe(summary: "Summary") -> list[str]:
    layouts = {
        "rows": tr("a word a row", "한 행에 낱말 하나"),
        "columns": tr("a topic a column", "한 열에 주제 하나"),
        "words": tr("words only", "낱말만"),
        "krdict": "한국어기초사전 XML",
    }
    reasons = {
        "affix": tr("an affix", "접사"),
        "bad_topic": tr("its topic is too long", "주제 이름이 너무 긺"),
        "header": tr("a header", "머리글"),
        "no_word": tr("no word", "낱말이 없음"),
        "not_hangul": tr("not modern Hangul syllables", "현대 한글 낱말이 아님"),
        "other_file": tr("not a word list", "낱말 목록이 아닌 파일"),
        "part_of_speech": tr("another part of speech (see --pos)", "다른 품사(--pos 참고)"),
        "phrase": tr("an idiom or a proverb", "관용구나 속담"),
        "title": tr("a title", "제목"),
        "too_long": tr("too long", "너무 긺"),
    }
    taken, skipped = summary.taken, summary.skipped.total()
    lines = [f"{name}: {layouts[kind]}" for name, kind in summary.layouts.items()]
    lines.append(
        tr(
            f"Rows: {taken:,} taken, {skipped:,} skipped.",
            f"{taken:,}행을 넣고 {skipped:,}행을 건너뛰었어요.",
        )
    )
    for reason, count in summary.skipped.most_common():
        lines.append(f"  {reasons[reason]}: {count:,}")
        lines += [f"    {place}  {text}" for place, text in summary.examples[reason]]
        lines += ["    ..."] * (count > len(summary.examples[reason]))
    return lines


def _text_option(
    name: str, metavar: str, english: str, korean: str, **more: Any
) -> Callable[[options.Function], options.Function]:
    return click.option(name, type=options.TEXT, metavar=metavar, help=tr(english, korean), **more)


@click.command(
    "build",
    help=tr(
        "Compile word lists into a lexicon. It reads text, CSV, TSV, .xlsx, .xls, .ods and the "
        "national dictionaries' downloads, zipped or not.",
        "낱말 목록으로 사전을 만들어요. 텍스트, CSV, TSV, .xlsx, .xls, .ods와 국립국어원 사전 "
        "내려받기 파일을 읽고, zip으로 묶여 있어도 돼요.",
    ),
)
@click.argument("files", nargs=-1)
@click.option(
    "--output", "-o", required=True, metavar="FILE", help=tr("The lexicon.", "만들 사전.")
)
@click.option(
    "--extend", is_flag=True, help=tr("Add to the shipped lexicon.", "기본 사전에 더해요.")
)
@options.lexicon_file("--base", tr("Add to this lexicon.", "이 사전에 더해요."))
@_text_option("--strike", "WORD", "Leave this word out.", "이 낱말을 빼요.", multiple=True)
@click.option(
    "--remove",
    multiple=True,
    metavar="FILE",
    help=tr("Leave out the words of this list.", "이 목록의 낱말을 빼요."),
)
@_text_option("--topic", "NAME", "Give every word this topic too.", "모든 낱말에 이 주제도 붙여요.")
@click.option(
    "--layout",
    type=click.Choice(("rows", "columns", "words")),
    help=tr(
        "A word a row, a topic a column, or a word in every cell.",
        "행마다 낱말, 열마다 주제, 또는 모든 칸이 낱말.",
    ),
)
@_text_option("--word-column", "NAME|N", "The column of words.", "낱말이 든 열.")
@_text_option("--topic-column", "NAME|N", "The column of topics.", "주제가 든 열.")
@_text_option(
    "--pos",
    "A,B",
    'Parts of speech to keep, or "all"; by default nouns.',
    '넣을 품사, 또는 "all". 기본은 명사.',
    default="명사",
)
@_text_option("--encoding", "NAME", "The encoding of text files.", "텍스트 파일의 인코딩.")
@_text_option("--delimiter", "CHAR", 'Between cells; "tab" for a tab.', '칸 구분 문자. 탭은 "tab".')
@options.output_options
def command(
    files: tuple[str, ...],
    output: str,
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
    _guard(output, files + remove)
    with progress(None) as show:
        delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
        words = WordList(*files, delimiter=delimiter, progress=show, **reading)
        unwanted = WordList(*remove, pos="all")
        lexicon = Lexicon.build(words, base, remove=chain(strike, unwanted))
    if files and not words.summary.taken:
        warn(*_describe(words.summary))
        raise LexiconError(
            f"no word was found in {', '.join(files)}, so nothing was written",
            f"낱말을 하나도 찾지 못해서 사전을 만들지 않았어요: {', '.join(files)}",
        )
    lexicon.save(output)
    if as_json:
        sizes = {"path": output, "words": len(lexicon), "topics": len(lexicon.topics)}
        json_writer()(sizes | vars(words.summary) | {"removed": vars(unwanted.summary)})
        return
    if files:
        say(*_describe(words.summary))
    if remove:
        say(tr("To leave out:", "뺄 낱말:"), *_describe(unwanted.summary))
    topics = counted(len(lexicon.topics), "topic", "주제 {}개")
    say(f"{output}: {counted(len(lexicon), 'word', '낱말 {}개')}, {topics}")


def _guard(output: str, inputs: tuple[str, ...]) -> None:
    """A slip of the hand after -o must not cost someone their word list."""
    if not os.path.isfile(output) or holds_lexicon(output):
        return
    lists = (".txt", ".csv", ".tsv", ".xml", ".xls", ".xlsx", ".ods", ".zip")
    if output.lower().endswith(lists) or any(
        os.path.exists(path) and os.path.samefile(path, output) for path in inputs
    ):
        raise LexiconError(
            f"{output} is a word list, and the lexicon would replace it; choose another output",
            f"낱말 목록을 덮어쓰게 돼요. 다른 출력 이름을 골라 주세요: {output}",
        )
