"""How large a word list may be. The largest national dictionary has about a million entries."""

from raon.errors import LexiconError

MAX_ROWS = 5_000_000  # In one file.
MAX_CELL = 100_000  # Characters. Excel's own limit is 32,767.
MAX_LINE = 1_000_000  # Characters.
MAX_COLUMNS = 2_000
MAX_CELLS = 100_000_000  # Rows times columns, in one sheet.
MAX_UNPACKED = 4 * 2**30  # Bytes, in one zip archive or workbook.
MAX_JSON = 100_000_000  # Characters in one JSON file, which is read whole.
MAX_MEMBERS = 10_000  # Files in one zip archive.


def problem(where: str, cause: str, korean: str) -> LexiconError:
    """Return the error for a list that cannot be read."""
    return LexiconError(f"{where}: {cause}", f"{where}: {korean}")


def too_many_rows(where: str) -> LexiconError:
    """Return the error for a file past MAX_ROWS."""
    return problem(
        where, f"over the limit of {MAX_ROWS:,} rows", f"행이 한도({MAX_ROWS:,}개)를 넘어요"
    )


def too_wide(where: str) -> LexiconError:
    """Return the error for a row past MAX_COLUMNS."""
    return problem(
        where,
        f"over the limit of {MAX_COLUMNS:,} columns",
        f"열이 한도({MAX_COLUMNS:,}개)를 넘어요",
    )


def too_long(where: str) -> LexiconError:
    """Return the error for a cell past MAX_CELL or a line past MAX_LINE."""
    return problem(
        where,
        f"over the limit of {MAX_CELL:,} characters a cell or {MAX_LINE:,} a line",
        f"칸({MAX_CELL:,}자)이나 줄({MAX_LINE:,}자)의 길이가 한도를 넘어요",
    )
