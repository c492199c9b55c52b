"""The sections of a lexicon file that hold the words of one part of speech, read in place."""

from bisect import bisect_right
from codecs import utf_16_le_decode
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from raon.lexicon import hashing
from raon.lexicon.entries import UNRATED
from raon.lexicon.format import COLUMNS, section, section_name
from raon.lexicon.hashing import FAMILIARITY, LABEL_SHIFT, OWN, UNOFFERED, VULGAR
from raon.lexicon.kernel import WordTable

_IDS_WITHOUT_TRIE = 100  # This many searches of the text take as long as loading the trie.
VALID_FLAGS = bytes(
    flags
    for flags in range(256)
    if 1 <= flags & FAMILIARITY <= UNRATED and not flags & ~(FAMILIARITY | OWN | UNOFFERED | VULGAR)
)


class Run(NamedTuple):
    """Consecutive ranks whose words have one familiarity and one length, in 가나다 order."""

    first_rank: int
    words: int
    familiarity: int
    length: int
    # Where the run's first word starts in the text, in characters. Each word takes `length + 1`.
    offset: int


class PartTables:
    """The nouns of a file, or its verbs, and so on. Each section is read on first use.

    A word has an *id* (from the trie), a *rank* (its place by familiarity) and a *label* (the
    number of its set of topics).
    """

    def __init__(self, sections: Mapping[bytes, memoryview], part: str) -> None:
        self._sections, self._part = sections, part
        self._ids_asked = 0

    def _section(self, name: bytes) -> memoryview:
        return section(self._sections, section_name(self._part, name))

    def is_sound(self, label_count: int) -> bool:
        """Say whether the sections agree in size, and every number in them is in range."""
        words, values = len(self.trie), set[int]()
        numbers = self._section(b"HASH").cast("I")
        for slot in range(hashing.FIRST_VALUE, hashing.PASSED):
            values.update(numbers[slot :: hashing.NUMBERS_IN_BUCKET])
        values.discard(0)
        flags = bytes(self.flags) + bytes(value & 0xFF for value in values)
        return (
            words == len(self.labels) == len(self.flags) == len(self.ranked)
            and words == sum(run.words for run in self.runs)
            and words == str(self.text, "utf-16-le").count("\n")
            and len(self.text) == sum(2 * run.words * (run.length + 1) for run in self.runs)
            and len(self._section(b"BITS")) == COLUMNS * self.column_size
            and len(self._meaning_starts) == (words + 1 if self._meanings else 0)
            and bool(self.word_table and (values or not words))
            and max(self.labels, default=0) < label_count
            and max(values, default=0) >> LABEL_SHIFT < label_count
            and max(self.ranked, default=-1) < words
            and not flags.translate(None, VALID_FLAGS)
            and all(
                run.words and run.length and 1 <= run.familiarity <= UNRATED for run in self.runs
            )
        )

    @cached_property
    def word_table(self) -> WordTable:
        """The exact index, from each word to its value."""
        return WordTable(self._section(b"HASH") or bytes(hashing.BUCKET_BYTES), self.text, None)

    @cached_property
    def text(self) -> memoryview:
        """Each word by rank, and a line feed, in UTF-16LE."""
        return self._section(b"TEXT")

    @cached_property
    def labels(self) -> memoryview:
        """Each word's label, by id."""
        return self._section(b"LABL").cast("I")

    @cached_property
    def flags(self) -> memoryview:
        """Each word's byte of flags, by id."""
        return self._section(b"FLAG")

    @cached_property
    def ranked(self) -> memoryview:
        """Each word's id, by rank."""
        return self._section(b"RANK").cast("I")

    @cached_property
    def column_size(self) -> int:
        """The bytes in one bitset over ranks."""
        return (len(self.flags) + 7) // 8

    @cached_property
    def trie(self) -> Any:
        """The marisa-trie, for prefixes, listing and ids."""
        import marisa_trie

        trie = marisa_trie.Trie()
        if data := self._section(b"TRIE"):
            trie.map(data)
        return trie

    @cached_property
    def runs(self) -> list[Run]:
        """The runs of the text, in the order of rank."""
        runs, rank, offset = [], 0, 0
        numbers = self._section(b"RUNS").cast("I")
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
        """Whether a user added any of these words to another lexicon."""
        flags = bytes(self.flags)
        return any(flag in flags for flag in VALID_FLAGS if flag & OWN)

    def words_at(self, ranks: Iterable[int]) -> list[str]:
        """Return the words of these ranks."""
        runs, first_ranks, text, words = self.runs, self._first_ranks, self.text, []
        for rank in ranks:
            first_rank, _, _, length, offset = runs[bisect_right(first_ranks, rank) - 1]
            start = 2 * (offset + (rank - first_rank) * (length + 1))
            # `str` would look the codec up by name, which takes longer than decoding a word.
            words.append(utf_16_le_decode(text[start : start + 2 * length], "replace", True)[0])
        return words

    @cached_property
    def _meaning_starts(self) -> memoryview:
        return self._section(b"MEST").cast("I")

    @cached_property
    def _meanings(self) -> memoryview:
        return self._section(b"MEAN")

    def _id_of(self, word: str) -> int | None:
        """Return a word's id, or None if the word is not listed.

        Loading the trie for a single meaning would slow `raon check` down, so the first calls do a
        binary search of the text instead.
        """
        self._ids_asked += 1
        if self._ids_asked > _IDS_WITHOUT_TRIE:
            return self.trie.get(word)  # type: ignore[no-any-return]
        shape = self.word_table.get(word) & FAMILIARITY, len(word)
        for run in self.runs:
            if (run.familiarity, run.length) == shape:
                ranks = range(run.first_rank, run.first_rank + run.words)
                at = bisect_right(ranks, word, key=lambda rank: self.words_at([rank])[0])
                return self.ranked[ranks[at - 1]]
        return None

    def stored_meaning(self, word: str) -> str:
        """Return a word's meaning and gloss as `join_meaning` gives them, or "" if it has none."""
        if not self._meaning_starts or (word_id := self._id_of(word)) is None:
            return ""
        start, end = self._meaning_starts[word_id : word_id + 2]
        return str(self._meanings[start:end], "utf-8", "replace")

    def column(self, number: int) -> memoryview:
        """Return one of the bitsets over ranks."""
        return self._section(b"BITS")[number * self.column_size : (number + 1) * self.column_size]
