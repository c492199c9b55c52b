"""House words: what `with_words` adds to or removes from a lexicon, without compiling a file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from raon.lexicon.draft import Draft
from raon.lexicon.entries import Entry, Item, Name, Rule, Topic
from raon.lexicon.format import VERSION, Buffer
from raon.lexicon.hashing import HOUSE, LABEL_SHIFT, STRUCK
from raon.lexicon.house_words import HouseWords
from raon.lexicon.index import Index, Offer, TopicFit
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import Listing
from raon.lexicon.patterns import Patterns
from raon.lexicon.pos import NOUN, PARTS_OF_SPEECH
from raon.lexicon.sections import flags_of
from raon.lexicon.topics import Topics, TopicTest

if TYPE_CHECKING:
    from raon.lexicon.near.edits import Edits
    from raon.lexicon.pools import Pool

_Value = TypeVar("_Value")


class Changes(NamedTuple):
    """What a house changes in one part of speech. Pickles name this class.

    Attributes:
        listings: Each changed word. One whose listing is None is struck out.
        meanings: For those that have one, the meaning and gloss as `join_meaning` gives them.
    """

    listings: dict[str, Listing | None]
    meanings: dict[str, str]
    new_topics: tuple[Topic, ...]
    part: str = NOUN


class _Without(Mapping[str, _Value]):
    """A mapping less the words that are struck out, without a copy of it."""

    def __init__(self, whole: Mapping[str, _Value], changed: HouseWords) -> None:
        self._whole, self._listings = whole, changed.listings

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
    """An `Index` that looks among the house words first, and then in the file's index, `below`.

    Houses do not stack. If `base` is itself a `HouseIndex`, its changes are copied and the new ones
    are added, so `below` is always a `FileIndex`.
    """

    below: Index
    new_topics: tuple[Topic, ...]
    changed: dict[str, HouseWords]
    labels: dict[Listing, int]  # Each distinct listing of a house word gets a label number.

    def __init__(self, base: Index, *changes: Changes) -> None:
        self.name, self.version, self.is_shipped = "<memory>", VERSION, False
        if isinstance(base, HouseIndex):
            self.below, self.new_topics = base.below, base.new_topics
            self.changed, self.labels = base.changed.copy(), base.labels.copy()
        else:
            self.below, self.new_topics = base, ()
            self.changed, self.labels = dict.fromkeys(PARTS_OF_SPEECH, HouseWords()), {}
        self.topics = base.topics
        for listings, meanings, new_topics, part in changes:
            if new_topics:
                self.topics = self.topics.with_added(new_topics)
                self.new_topics += new_topics
            self.changed[part] = self.changed[part].updated(listings, meanings, self._value)
        self._nouns = self.changed[NOUN].listings
        self._tables: dict[str, WordTable] = {}
        self._counts: dict[str, int] = {}
        self.word_table = self.table_of(NOUN)

    def _value(self, listing: Listing | None) -> int:
        if listing is None:
            return STRUCK
        label = self.labels.setdefault(listing, len(self.labels))
        return label << LABEL_SHIFT | HOUSE | flags_of(listing)

    def __reduce__(self) -> tuple[object, ...]:
        changes = [
            Changes(words.listings, words.meanings, self.new_topics if part == NOUN else (), part)
            for part, words in self.changed.items()
        ]
        return HouseIndex, (self.below, *changes)

    def _covered(self, part: str) -> list[Listing]:
        """Return the file's listings of the words that the house has changed."""
        return [each for w in self.changed[part].listings if (each := self.below.find_as(w, part))]

    def count(self, part: str) -> int:
        if part not in self._counts:
            gained = len(self.changed[part].added) - len(self._covered(part))
            self._counts[part] = self.below.count(part) + gained
        return self._counts[part]

    def find(self, word: str) -> Listing | None:
        return self._nouns[word] if word in self._nouns else self.below.find(word)

    def find_as(self, word: str, part: str) -> Listing | None:
        listings = self.changed[part].listings
        return listings[word] if word in listings else self.below.find_as(word, part)

    def table_of(self, part: str) -> WordTable:
        if part not in self._tables:
            self._tables[part] = self.changed[part].table_over(self.below.table_of(part))
        return self._tables[part]

    def stored_meaning(self, word: str, part: str) -> str:
        if word in self.changed[part].listings:
            return self.changed[part].meanings.get(word, "")
        return self.below.stored_meaning(word, part)

    def words_passing(self, test: TopicTest | None, prefix: str, part: str) -> list[str]:
        changed = self.changed[part]
        inherited = self.below.words_passing(test, prefix, part)
        return [word for word in inherited if word not in changed.listings] + [
            word
            for word, listing in changed.added.items()
            if word.startswith(prefix) and (test is None or test.fits(listing))
        ]

    def pools(self, offer: Offer, test: TopicTest | None, part: str) -> list["Pool"]:
        from raon.lexicon.pools import ListPool, ReducedPool

        changed, inherited = self.changed[part], self.below.pools(offer, test, part)
        if not changed.listings:
            return inherited
        allowed = {
            word: familiarity
            for word, each in changed.added.items()
            if (test is None or test.fits(each))
            and (familiarity := test.familiarity(each) if test else each.familiarity)
            <= offer.rarest
            and (offer.vulgar or not (each.vulgar or each.unoffered))
            and (each.own or not offer.own_only)
        }
        return [*(ReducedPool(pool, changed.listings) for pool in inherited), ListPool(allowed)]

    def words_near(
        self, typed: str, part: str, edits: "Edits", budget: int, most_edits: int
    ) -> dict[str, int]:
        inherited = self.below.words_near(typed, part, edits, budget, most_edits)
        return inherited | self.changed[part].keystrokes.near(typed, edits, budget, most_edits)

    @cached_property
    def _easiest_familiarity(self) -> int:
        added = (listing.familiarity for listing in self.changed[NOUN].added.values())
        return min([self.below.easiest_familiarity(), *added])

    def easiest_familiarity(self) -> int:
        return self._easiest_familiarity

    def has_own_words(self) -> bool:
        return any(words.added for words in self.changed.values()) or self.below.has_own_words()

    def listing_counts(self) -> Counter[Listing]:
        added = Counter(self.changed[NOUN].added.values())
        return self.below.listing_counts() - Counter(self._covered(NOUN)) + added

    def fit_for_test(self, test: TopicTest) -> TopicFit:
        answers = list(map(test.fits, self.labels))
        return self.below.fit_for_test(test)._replace(
            house_fits=bytes(answer is True for answer in answers),
            house_was_read=bytes(answer is not None for answer in answers),
        )

    def compiled(self) -> Buffer:
        from raon.lexicon.compiler import compile_words

        return compile_words(self.items())

    @property
    def base(self) -> Index:
        return self.below

    @property
    def misspellings(self) -> Mapping[str, str]:
        return self.below.misspellings

    @property
    def spellings(self) -> Mapping[str, str]:
        return _Without(self.below.spellings, self.changed[NOUN])

    @property
    def names(self) -> Mapping[str, Name]:
        return _Without(self.below.names, self.changed[NOUN])

    @property
    def rules(self) -> Iterable[Rule]:
        return self.below.rules

    @property
    def patterns(self) -> Patterns:
        return self.below.patterns


