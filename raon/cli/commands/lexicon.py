"""`raon lexicon`: info, topics, export, and build from lexicon_build.py."""

import sys

import click

from raon.cli import options
from raon.cli.commands import lexicon_build
from raon.cli.language import counted, tr
from raon.cli.output import grid, json_writer, say
from raon.cli.overwriting import force_option, refuse_to_replace
from raon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.lexicon.export import starts_an_export, write_csv
from raon.lexicon.pos import KOREAN_NAMES, PARTS_OF_SPEECH


@click.group(
    "lexicon", help=tr("Look into, build or export a lexicon.", "사전을 보고, 만들고, 내보내요.")
)
@options.lang_option
def command() -> None:
    pass


command.add_command(lexicon_build.command)
_file_argument = click.argument("file", required=False)


def _lexicon(file: str | None, lexicon: Lexicon | None) -> Lexicon:
    return lexicon_or_default(lexicon if file is None else options.housed(Lexicon.open(file)))


@command.command(help=tr("Show a lexicon's size and format.", "사전의 크기와 형식을 보여 줘요."))
@_file_argument
@options.lexicon_option
@options.output_options
def info(file: str | None, lexicon: Lexicon | None, as_json: bool) -> None:
    from raon._kernel import kernel_name

    index = index_of(_lexicon(file, lexicon))
    facts = [
        ("path", tr("file", "파일"), index.name),
        ("version", tr("format version", "형식 버전"), index.version),
        ("bytes", tr("bytes", "바이트"), len(index.compiled())),
        ("words", tr("words", "낱말"), len(index)),
        *((f"{p}s", tr(f"{p}s", KOREAN_NAMES[p]), index.count(p)) for p in PARTS_OF_SPEECH[1:]),
        ("labelled", tr("labelled words", "주제를 살펴본 낱말"), index.labelled_count()),
        ("topics", tr("topics", "주제"), len(index.topics.names)),
        ("extra_topics", tr("extra topics", "추가 주제"), len(index.topics.extra)),
        ("misspellings", tr("misspellings", "틀린 표기"), len(index.misspellings)),
        ("kernel", tr("kernel", "커널"), kernel_name()),
    ]
    if as_json:
        json_writer()({key: value for key, _, value in facts})
    else:
        say(*grid([[name, f"{v:,}" if isinstance(v, int) else str(v)] for _, name, v in facts]))


@command.command(help=tr("List the topics, with their sizes.", "주제와 낱말 수를 보여 줘요."))
@_file_argument
@click.option(
    "--extra",
    is_flag=True,
    help=tr("List the extra topics, which are never dealt.", "덱에 없는 추가 주제를 보여 줘요."),
)
@options.lexicon_option
@options.output_options
def topics(file: str | None, extra: bool, lexicon: Lexicon | None, as_json: bool) -> None:
    index = index_of(_lexicon(file, lexicon))
    sizes, shown = index.topic_sizes(), index.topics.extra if extra else tuple(index.topics)
    if as_json:
        write = json_writer()
        for topic in shown:
            write({"topic": topic.name, "english": topic.english, "words": sizes[topic.name]})
    else:
        say(*grid([[t.name, f"{sizes[t.name]:7,}", t.english] for t in shown]))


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
@force_option
@options.lexicon_option
@options.output_options
def export(
    file: str | None, output: str | None, force: bool, lexicon: Lexicon | None, as_json: bool
) -> None:
    lexicon = _lexicon(file, lexicon)
    index = index_of(lexicon)
    if output is None or output == "-":
        if as_json:
            write = json_writer()
            for word in lexicon:
                meaning, gloss = index.meaning(word) or None, index.gloss(word) or None
                topics = lexicon.topics_of(word)
                write({"word": word, "topics": topics, "meaning": meaning, "gloss": gloss})
        else:
            write_csv(index, sys.stdout.buffer)
        return
    if output.lower().endswith((".xlsx", ".xls", ".ods")):
        raise click.UsageError(
            tr(
                f"an export is CSV, so it cannot be {output}; name a .csv file",
                f"CSV로만 내보내요. .csv 파일 이름을 적어 주세요: {output}",
            )
        )
    if not force:
        refuse_to_replace(
            output, starts_an_export, "a CSV export of a lexicon", "사전을 내보낸 CSV가"
        )
    lexicon.export(output)
    if as_json:
        json_writer()({"path": output, "words": len(lexicon)})
    else:
        say(f"{output}: {counted(len(lexicon), 'word', '낱말 {}개')}")
