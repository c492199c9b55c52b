"""Telling a line that credits a list, such as 출처: 국립국어원, from a row whose word is 출처."""

import re
from collections.abc import Iterator

from raon.wordlists.cells import plain
from raon.wordlists.content import share
from raon.wordlists.formats.rows import Row, sampled
from raon.wordlists.summary import Summary

_LABEL = r"\W{0,3}(?:(?:자료 ?)?출처|작성자|작성일자?|만든 ?(?:이|사람|날)|저작권|참고|비고)"
_LABEL_ALONE = re.compile(rf"{_LABEL} ?[:：]?")
_CREDIT_LINE = re.compile(rf"{_LABEL} ?[:：] *\S")
_COLON = re.compile("[:：]")
_START = 60  # The characters of a cell that are looked at.
_COMMON = 0.3


def _start_of(row: Row) -> str:
    return plain(row.cells[0][:_START])


def _is_a_line(row: Row) -> bool:
    return len(row.cells) == 1 and bool(_CREDIT_LINE.match(_start_of(row)))


def _is_a_pair(row: Row) -> bool:
    return row.filled() == 2 and bool(_LABEL_ALONE.fullmatch(_start_of(row)))


def without_credits(rows: Iterator[Row], name: str, summary: Summary) -> Iterator[Row]:
    """Yield the rows of the table `name`, and count its credits as left out.

    A pair such as 작성자,김영희 is a credit only where no word would stand: in place of a row's
    number, or in a block of such rows under the table.
    """
    sample, rows = sampled(rows)
    starts = [_start_of(row) for row in sample if not (_is_a_line(row) or _is_a_pair(row))]
    uses_colons = share([bool(_COLON.search(start)) for start in starts]) >= _COMMON
    is_numbered = share([start.isdecimal() for start in starts]) > 0.5
    if not starts or uses_colons:
        yield from rows
        return

    footer: list[Row] = []
    after_gap = False  # Whether a gap lies between the last row yielded and this one.
    for row in rows:
        after_gap |= row.after_gap
        if _is_a_line(row) or (is_numbered and _is_a_pair(row)):
            summary.leave_out_row("credit", name, row)
        elif after_gap and _is_a_pair(row):
            footer.append(row)
        else:
            yield from footer
            yield row._replace(after_gap=True) if after_gap and not footer else row
            footer, after_gap = [], False
    for row in footer:
        summary.leave_out_row("credit", name, row)
