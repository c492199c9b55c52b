"""`raon mark`."""

import sys
from collections.abc import Callable
from itertools import count

import click

from raon.cli import options
from raon.cli.classroom import spreadsheets
from raon.cli.classroom.answer_file import KNOWN_HEADINGS, Answer, AnswerTable, Warn
from raon.cli.classroom.marked_table import MarkedTable, totals_tab
from raon.cli.classroom.marking import Marker
from raon.cli.judging_options import judging_options, minimum_option
from raon.cli.language import tr
from raon.cli.output import grid, json_writer, progress, say, warn
from raon.cli.quick_check import DICE_FLAGS
from raon.errors import RaonError
from raon.hangul.dice import read_dice
from raon.judge.options import Options, Unpack
from raon.lexicon import Lexicon, index_of
from raon.verdict import Reason
from raon.wordlists.formats.tables import read_tables
from raon.wordlists.summary import Summary

_PROGRESS_STEP = 500
_MODES_WITHOUT_CARDS = ("most-dice", "take-cards")


def _column_option(role: str, korean: str) -> Callable[[options.Function], options.Function]:
    help = tr(f"The {role} column, by heading or number.", f"{korean} 열의 제목이나 번호.")
    return click.option(f"--{role}-column", type=options.TEXT, metavar="NAME|N", help=help)


def _known_encoding(ctx: object, param: object, name: str | None) -> str | None:
    try:
        "a".encode(name or "ascii")
    except (LookupError, ValueError):
        raise click.BadParameter(tr("there is no such encoding", "없는 인코딩이에요")) from None
    return name


def _read(path: str, encoding: str | None, named: dict[str, str], note: Warn) -> list[AnswerTable]:
    summary, headings = Summary(), [*KNOWN_HEADINGS, *named.values()]
    with progress(None) as show:
        show(tr("Reading", "읽는 중"), 0)
        found = read_tables(path, encoding=encoding, headings=headings, summary=summary)
        tables = [AnswerTable(table, named) for table in found]
    for examples in summary.examples.values():
        names = ", ".join(text for _, text in examples)
        note(tr(f"neither marked nor copied: {names}", f"채점하지도 옮기지도 않았어요: {names}"))
    if not any(table.columns for table in tables):
        raise RaonError(
            f"{path} has no column of answers; head it 답 or answer, or give --answer-column",
            f"답이 든 열을 찾지 못했어요: {path}. 열 제목을 '답'으로 적거나 --answer-column을 "
            "주세요",
        )
    return tables


def _answers_in(
    table: AnswerTable, dice: str | None, topic: str | None, mode: str | None, note: Warn
) -> list[Answer]:
    """Return a table's answers, with --dice and --topic on the rows that give none."""
    if not table.columns:
        note(
            tr(
                f"{table.name} has no column of answers, and was not marked",
                f"답이 든 열이 없어서 채점하지 않았어요: {table.name}",
            )
        )
        return []
    answers = []
    for answer in table.answers(note):
        # A blank in a column of dice stays "", and is refused. A 초성 question needs no dice.
        roll = answer.dice or (None if answer.initials else dice or answer.dice)
        card = "" if mode in _MODES_WITHOUT_CARDS else answer.topic or topic or ""
        answers.append(answer._replace(dice=roll, topic=card))
    return answers


def _note_doubts(result: MarkedTable, note: Warn) -> None:
    """Warn of whatever may make the marks differ from those that the teacher expects."""
    table, marked = result.table, result.marked
    has_cards = any(answer.topic for answer, _ in marked)
    doubts = (
        (
            [a.line for a, _ in marked if a.dice is None and not a.initials],
            "there are no dice, so any word earns a point; give --dice or --dice-column",
            "주사위가 없어서 낱말이기만 하면 1점을 줬어요. --dice나 --dice-column을 주세요",
        ),
        (
            [a.line for a, _ in marked if has_cards and not a.topic],
            "the topic is blank, so a word on any topic counts",
            "주제가 비어 있어서 주제는 따지지 않았어요",
        ),
        (
            [a.line for a, _ in marked if a.pupil is None],
            "there are no names, so a repeated word scores again; give --pupil-column",
            "이름 열이 없어서 같은 낱말도 다시 점수를 받아요. --pupil-column을 주세요",
        ),
        (
            [a.line for a, mark in marked if mark.reason == Reason.BAD_DICE],
            "the dice or initials cannot be read, so the answer earns nothing",
            "주사위나 초성을 읽지 못해서 0점이에요",
        ),
        (
            [a.line for a, mark in marked if mark.reason == Reason.UNKNOWN_CARD],
            "the topic is unknown, so the answer earns nothing; give your word list with --house",
            "모르는 주제라서 0점이에요. 낱말 목록의 주제라면 그 목록을 --house로 주세요",
        ),
        (
            [a.line for a, mark in marked if mark.is_clue_unknown],
            "no word has this clue, so it was not checked; give your word list with --house",
            "이 뜻을 가진 낱말이 없어서 뜻은 따지지 않았어요. 낱말 목록을 --house로 주세요",
        ),
    )
    for lines, english, korean in doubts:
        table.warn_of_rows(note, lines, english, korean)


