"""The lexicon's side of a judgement."""

from typing import NamedTuple

from raon.lexicon import Index
from raon.verdict import Reason


class Finding(NamedTuple):
    """The lexicon's view of one word. `objection` is None if it has nothing against it."""

    objection: Reason | None = None


class Grounds:
    """A lexicon and a card. A verdict asks them for its details only when those are read."""

    __slots__ = ("index", "own_names", "topic")

    def __init__(self, index: Index, topic: str | None, own_names: tuple[str, ...]) -> None:
        self.index, self.topic, self.own_names = index, topic, own_names

    def find(self, word: str) -> Finding:
        """Return the lexicon's view of a clean word."""
        listing = self.index.find(word)
        if listing is None:
            return Finding(Reason.NOT_A_WORD)
        fits = self.topic is None or self.index.fits(listing, self.topic)
        if fits is None:
            return Finding(Reason.TOPIC_UNKNOWN)
        return Finding(None if fits else Reason.OFF_TOPIC)

    def topics(self, word: str) -> tuple[str, ...]:
        """Return every topic that the lexicon gives a word."""
        listing = self.index.find_typed(word)
        return () if listing is None else listing.topics

    def suggestion(self, word: str, reason: Reason | None) -> str | None:
        """Return the word probably meant by a refused one that the lexicon lacks."""
        if reason is None or self.index.find_typed(word) is not None:
            return None
        from raon.judge.suggest import suggest

        return suggest(word, self.index, self.topic)

    def is_own_name(self, word: str) -> bool:
        """Say whether a word is the name of the card."""
        return word in self.own_names
