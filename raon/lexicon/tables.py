"""The sections of a verified lexicon file, read in place."""

from bisect import bisect_right
from codecs import utf_16_le_decode
from functools import cached_property
from typing import Any, NamedTuple

from raon.errors import LexiconError
from raon.hangul.words import is_word
from raon.lexicon import hashing
from raon.lexicon.entries import UNRATED, Name, Rule, Topic
from raon.lexicon.format import (
    COLUMNS,
    UNLABELLED,
    Buffer,
    malformed,
    pack,
    read_pairs,
    read_rows,
    unpack,
)
from raon.lexicon.hashing import LABEL_SHIFT, OWN, VULGAR
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import FIRST_BATCH

_FLAGS = {n | extra for n in range(1, UNRATED + 1) for extra in (0, OWN, VULGAR, OWN | VULGAR)}


class Run(NamedTuple):
    """Consecutive ranks whose words have one familiarity and one length, in 가나다 order."""

    first_rank: int
    words: int
    familiarity: int
    length: int
    offset: int  # Of its first word in the text, in characters. Each word takes `length + 1`.


class Tables:
    """One file's sections. What a plain `check` does not need is read on first use.

    A word has an *id* (from the trie), a *rank* (its place by familiarity) and a *label* (the
    number of its set of topics).
    """

    def __init__(self, data: Buffer, name: str, *, audit: bool) -> None:
        """`audit` also reads every number, to refuse tables that point outside each other."""
        self._labels_with: dict[int, bytes] = {}
        self.version, sections = unpack(data, name)
        try:
            if self.version == 1:
                from raon.lexicon.sections import upgraded

                data = pack(upgraded(sections))
                _, sections = unpack(data, name)
            self.data, self._sections = data, sections
            self._read(sections)
            if audit and not (self._sizes_agree() and self._in_range() and self._text_is_words()):
                raise malformed(name)
        except LexiconError:
            raise
        except (LookupError, TypeError, ValueError, RuntimeError, OverflowError) as error:
            raise malformed(name) from error

    def _read(self, sections: dict[bytes, memoryview]) -> None:
        also = {name: (batch, aliases) for name, batch, *aliases in read_rows(sections[b"ALSO"])}
        self.topics = []
        for name, english, *within in read_rows(sections[b"TOPC"]):
            batch, aliases = also.get(name, ("0", []))
            self.topics.append(Topic(name, english, tuple(within), tuple(aliases), int(batch)))
        self.labels = sections[b"LABL"].cast("I")
        self._label_starts = sections[b"LBST"].cast("I")
        self._label_topics = sections[b"LBTP"].cast("I")
        self._read_against = [frozenset(map(int, row)) for row in read_rows(sections[b"READ"])]
        self.label_count = len(self._label_starts) - 1
        self.flags = sections[b"FLAG"]
        self.ranked = sections[b"RANK"].cast("I")
        self.column_size = (len(self.ranked) + 7) // 8
        self.text = sections[b"TEXT"]
        self.word_table = WordTable(sections[b"HASH"], self.text, None)
        self._meaning_starts = sections[b"MEST"].cast("I")

    def _sizes_agree(self) -> bool:
        words = len(self.trie)
        return (
            words == len(self.labels) == len(self.flags) == len(self.ranked)
            and words == sum(run.words for run in self.runs)
            and len(self.text) == sum(2 * run.words * (run.length + 1) for run in self.runs)
            and len(self._sections[b"BITS"]) == COLUMNS * self.column_size
            and len(self._read_against) in (0, self.label_count - 1)
            and len(self._meaning_starts) == (words + 1 if self._sections[b"MEAN"] else 0)
            and self.label_count > 0
        )

    def _in_range(self) -> bool:
        names = {topic.name for topic in self.topics}
        numbers, values = self._sections[b"HASH"].cast("I"), set[int]()
        for slot in range(hashing.FIRST_VALUE, hashing.PASSED):
            values.update(numbers[slot :: hashing.NUMBERS_IN_BUCKET])
        values.discard(0)
        return (
            max(self.labels, default=0) < self.label_count
            and max(values, default=0) >> LABEL_SHIFT < self.label_count
            and max(self._label_topics, default=-1) < len(self.topics)
            and max(self._label_starts) == self._label_starts[-1] == len(self._label_topics)
            and self._label_starts.tolist() == sorted(self._label_starts)
            and max(self.ranked, default=-1) < len(self.ranked)
            and _FLAGS.issuperset([*set(self.flags), *(value & 0xFF for value in values)])
            and all(run.familiarity in range(1, UNRATED + 1) for run in self.runs)
            and all(run.words and run.length for run in self.runs)
            and all(names.issuperset(topic.within) for topic in self.topics)
            and all(names.issuperset(name.topics) for name in self.names.values())
        )

    def _text_is_words(self) -> bool:
        lists = [*self.misspellings.values(), *self.spellings.values(), *self.names]
        return (
            str(self.text, "utf-16-le").count("\n") == len(self.ranked)
            and all(map(is_word, lists))
            and all(":" in rule.text for rule in self.rules)
        )

    @cached_property
    def trie(self) -> Any:
        """The marisa-trie, for prefixes, listing and ids."""
        import marisa_trie

        trie = marisa_trie.Trie()
        trie.map(self._sections[b"TRIE"])
        return trie

    @cached_property
    def runs(self) -> list[Run]:
        """The runs of the text, in the order of rank."""
        runs, rank, offset = [], 0, 0
        numbers = self._sections[b"RUNS"].cast("I")
        for at in range(0, len(numbers), 3):
            familiarity, length, words = numbers[at : at + 3]
            runs.append(Run(rank, words, familiarity, length, offset))
            rank, offset = rank + words, offset + words * (length + 1)
        return runs

    @cached_property
    def _first_ranks(self) -> list[int]:
        return [run.first_rank for run in self.runs]

    @cached_property
    def has_own_words(self) -> bool:
        """Whether a user laid any word over another lexicon."""
        flags = bytes(self.flags)
        return any(flag in flags for flag in _FLAGS if flag & OWN)

    @cached_property
    def misspellings(self) -> dict[str, str]:
        """The standard form of each slip."""
        return read_pairs(self._sections[b"MISS"])

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The standard form of each everyday spelling."""
        return read_pairs(self._sections[b"SPEL"])

    @cached_property
    def names(self) -> dict[str, Name]:
        """The well-known names."""
        rows = read_rows(self._sections[b"NAME"])
        return {word: Name(word, tuple(topics), int(level)) for word, level, *topics in rows}

    @cached_property
    def rules(self) -> list[Rule]:
        """The lines of the compound patterns."""
        return [Rule(row[0]) for row in read_rows(self._sections[b"RULE"])]

    def word_at(self, rank: int) -> str:
        """Return the word of this rank."""
        run = self.runs[bisect_right(self._first_ranks, rank) - 1]
        start = run.offset + (rank - run.first_rank) * (run.length + 1)
        # `str` would look the codec up by name, which takes longer than decoding a word.
        return utf_16_le_decode(self.text[2 * start : 2 * (start + run.length)], "replace", True)[0]

    def meaning(self, word: str) -> str:
        """Return a word's meaning, or "" if it has none."""
        if not self._meaning_starts or (word_id := self.trie.get(word)) is None:
            return ""
        start, end = self._meaning_starts[word_id : word_id + 2]
        return str(self._sections[b"MEAN"][start:end], "utf-8", "replace")

    def topic_numbers(self, label: int) -> memoryview:
        """Return the positions in `topics` of a label's topics."""
        return self._label_topics[self._label_starts[label] : self._label_starts[label + 1]]

    def read_against(self, label: int) -> frozenset[int]:
        """Return the batches of topics that a label's words were read against."""
        if label == UNLABELLED:
            return frozenset()
        return self._read_against[label - 1] if self._read_against else FIRST_BATCH

    def labels_read_against(self, batch: int) -> bytes:
        """Return a byte for each label, which says whether its words were read against a batch."""
        if not self._read_against:
            return b"\0" + bytes([batch == 0]) * (self.label_count - 1)
        return bytes([False, *(batch in batches for batches in self._read_against)])

    def labels_with(self, topic: int) -> bytes:
        """Return a byte for each label, which says whether it includes the topic of this number."""
        if topic not in self._labels_with:
            found = bytearray(self.label_count)
            members, wanted = bytes(self._label_topics), topic.to_bytes(4, "little")
            at = -1
            while (at := members.find(wanted, at + 1)) >= 0:
                if at % 4 == 0:
                    found[bisect_right(self._label_starts, at // 4) - 1] = 1
            self._labels_with[topic] = bytes(found)
        return self._labels_with[topic]

    def column(self, number: int) -> memoryview:
        """Return one of the bitsets over ranks."""
        return self._sections[b"BITS"][number * self.column_size : (number + 1) * self.column_size]
