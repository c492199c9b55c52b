"""Reading word lists as people really save them."""

import io
import lzma
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator

from raon.errors import LexiconError, RaonError, one_of, quote
from raon.files import StrPath
from raon.lexicon import Lexicon
from raon.lexicon.entries import Entry, Topic, clean_topic, is_topic
from raon.wordlists import limits
from raon.wordlists.containers import Source, open_sources
from raon.wordlists.delimited import read_delimited
from raon.wordlists.encoding import settle_encoding
from raon.wordlists.headwords import Sieve
from raon.wordlists.krdict import read_krdict
from raon.wordlists.layout import LAYOUTS, Hints
from raon.wordlists.sheets import read_sheets
from raon.wordlists.summary import Summary
from raon.wordlists.table import read_table

_UNREADABLE = (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
_PROGRESS_STEP = 5000


class WordList:
    """Files of words, to give to `Lexicon.build`. They are read as it goes.

    Args:
        paths: Text, CSV, TSV, .xlsx, .xls, .ods or 한국어기초사전 XML files, zipped or not.
        layout: "rows", "columns" or "words", where the table does not show which.
        word_column: The heading or number (from 1) of the column of words.
        topic_column: The heading or number of the column of topics.
        topic: A topic to give every word, beside its own.
        pos: The parts of speech to keep where a list gives them, or "all".
        encoding: The encoding of text files.
        delimiter: The character between cells in text files.
        progress: Called now and then with the file's name and the rows taken so far.

    Attributes:
        summary: Once read, the rows `taken`, those `skipped` by reason, `examples` of where
            they are, and the `layouts` that were recognised.
    """

    def __init__(
        self,
        *paths: StrPath,
        layout: str | None = None,
        word_column: str | int | None = None,
        topic_column: str | int | None = None,
        topic: str | None = None,
        pos: str | Iterable[str] = "명사",
        encoding: str | None = None,
        delimiter: str | None = None,
        progress: Callable[[str, int], None] | None = None,
    ) -> None:
        self.summary = Summary()
        self._paths = [os.fspath(path) for path in paths]
        self._hints = Hints(
            layout and one_of("layout", layout, LAYOUTS),
            None if word_column is None else str(word_column),
            None if topic_column is None else str(topic_column),
            frozenset(Lexicon.default().topics),
        )
        self._topic = None if topic is None else clean_topic(topic)
        self._pos = [pos] if isinstance(pos, str) else list(pos)
        self._encoding, self._delimiter, self._progress = encoding, delimiter, progress
        for name, value, valid in (
            ("topic", topic, self._topic is None or is_topic(self._topic)),
            ("encoding", encoding, encoding is None or _is_encoding(encoding)),
            ("delimiter", delimiter, delimiter is None or _is_delimiter(delimiter)),
        ):
            if not valid:
                raise LexiconError(
                    f"{quote(value)} is not a usable {name}",
                    f"쓸 수 없는 {name} 값이에요: {quote(value)}",
                )

    def __iter__(self) -> Iterator[Entry | Topic]:
        self.summary = Summary()
        sieve = Sieve(self.summary, self._pos)
        for path in self._paths:
            try:
                for source in open_sources(path, self.summary):
                    for count, item in enumerate(self._read(source, sieve)):
                        if self._progress and count % _PROGRESS_STEP == 0:
                            self._progress(source.name, self.summary.taken)
                        if self._topic and isinstance(item, Entry):
                            item = item._replace(topics=(*(item.topics or ()), self._topic))
                        yield item
            except RaonError:
                raise
            except (*_UNREADABLE, NotImplementedError, ValueError) as error:
                cause = getattr(error, "strerror", None) or f"it is damaged ({error})"
                raise limits.problem(
                    path, f"cannot be read: {cause}", f"읽을 수 없어요: {cause}"
                ) from error

    def _read(self, source: Source, sieve: Sieve) -> Iterator[Entry | Topic]:
        name, stream, hints = source.name, source.stream, self._hints
        if source.workbook:
            for sheet, rows in read_sheets(stream, name, source.workbook):
                yield from read_table(rows, sheet, hints, sieve)
            return
        start = stream.read(256).translate(None, b"\0\xef\xbb\xbf\xff\xfe").lstrip()
        is_xml = start.lower().startswith((b"<?xml", b"<!", b"<lexical", b"<html"))
        stream.seek(0)
        rows_allowed = None if is_xml else limits.MAX_ROWS
        encoding = settle_encoding(stream, name, self._encoding, rows=rows_allowed)
        text = io.TextIOWrapper(stream, encoding, newline=None if is_xml else "")
        try:
            if is_xml:
                yield from read_krdict(text, name, sieve)
            else:
                rows = read_delimited(text, name, self._delimiter, hints.names_words)
                yield from read_table(rows, name, hints, sieve)
        finally:
            if not text.closed:
                text.detach()  # The stream belongs to whoever opened it.


def _is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _is_delimiter(character: str) -> bool:
    return len(character) == 1 and character not in '"\r\n\0'
