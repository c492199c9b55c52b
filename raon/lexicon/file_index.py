"""The index of a lexicon file."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING

from raon.lexicon.entries import RARE_SENSE, UNRATED, Name, Rule
from raon.lexicon.format import Buffer
from raon.lexicon.hashing import LABEL_SHIFT
from raon.lexicon.index import Index, Offer, TopicFit, keep
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import Listing
from raon.lexicon.opening import DEFAULT_PATH, map_file
from raon.lexicon.pos import NOUN
from raon.lexicon.tables import Tables
from raon.lexicon.topics import Topics, TopicTest

if TYPE_CHECKING:  # A plain `raon check` needs none of these, and starts sooner without them.
    from raon.lexicon.bitsets import Bitsets
    from raon.lexicon.near.edits import Edits
    from raon.lexicon.near.keystrokes import Keystrokes
    from raon.lexicon.patterns import Patterns
    from raon.lexicon.pools import Pool


class FileIndex(Index):
    """An `Index` that reads its answers straight from a lexicon file, without copying it."""

    def __init__(self, data: Buffer, name: str) -> None:
        self.name = name
        self.is_shipped = name == DEFAULT_PATH
        self._tables = Tables(data, name, audit=not self.is_shipped)
        self._parts, self._labels = self._tables.parts, self._tables.labels
        self._listings = self._labels.listings
        self.version = self._tables.version
        self.topics = Topics(self._tables.topics, self._tables.find_noun)
        self.word_table = self._parts[NOUN].word_table
        # These caches are here so that all the `HouseIndex` objects over this file share them.
        self._pools: dict[object, list[Pool]] = {}
        self._fits: dict[TopicTest, TopicFit] = {}
        self._keystrokes: dict[str, Keystrokes] = {}

    def __reduce__(self) -> tuple[object, ...]:
        # Contents rather than a path: the file may be replaced before a worker opens it.
        if self.is_shipped:
            return shipped_index, ()
        return FileIndex, (self._tables.data[:], self.name)

    def count(self, part: str) -> int:
        return len(self._parts[part].flags)

    def find(self, word: str) -> Listing | None:
        value = self.word_table.get(word)
        return (self._listings.get(value) or self._labels.listing(value)) if value else None

    def find_as(self, word: str, part: str) -> Listing | None:
        value = self._parts[part].word_table.get(word)
        return self._labels.listing(value) if value else None

    def table_of(self, part: str) -> WordTable:
        return self._parts[part].word_table

    def stored_meaning(self, word: str, part: str) -> str:
        return self._parts[part].stored_meaning(word)

    def words_passing(self, test: TopicTest | None, prefix: str, part: str) -> list[str]:
        if test is None:
            return list(self._parts[part].trie.keys(prefix))
        bitsets, fits = self._bitsets[part], self._labels.as_bytes(self._labels.fitting(test))
        words = bitsets.labelled(bitsets.offered(UNRATED, vulgar=True, own_only=False), fits)
        return [word for word in bitsets.spelled_out(words) if word.startswith(prefix)]

    @cached_property
    def _bitsets(self) -> dict[str, "Bitsets"]:
        from raon.lexicon.bitsets import Bitsets

        return {part: Bitsets(tables) for part, tables in self._parts.items()}

    def pools(self, offer: Offer, test: TopicTest | None, part: str) -> list["Pool"]:
        key = offer.rarest, offer.vulgar, offer.own_only, test, part
        return self._pools.get(key) or keep(self._pools, key, self._new_pools(offer, test, part))

    def _new_pools(self, offer: Offer, test: TopicTest | None, part: str) -> list["Pool"]:
        from raon.lexicon.pools import FilePool, ListPool

        bitsets, labels = self._bitsets[part], self._labels
        words = bitsets.offered(offer.rarest, offer.vulgar, offer.own_only)
        if test is None:
            return [FilePool(bitsets, words)]
        words = bitsets.labelled(words, labels.as_bytes(labels.fitting(test)))
        familiar = words & bitsets.offered(RARE_SENSE - 1, vulgar=True, own_only=False)
        rare = bitsets.labelled(familiar, labels.as_bytes(labels.rare(test)))
        pools: list[Pool] = [FilePool(bitsets, words ^ rare)]
        if rare and offer.rarest >= RARE_SENSE:
            pools.append(ListPool(dict.fromkeys(bitsets.spelled_out(rare), RARE_SENSE)))
        return pools

    def words_near(
        self, typed: str, part: str, edits: "Edits", budget: int, most_edits: int
    ) -> dict[str, int]:
        if part not in self._keystrokes:
            from raon.lexicon.near.keystrokes import Keystrokes, rated_text

            self._keystrokes[part] = Keystrokes(rated_text(self._parts[part]))
        return self._keystrokes[part].near(typed, edits, budget, most_edits)

    def easiest_familiarity(self) -> int:
        runs = self._parts[NOUN].runs
        return runs[0].familiarity if runs else 1

    def has_own_words(self) -> bool:
        return self._has_own_words

    @cached_property
    def _has_own_words(self) -> bool:
        return any(tables.has_own_words for tables in self._parts.values())

    def listing_counts(self) -> Counter[Listing]:
        counts: Counter[Listing] = Counter()
        nouns = self._parts[NOUN]
        for (label, flags), words in Counter(zip(nouns.labels, nouns.flags, strict=True)).items():
            counts[self._labels.listing(label << LABEL_SHIFT | flags)] += words
        return counts

    def fit_for_test(self, test: TopicTest) -> TopicFit:
        return self._fits.get(test) or keep(self._fits, test, self._new_fit(test))

    def _new_fit(self, test: TopicTest) -> TopicFit:
        labels = self._labels
        fitting = labels.fitting(test)
        return TopicFit(labels.as_bytes(fitting), labels.as_bytes(fitting | labels.refused(test)))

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

        return Patterns(self.topics.names, self.rules)


@cache
def shipped_index() -> Index:
    """Return the index of the lexicon that ships in the package."""
    return FileIndex(map_file(DEFAULT_PATH), DEFAULT_PATH)
