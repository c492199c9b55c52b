"""`raon lexicon`: info, topics, export, and build from lexicon_build.py."""

import sys
from collections import Counter

import click

from raon.cli import options
from raon.cli.commands import lexicon_build
from raon.cli.language import counted, tr
from raon.cli.output import grid, json_writer, say
from raon.lexicon import Lexicon, chosen
from raon.lexicon.export import write_csv
from raon.lexicon.format import UNLABELLED, VERSION


@click.group(
    "lexicon", help=tr("Look into, build or export a lexicon.", "사전을 보고, 만들고, 내보내요.")
)
@options.lang_option
def command() -> None:
    pass


command.add_command(lexicon_build.command)
_file_argument = click.argument("file", required=False)


def _lexicon(file: str | None, lexicon: Lexicon | None) -> Lexicon:
    return chosen(lexicon) if file is None else Lexicon.open(file)


@command.command(help=tr("Show a lexicon's size and format.", "사전의 크기와 형식을 보여 줘요."))
@_file_argument
@options.lexicon_option
@options.output_options
def info(file: str | None, lexicon: Lexicon | None, as_json: bool) -> None:
    from raon.hangul import KERNEL

    lexicon = _lexicon(file, lexicon)
    tables = lexicon._tables
    unlabelled = tables.labels.tolist().count(UNLABELLED)
    facts = [
        ("path", tr("file", "파일"), lexicon._name),
        ("version", tr("format version", "형식 버전"), VERSION),
        ("bytes", tr("bytes", "바이트"), len(tables.data)),
        ("words", tr("words", "낱말"), len(lexicon)),
        ("labelled", tr("labelled words", "주제를 살펴본 낱말"), len(lexicon) - unlabelled),
        ("topics", tr("topics", "주제"), len(lexicon.topics)),
        ("misspellings", tr("misspellings", "틀린 표기"), len(tables.misspellings)),
        ("kernel", tr("kernel", "커널"), KERNEL),
    ]
    if as_json:
        json_writer()({key: value for key, _, value in facts})
    else:
        say(*grid([[name, f"{v:,}" if isinstance(v, int) else str(v)] for _, name, v in facts]))


@command.command(help=tr("List the topics, with their sizes.", "주제와 낱말 수를 보여 줘요."))
@_file_argument
@options.lexicon_option
@options.output_options
def topics(file: str | None, lexicon: Lexicon | None, as_json: bool) -> None:
    tables = _lexicon(file, lexicon)._tables
    sizes: Counter[int] = Counter()
    for label, words in Counter(tables.labels).items():
        sizes.update(dict.fromkeys(tables.topic_numbers(label), words))
    if as_json:
        write = json_writer()
        for number, topic in enumerate(tables.topics):
            write({"topic": topic.name, "english": topic.english, "words": sizes[number]})
    else:
        say(*grid([[t.name, f"{sizes[n]:7,}", t.english] for n, t in enumerate(tables.topics)]))


@command.command(
    help=tr(
        "Write a lexicon as CSV. It opens in Excel, and builds back to the same lexicon.",
        "사전을 CSV로 내보내요. 엑셀에서 열리고, 다시 만들면 같은 사전이 돼요.",
    )
)
@_file_argument
@click.option(
    "--output", "-o", metavar="FILE", help=tr("By default, standard output.", "기본은 표준 출력.")
)
@options.lexicon_option
@options.output_options
def export(file: str | None, output: str | None, lexicon: Lexicon | None, as_json: bool) -> None:
    lexicon = _lexicon(file, lexicon)
    if output is None or output == "-":
        if as_json:
            write = json_writer()
            for word in lexicon:
                write({"word": word, "topics": lexicon.topics_of(word)})
        else:
            write_csv(lexicon._tables.topics, lexicon._entries(), sys.stdout.buffer)
        return
    if lexicon_build.holds_lexicon(output) or output.lower().endswith((".xlsx", ".xls", ".ods")):
        raise click.UsageError(
            tr(
                f"an export is CSV, so it cannot be {output}; name a .csv file",
                f"CSV로만 내보내요. .csv 파일 이름을 적어 주세요: {output}",
            )
        )
    lexicon.export(output)
    if as_json:
        json_writer()({"path": output, "words": len(lexicon)})
    else:
        say(f"{output}: {counted(len(lexicon), 'word', '낱말 {}개')}")