def _show(results: list[MarkedTable], *, as_json: bool, every_row: bool) -> None:
    if as_json:
        write = json_writer()
        for result in results:
            for row in result.json_rows():
                write(row)
        write({"totals": [total for result in results for total in result.json_totals()]})
        return
    for result in results:
        if result.marked:
            say(result.table.describe(), *(result.lines() if every_row else ()))
    say("", *grid([list(map(str, row)) for row in totals_tab(results).rows]))


@click.command(
    "mark",
    help=tr(
        "Mark a class's answers. ANSWERS is a CSV or Excel file with an answer on each row, under "
        "headings such as name, dice, topic and answer.",
        "학생들의 답을 채점해요. ANSWERS는 한 행에 답을 하나씩 적은 CSV나 엑셀 파일이고, 열 "
        "제목은 이름, 주사위, 주제, 답처럼 적어요.",
    ),
)
@click.argument("answers")
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    help=tr("Write the marked sheet: .xlsx or .csv.", "채점한 표를 저장할 .xlsx나 .csv 파일."),
)
@click.option(
    "--force", is_flag=True, help=tr("Replace the output file.", "출력 파일이 있어도 덮어써요.")
)
@click.option(*DICE_FLAGS, type=options.TEXT, help=options.DICE_HELP)
@options.topic_option
@click.option(
    "--mode",
    type=click.Choice(options.MODES),
    help=tr(
        "Score as this game does. By default, a point for each dice letter.",
        "이 게임처럼 점수를 매겨요. 기본은 주사위 글자마다 1점.",
    ),
)
@_column_option("answer", "답이 든")
@_column_option("pupil", "이름이 든")
@_column_option("dice", "주사위가 든")
@_column_option("topic", "주제가 든")
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help=tr("The encoding of a text file.", "텍스트 파일의 인코딩."),
)
@minimum_option
@judging_options
@options.lexicon_option
@options.output_options
def command(
    answers: str,
    output: str | None,
    force: bool,
    dice: str | None,
    topic: str | None,
    mode: str | None,
    answer_column: str | None,
    pupil_column: str | None,
    dice_column: str | None,
    topic_column: str | None,
    encoding: str | None,
    minimum: int,
    lexicon: Lexicon | None,
    as_json: bool,
    **judging: Unpack[Options],
) -> None:
    if mode:
        options.refuse_given(("minimum", *(["topic"] * (mode in _MODES_WITHOUT_CARDS))), mode)
    dice = dice and read_dice(dice)
    topic = topic and index_of(lexicon).topics.resolve(topic)
    if output is not None:
        spreadsheets.is_workbook(output)
        house = click.get_current_context().params["house"]
        spreadsheets.refuse_to_write_over(output, [answers, house])
        if not force:
            spreadsheets.refuse_existing(output)
    flags = {"answer": answer_column, "pupil": pupil_column}
    flags |= {"dice": dice_column, "topic": topic_column}
    notes: list[str] = []
    tables = _read(answers, encoding, {r: n for r, n in flags.items() if n}, notes.append)
    if output and len(tables) > 1 and not spreadsheets.is_workbook(output):
        raise RaonError(
            f"{answers} has several sheets, and a text file holds one; write an .xlsx",
            f"시트가 여러 개라서 .xlsx로 저장해야 해요: {answers}",
        )
    to_mark = [_answers_in(table, dice, topic, mode, notes.append) for table in tables]
    if not any(to_mark):
        raise RaonError(f"{answers} has no answers", f"채점할 답이 없어요: {answers}")
    marker, results, done = Marker(mode, minimum, lexicon, judging), [], count()
    with progress(sum(map(len, to_mark))) as show:

        def on_row() -> None:
            if (rows := next(done)) % _PROGRESS_STEP == 0:
                show(tr("Marking", "채점하는 중"), rows)

        for table, given in zip(tables, to_mark, strict=True):
            marked = list(zip(given, marker.mark_all(given, on_row), strict=True))
            results.append(MarkedTable(table, marked))
            _note_doubts(results[-1], notes.append)
    if output:
        tabs = [*(result.as_tab() for result in results), totals_tab(results)]
        spreadsheets.write_spreadsheet(output, tabs)
    _show(results, as_json=as_json, every_row=not output)
    sys.stdout.flush()  # So that the warnings come last.
    warn(*(tr(f"Warning: {note}", f"주의: {note}") for note in notes))
