"""Words and their topics, in one memory-mapped file."""

from __future__ import annotations

import mmap
import os
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, compress, pairwise

from raon.errors import LexiconError, TopicError, quote
from raon.files import StrPath, replacing
from raon.hangul import decompose
from raon.hangul.words import clean, is_word
from raon.lexicon.bitsets import Bitsets
from raon.lexicon.entries import MAX_TOPIC, Entry, Topic, clean_topic
from raon.lexicon.format import UNLABELLED, VULGAR, Buffer, Tables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from raon.lexicon.draft import Words

DEFAULT_PATH = os.path.join(os.path.dirname(__file__), "default.raon")


class Lexicon:
    """An immutable set of words with their topics. Get one from `default`, `open` or `build`.

    It can be shared between threads and pickled for worker processes.
    """

    def __init__(self, data: Buffer, name: str = "<memory>") -> None:
        self._tables = Tables(data, name, audit=name != DEFAULT_PATH)
        self._name = name
        self._names = tuple(topic.name for topic in self._tables.topics)
        self._numbers = {name: number for number, name in enumerate(self._names)}
        self._fitting: dict[str, bytes] = {}
        self._bitsets = Bitsets(self._tables)
        self._index = (self._tables.trie.get, self._tables.labels, self._fitting)  # For C.

    @staticmethod
    def default() -> Lexicon:
        """Return the lexicon that ships in the package."""
        return _default()

    @staticmethod
    def open(path: StrPath) -> Lexicon:
        """Open a compiled file, after verifying its checksum."""
        name = os.fspath(path)
        try:
            with open(name, "rb") as file:
                data: Buffer
                size = os.fstat(file.fileno()).st_size
                # Windows cannot replace a mapped file, and nothing can map an empty one.
                if os.name == "nt" or not size:
                    data = file.read(size)
                else:
                    data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise LexiconError(
                f"cannot open the lexicon {name}: {cause}",
                f"사전 파일을 열 수 없어요: {name} ({cause})",
            ) from error
        return Lexicon(data, name)

    @staticmethod
    def build(words: Words, base: Lexicon | None = None, *, remove: Words = ()) -> Lexicon:
        """Compile a mapping of word to topics, plain words, or a `WordList`.

        The words are added to those of `base`, and then those in `remove` are struck out.
        A word given no topics is unlabelled: checked against one, it is `topic_unknown`.
        """
        from raon.lexicon.draft import Draft, read_entries

        draft = Draft()
        items = read_entries(words)
        if base is not None:
            items = chain(chosen(base)._tables.topics, base._entries(), items)
        for item in items:
            draft.add(item)
        for item in read_entries(remove):
            if isinstance(item, Entry):
                draft.strike(item.word)
        return Lexicon(draft.compile())

    def save(self, path: StrPath) -> None:
        """Write the compiled file. It appears whole or not at all."""
        with replacing(path) as file:
            file.write(self._tables.data)

    def export(self, path: StrPath) -> None:
        """Write a CSV word list that opens in Excel and builds back to the same lexicon."""
        from raon.lexicon.export import write_csv

        with replacing(path) as file:
            write_csv(self._tables.topics, self._entries(), file)

    @property
    def topics(self) -> tuple[str, ...]:
        """The names of all topics."""
        return self._names

    def topics_of(self, word: str) -> tuple[str, ...]:
        """Return a word's topics; none if it fits none, is unlabelled or is no word."""
        word_id = self._find(word)
        return () if word_id is None else self._named(self._tables.labels[word_id])

    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        """Return the words in 가나다 order: all, or those with this topic and this start."""
        trie, prefix = self._tables.trie, clean(prefix or "")
        fits = None if topic is None else self._fits(self._topic(topic))
        if prefix and not is_word(prefix):
            return []
        if fits is None:
            return sorted(trie.keys(prefix))
        ids = compress(range(len(self)), map(fits.__getitem__, self._tables.labels))
        return sorted(word for word in map(trie.restore_key, ids) if word.startswith(prefix))

    def __contains__(self, word: object) -> bool:
        return self._find(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return len(self._tables.labels)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self is other or self._tables.data[:] == other._tables.data[:]

    def __hash__(self) -> int:
        return hash(self._tables.data[:24])  # The header, which has the checksum.

    def __reduce__(self) -> tuple[object, ...]:
        # Contents rather than a path: the file may be replaced before a worker opens it.
        if self._name == DEFAULT_PATH:
            return _default, ()
        return Lexicon, (self._tables.data[:], self._name)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words and {len(self._names)} topics>"

    def _find(self, word: object) -> int | None:
        if isinstance(word, str) and (is_word(word) or is_word(word := clean(word))):
            word_id: int | None = self._tables.trie.get(str(word))
            return word_id
        return None

    def _named(self, label: int) -> tuple[str, ...]:
        return tuple([self._names[number] for number in self._tables.topic_numbers(label)])

    def _has_topic(self, name: str) -> bool:
        return name in self._numbers

    def _topic(self, name: object) -> str:
        """Return a topic's name as stored, with `_fits` ready for it, or raise TopicError."""
        if isinstance(name, str) and (name in self._numbers or clean_topic(name) in self._numbers):
            name = name if name in self._numbers else clean_topic(name)
            self._fits(name)
            return name
        nearest = ", ".join(_nearest(name if isinstance(name, str) else "", self._tables.topics))
        raise TopicError(
            f"there is no topic {quote(name)}; "
            + (f"the nearest are {nearest}" if nearest else "this lexicon has no topics"),
            f"없는 주제예요: {quote(name)}. "
            + (f"비슷한 주제: {nearest}" if nearest else "이 사전에는 주제가 없어요"),
        )

    def _fits(self, topic: str) -> bytes:
        """Return, for each label, whether it includes a known topic."""
        if topic not in self._fitting:
            number, members = self._numbers[topic], self._tables.label_topics.tolist()
            spans = pairwise(self._tables.label_starts)
            self._fitting.setdefault(topic, bytes([number in members[a:b] for a, b in spans]))
        return self._fitting[topic]

    def _suggest(self, word: str, topic: str | None) -> str | None:
        if word in self:
            return None
        from raon.lexicon.suggest import suggest

        fits = self._fits(topic) if topic in self._numbers else None
        return suggest(word, self._tables, fits)

    def _entries(self) -> Iterator[Entry]:
        """Yield each word in order, with all that the lexicon holds about it."""
        tables, named = self._tables, cache(self._named)
        wrong_for: dict[str, tuple[str, ...]] = {}
        for wrong, right in tables.misspellings.items():
            wrong_for[right] = (*wrong_for.get(right, ()), wrong)
        for word in self.words():
            word_id = tables.trie[word]
            label, flags = tables.labels[word_id], tables.flags[word_id]
            topics = None if label == UNLABELLED else named(label)
            yield Entry(word, topics, flags & ~VULGAR, flags >= VULGAR, wrong_for.get(word, ()))


def _nearest(name: str, topics: Iterable[Topic]) -> list[str]:
    from difflib import SequenceMatcher

    letters = decompose(name[:MAX_TOPIC].lower())

    def likeness(topic: Topic) -> float:
        spellings = (decompose(topic.name), topic.english)
        return max(SequenceMatcher(None, letters, spelling).ratio() for spelling in spellings)

    return [topic.name for topic in sorted(topics, key=likeness, reverse=True)[:3]]


@cache
def _default() -> Lexicon:
    if not os.path.exists(DEFAULT_PATH):
        raise LexiconError(
            f"the lexicon {DEFAULT_PATH} is missing. Installing the package builds it: "
            "in a source checkout, run `pip install -e .`",
            f"기본 사전이 없어요: {DEFAULT_PATH}. 사전은 설치할 때 만들어져요. "
            "소스 폴더에서는 `pip install -e .`을 실행해 주세요",
        )
    return Lexicon.open(DEFAULT_PATH)


def chosen(lexicon: Lexicon | None) -> Lexicon:
    """Return the lexicon that a `lexicon=` argument stands for."""
    if lexicon is None:
        return _default()
    if not isinstance(lexicon, Lexicon):
        raise LexiconError(
            f"expected a Lexicon, not {quote(lexicon)}; Lexicon.open() opens a file",
            f"Lexicon 객체가 필요해요: {quote(lexicon)}. 파일은 Lexicon.open()으로 열어 주세요",
        )
    return lexicon
