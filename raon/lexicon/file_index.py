"""The index of a lexicon file."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import compress
from typing import TYPE_CHECKING

from raon.hangul.words import is_word
from raon.lexicon.entries import Name, Rule
from raon.lexicon.format import Buffer
from raon.lexicon.hashing import FAMILIARITY, LABEL_SHIFT, OWN, VULGAR
from raon.lexicon.index import Index, Offer, TopicFit
from raon.lexicon.kernel import best_ranks
from raon.lexicon.listing import Listing
from raon.lexicon.opening import DEFAULT_PATH, map_file
from raon.lexicon.tables import Tables
from raon.lexicon.topics import Topics

if TYPE_CHECKING:  # A plain `raon check` needs none of these, and starts sooner without them.
    from raon.lexicon.bitsets import Bitsets
    from raon.lexicon.patterns import Patterns
    from raon.lexicon.search.lines import Lines
    from raon.lexicon.search.shape import Shape


class FileIndex(Index):
    """Answers read in place from a file's tables."""

    def __init__(self, data: Buffer, name: str) -> None:
        self.name = name
        self.is_shipped = name == DEFAULT_PATH
        self._tables = Tables(data, name, audit=not self.is_shipped)
        self.version = self._tables.version
        self.topics = Topics(self._tables.topics)
        self.word_table = self._tables.word_table
        self._listings: dict[int, Listing] = {}
        self._topic_fits: dict[str, TopicFit] = {}

    def __len__(self) -> int:
        return len(self._tables.labels)

    def __reduce__(self) -> tuple[object, ...]:
        # Contents rather than a path: the file may be replaced before a worker opens it.
        if self.is_shipped:
            return shipped_index, ()
        return FileIndex, (self._tables.data[:], self.name)

    def find(self, word: str) -> Listing | None:
        value = self.word_table.get(word)
        return (self._listings.get(value) or self._listing(value)) if value else None

    def _listing(self, value: int) -> Listing:
        label = value >> LABEL_SHIFT
        listing = Listing(
            tuple([self.topics.names[number] for number in self._tables.topic_numbers(label)]),
            self._tables.read_against(label),
            value & FAMILIARITY,
            bool(value & VULGAR),
            bool(value & OWN),
        )
        return self._listings.setdefault(value, listing)

    def meaning(self, word: str) -> str:
        return self._tables.meaning(word)

    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        trie = self._tables.trie
        if prefix and not is_word(prefix):
            return []
        if topic is None:
            return sorted(trie.keys(prefix))
        fits = self._tables.labels_with(self.topics.number(topic))
        ids = compress(range(len(self)), map(fits.__getitem__, self._tables.labels))
        return sorted(word for word in map(trie.restore_key, ids) if word.startswith(prefix))

    @cached_property
    def _bitsets(self) -> "Bitsets":
        from raon.lexicon.bitsets import Bitsets

        return Bitsets(self._tables)

    def best_words(
        self, letters: str, level: int, minimum: int, limit: int, offer: Offer
    ) -> list[str]:
        columns = [self._bitsets.holding(letter, level) for letter in letters]
        ranks = best_ranks(columns, self._offered(offer), minimum, limit)
        return list(map(self._tables.word_at, ranks))

    def words_shaped(self, shape: "Shape", limit: int, offer: Offer) -> list[str]:
        return self._lines.shaped(shape, self._offered(offer), limit)

    @cached_property
    def _lines(self) -> "Lines":
        from raon.lexicon.search.lines import Lines

        return Lines(self._tables)

    def _offered(self, offer: Offer) -> bytes:
        topic = None if offer.topic is None else self.topics.number(offer.topic)
        return self._bitsets.offered(topic, offer.rarest, offer.vulgar, offer.own_only)

    def easiest_familiarity(self) -> int:
        return self._bitsets.familiarity_at(0) if len(self) else 1

    def has_own_words(self) -> bool:
        return self._tables.has_own_words

    def listing_counts(self) -> Counter[Listing]:
        counts: Counter[Listing] = Counter()
        pairs = Counter(zip(self._tables.labels, self._tables.flags, strict=True))
        for (label, flags), words in pairs.items():
            counts[self._listing(label << LABEL_SHIFT | flags)] += words
        return counts

    def topic_fit(self, topic: str) -> TopicFit:
        if topic not in self._topic_fits:
            fits = self._tables.labels_with(self.topics.number(topic))
            was_read = self._tables.labels_read_against(self.topics[topic].batch)
            self._topic_fits[topic] = TopicFit(fits, was_read)
        return self._topic_fits[topic]

    def compiled(self) -> Buffer:
        return self._tables.data

    @property
    def misspellings(self) -> Mapping[str, str]:
        return self._tables.misspellings

    @property
    def spellings(self) -> Mapping[str, str]:
        return self._tables.spellings

    @property
    def names(self) -> Mapping[str, Name]:
        return self._tables.names

    @property
    def rules(self) -> Iterable[Rule]:
        return self._tables.rules

    @cached_property
    def patterns(self) -> "Patterns":
        from raon.lexicon.patterns import Patterns

        return Patterns(self.topics, self.rules)


@cache
def shipped_index() -> Index:
    """Return the index of the lexicon that ships in the package."""
    return FileIndex(map_file(DEFAULT_PATH), DEFAULT_PATH)
