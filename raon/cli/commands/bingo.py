"""`raon bingo`."""

import sys

import click

from raon.bingo import Board, evaluate
from raon.cli import options
from raon.cli.bingo_options import line_options
from raon.cli.language import counted, tr
from raon.cli.output import grid, json_writer, say
from raon.cli.render.boards import colour_name, draw_board, kind_name, line_name, powers_text


def _from_standard_input() -> str:
    from raon.wordlists.formats.encoding import likely_encodings

    data = sys.stdin.buffer.read(1 << 16)
    return data.decode(likely_encodings(data)[0], "replace")


@click.command(
    "bingo",
    help=tr(
        'Score a bingo board. Write it like "G2 G3 G4 G5 / Y2 . . . / W5 . . . / . . . B6", '
        'or give "-" to read it from standard input.',
        '빙고 판의 점수를 매겨요. "G2 G3 G4 G5 / Y2 . . . / W5 . . . / . . . B6"처럼 쓰거나, '
        '"-"를 주고 표준 입력으로 넣어요.',
    ),
)
@click.argument("board", nargs=-1, required=True, type=options.TEXT)
@line_options
@options.output_options
def command(
    board: tuple[str, ...], diagonals: bool, reversed_straights: bool, as_json: bool
) -> None:
    parsed = Board(_from_standard_input() if board == ("-",) else " ".join(board))
    result = evaluate(parsed, diagonals=diagonals, reversed_straights=reversed_straights)
    if as_json:
        json_writer()(result.to_dict())
        return
    rows = [
        [line_name(line.cells), kind_name(line.kind), colour_name(line.colour), f"+{line.bingos}"]
        for line in result.lines
    ]
    total = counted(result.bingos, "bingo", "빙고 {}개" if result.bingos else "빙고 없음")
    say(*draw_board(parsed, result), "", *grid(rows), total)
    if result.lines:
        say(tr("powers: ", "능력: ") + powers_text(result.powers))
