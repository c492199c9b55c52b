"""The words of one part of speech that a house has added, changed or struck out."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from raon.lexicon.hashing import Buckets, word_text
from raon.lexicon.kernel import WordTable
from raon.lexicon.listing import Listing

if TYPE_CHECKING:
    from raon.lexicon.near.keystrokes import Keystrokes


@dataclass(frozen=True)
class HouseWords:
    """The changed words, and a hash table of them in the layout of hashing.py.

    Attributes:
        listings: Each word. One whose listing is None is struck out.
        meanings: For those that have one, the meaning and gloss as `join_meaning` gives them.
        places: Where each word's value is in `buckets`.
    """

    listings: dict[str, Listing | None] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)
    buckets: Buckets = field(default_factory=lambda: Buckets(0))
    text: bytes = b""

    @cached_property
    def added(self) -> dict[str, Listing]:
        """The words that are not struck out."""
        return {word: listing for word, listing in self.listings.items() if listing is not None}

    @cached_property
    def keystrokes(self) -> "Keystrokes":
        """The words as they are typed, for suggestions."""
        from raon.lexicon.near.keystrokes import Keystrokes

        return Keystrokes(self.text)

    def table_over(self, below: WordTable) -> WordTable:
        """Return an exact index that looks here first, and then in a file's."""
        return WordTable(bytes(self.buckets), self.text, below) if self.listings else below

    def updated(
        self,
        listings: Mapping[str, Listing | None],
        meanings: Mapping[str, str],
        value_of: Callable[[Listing | None], int],
    ) -> "HouseWords":
        """Return a copy with some words added, changed or struck out.

        Only the changed words are hashed, until the buckets are full and are doubled. A game that
        adds a word at a time therefore stays quick.
        """
        if not listings:
            return self
        every_listing, every_meaning = self.listings.copy(), self.meanings.copy()
        every_listing.update(listings)
        for word in listings:
            every_meaning.pop(word, None)
        every_meaning.update(meanings)
        if len(every_listing) <= self.buckets.capacity:
            buckets, places, text = copy(self.buckets), self.places.copy(), self.text
        else:
            buckets, places, text = Buckets(2 * len(every_listing)), {}, b""
            listings = every_listing
        new = []
        for word, listing in listings.items():
            if word in places:
                buckets.replace(places[word], value_of(listing))
            else:
                new.append(word)
        values = [value_of(listings[word]) for word in new]
        places.update(zip(new, buckets.add(new, values), strict=True))
        return HouseWords(every_listing, every_meaning, places, buckets, text + word_text(new))