def is_house_word(item: Item) -> bool:
    """Return True if an item can be added without compiling a new lexicon file."""
    return isinstance(item, Entry) and not item.misspellings and not item.spellings


def with_known_topics(item: Item, topics: Topics) -> Item:
    """Return an item with each alias among its topics replaced by the topic's own name."""
    if not isinstance(item, Entry) or not item.topics:
        return item
    return item._replace(topics=tuple(topics.find_dealt(name) or name for name in item.topics))


def lay_over(index: Index, entries: list[Entry], remove: list[str]) -> HouseIndex:
    """Return an index with some entries added, just as a build would add them, and some struck."""
    wanted = dict.fromkeys((entry.word, entry.pos) for entry in entries)
    draft = Draft(filter(None, starmap(index.entry, wanted)), index.topics)
    for entry in entries:
        draft.add(entry)
    topics, changes = draft.topics(), []
    for part, words in draft.parts.items():
        listings: dict[str, Listing | None] = dict(words.listings(topics))
        meanings = {word: text for word in listings if (text := words.stored_meaning(word))}
        for word in remove:  # Striking a noun also strikes the name or spelling that it may be.
            if part == NOUN or word in listings or index.find_as(word, part):
                listings[word] = None
                meanings.pop(word, None)
        if listings:
            changes.append(Changes(listings, meanings, (), part))
    return HouseIndex(index, *changes, Changes({}, {}, draft.new_topics()))
