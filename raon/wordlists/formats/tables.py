"""`read_tables`: a file of any supported kind and encoding, as tables of text cells."""

import io
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from raon.errors import RaonError
from raon.wordlists.formats import foreign, limits
from raon.wordlists.formats.containers import DAMAGED, Source, open_sources
from raon.wordlists.formats.delimited import read_delimited
from raon.wordlists.formats.encoding import check_encoding, settle_encoding
from raon.wordlists.formats.rows import Table
from raon.wordlists.summary import Summary

_XML = re.compile(rb"<\?xml|<!|<lexical|<channel", re.IGNORECASE)


@contextmanager
def _clear_errors(path: str) -> Iterator[None]:
    try:
        yield
    except RaonError:
        raise
    except (*DAMAGED, OSError, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged ({error})"
        raise limits.problem(
            path, f"cannot be read: {cause}", f"읽을 수 없어요: {cause}"
        ) from error


def _guarded(table: Table, path: str) -> Iterator[tuple[int, list[str]]]:
    with _clear_errors(path):
        yield from table.rows


def read_tables(
    path: str,
    *,
    encoding: str | None = None,
    delimiter: str | None = None,
    headings: Collection[str] = (),
    summary: Summary | None = None,
) -> Iterator[Table]:
    """Yield a table for each text file, sheet or JSON document in a file; "-" is standard input.

    Rows are streamed, so read each table's rows before asking for the next table. A file that
    cannot be read raises a LexiconError that names the cause.

    Args:
        path: The file. Its kind is told from its content.
        encoding: The encoding of text, if it is known.
        delimiter: The character between the cells of text, if it is known.
        headings: Headings that the caller expects. They help to tell the delimiter.
        summary: Counts what is passed over, such as hidden sheets.
    """
    check_encoding(encoding)
    summary = summary or Summary()
    with _clear_errors(path):
        for source in open_sources(path, summary):
            for table in _tables_in(source, encoding, delimiter, headings, summary):
                yield table._replace(rows=_guarded(table, path))


def _tables_in(
    source: Source,
    encoding: str | None,
    delimiter: str | None,
    headings: Collection[str],
    summary: Summary,
) -> Iterator[Table]:
    """The readers are imported late, so that a plain list loads none of the others."""
    name, stream = source.name, source.stream
    if source.workbook:
        from raon.wordlists.formats.sheets import read_sheets

        yield from read_sheets(stream, name, source.workbook, summary)
        return
    start = foreign.as_ascii(stream.read(foreign.START))
    is_xml = _XML.match(start)
    is_json = foreign.start_of_json(start.decode("latin-1")) is not None
    stream.seek(0)
    rows_allowed = None if is_xml or is_json else limits.MAX_ROWS
    encoding = settle_encoding(stream, name, encoding, rows=rows_allowed)
    text = io.TextIOWrapper(stream, encoding, newline=None if is_xml else "")
    try:
        if is_xml:
            from raon.wordlists.formats.dictionaries import read_xml

            yield read_xml(text, name)
        elif is_json:
            from raon.wordlists.formats.json_lists import read_json

            yield read_json(text, name)
        else:
            yield from read_delimited(text, name, delimiter, headings, summary)
    finally:
        if not text.closed:
            text.detach()  # The stream belongs to whoever opened it.
