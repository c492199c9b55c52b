"""Writing rows as CSV or .xlsx, so that a spreadsheet shows each string as text."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from raon.cli.language import tr
from raon.cli.output import progress, width
from raon.errors import RaonError
from raon.files import replacing

Cell = str | int

_DELIMITERS = {".csv": ",", ".tsv": "\t"}
_FORMULA = re.compile(r"(?![-+][\d.,]*$)(?:[\t\r]|\s*[-+=@])")  # -3 is only a number.
# XML cannot hold these characters. Excel writes them as _x001B_, and so must escape that form too.
_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
# Excel's limits. A title may have 31 characters, but a repeated title needs room for a number.
_MOST_ROWS, _LONGEST_CELL, _LONGEST_TITLE = 1_048_576, 32_767, 28
_PROGRESS_STEP = 1000


class Tab(NamedTuple):
    """One sheet of a workbook, or the whole of a CSV file."""

    title: str
    rows: Sequence[Sequence[Cell]]


def is_workbook(path: str) -> bool:
    """Say whether a file is to be .xlsx or text. Raise if its name says neither."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in (".xlsx", *_DELIMITERS):
        raise RaonError(
            f"{path}: the name must end in .xlsx, .csv or .tsv",
            f"파일 이름은 .xlsx, .csv, .tsv 중 하나로 끝나야 해요: {path}",
        )
    return suffix == ".xlsx"


def _is_same_file(output: str, other: str) -> bool:
    with suppress(OSError):
        return os.path.samestat(os.stat(output), os.stat(0 if other == "-" else other))
    return os.path.realpath(output) == os.path.realpath(other)


def refuse_to_write_over(output: str, others: Iterable[str | None]) -> None:
    """Raise if the output is one of the command's other files, under any name. "-" is stdin."""
    if any(other and _is_same_file(output, other) for other in others):
        raise RaonError(
            f"{output} is another file of this command, and would be lost; choose another name",
            f"이 명령에서 쓰는 다른 파일을 덮어쓰게 돼요: {output}. 다른 이름을 골라 주세요",
        )


def refuse_existing(output: str) -> None:
    """Raise if a spreadsheet exists. Even one that raon wrote may since have been typed into."""
    if os.path.isfile(output) and os.path.getsize(output):
        raise RaonError(
            f"{output} exists, and may hold someone's work; choose another name, or give --force",
            f"이미 있는 파일이에요: {output}. 다른 이름을 고르거나, 덮어쓰려면 --force를 주세요",
        )


def _guarded(cell: Cell) -> Cell:
    """A spreadsheet runs a CSV cell such as =1+1 as a formula, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """Return a cell without the apostrophe that it was given in a CSV file."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _write_text(file: BinaryIO, rows: Iterable[Sequence[Cell]], delimiter: str) -> None:
    # Without the byte order mark, Excel reads the file in the system's own encoding.
    text = io.TextIOWrapper(file, "utf-8-sig", "backslashreplace", newline="")
    csv.writer(text, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)
    text.detach()


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _require_to_fit_excel(tab: Tab) -> None:
    texts = (cell for row in tab.rows for cell in row if isinstance(cell, str))
    long_texts = (text for text in texts if len(text) > _LONGEST_CELL // len("_x001B_"))
    if len(tab.rows) > _MOST_ROWS or any(len(_escaped(t)) > _LONGEST_CELL for t in long_texts):
        raise RaonError(
            f"Excel holds at most {_MOST_ROWS:,} rows, and {_LONGEST_CELL:,} characters in a "
            "cell; write a .csv instead",
            f"엑셀에는 {_MOST_ROWS:,}행, 한 칸에 {_LONGEST_CELL:,}자까지만 들어가요. "
            ".csv로 저장해 주세요",
        )


def _write_workbook(
    file: BinaryIO, tabs: Sequence[Tab], rows_of: Callable[[Tab], Iterable[Sequence[Cell]]]
) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def stored(cell: Cell) -> object:
        if not isinstance(cell, str):
            return cell
        if not cell.startswith(("=", "#")):
            return _escaped(cell) or None
        text = WriteOnlyCell(sheet, _escaped(cell))
        text.data_type = "s"  # openpyxl takes =1+1 for a formula, and #N/A for an error.
        return text

    book = Workbook(write_only=True)
    for tab in tabs:
        title = re.sub(r"[\\/*?:\[\]\0-\x1f]", " ", tab.title)[:_LONGEST_TITLE].strip("' ")
        sheet = book.create_sheet(title or None)
        sample = tab.rows[:200]
        for column in range(max(map(len, sample), default=0)):
            widest = max(width(str(row[column])[:60]) for row in sample if column < len(row))
            sheet.column_dimensions[get_column_letter(column + 1)].width = min(widest, 56) + 4
        for row in rows_of(tab):
            sheet.append(list(map(stored, row)))
    book.save(file)


def write_spreadsheet(path: str, tabs: Sequence[Tab]) -> None:
    """Write some tabs as a workbook, or the first of them as text, as the path's suffix says."""
    if is_workbook(path):
        for tab in tabs:
            _require_to_fit_excel(tab)
    with replacing(path) as file, progress(max(len(tab.rows) for tab in tabs)) as show:

        def rows_of(tab: Tab) -> Iterator[Sequence[Cell]]:
            for number, row in enumerate(tab.rows):
                if number % _PROGRESS_STEP == 0:
                    show(tr("Writing", "저장하는 중"), number)
                yield row

        if is_workbook(path):
            _write_workbook(file, tabs, rows_of)
        else:
            _write_text(file, rows_of(tabs[0]), _DELIMITERS[path[-4:].lower()])
