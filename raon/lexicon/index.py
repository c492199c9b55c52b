"""`Index`: all that the rest of raon may ask of a lexicon, in words of the domain."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from raon.hangul.words import clean, is_word
from raon.lexicon.entries import Entry, Item, Name, Rule
from raon.lexicon.format import Buffer
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import Listing
from raon.lexicon.topics import Topics

if TYPE_CHECKING:
    from raon.lexicon.patterns import Patterns
    from raon.lexicon.search.shape import Shape


class Offer(NamedTuple):
    """Which words a search may give."""

    topic: str | None
    rarest: int  # A familiarity.
    vulgar: bool = False
    own_only: bool = False

    def allows(self, listing: Listing) -> bool:
        """Say whether a word may be given."""
        return (
            (self.topic is None or self.topic in listing.topics)
            and listing.familiarity <= self.rarest
            and (self.vulgar or not listing.vulgar)
            and (listing.own or not self.own_only)
        )


class TopicFit(NamedTuple):
    """How words stand to one topic, for C: a byte for each label, in the file and in the house."""

    fits: bytes
    was_read: bytes
    house_fits: bytes = b""
    house_was_read: bytes = b""


class Index(ABC):
    """One lexicon's answers. Words are clean and topics are stored names, unless it says otherwise.

    `FileIndex` reads them from a file, and `HouseIndex` lays a few words over one of those.

    Attributes:
        name: The path of its file, or "<memory>".
        version: The format version of that file.
        is_shipped: Whether it is the lexicon that ships in the package.
        topics: Its topics.
        word_table: Its exact index, for C.
    """

    name: str
    version: int
    is_shipped: bool
    topics: Topics
    word_table: WordTable

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def find(self, word: str) -> Listing | None:
        """Return what is listed for a word, or None if it is not listed."""

    @abstractmethod
    def meaning(self, word: str) -> str:
        """Return a listed word's meaning, or "" if it has none."""

    @abstractmethod
    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        """Return the words with this topic and this start, in 가나다 order."""

    @abstractmethod
    def best_words(
        self, letters: str, level: int, minimum: int, limit: int, offer: Offer
    ) -> list[str]:
        """Return the words that match the most of some distinct letters, by rank on a tie."""

    @abstractmethod
    def words_shaped(self, shape: "Shape", limit: int, offer: Offer) -> list[str]:
        """Return the words of a shape: most familiar first, then shortest, then in 가나다 order."""

    @abstractmethod
    def easiest_familiarity(self) -> int:
        """Return a familiarity that no word is better known than."""

    @abstractmethod
    def has_own_words(self) -> bool:
        """Say whether a user laid any word over another lexicon."""

    @abstractmethod
    def listing_counts(self) -> Counter[Listing]:
        """Return how many words have each listing."""

    @abstractmethod
    def topic_fit(self, topic: str) -> TopicFit:
        """Return what C needs to answer `fits` for this topic."""

    @abstractmethod
    def compiled(self) -> Buffer:
        """Return the lexicon as a file of the newest version."""

    @property
    @abstractmethod
    def misspellings(self) -> Mapping[str, str]:
        """The standard form of each slip."""

    @property
    @abstractmethod
    def spellings(self) -> Mapping[str, str]:
        """The standard form of each everyday spelling."""

    @property
    @abstractmethod
    def names(self) -> Mapping[str, Name]:
        """The well-known names."""

    @property
    @abstractmethod
    def rules(self) -> Iterable[Rule]:
        """The lines of the compound patterns."""

    @property
    @abstractmethod
    def patterns(self) -> "Patterns":
        """The compound patterns."""

    def find_typed(self, word: object) -> Listing | None:
        """As `find`, for whatever a user gave as a word."""
        if not isinstance(word, str):
            return None
        listing = self.find(word) if type(word) is str else None
        if listing is None and not (type(word) is str and is_word(word)):
            return self.find(clean(word))
        return listing

    def listed(self, words: Iterable[str]) -> Iterator[str]:
        """Yield those of many words that are listed."""
        return filter(self.word_table.get, words)

    def fits(self, listing: Listing, topic: str) -> bool | None:
        """Say whether a word fits a topic, known here or not; None if it was never read for it."""
        if topic in listing.topics:
            return True
        was_read = topic in self.topics and self.topics[topic].batch in listing.read_against
        return False if was_read else None

    def labelled_count(self) -> int:
        """Return how many words were read against any topics."""
        return sum(n for listing, n in self.listing_counts().items() if listing.read_against)

    def topic_sizes(self) -> Counter[str]:
        """Return how many words fit each topic."""
        sizes: Counter[str] = Counter()
        for listing, words in self.listing_counts().items():
            sizes.update(dict.fromkeys(listing.topics, words))
        return sizes

    def entry(self, word: str) -> Entry | None:
        """Return all that is held about a listed word, but for its other spellings."""
        listing = self.find(word)
        if listing is None:
            return None
        labelled = bool(listing.read_against)
        return Entry(
            word,
            listing.topics if labelled else None,
            listing.familiarity,
            listing.vulgar,
            meaning=self.meaning(word),
            own=listing.own,
            unread=tuple(sorted(self.topics.batches - listing.read_against)) if labelled else (),
        )

    def entries(self) -> Iterator[Entry]:
        """Yield each word in 가나다 order, with all that is held about it."""
        slips, spellings = _by_standard(self.misspellings), _by_standard(self.spellings)
        for entry in filter(None, map(self.entry, self.words())):
            if (word := entry.word) in slips or word in spellings:
                yield entry._replace(
                    misspellings=slips.get(word, ()), spellings=spellings.get(word, ())
                )
            else:
                yield entry

    def items(self) -> Iterator[Item]:
        """Yield everything that would build this lexicon again."""
        yield from self.topics
        yield from self.entries()
        yield from self.names.values()
        yield from self.rules


def _by_standard(standard_forms: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    variants: dict[str, list[str]] = {}
    for variant, standard in standard_forms.items():
        variants.setdefault(standard, []).append(variant)
    return {standard: tuple(forms) for standard, forms in variants.items()}
