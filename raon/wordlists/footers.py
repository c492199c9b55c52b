"""Finding credits and totals, which are rows about a list and not part of it.

A label alone is not enough, because 출처 and 합계 may also be words of the list.
"""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import starmap

from raon.wordlists.cells import plain
from raon.wordlists.content import MOST, share
from raon.wordlists.formats.rows import Row, sampled
from raon.wordlists.summary import Summary

_LABEL = r"\W{0,3}(?:(?:자료 ?)?출처|작성자|작성일자?|만든 ?(?:이|사람|날)|저작권|참고|비고)"
_LABEL_ALONE = re.compile(rf"{_LABEL} ?[:：]?")
_CREDIT_LINE = re.compile(rf"{_LABEL} ?[:：] *\S")
_TOTALS = frozenset("계 소계 합계 총계 총합 총합계 누계 전체 총점 총수".split())


def _start_of(row: Row) -> str:
    return plain(row.cells[0][:60])


def without_credits(rows: Iterator[Row], name: str, summary: Summary) -> Iterator[Row]:
    """Yield the rows of the table `name`, and count lines such as 출처: 국립국어원 as left out.

    A pair such as 작성자,김영희 is a credit only where no word would stand: in place of a row's
    number, or in a block of such rows under the table.
    """
    sample, rows = sampled(rows)
    starts = [start for start in map(_start_of, sample) if not _LABEL_ALONE.match(start)]
    if not starts or share(":" in start or "：" in start for start in starts) >= MOST:
        yield from rows  # Here 출처: source is one more word with its meaning.
        return
    is_numbered = share(map(str.isdecimal, starts)) > MOST
    footer: list[Row] = []
    after_gap = False  # Whether a gap lies between the last row yielded and this one.
    for row in rows:
        after_gap |= row.after_gap
        if not after_gap and len(row.cells) == 1 and row.cells[0].isalpha():  # A bare word.
            yield row
            continue
        is_pair = (is_numbered or after_gap) and row.filled() == 2
        is_pair = is_pair and bool(_LABEL_ALONE.fullmatch(_start_of(row)))
        if (is_pair and is_numbered) or (
            len(row.cells) == 1 and _CREDIT_LINE.match(_start_of(row))
        ):
            summary.leave_out_row("credit", name, row)
        elif is_pair:
            footer.append(row)
        else:
            yield from footer
            yield row._replace(after_gap=True) if after_gap and not footer else row
            footer, after_gap = [], False
    for row in footer:
        summary.leave_out_row("credit", name, row)


def _number_in(cell: str) -> float:
    try:
        number = float(cell.replace(",", ""))
    except ValueError:
        return 0
    return number if math.isfinite(number) else 0


class Totals:
    """The running sums of a table's columns of numbers."""

    def __init__(self, columns: Iterable[int]) -> None:
        self._columns = list(columns)
        self._whole = dict.fromkeys(self._columns, 0.0)
        self._since_total = dict.fromkeys(self._columns, 0.0)
        self._above = dict.fromkeys(self._columns, 0.0)

    def is_total(self, row: Row) -> bool:
        """Return True for a row such as 합계 that sums those above. Call this on every row."""
        if not self._columns:
            return False
        numbers = {column: _number_in(row.at(column)) for column in self._columns}
        names = (plain(cell).replace(" ", "") for cell in row.cells)
        if any(starmap(self._is_a_sum, numbers.items())) and not _TOTALS.isdisjoint(names):
            self._since_total = dict.fromkeys(self._columns, 0.0)
            return True
        for column, number in numbers.items():
            self._whole[column] += number
            self._since_total[column] += number
        self._above = numbers
        return False

    def _is_a_sum(self, column: int, number: float) -> bool:
        # Rule out sums by chance: a 5 under a single 5, or row number 3 under rows 1 and 2.
        sums = (self._whole[column], self._since_total[column])
        return number > self._above[column] + 1 and any(math.isclose(number, s) for s in sums)
