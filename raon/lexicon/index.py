"""`Index`: all that the rest of raon may ask of a lexicon, in words of the domain."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import compress
from typing import NamedTuple

from raon.hangul.words import clean, is_word
from raon.lexicon.bitsets import Bitsets
from raon.lexicon.entries import Entry, Topic
from raon.lexicon.format import UNLABELLED, VERSION, VULGAR, Buffer, Tables
from raon.lexicon.kernel import best_ranks
from raon.lexicon.opening import DEFAULT_PATH
from raon.lexicon.topics import Topics


class Listing(NamedTuple):
    """What a lexicon says of a listed word."""

    topics: tuple[str, ...]
    labelled: bool
    familiarity: int
    vulgar: bool


class Index:
    """One lexicon's answers. Words are clean and topics are stored names, unless it says otherwise.

    Attributes:
        name: The path of its file, or "<memory>".
        version: The format version of that file.
        is_shipped: Whether it is the lexicon that ships in the package.
        topics: Its topics.
    """

    def __init__(self, data: Buffer, name: str) -> None:
        self.name = name
        self.is_shipped = name == DEFAULT_PATH
        self._tables = Tables(data, name, audit=not self.is_shipped)
        self.version = VERSION
        self.topics = Topics(self._tables.topics)
        self._bitsets = Bitsets(self._tables)
        self._listings: dict[tuple[int, int], Listing] = {}

    def __len__(self) -> int:
        return len(self._tables.labels)

    def find(self, word: str) -> Listing | None:
        """Return what is listed for a word, or None if it is not listed."""
        word_id = self._tables.trie.get(word)
        if word_id is None:
            return None
        key = label, flags = self._tables.labels[word_id], self._tables.flags[word_id]
        if key not in self._listings:
            topics = tuple(self.topics.names[n] for n in self._tables.topic_numbers(label))
            self._listings[key] = Listing(
                topics, label != UNLABELLED, flags & ~VULGAR, bool(flags & VULGAR)
            )
        return self._listings[key]

    def find_typed(self, word: object) -> Listing | None:
        """As `find`, for whatever a user gave as a word."""
        if isinstance(word, str) and (is_word(word) or is_word(word := clean(word))):
            return self.find(str(word))
        return None

    def fits(self, listing: Listing, topic: str) -> bool | None:
        """Say whether a word fits a topic; None if it was never read against that topic."""
        if topic in listing.topics:
            return True
        return False if listing.labelled and topic in self.topics else None

    @property
    def misspellings(self) -> Mapping[str, str]:
        """The standard form of each listed slip."""
        return self._tables.misspellings

    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        """Return the words with this topic and this start, in 가나다 order."""
        trie = self._tables.trie
        if prefix and not is_word(prefix):
            return []
        if topic is None:
            return sorted(trie.keys(prefix))
        fits = self._tables.labels_with(self.topics.number(topic))
        ids = compress(range(len(self)), map(fits.__getitem__, self._tables.labels))
        return sorted(word for word in map(trie.restore_key, ids) if word.startswith(prefix))

    def best_words(
        self,
        letters: str,
        level: int,
        *,
        topic: str | None,
        minimum: int,
        limit: int,
        rarest: int,
        vulgar: bool,
    ) -> list[str]:
        """Return the words that match the most of some distinct letters, by rank on a tie."""
        columns = [self._bitsets.holding(letter, level) for letter in letters]
        number = None if topic is None else self.topics.number(topic)
        allowed = self._bitsets.offered(number, rarest, vulgar)
        ids = map(self._tables.ranked.__getitem__, best_ranks(columns, allowed, minimum, limit))
        return list(map(self._tables.trie.restore_key, ids))

    def easiest_familiarity(self) -> int:
        """Return the familiarity of the best known word."""
        return self._bitsets.familiarity_at(0) if len(self) else 1

    def labelled_count(self) -> int:
        """Return how many words were read against the topics."""
        return len(self) - self._tables.labels.tolist().count(UNLABELLED)

    def topic_sizes(self) -> Counter[str]:
        """Return how many words fit each topic."""
        sizes: Counter[str] = Counter()
        for label, words in Counter(self._tables.labels).items():
            for number in self._tables.topic_numbers(label):
                sizes[self.topics.names[number]] += words
        return sizes

    def entries(self) -> Iterator[Entry]:
        """Yield each word in 가나다 order, with all that the lexicon holds about it."""
        slips: dict[str, tuple[str, ...]] = {}
        for wrong, right in self.misspellings.items():
            slips[right] = (*slips.get(right, ()), wrong)
        for word in self.words():
            if (listing := self.find(word)) is not None:
                topics = listing.topics if listing.labelled else None
                yield Entry(word, topics, listing.familiarity, listing.vulgar, slips.get(word, ()))

    def items(self) -> Iterator[Entry | Topic]:
        """Yield everything that would build this lexicon again."""
        yield from self.topics
        yield from self.entries()

    def compiled(self) -> Buffer:
        """Return the lexicon as a file."""
        return self._tables.data
