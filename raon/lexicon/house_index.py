"""A few words laid over a lexicon file, with no build."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from raon.hangul import count_matches
from raon.hangul.letters import SPLITS
from raon.lexicon.draft import Draft
from raon.lexicon.entries import UNRATED, Entry, Item, Name, Rule, Topic
from raon.lexicon.format import VERSION, Buffer
from raon.lexicon.hashing import HOUSE, LABEL_SHIFT, STRUCK, fill_buckets, word_text
from raon.lexicon.index import Index, Offer, TopicFit
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import Listing
from raon.lexicon.patterns import Patterns
from raon.lexicon.sections import flags_of
from raon.lexicon.topics import Topics

if TYPE_CHECKING:
    from raon.lexicon.search.shape import Shape

_Value = TypeVar("_Value")


class Changes(NamedTuple):
    """All that a house has changed. A word whose listing is None is struck out."""

    listings: dict[str, Listing | None]
    meanings: dict[str, str]
    new_topics: tuple[Topic, ...]


class _Without(Mapping[str, _Value]):
    """A mapping less the words that are struck out, without a copy of it."""

    def __init__(self, whole: Mapping[str, _Value], changes: Changes) -> None:
        self._whole, self._listings = whole, changes.listings

    def _is_struck(self, word: str) -> bool:
        return word in self._listings and self._listings[word] is None

    def __getitem__(self, word: str) -> _Value:
        if self._is_struck(word):
            raise KeyError(word)
        return self._whole[word]

    def __iter__(self) -> Iterator[str]:
        return (word for word in self._whole if not self._is_struck(word))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class HouseIndex(Index):
    """Answers from the changes where they speak, and otherwise from the file's index below."""

    def __init__(self, below: Index, changes: Changes) -> None:
        self.below, self.changes = below, changes
        self.name, self.version, self.is_shipped = "<memory>", VERSION, False
        self.topics = below.topics
        if changes.new_topics:
            self.topics = Topics([*below.topics, *changes.new_topics])
        self._listings = changes.listings
        self._added = {word: each for word, each in self._listings.items() if each is not None}
        self._covered = [each for word in self._listings if (each := below.find(word))]
        words = list(self._listings)
        values = (
            STRUCK if listing is None else label << LABEL_SHIFT | HOUSE | flags_of(listing)
            for label, listing in enumerate(self._listings.values())
        )
        self.word_table = WordTable(fill_buckets(words, values), word_text(words), below.word_table)

    def __len__(self) -> int:
        return len(self.below) - len(self._covered) + len(self._added)

    def __reduce__(self) -> tuple[object, ...]:
        return HouseIndex, (self.below, self.changes)

    def find(self, word: str) -> Listing | None:
        return self._listings[word] if word in self._listings else self.below.find(word)

    def meaning(self, word: str) -> str:
        if word in self._listings:
            return self.changes.meanings.get(word, "")
        return self.below.meaning(word)

    def _is_below(self, topic: str | None) -> bool:
        return topic is None or topic in self.below.topics

    def words(self, topic: str | None = None, prefix: str = "") -> list[str]:
        inherited = self.below.words(topic, prefix) if self._is_below(topic) else []
        words = [word for word in inherited if word not in self._listings]
        for word, listing in self._added.items():
            if word.startswith(prefix) and (topic is None or topic in listing.topics):
                words.append(word)
        return sorted(words)

    def best_words(
        self, letters: str, level: int, minimum: int, limit: int, offer: Offer
    ) -> list[str]:
        found = {word: listing for word, listing in self._added.items() if offer.allows(listing)}
        if self._is_below(offer.topic):
            enough = limit + len(self._covered)
            for word in self.below.best_words(letters, level, minimum, enough, offer):
                if word not in self._listings and (listing := self.below.find(word)):
                    found[word] = listing
        places = sorted(
            (-count, listing.familiarity, len(word), word)
            for word, listing in found.items()
            if (count := count_matches(word, letters, SPLITS[level])) >= minimum
        )
        return [place[-1] for place in places[:limit]]

    def words_shaped(self, shape: "Shape", limit: int, offer: Offer) -> list[str]:
        def place(word: str) -> tuple[int, int, str]:
            listing = self.find(word)
            return listing.familiarity if listing else UNRATED, len(word), word

        words = []
        if self._is_below(offer.topic):
            inherited = self.below.words_shaped(shape, limit + len(self._covered), offer)
            words = [word for word in inherited if word not in self._listings]
        for word in shape.select(self._added):
            if offer.allows(self._added[word]):
                insort(words, word, key=place)
        return words[:limit]

    def easiest_familiarity(self) -> int:
        added = (listing.familiarity for listing in self._added.values())
        return min([self.below.easiest_familiarity(), *added])

    def has_own_words(self) -> bool:
        return bool(self._added) or self.below.has_own_words()

    def listing_counts(self) -> Counter[Listing]:
        return self.below.listing_counts() - Counter(self._covered) + Counter(self._added.values())

    def topic_fit(self, topic: str) -> TopicFit:
        inherited = self.below.topic_fit(topic) if self._is_below(topic) else TopicFit(b"", b"")
        answers = [each and self.fits(each, topic) for each in self._listings.values()]
        return inherited._replace(
            house_fits=bytes(answer is True for answer in answers),
            house_was_read=bytes(answer is not None for answer in answers),
        )

    def compiled(self) -> Buffer:
        from raon.lexicon.compiler import compile_words

        return compile_words(self.items())

    @property
    def misspellings(self) -> Mapping[str, str]:
        return self.below.misspellings

    @property
    def spellings(self) -> Mapping[str, str]:
        return _Without(self.below.spellings, self.changes)

    @property
    def names(self) -> Mapping[str, Name]:
        return _Without(self.below.names, self.changes)

    @property
    def rules(self) -> Iterable[Rule]:
        return self.below.rules

    @property
    def patterns(self) -> Patterns:
        return self.below.patterns


def is_house_word(item: Item) -> bool:
    """Say whether an item can be laid over a lexicon. The others take a build."""
    return isinstance(item, Entry) and not item.misspellings and not item.spellings


def with_known_topics(item: Item, topics: Topics) -> Item:
    """Return an item with each alias among its topics replaced by the topic's own name."""
    if not isinstance(item, Entry) or not item.topics:
        return item
    return item._replace(topics=tuple(topics.find(name) or name for name in item.topics))


def lay_over(index: Index, entries: list[Entry], remove: list[str]) -> HouseIndex:
    """Return an index with some entries added, just as a build would add them, and some struck."""
    below, earlier = index, Changes({}, {}, ())
    if isinstance(index, HouseIndex):
        below, earlier = index.below, index.changes
    known = filter(None, map(index.entry, dict.fromkeys(entry.word for entry in entries)))
    draft = Draft([*index.topics, *known])
    for entry in entries:
        draft.add(entry)
    topics = draft.topics()
    listings = dict(draft.listings(topics))
    meanings = {word: meaning for word in listings if (meaning := draft.meaning(word))}
    kept = {word: text for word, text in earlier.meanings.items() if word not in listings}
    changes = Changes(
        {**earlier.listings, **listings, **dict.fromkeys(remove)},
        kept | meanings,
        tuple(topic for topic in topics if topic.name not in below.topics),
    )
    return HouseIndex(below, changes)
