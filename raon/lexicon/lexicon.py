"""`Lexicon`: a thin public face over an index."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cache

from raon.errors import LexiconError, quote
from raon.files import StrPath, replacing
from raon.hangul.words import clean
from raon.lexicon.entries import Words
from raon.lexicon.format import Buffer
from raon.lexicon.index import Index
from raon.lexicon.opening import DEFAULT_PATH, map_file


class Lexicon:
    """An immutable set of words with their topics. Get one from `default`, `open` or `build`.

    It can be shared between threads and pickled for worker processes.
    """

    def __init__(self, data: Buffer, name: str = "<memory>") -> None:
        self._index = Index(data, name)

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
        name = os.fspath(path)
        return Lexicon(map_file(name), name)

    @staticmethod
    def build(words: Words, base: Lexicon | None = None, *, remove: Words = ()) -> Lexicon:
        """Compile a mapping of word to topics, plain words, or a `WordList`.

        The words are added to those of `base`, and then those in `remove` are struck out.
        A word given no topics is unlabelled: checked against one, it is `topic_unknown`.
        """
        from raon.lexicon.draft import compile_words

        inherited = None if base is None else index_of(base).items()
        return Lexicon(compile_words(words, inherited, remove))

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
        """The names of all topics."""
        return self._index.topics.names

    def topics_of(self, word: str) -> tuple[str, ...]:
        """Return a word's topics; none if it fits none, is unlabelled or is no word."""
        listing = self._index.find_typed(word)
        return () if listing is None else listing.topics

    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        """Return the words in 가나다 order: all, or those with this topic and this start."""
        if topic is not None:
            topic = self._index.topics.resolve(topic)
        return self._index.words(topic, clean(prefix or ""))

    def __contains__(self, word: object) -> bool:
        return self._index.find_typed(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return len(self._index)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self is other or self._index.compiled()[:] == index_of(other).compiled()[:]

    def __hash__(self) -> int:
        return hash((len(self), self.topics))

    def __reduce__(self) -> tuple[object, ...]:
        # Contents rather than a path: the file may be replaced before a worker opens it.
        if self._index.is_shipped:
            return _default, ()
        return Lexicon, (self._index.compiled()[:], self._index.name)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words and {len(self.topics)} topics>"


@cache
def _default() -> Lexicon:
    return Lexicon.open(DEFAULT_PATH)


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
