"""The solver's view of a lexicon: sets of words as bits, most familiar word first."""

from bisect import bisect_right
from functools import cached_property

from raon.hangul.letters import LETTERS, contained
from raon.lexicon.bits import to_bits
from raon.lexicon.entries import UNRATED
from raon.lexicon.format import COLUMNS
from raon.lexicon.hashing import FAMILIARITY, OWN
from raon.lexicon.kernel import ranks_with_label
from raon.lexicon.tables import Tables


class Bitsets:
    """Works each set out on first use. Threads that race compute the same value."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._holding: dict[tuple[str, int], bytes] = {}
        self._offered: dict[tuple[int | None, int, bool, bool], bytes] = {}

    def _column(self, number: int) -> int:
        return int.from_bytes(self._tables.column(number), "little")

    def holding(self, letter: str, level: int) -> bytes:
        """The words that match a die. The file has letters as written; compounds are added here."""
        if (letter, level) not in self._holding:
            bits = 0
            for number, written in enumerate(LETTERS):
                if letter in contained(written, level):
                    bits |= self._column(number)
            self._holding[letter, level] = bits.to_bytes(self._tables.column_size, "little")
        return self._holding[letter, level]

    def familiarity_at(self, rank: int) -> int:
        """The familiarity of the word of this rank."""
        return self._tables.flags[self._tables.ranked[rank]] & FAMILIARITY

    @cached_property
    def _own(self) -> int:
        if not self._tables.has_own_words:
            return 0
        flags = map(self._tables.flags.__getitem__, self._tables.ranked)
        return to_bits(bytes(flag & OWN for flag in flags))

    def offered(self, topic: int | None, rarest: int, vulgar: bool, own_only: bool) -> bytes:
        """The words of a topic, down to a familiarity. Trailing zeros are left off."""
        key = topic, rarest, vulgar, own_only
        if key not in self._offered:
            end = len(self._tables.ranked)
            if rarest < UNRATED:
                end = bisect_right(range(end), rarest, key=self.familiarity_at)
            bits = (1 << end) - 1
            if not vulgar:
                bits &= self._column(COLUMNS - 1)
            if own_only:
                bits &= self._own
            if topic is not None and bits:
                tables = self._tables
                on_topic = ranks_with_label(
                    tables.labels_with(topic), tables.labels, tables.ranked[:end]
                )
                bits &= int.from_bytes(on_topic, "little")
            self._offered[key] = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        return self._offered[key]
