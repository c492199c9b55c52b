"""`Lexicon`: the public class, a thin wrapper around an `Index`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from raon.errors import LexiconError, quote, require_type
from raon.files import StrPath, read_path, replacing
from raon.hangul.words import clean
from raon.lexicon.entries import Entry, Words
from raon.lexicon.file_index import FileIndex, shipped_index
from raon.lexicon.format import Buffer
from raon.lexicon.index import Index
from raon.lexicon.kernel import WordSet
from raon.lexicon.opening import map_file


class Lexicon(WordSet):
    """An immutable set of words with their topics. Get one from `default`, `open` or `build`.

    It can be shared between threads and pickled for worker processes.
    """

    def __init__(self, data: Buffer | Index, name: str = "<memory>") -> None:
        index = data if isinstance(data, Index) else FileIndex(data, name)
        super().__init__(index.word_table, index.find_typed)
        self._index = index

    def __raon_index__(self) -> Index:
        """The protocol behind `index_of`, as `__fspath__` is behind `os.fspath`."""
        return self._index

    @staticmethod
    def default() -> Lexicon:
        """Return the lexicon that ships in the package."""
        return _default()

    @staticmethod
    def open(path: StrPath) -> Lexicon:
        """Open a compiled file, after verifying its checksum."""
        name = path if isinstance(path, str) else read_path(path)
        return Lexicon(map_file(name), name)

    @staticmethod
    def build(words: Words, base: Lexicon | None = None, *, remove: Words = ()) -> Lexicon:
        """Compile a mapping of word to topics, plain words, or a `WordList`.

        The words are added to those of `base`, and then those in `remove` are struck out.
        A word given no topics is unlabelled: checked against one, it is `topic_unknown`.
        """
        from raon.lexicon.compiler import compile_words

        inherited = None if base is None else index_of(base).items()
        return Lexicon(compile_words(words, inherited, remove))

    def with_words(self, words: Words = (), *, remove: Words = ()) -> Lexicon:
        """Return a lexicon with a few words added and struck out, which shares this one's data.

        It takes the same `words` as `build`, and a topic may be given by an alias. Plain words and
        their topics are added without compiling a file. A list that also has spellings, names,
        patterns or topic definitions, as an export does, is compiled with `build`.
        """
        from raon.lexicon.arguments import read_items, read_words
        from raon.lexicon.house_index import is_house_word, lay_over, with_known_topics

        items = [with_known_topics(item, self._index.topics) for item in read_items(words)]
        if not all(map(is_house_word, items)):
            return Lexicon.build(items, self, remove=remove)
        entries = [item for item in items if isinstance(item, Entry)]
        return Lexicon(lay_over(self._index, entries, read_words(remove)))

    def save(self, path: StrPath) -> None:
        """Write the compiled file. It appears whole or not at all."""
        with replacing(path) as file:
            file.write(self._index.compiled())

    def export(self, path: StrPath) -> None:
        """Write a CSV word list that opens in Excel and builds back to the same lexicon."""
        from raon.lexicon.export import write_csv

        with replacing(path) as file:
            write_csv(self._index, file)

    @property
    def topics(self) -> tuple[str, ...]:
        """The names of the topics that games deal."""
        return self._index.topics.names

    @property
    def extra_topics(self) -> tuple[str, ...]:
        """The names of further topics, such as 공룡. They can be played, but are never dealt."""
        return tuple(topic.name for topic in self._index.topics.extra)

    def topics_of(self, word: str) -> tuple[str, ...]:
        """Return a noun's dealt topics; none if it fits none, is unlabelled or is no word."""
        listing = self._index.find_typed(word)
        return () if listing is None else listing.topics

    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        """Return the nouns in 가나다 order: all, or those with this topic and this start."""
        if topic is not None:
            topic = self._index.topics.resolve(topic)
        if prefix is not None:
            require_type("prefix", prefix, str)
        return self._index.words(topic, clean(prefix or ""))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return len(self._index)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        if self is other:
            return True
        if hash(self) != hash(other):  # `compiled()` is slow for house words, so try this first.
            return False
        return self._index.compiled()[:] == index_of(other).compiled()[:]

    def __hash__(self) -> int:
        return hash((len(self), self.topics))

    def __reduce__(self) -> tuple[object, ...]:
        return (_default, ()) if self._index.is_shipped else (Lexicon, (self._index,))

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words and {len(self.topics)} topics>"


@cache
def _default() -> Lexicon:
    return Lexicon(shipped_index())


def lexicon_or_default(lexicon: Lexicon | None) -> Lexicon:
    """Return the lexicon that a `lexicon=` argument stands for."""
    if lexicon is None:
        return _default()
    if not isinstance(lexicon, Lexicon):
        raise LexiconError(
            f"expected a Lexicon, not {quote(lexicon)}; Lexicon.open() opens a file",
            f"Lexicon 객체가 필요해요: {quote(lexicon)}. 파일은 Lexicon.open()으로 열어 주세요",
        )
    return lexicon


def index_of(lexicon: Lexicon | None) -> Index:
    """Return the index behind a `lexicon=` argument."""
    return lexicon_or_default(lexicon).__raon_index__()
