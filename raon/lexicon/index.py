"""`Index`: the interface through which the rest of raon reads a lexicon."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from raon.hangul.words import clean, is_word
from raon.lexicon.entries import Entry, Item, Name, Rule, split_meaning
from raon.lexicon.format import Buffer
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import FIRST_BATCH, Listing
from raon.lexicon.pos import NOUN, NOUNS_ONLY, PARTS_OF_SPEECH
from raon.lexicon.topics import Topics, TopicTest

if TYPE_CHECKING:
    from raon.lexicon.near.edits import Edits
    from raon.lexicon.patterns import Patterns
    from raon.lexicon.pools import Pool, Pools
    from raon.lexicon.search.shape import Shape

EVERY_WORD = 2**30  # A search's limit that no lexicon reaches.
_MOST_KEPT = 1024

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def keep(cache: dict[_Key, _Value], key: _Key, value: _Value) -> _Value:
    """Put a value in a cache and return it.

    A full cache is emptied. It needs a limit because any two topics make a joint topic (바다 +
    동물), so there are very many possible keys.
    """
    if len(cache) >= _MOST_KEPT:
        cache.clear()
    cache[key] = value
    return value


class Offer(NamedTuple):
    """Which words a search may give.

    Attributes:
        rarest: The highest familiarity number allowed. A word that fits `topic` only in a rare
            sense counts as 5, as 농담 does on 미술.
        vulgar: Whether to give vulgar words too, and the others that are marked unoffered.
        own_only: Whether to give only the words that a user added to another lexicon.
        pos: The parts of speech to search.
    """

    topic: str | None
    rarest: int
    vulgar: bool = False
    own_only: bool = False
    pos: tuple[str, ...] = NOUNS_ONLY


class TopicFit(NamedTuple):
    """Which words fit one topic, in the form that C reads: one byte for each label.

    `fits` is 1 if the label's words fit the topic. `was_read` is 1 if the answer is known, whether
    yes or no. The `house_` fields are the same for the labels of house words.
    """

    fits: bytes
    was_read: bytes
    house_fits: bytes = b""
    house_was_read: bytes = b""


class Index(ABC):
    """Queries on one lexicon. Pass cleaned words, and topic names that `Topics.find` returned.

    `FileIndex` reads a lexicon file, and `HouseIndex` adds a few changes to a `FileIndex`. Methods
    that take no part of speech and no `Offer` see nouns only.

    Attributes:
        name: The path of its file, or "<memory>".
        version: The format version of that file.
        is_shipped: Whether it is the lexicon that ships in the package.
        topics: Its topics.
        word_table: The exact index of its nouns, for C.
    """

    name: str
    version: int
    is_shipped: bool
    topics: Topics
    word_table: WordTable

    def __len__(self) -> int:
        return self.count(NOUN)

    @abstractmethod
    def count(self, part: str) -> int:
        """Return how many words are listed as a part of speech."""

    @abstractmethod
    def find(self, word: str) -> Listing | None:
        """Return what is listed for a noun, or None if it is not listed."""

    @abstractmethod
    def find_as(self, word: str, part: str) -> Listing | None:
        """Return what is listed for a word as a part of speech, or None if it is not one."""

    @abstractmethod
    def table_of(self, part: str) -> WordTable:
        """Return the hash table of a part of speech, for C. One `topic_fit` serves every table."""

    @abstractmethod
    def stored_meaning(self, word: str, part: str) -> str:
        """Return a word's meaning and gloss as `join_meaning` gives them."""

    @abstractmethod
    def words_passing(self, test: TopicTest | None, prefix: str, part: str) -> list[str]:
        """Return the words that pass a topic's test and have this start, in any order."""

    @abstractmethod
    def pools(self, offer: Offer, test: TopicTest | None, part: str) -> list["Pool"]:
        """Return the words of one part of speech that an `Offer` allows.

        `test` is the `TopicTest` of `offer.topic`, or None if the offer has no topic.
        """

    @abstractmethod
    def fit_for_test(self, test: TopicTest) -> TopicFit:
        """Return `topic_fit` for the topic that has this test."""

    @abstractmethod
    def words_near(
        self, typed: str, part: str, edits: "Edits", budget: int, most_edits: int
    ) -> dict[str, int]:
        """Return the rated words that the typed text could be a mistake for, each with its cost.

        A word may take up to `most_edits` edits, whose costs add up to at most `budget`.

        A few strings that are not such words may come too, so look each one up.
        """

    @abstractmethod
    def easiest_familiarity(self) -> int:
        """Return a lower bound on the familiarity numbers of the nouns."""

    @abstractmethod
    def has_own_words(self) -> bool:
        """Say whether a user added any word to another lexicon."""

    @abstractmethod
    def listing_counts(self) -> Counter[Listing]:
        """Return how many nouns have each listing."""

    @abstractmethod
    def compiled(self) -> Buffer:
        """Return the lexicon as a file of the newest version."""

    @property
    @abstractmethod
    def misspellings(self) -> Mapping[str, str]:
        """The standard form of each known misspelling: 설겆이 gives 설거지."""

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

    @property
    def base(self) -> "Index":
        """The index of the file: this one, or the one under a house's words."""
        return self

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

    def find_name(self, word: str) -> Listing | None:
        """Return a listing for a well-known name, or None if the word is not one."""
        name = self.names.get(word)
        # Names are labelled only for the topics of a lexicon's first build, not for later ones.
        return name and Listing(
            name.topics,
            FIRST_BATCH,
            name.familiarity,
            name.vulgar,
            unoffered=name.unoffered,
            extra_topics=name.extra_topics,
        )

    def meaning(self, word: str, part: str = NOUN) -> str:
        """Return a listed word's meaning, or "" if it has none."""
        return split_meaning(self.stored_meaning(word, part))[0]

    def gloss(self, word: str, part: str = NOUN) -> str:
        """Return a listed word's meaning in English, or "" if it has none."""
        return split_meaning(self.stored_meaning(word, part))[1]

    def fits(self, listing: Listing, topic: str) -> bool | None:
        """Say whether a word fits a topic, or return None if that is not known.

        It is not known if the word was never labelled for the topic, or the lexicon lacks the
        topic.
        """
        if topic in listing.topics:
            return True
        return self.topics.test(topic).fits(listing) if topic in self.topics else None

    def familiarity_on(self, listing: Listing, topic: str | None) -> int:
        """Return a word's familiarity in the sense that fits a topic: 농담 is rare on 미술.

        With no topic, or one that the lexicon lacks, it is the word's usual familiarity.
        """
        if listing.rare_topics and topic is not None and topic in self.topics:
            return self.topics.test(topic).familiarity(listing)
        return listing.familiarity

    def topic_fit(self, topic: str) -> TopicFit:
        """Return what C needs to answer `fits` for this topic."""
        return self.fit_for_test(self.topics.test(topic))

    def words(self, topic: str | None = None, prefix: str = "", part: str = NOUN) -> list[str]:
        """Return the words with this topic and this start, in 가나다 order."""
        if prefix and not is_word(prefix):
            return []
        test = None if topic is None else self.topics.test(topic)
        return sorted(self.words_passing(test, prefix, part))

    @cached_property
    def _offered(self) -> dict[Offer, "Pool | Pools"]:
        return {}

    def _gather(self, offer: Offer) -> "Pool | Pools":
        from raon.lexicon.pools import Pools

        test = None if offer.topic is None else self.topics.test(offer.topic)
        pools = [pool for part in offer.pos for pool in self.pools(offer, test, part)]
        return keep(self._offered, offer, pools[0] if len(pools) == 1 else Pools(pools))

    def best_words(
        self, letters: str, level: int, minimum: int, limit: int, offer: Offer
    ) -> list[str]:
        """Return the words that match the most of some distinct letters.

        Ties are ordered as in `words_shaped`.
        """
        offered = self._offered.get(offer) or self._gather(offer)
        return offered.best(letters, level, minimum, limit)

    def words_shaped(self, shape: "Shape", limit: int, offer: Offer) -> list[str]:
        """Return the words of a shape: most familiar first, then shortest, then in 가나다 order."""
        return (self._offered.get(offer) or self._gather(offer)).shaped(shape, limit)

    def labelled_count(self) -> int:
        """Return how many nouns are labelled, including those that fit no topic."""
        return sum(n for listing, n in self.listing_counts().items() if listing.read_against)

    def topic_sizes(self) -> Counter[str]:
        """Return how many nouns fit each dealt topic and each extra one."""
        sizes: Counter[str] = Counter()
        for listing, words in self.listing_counts().items():
            extra = self._still_extra(listing.extra_topics)
            sizes.update(dict.fromkeys([*listing.topics, *extra], words))
        return sizes

    def _still_extra(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Return some extra topics, less any that a house's topic has replaced."""
        topics = self.topics
        return names and tuple(name for name in names if name in topics and topics[name].is_extra)

    def entry(self, word: str, part: str = NOUN) -> Entry | None:
        """Return a listed word's `Entry`, without its misspellings and everyday spellings."""
        listing = self.find_as(word, part)
        if listing is None:
            return None
        labelled = bool(listing.read_against or listing.topics)
        meaning, gloss = split_meaning(self.stored_meaning(word, part))
        return Entry(
            word,
            listing.topics if labelled else None,
            listing.familiarity,
            listing.vulgar,
            meaning=meaning,
            own=listing.own,
            unread=tuple(sorted(self.topics.batches - listing.read_against)) if labelled else (),
            pos=part,
            gloss=gloss,
            unoffered=listing.unoffered,
            rare_topics=listing.rare_topics,
            extra_topics=self._still_extra(listing.extra_topics),
        )

    def entries(self) -> Iterator[Entry]:
        """Yield all that is held about each word: nouns in 가나다 order, then verbs, and so on."""
        slips, spellings = _by_standard(self.misspellings), _by_standard(self.spellings)
        for part in PARTS_OF_SPEECH:
            for word in self.words(part=part):
                if entry := self.entry(word, part):
                    if word in slips or word in spellings:  # Only the word's first entry has them.
                        entry = entry._replace(
                            misspellings=slips.pop(word, ()), spellings=spellings.pop(word, ())
                        )
                    yield entry

    def name_items(self) -> Iterator[Name]:
        """Yield all that is held about each well-known name."""
        for name in self.names.values():
            yield name._replace(extra_topics=self._still_extra(name.extra_topics))

    def items(self) -> Iterator[Item]:
        """Yield everything that would build this lexicon again."""
        yield from self.topics.stored
        yield from self.entries()
        yield from self.name_items()
        yield from self.rules


def _by_standard(standard_forms: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    variants: dict[str, list[str]] = {}
    for variant, standard in standard_forms.items():
        variants.setdefault(standard, []).append(variant)
    return {standard: tuple(forms) for standard, forms in variants.items()}
