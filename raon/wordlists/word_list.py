"""`WordList`: from files, through the reader for each kind, to items."""

from collections.abc import Callable, Iterable, Iterator

from raon.errors import LexiconError, one_of, quote, require_type
from raon.files import StrPath, read_path
from raon.lexicon.entries import Item, clean_topic, is_topic
from raon.wordlists.formats.tables import read_tables
from raon.wordlists.headings import Role
from raon.wordlists.hints import LAYOUTS, Hints
from raon.wordlists.sieve import Sieve
from raon.wordlists.summary import Summary
from raon.wordlists.table import read_table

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
            for table in read_tables(
                path,
                encoding=self._encoding,
                delimiter=self._delimiter,
                headings=list(self._hints.columns.values()),
                summary=self.summary,
            ):
                for count, item in enumerate(read_table(table, self._hints, sieve)):
                    if self._progress and count % _PROGRESS_STEP == 0:
                        self._progress(table.name, self.summary.taken)
                    yield item


def _is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _is_delimiter(character: str) -> bool:
    return len(character) == 1 and character not in '"\r\n\0'
