"""`WordList`: from files, through the reader for each kind, to items."""

import io
import re
from collections.abc import Callable, Iterable, Iterator

from raon.errors import LexiconError, RaonError, one_of, quote, require_type
from raon.files import StrPath, read_path
from raon.lexicon.entries import Item, clean_topic, is_topic
from raon.wordlists import foreign, limits
from raon.wordlists.containers import DAMAGED, Source, open_sources
from raon.wordlists.delimited import read_delimited
from raon.wordlists.encoding import settle_encoding
from raon.wordlists.headings import Role
from raon.wordlists.hints import LAYOUTS, Hints
from raon.wordlists.rows import Table
from raon.wordlists.sieve import Sieve
from raon.wordlists.summary import Summary
from raon.wordlists.table import read_table

_XML = re.compile(rb"<\?xml|<!|<lexical|<channel", re.IGNORECASE)
_PROGRESS_STEP = 5000


class WordList:
    """Files of words, to give to `Lexicon.build`. They are read as it goes.

    Args:
        paths: Text, CSV, TSV, JSON, .xlsx, .xls, .ods or the national dictionaries' XML files,
            zipped or not.
        layout: "rows", "columns" or "words", where the table does not show which.
        word_column: The heading or number (from 1) of the column of words.
        topic_column: The heading or number of the column of topics.
        meaning_column: The heading or number of the column of meanings.
        topic: A topic to give every word, beside its own.
        pos: The parts of speech to keep where a list gives them, or "all".
        nonstandard: Whether to keep rows marked as dialect, North Korean or archaic.
        encoding: The encoding of text files.
        delimiter: The character between cells in text files.
        progress: Called now and then with the file's name and the rows taken so far.

    Attributes:
        summary: Once read, what was taken and left out, and how each column was understood.
            [Its attributes](word-lists.md#the-summary) are the keys of `raon lexicon build --json`.
    """

    def __init__(
        self,
        *paths: StrPath,
        layout: str | None = None,
        word_column: str | int | None = None,
        topic_column: str | int | None = None,
        meaning_column: str | int | None = None,
        topic: str | None = None,
        pos: str | Iterable[str] = "명사",
        nonstandard: bool = False,
        encoding: str | None = None,
        delimiter: str | None = None,
        progress: Callable[[str, int], None] | None = None,
    ) -> None:
        self.summary = Summary()
        self._paths = [path if isinstance(path, str) else read_path(path) for path in paths]
        for name, text in (("topic", topic), ("encoding", encoding), ("delimiter", delimiter)):
            if text is not None:
                require_type(name, text, str)
        require_type("pos", pos, Iterable)
        columns = {Role.WORD: word_column, Role.TOPICS: topic_column, Role.MEANING: meaning_column}
        self._hints = Hints(
            layout and one_of("layout", layout, LAYOUTS),
            {role: str(column) for role, column in columns.items() if column not in (None, "")},
        )
        self._nonstandard = bool(nonstandard)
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

    def __iter__(self) -> Iterator[Item]:
        self.summary = Summary()
        sieve = Sieve(self.summary, self._pos, self._nonstandard, self._topic)
        for path in self._paths:
            try:
                for source in open_sources(path, self.summary):
                    for count, item in enumerate(self._items(source, sieve)):
                        if self._progress and count % _PROGRESS_STEP == 0:
                            self._progress(source.name, self.summary.taken)
                        yield item
            except RaonError:
                raise
            except (*DAMAGED, OSError, ValueError, RecursionError) as error:
                cause = getattr(error, "strerror", None) or f"it is damaged ({error})"
                raise limits.problem(
                    path, f"cannot be read: {cause}", f"읽을 수 없어요: {cause}"
                ) from error

    def _items(self, source: Source, sieve: Sieve) -> Iterator[Item]:
        for table in self._tables(source):
            yield from read_table(table, self._hints, sieve)

    def _tables(self, source: Source) -> Iterator[Table]:
        """A plain list loads none of the other readers."""
        name, stream = source.name, source.stream
        if source.workbook:
            from raon.wordlists.sheets import read_sheets

            yield from read_sheets(stream, name, source.workbook, self.summary)
            return
        start = foreign.as_ascii(stream.read(foreign.START))
        is_xml = _XML.match(start)
        is_json = foreign.start_of_json(start.decode("latin-1")) is not None
        stream.seek(0)
        rows_allowed = None if is_xml or is_json else limits.MAX_ROWS
        encoding = settle_encoding(stream, name, self._encoding, rows=rows_allowed)
        text = io.TextIOWrapper(stream, encoding, newline=None if is_xml else "")
        try:
            if is_xml:
                from raon.wordlists.dictionaries import read_xml

                yield read_xml(text, name)
            elif is_json:
                from raon.wordlists.json_lists import read_json

                yield read_json(text, name)
            else:
                yield read_delimited(text, name, self._delimiter, self._hints, self.summary)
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
