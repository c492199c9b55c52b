"""The lexicon's side of a judgement.

What only a refusal needs is imported where it is used, so that `raon check` starts quickly.
"""

from functools import lru_cache
from typing import NamedTuple

from raon.hangul.letters import Split
from raon.hangul.words import clean, is_word
from raon.judge.readings import Reading, readings
from raon.lexicon import Index, Listing, index_of
from raon.verdict import Description, Reason, Verdict, make_verdict


class Finding(NamedTuple):
    """The lexicon's view of one word.

    Attributes:
        objection: What it has against the word, or None.
        standard: Under leniency, the standard spelling of a word that was said in another.
        vulgar: Whether the word is vulgar.
    """

    objection: Reason | None = None
    standard: str | None = None
    vulgar: bool = False


_NOT_A_WORD = Finding(Reason.NOT_A_WORD)
_Key = tuple[str | None, tuple[str, ...], bool, str | None]  # The arguments of Grounds but one.


class Grounds:
    """A lexicon and a card. A verdict asks them for its details only when those are read.

    Attributes:
        own_name: The card's name as a word, which is no answer to it.
        card_topics: The topics that the card stands for, by their stored names where they have
            any; none if there is no card.
    """

    __slots__ = (
        "_after",
        "_card",
        "_covers",
        "_index",
        "_last",
        "_lenient",
        "card_topics",
        "own_name",
        "restorer",
    )

    def __init__(
        self,
        index: Index,
        card: str | None = None,
        covers: tuple[str, ...] = (),
        lenient: bool = False,
        after: str | None = None,
    ) -> None:
        self._index, self._card, self._lenient, self._after = index, card, lenient, after
        self._covers = covers
        self._last: tuple[str, Reading | None] = ("", None)
        self.own_name = None if card is None else clean(card)
        names = covers or (() if card is None else (card,))
        self.card_topics = tuple([index.topics.find(name) or name for name in names])
        self.restorer = (restore, (card, covers, lenient, after)) if index.is_shipped else None

    def _objection(self, listing: Listing) -> Reason | None:
        answers = [self._index.fits(listing, topic) for topic in self.card_topics]
        if not answers or True in answers:
            return None
        return Reason.TOPIC_UNKNOWN if None in answers else Reason.OFF_TOPIC

    def _reading(self, word: str) -> Reading | None:
        """Return `_best_reading`. Showing one verdict asks for it several times in a row."""
        last = self._last
        if last[0] != word:
            last = self._last = word, self._best_reading(word)
        return last[1]

    def _best_reading(self, word: str) -> Reading | None:
        """Return the first reading that fits the card, or else the first."""
        first = None
        for reading in readings(word, self._index) if is_word(word) else ():
            first = first or reading
            if self._objection(reading.listing) is None:
                if first.listing.vulgar:  # Being a title too does not make it polite.
                    return reading._replace(listing=reading.listing._replace(vulgar=True))
                return reading
        return first

    def find(self, word: str) -> Finding:
        """Return the lexicon's view of a clean word."""
        finding = self._finding(word)
        if word in self._covers and self._index.find(word):
            # 꽃 is no answer on the card 꽃, but it is on 자라는 것.
            return finding._replace(objection=None)
        return finding

    def _finding(self, word: str) -> Finding:
        if not self._lenient:
            listing = self._index.find(word)
            if listing is None:
                return _NOT_A_WORD
            return Finding(self._objection(listing), None, listing.vulgar)
        reading = self._reading(word)
        if reading is None:
            return _NOT_A_WORD
        standard = None if reading.standard == word else reading.standard
        return Finding(self._objection(reading.listing), standard, reading.listing.vulgar)

    # The rest is what `Verdict` asks for.

    def topics(self, word: str) -> tuple[str, ...]:
        if self._lenient:
            reading = self._reading(word)
            return reading.listing.topics if reading else ()
        listing = self._index.find(word)
        return listing.topics if listing else ()

    def describe(self, word: str) -> Description:
        if reading := self._reading(word):
            is_listed = reading.basis in ("listed", "spelling")
            forms = dict.fromkeys([word, reading.standard] if is_listed else [])
            meaning = next(filter(None, map(self._index.meaning, forms)), None)
            familiarity, vulgar = reading.listing.familiarity, reading.listing.vulgar
            return Description(reading.basis, reading.parts, familiarity, vulgar, meaning)
        if is_word(word) and word not in self._index.misspellings:
            from raon.judge.compounds import listed_parts

            return Description(parts=listed_parts(word, self._index))
        return Description()

    def suggestion(self, word: str, reason: Reason | None) -> str | None:
        if self._index.find(word) or (reason is None and not self._lenient):
            return None
        if reading := self._reading(word):
            is_offered = reading.standard != word and not reading.listing.vulgar
            return reading.standard if is_offered else None
        if reason is None:
            return None
        from raon.judge.suggest import suggest

        return suggest(word, self._index, self.card_topics)

    def sentences(self, verdict: Verdict, minimum: int) -> tuple[str, str]:
        from raon.judge.explain import Circumstances, explain

        reading = self._reading(verdict.word) if verdict.overrulable else None
        fits = reading and not self._objection(reading.listing) and not reading.listing.vulgar
        return explain(verdict, Circumstances(self._card, minimum, self._after, bool(fits)))


class NoLexicon:
    """The details of a verdict on letters alone."""

    own_name = None
    restorer = None

    def topics(self, word: str) -> tuple[str, ...]:
        return ()

    def describe(self, word: str) -> Description:
        return Description()

    def suggestion(self, word: str, reason: Reason | None) -> None:
        return None

    def sentences(self, verdict: Verdict, minimum: int) -> tuple[str, str]:
        from raon.judge.explain import Circumstances, explain

        return explain(verdict, Circumstances(minimum=minimum))


_REASONS = {None: None} | {reason.value: reason for reason in Reason}


@lru_cache(maxsize=256)
def _shipped_grounds(key: _Key) -> Grounds:
    return Grounds(index_of(None), *key)


def restore(
    key: _Key,
    word: str,
    reason: str | None,
    tokens: int,
    dice: str | None,
    split: Split,
    minimum: int,
) -> Verdict:
    """Unpickle a verdict of the shipped lexicon. Pickles name this, so it must stay as it is."""
    return make_verdict(word, _REASONS[reason], tokens, dice, split, minimum, _shipped_grounds(key))
