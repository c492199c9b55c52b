"""Sets of words as bitsets, for searches. Bit n stands for the word of rank n."""

from functools import cached_property

from raon.hangul.letters import LETTERS, contained
from raon.lexicon.bits import to_bits
from raon.lexicon.format import COLUMNS
from raon.lexicon.hashing import OWN
from raon.lexicon.kernel import best_ranks, ranks_with_label
from raon.lexicon.part_tables import PartTables


class Bitsets:
    """The bitsets of one part of speech, each computed on first use.

    No lock is needed, because threads that race compute the same value.
    """

    def __init__(self, tables: PartTables) -> None:
        self.tables = tables
        self._holding: dict[tuple[str, int], bytes] = {}

    def _column(self, number: int) -> int:
        return int.from_bytes(self.tables.column(number), "little")

    def holding(self, letter: str, level: int) -> bytes:
        """Return the bitset of the words that hold a letter, at a split level.

        The file has a bitset for each letter as written, so at the "basic" level the words with ㄺ
        or ㄲ are added here to those with ㄱ.
        """
        if (letter, level) not in self._holding:
            bits = 0
            for number, written in enumerate(LETTERS):
                if letter in contained(written, level):
                    bits |= self._column(number)
            self._holding[letter, level] = bits.to_bytes(self.tables.column_size, "little")
        return self._holding[letter, level]

    @cached_property
    def _own(self) -> int:
        if not self.tables.has_own_words:
            return 0
        flags = map(self.tables.flags.__getitem__, self.tables.ranked)
        return to_bits(bytes(flag & OWN for flag in flags))

    def offered(self, rarest: int, vulgar: bool, own_only: bool) -> int:
        """The words that an `Offer` with these fields allows, whatever their topics."""
        bits = (1 << sum(run.words for run in self.tables.runs if run.familiarity <= rarest)) - 1
        if not vulgar:
            bits &= self._column(COLUMNS - 1)
        return bits & self._own if own_only else bits

    def labelled(self, words: int, labels: bytes) -> int:
        """Return the part of the bitset `words` whose labels have a byte of 1 in `labels`."""
        if 1 not in labels:
            return 0
        ranked = self.tables.ranked[: words.bit_length()]
        found = ranks_with_label(labels, self.tables.labels, ranked)
        return words & int.from_bytes(found, "little")

    def spelled_out(self, words: int) -> list[str]:
        """Return the words of a bitset as strings, in order of rank."""
        bits = words.to_bytes(self.tables.column_size, "little")
        return self.tables.words_at(best_ranks([], bits, 0, words.bit_count()))
