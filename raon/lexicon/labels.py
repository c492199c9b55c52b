"""A file's labels. A label is the number of a set of topics, which many words share."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from raon.lexicon.entries import Topic
from raon.lexicon.format import RARE, read_rows, section
from raon.lexicon.hashing import FAMILIARITY, LABEL_SHIFT, OWN, UNOFFERED, VULGAR
from raon.lexicon.listing import Listing
from raon.lexicon.topics import TopicTest


class Labels:
    """Turns a word's value into its listing, and finds the labels that pass a topic's test.

    A set of labels is held as an integer with one byte, 0 or 1, for each label. `&` and `|` then
    combine sets, and `as_bytes` gives the form that C reads.
    """

    def __init__(self, sections: Mapping[bytes, memoryview], topics: Sequence[Topic]) -> None:
        self._topics = topics
        self._starts = section(sections, b"LBST").cast("I")
        self._members = section(sections, b"LBTP").cast("I")
        self._batch_set_of = section(sections, b"LBRD").cast("I")
        rows = read_rows(section(sections, b"SETS"))
        self._batch_sets = [frozenset(map(int, row[1:])) for row in rows]
        self.count = len(self._starts) - 1
        self.listings: dict[int, Listing] = {}  # A cache, keyed by the value in the hash table.
        self._holding: dict[int, int] = {}

    def is_sound(self) -> bool:
        """Say whether every number points at something that exists."""
        return (
            self.count == len(self._batch_set_of) > 0
            and max(self._batch_set_of) < len(self._batch_sets)
            and all(number & ~RARE < len(self._topics) for number in set(self._members))
            and self._starts[-1] == len(self._members)
            and self._starts.tolist() == sorted(self._starts)
        )

    def listing(self, value: int) -> Listing:
        """Return the listing of a word that has this value in the exact index."""
        if value in self.listings:
            return self.listings[value]
        label = value >> LABEL_SHIFT
        numbers = self._members[self._starts[label] : self._starts[label + 1]]
        topics = [self._topics[number] for number in numbers if number < RARE]
        listing = Listing(
            tuple([topic.name for topic in topics if not topic.is_extra]),
            self._batch_sets[self._batch_set_of[label]],
            value & FAMILIARITY,
            bool(value & VULGAR),
            bool(value & OWN),
            bool(value & UNOFFERED),
            tuple([self._topics[number - RARE].name for number in numbers if number >= RARE]),
            tuple([topic.name for topic in topics if topic.is_extra]),
        )
        return self.listings.setdefault(value, listing)

    def as_bytes(self, labels: int) -> bytes:
        """Return a byte for each label, which says whether it is in a set."""
        return labels.to_bytes(self.count, "little")

    def _with_number(self, number: int) -> int:
        if number not in self._holding:
            found = bytearray(self.count)
            members, wanted = bytes(self._members), number.to_bytes(4, "little")
            at = -1
            while (at := members.find(wanted, at + 1)) >= 0:
                if at % 4 == 0:
                    found[bisect_right(self._starts, at // 4) - 1] = 1
            self._holding[number] = int.from_bytes(found, "little")
        return self._holding[number]

    def _with(self, wanted: Topic, mark: int = 0) -> int:
        """Return the labels that have a topic; none if it is a house's topic and not the file's."""
        for number, topic in enumerate(self._topics):
            if topic.name == wanted.name and topic.is_extra == wanted.is_extra:
                return self._with_number(number | mark)
        return 0

    def fitting(self, test: TopicTest) -> int:
        """Return the labels for which `test.fits` is True."""
        labels = self._with(test.needed[0])
        for topic in test.needed[1:]:
            labels &= self._with(topic)
        return labels

    def refused(self, test: TopicTest) -> int:
        """Return the labels for which `test.fits` is False."""
        labels = 0
        for topic in test.implied:
            was_read = [topic.batch in batches for batches in self._batch_sets]
            read = bytes(map(was_read.__getitem__, self._batch_set_of))
            labels |= int.from_bytes(read, "little") & ~self._with(topic)
        return labels & ~self.fitting(test)

    def rare(self, test: TopicTest) -> int:
        """Return the labels that have one of a test's topics only in a rare sense."""
        labels = 0
        for topic in test.needed:
            labels |= self._with(topic, RARE)
        return labels
