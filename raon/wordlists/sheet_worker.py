"""A child process that prints a workbook as JSON lines: a sheet's name, or a batch of its rows.

python-calamine allocates a sheet's whole rectangle and aborts when it cannot, and a tiny file
can ask for gigabytes. In a process of its own, with capped memory, that is only an error.
"""

import json
import sys
from contextlib import suppress
from itertools import islice

_MEMORY = 3 * 2**30
_BATCH = 2000


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def main(path: str, max_cells: int) -> None:
    """Print the workbook at `path`, or stop with a line that says why not."""
    from python_calamine import CalamineWorkbook

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        workbook = CalamineWorkbook.from_path(path)
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name)
            if sheet.height * sheet.width > max_cells:
                sys.exit(1)
            print(json.dumps({"sheet": name, "rows": sheet.height}))
            rows = iter(sheet.iter_rows() if sheet.height else ())
            while batch := list(islice(rows, _BATCH)):
                print(json.dumps([[_text(cell) for cell in row] for row in batch]))
    except Exception as error:
        print(json.dumps({"error": str(error)[:200]}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
