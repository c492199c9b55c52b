"""A child process that prints a workbook as JSON lines: facts of a sheet, or a batch of its rows.

python-calamine allocates a sheet's whole rectangle and aborts when it cannot, and a tiny file
can ask for gigabytes. In a process of its own, with capped memory, that is only an error.
"""

import json
import os
import shutil
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any
from xml.parsers import expat

_Merge = tuple[int, int, int, int]  # Its line from 1, its column from 0, its height and its width.

_MEMORY = 3 * 2**30
_BATCH = 2000
_WIDEST = 16_384


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _merges_in_ods(path: str) -> dict[str, list[_Merge]]:
    """python-calamine gives merged cells only for Excel's formats."""
    merges: dict[str, list[_Merge]] = defaultdict(list)
    sheet, line, next_line, column = "", 0, 1, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal sheet, line, next_line, column

        def count(what: str) -> int:
            return int(attributes.get(f"table:number-{what}", 1))

        if tag == "table:table":
            sheet, next_line = attributes.get("table:name", ""), 1
        elif tag == "table:table-row":
            line, next_line, column = next_line, next_line + count("rows-repeated"), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if (size := (count("rows-spanned"), count("columns-spanned"))) != (1, 1):
                merges[sheet].append((line, column, *size))
            column += count("columns-repeated")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    with zipfile.ZipFile(path) as archive, archive.open("content.xml") as content:
        parser.ParseFile(content)
    return merges


def _filled_down(rows: Iterable[list[str]], merges: list[_Merge]) -> Iterator[list[str]]:
    """Give each row that holds anything the text of the merged cells that reach into it."""
    starting = defaultdict(list)
    for line, column, height, _ in merges:
        starting[line].append((column, line + height))
    reaching: dict[int, tuple[str, int]] = {}
    for line, cells in enumerate(rows, 1):
        reaching = {column: held for column, held in reaching.items() if held[1] > line}
        if reaching and any(cells):
            for column, (text, _) in reaching.items():
                cells[column] = text
        for column, end in starting.pop(line, ()):
            if column < len(cells):
                reaching[column] = cells[column], end
        yield cells


def _repacked(path: str) -> str:
    """Return the path of a plain copy of a zip archive, without its members' extra fields."""
    copy = os.path.join(os.path.dirname(path), "repacked-" + os.path.basename(path))
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            with old.open(name) as member, new.open(name, "w", force_zip64=True) as plain:
                shutil.copyfileobj(member, plain)
    return copy


def _sheets(path: str, max_cells: int) -> Iterator[Any]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_path(path)
    except CalamineError:
        if not zipfile.is_zipfile(path):
            raise
        # python-calamine rejects odd timestamps in a zip archive, which zipfile accepts.
        workbook = CalamineWorkbook.from_path(_repacked(path))
    with workbook:
        in_ods = _merges_in_ods(path) if path.endswith(".ods") else {}
        shown = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name)
            if not (sheet.start and sheet.end):
                continue
            if (sheet.end[0] + 1) * (sheet.end[1] + 1) > max_cells:
                yield {"error": f"a sheet is over the limit of {max_cells:,} cells"}
                return
            merges = in_ods.get(name) or [
                (top + 1, left, bottom - top + 1, right - left + 1)
                for (top, left), (bottom, right) in sheet.merged_cell_ranges or ()
            ]
            merges = [merge for merge in merges if merge[2] > 0 and 0 < merge[3] <= _WIDEST]
            yield {"sheet": name, "rows": sheet.height, "shown": shown, "merges": merges}
            margin = [""] * sheet.start[1]  # So that a column's number is the one that Excel shows.
            rows = _filled_down((margin + list(map(_text, r)) for r in sheet.iter_rows()), merges)
            while batch := list(islice(rows, _BATCH)):
                yield batch


def messages(path: str, max_cells: int) -> Iterator[Any]:
    """Yield the workbook at `path`, or stop with a message that says why not."""
    try:
        yield from _sheets(path, max_cells)
    except (KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # A panic in Rust is no Exception.
        yield {"error": str(error)[:200]}


def main(path: str, max_cells: int) -> None:
    """Print the messages, within the cap on memory."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    for message in messages(path, max_cells):
        print(json.dumps(message))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
