"""`WordList`, the public class: it reads files of any supported kind, and yields their entries."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from raon.errors import LexiconError, one_of, quote, require_type
from raon.files import StrPath, read_path
from raon.lexicon.entries import Item, clean_topic, is_topic
from raon.wordlists.flags import LAYOUT_NAMES, Flags
from raon.wordlists.formats.encoding import check_encoding
from raon.wordlists.formats.tables import read_tables
from raon.wordlists.headings import Role
from raon.wordlists.summary import Summary, WordListWarning
from raon.wordlists.table import Ask, read_table
from raon.wordlists.word_filter import WordFilter

_PROGRESS_STEP = 5000


class WordList:
    """Files of words, to give to `Lexicon.build`. The files are read during the build.

    Args:
        paths: Text, CSV, TSV, JSON, .xlsx, .xls, .ods or the national dictionaries' XML files,
            zipped or not.
        layout: "rows", "columns", "words" or "sections", where the table does not show which.
        word_column: The heading or number (from 1) of the column of words.
        topic_column: The heading or number of the column of topics.
        meaning_column: The heading or number of the column of meanings.
        topic: A topic to give every word, beside its own.
        pos: The parts of speech that count as words where a list gives them, or "all". Beside
            nouns, a list's verbs, adjectives and adverbs are kept as such.
        nonstandard: Whether to keep rows marked as dialect, North Korean or archaic.
        encoding: The encoding of text files.
        delimiter: The character between cells in text files.
        progress: Called now and then with the file's name and the rows taken so far.
        ask: Called for an ambiguous table with its place and its readings, best first. It returns
            the index of the right reading, or None to have the table refused.

    Attributes:
        summary: Once read, what was taken and left out, and how each column was understood.
            [Its attributes](word-lists.md#the-summary) are the keys of `raon lexicon build --json`.
            Its `warnings` are also issued through Python's `warnings`.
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
        ask: Ask | None = None,
    ) -> None:
        self.summary = Summary()
        self._paths = [path if isinstance(path, str) else read_path(path) for path in paths]
        for name, text in (("topic", topic), ("encoding", encoding), ("delimiter", delimiter)):
            if text is not None:
                require_type(name, text, str)
        require_type("pos", pos, Iterable)
        word, topics, meaning = (
            None if column is None else str(column)
            for column in (word_column, topic_column, meaning_column)
        )
        layout = layout and one_of("layout", layout, LAYOUT_NAMES)
        self._flags = Flags(layout or None, word, topics, meaning, delimiter)
        self._nonstandard = bool(nonstandard)
        self._topic = None if topic is None else clean_topic(topic)
        self._pos = [pos] if isinstance(pos, str) else list(pos)
        self._encoding, self._progress, self._ask = encoding, progress, ask
        check_encoding(encoding)
        for name, value, valid in (
            ("topic", topic, self._topic is None or is_topic(self._topic)),
            ("delimiter", delimiter, delimiter is None or _is_delimiter(delimiter)),
        ):
            if not valid:
                raise LexiconError(
                    f"{quote(value)} is not a usable {name}",
                    f"쓸 수 없는 {name} 값이에요: {quote(value)}",
                )

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Earlier releases pickled the flags in other forms: by name at first, then by role."""
        if old := state.pop("_hints", None):
            by_role = getattr(old, "columns", {})
            state["_flags"] = Flags(
                old.layout,
                by_role.get(Role.WORD, getattr(old, "word_column", None)),
                by_role.get(Role.TOPICS, getattr(old, "topic_column", None)),
                by_role.get(Role.MEANING),
                state.pop("_delimiter"),
            )
        vars(self).update({"_nonstandard": False, "_ask": None} | state)

    def __iter__(self) -> Iterator[Item]:
        self.summary = Summary()
        words = WordFilter(self.summary, self._pos, self._nonstandard, self._topic)
        for path in self._paths:
            for table in read_tables(
                path,
                encoding=self._encoding,
                delimiter=self._flags.delimiter,
                headings=list(self._flags.columns().values()),
                summary=self.summary,
            ):
                for count, item in enumerate(read_table(table, self._flags, words, self._ask)):
                    if self._progress and count % _PROGRESS_STEP == 0:
                        self._progress(table.name, self.summary.taken)
                    yield item
        for sentence in self.summary.warnings:
            warnings.warn(str(sentence), WordListWarning, stacklevel=2)


def _is_delimiter(character: str) -> bool:
    return len(character) == 1 and character not in '"\r\n\0'
