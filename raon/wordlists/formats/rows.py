"""`Table`: what every reader of text, sheets and JSON hands on."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from types import MappingProxyType
from typing import NamedTuple

from raon.wordlists.formats import limits

_SAMPLE = 500
Cells = tuple[int, list[str]]  # A line number and its cells, as they are in the file.
Spans = Mapping[tuple[int, int], tuple[int, int]]  # (line, column): (rows, columns)


class Row(NamedTuple):
    """A row that is not empty, without white space around its cells or empty cells at its end.

    Attributes:
        section: If the row heads a section, its topic or part of speech, or "" for neither.
    """

    line: int
    cells: list[str]
    after_gap: bool = False
    section: str | None = None

    def at(self, column: int) -> str:
        """Return a cell, which is empty past the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""

    def texts(self) -> list[str]:
        """Return the cells that are not empty."""
        return list(filter(None, self.cells))

    def filled(self) -> int:
        """Return how many cells are not empty."""
        return len(self.cells) - self.cells.count("")


class Table(NamedTuple):
    """One text file, sheet or JSON document.

    Attributes:
        headings: The columns' names, where the format keeps them apart from the rows.
        sheet: The name of its sheet, where a workbook has several.
        spans: Where its merged cells start, and their size.
        is_text: Whether --delimiter applies to it.
        dictionary: Which dictionary's XML or JSON it is, if any.
        is_added: Whether it is the list that `raon play` added at the end of a text file.
    """

    name: str
    rows: Iterable[Cells]
    headings: list[str] | None = None
    sheet: str = ""
    spans: Spans = MappingProxyType({})
    is_text: bool = False
    dictionary: str = ""
    is_added: bool = False


def tidy(table: Table) -> Iterator[Row]:
    """Yield a table's rows, within the limits."""
    after_gap = False
    for line, given in table.rows:
        cells = list(map(str.strip, given))
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > limits.MAX_COLUMNS:
            raise limits.too_wide(f"{table.name}:{line}")
        if cells:
            if max(map(len, cells)) > limits.MAX_CELL:
                raise limits.too_long(f"{table.name}:{line}")
            yield Row(line, cells, after_gap)
        after_gap = not cells


def sampled(rows: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    """Return the first rows, which a table is judged by, and all the rows again."""
    sample = list(islice(rows, _SAMPLE))
    return sample, chain(sample, rows)
