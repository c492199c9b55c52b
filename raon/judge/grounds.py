"""The part of judging that needs the lexicon: is this a word, and does it fit the card?

Modules that are needed only to explain a refusal or to suggest a word are imported inside the
functions that use them, so that `raon check` starts quickly.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import Any, NamedTuple

from raon.hangul.letters import Split
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.judge.readings import Reading, readings
from raon.lexicon import Index, Listing, index_of
from raon.lexicon.entries import UNRATED
from raon.lexicon.pos import NOUN, NOUNS_ONLY, PARTS_OF_SPEECH
from raon.verdict import After, Description, Reason, Verdict, make_verdict


class Finding(NamedTuple):
    """The lexicon's view of one word.

    Attributes:
        objection: Why the lexicon refuses the word, or None.
        standard: Under leniency, the standard spelling of a word that was said in another.
        vulgar: Whether the word is vulgar.
    """

    objection: Reason | None = None
    standard: str | None = None
    vulgar: bool = False


_NOT_A_WORD = Finding(Reason.NOT_A_WORD)
_NOTHING = Description()

# A quick filter. It returns True for every word that has a lenient reading, and False for most
# other unlisted words, which then need no search for a reading.
Screen = Callable[[str], bool]


def _no_screen(index: Index) -> Screen:
    return is_word


@cache
def _guesser() -> Callable[[str, Index, tuple[str, ...], int, tuple[str, ...]], tuple[str, ...]]:
    """Import `suggestions` once. An import statement would take a tenth of each guess's time."""
    from raon.judge.suggest import suggestions

    return suggestions


class Grounds:
    """A lexicon, a card and the options that say what counts as a word.

    A verdict keeps its grounds, and asks them for its details only when those are read.

    Attributes:
        own_name: The card's name, cleaned as a word is. It is never an answer to the card: 동물 is
            refused on the card 동물.
        card_topics: The topics that the card stands for, of which a word must fit one. An alias is
            replaced by the topic's name (스포츠 by 운동). Empty if there is no card.
    """

    __slots__ = (
        "_card",
        "_covers",
        "_familiarity",
        "_index",
        "_last",
        "_last_described",
        "_lenient",
        "_look_ups",
        "_make_screen",
        "_pos",
        "_screen",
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
        pos: tuple[str, ...] = NOUNS_ONLY,
        familiarity: int | None = None,
    ) -> None:
        self._index, self._card, self._covers = index, card, covers
        self._lenient, self._pos, self._familiarity = lenient, pos, familiarity or UNRATED
        self._last: tuple[str, Reading | None] = ("", None)
        self._last_described = "", _NOTHING
        self._make_screen: Callable[[Index], Screen] = _no_screen
        self._look_ups: list[Callable[[str], int]] = []
        self._screen: Screen | None = None
        self.own_name = None if card is None else clean(card)
        names = covers or (() if card is None else (card,))
        self.card_topics = tuple([index.topics.find(name) or name for name in names])
        arguments = (card, covers, lenient, pos, familiarity)
        self.restorer = (restore_verdict, arguments) if index.is_shipped else None

    def screen_with(self, make_screen: Callable[[Index], Screen]) -> None:
        """Set the function that makes the `Screen`. It is called when a suggestion needs it."""
        self._make_screen = make_screen

    def _objection(self, listing: Listing) -> Reason | None:
        if listing.familiarity > self._familiarity and not listing.own:
            return Reason.TOO_RARE
        answers = [self._index.fits(listing, topic) for topic in self.card_topics]
        if not answers or True in answers:
            return None
        return Reason.TOPIC_UNKNOWN if None in answers else Reason.OFF_TOPIC

    def _listed(self, word: str, parts_of_speech: Iterable[str]) -> Reading | None:
        """Return the word's best reading among these parts of speech, or None if it has none.

        A reading that would be accepted is best, and then the most familiar one.
        """
        found = [
            Reading("listed", word, listing, pos=part)
            for part in parts_of_speech
            if (listing := self._index.find_as(word, part))
        ]
        return min(found, key=self._demerit, default=None)

    def _demerit(self, reading: Reading) -> tuple[bool, int]:
        return self._objection(reading.listing) is not None, reading.listing.familiarity

    def _uncounted(self, word: str) -> Reading | None:
        """Return the word as a part of speech that does not count, as 먹다 is by default."""
        return self._listed(word, (part for part in PARTS_OF_SPEECH if part not in self._pos))

    def _reading(self, word: str) -> Reading | None:
        """Return `_best_reading`, cached: showing one verdict asks for it several times."""
        last = self._last
        if last[0] != word:
            last = self._last = word, self._best_reading(word) if is_word(word) else None
        return last[1]

    def _best_reading(self, word: str) -> Reading | None:
        """Return the first reading that lenient judging would accept, or else the first."""
        listed = None if self._pos == NOUNS_ONLY else self._listed(word, self._pos)
        as_nouns = readings(word, self._index) if NOUN in self._pos else ()
        first = None
        for reading in chain([listed] if listed else [], as_nouns):
            first = first or reading
            if self._objection(reading.listing) is None:
                if first.listing.vulgar:  # A vulgar word stays vulgar, even if it is also a name.
                    return reading._replace(listing=reading.listing._replace(vulgar=True))
                return reading
        return first

    def _strict_listing(self, word: str) -> Listing | None:
        if self._pos == NOUNS_ONLY:
            return self._index.find(word)
        reading = self._listed(word, self._pos)
        return reading and reading.listing

    def _has_vulgar_part(self, word: str) -> bool:
        """Say whether an unlisted word is made with a vulgar one, or is a spelling of one."""
        if reading := self._reading(word):
            return reading.listing.vulgar
        if self._uncounted(word) or word in self._index.misspellings:
            return False
        from raon.judge.compounds import has_vulgar_part

        return has_vulgar_part(word, self._index)

    def find(self, word: str, *, vulgar_parts: bool = False) -> Finding:
        """Return the lexicon's view of a clean word.

        With `vulgar_parts`, an unlisted word is vulgar if one of its parts is. That takes longer.
        """
        if self._lenient:
            reading = self._reading(word)
            listing = reading and reading.listing
            standard = reading.standard if reading and reading.standard != word else None
        else:
            listing, standard = self._strict_listing(word), None
        if listing is None:
            is_vulgar = vulgar_parts and self._has_vulgar_part(word)
            return Finding(Reason.NOT_A_WORD, vulgar=True) if is_vulgar else _NOT_A_WORD
        objection = self._objection(listing)
        if word in self._covers and objection is not Reason.TOO_RARE and self._index.find(word):
            # If a card covers several topics, their names are answers: 꽃 is refused on the card
            # 꽃, but accepted on a card 자라는 것 that covers the topic 꽃.
            objection = None
        return Finding(objection, standard, listing.vulgar)

    # The methods below implement the `Details` protocol of verdict.py.

    def topics(self, word: str) -> tuple[str, ...]:
        if self._lenient:
            reading = self._reading(word)
            return reading.listing.topics if reading else ()
        listing = self._strict_listing(word)
        return listing.topics if listing else ()

    def describe(self, word: str) -> Description:
        last = self._last_described  # Showing one verdict asks several times in a row.
        if last[0] != word:
            last = self._last_described = word, self._describe(word)
        return last[1]

    def _describe(self, word: str) -> Description:
        if reading := self._reading(word):
            return self._description(word, reading)
        if not is_word(word) or word in self._index.misspellings:
            return _NOTHING
        if other := self._uncounted(word):
            return Description(vulgar=other.listing.vulgar, pos=other.pos)
        from raon.judge.compounds import has_vulgar_part, listed_parts

        if has_vulgar_part(word, self._index):
            return Description(vulgar=True)
        return Description(parts=listed_parts(word, self._index))

    def _description(self, word: str, reading: Reading) -> Description:
        index, listing, pos = self._index, reading.listing, reading.pos
        forms = [word, reading.standard] if reading.basis in ("listed", "spelling") else []
        form = next((form for form in forms if index.meaning(form, pos)), reading.standard)
        return Description(
            basis=reading.basis,
            parts=() if listing.vulgar else reading.parts,
            familiarity=listing.familiarity,
            vulgar=listing.vulgar,
            meaning=(index.meaning(form, pos) or None) if forms else None,
            gloss=(index.gloss(form, pos) or None) if forms else None,
            pos=pos,
        )

    def suggestions(self, word: str, reason: Reason | None, limit: int) -> tuple[str, ...]:
        index, pos = self._index, self._pos
        self._look_ups = self._look_ups or [index.table_of(part).get for part in PARTS_OF_SPEECH]
        is_listed = False  # As any part of speech. A plain loop is quicker here than `any`.
        for look_up in self._look_ups:
            if look_up(word):
                is_listed = True
        if is_listed and self._strict_listing(word):
            if reason is not Reason.TOO_RARE or self._uncounted(word):
                return ()
            from raon.judge.suggest import familiar_neighbours

            return familiar_neighbours(word, index, self.card_topics, limit, pos, self._familiarity)
        if reason is None and not self._lenient:
            return ()
        screen = self._screen = self._screen or self._make_screen(index)
        if screen(word) and (reading := self._reading(word)):
            is_offered = reading.standard != word and not reading.listing.vulgar
            return (reading.standard,) if is_offered else ()
        if reason is None or reason == "vulgar":
            return ()
        if is_listed and word not in index.misspellings:
            return ()  # 먹다 is a word, so it is no slip for 먹자.
        return _guesser()(word, index, self.card_topics, limit, pos)

    def sentences(self, verdict: Verdict, minimum: int, after: After) -> tuple[str, str]:
        from raon.judge.explain import Circumstances, explain

        reading = self._reading(verdict.word) if verdict.overrulable else None
        fits = reading and not self._objection(reading.listing) and not reading.listing.vulgar
        other = self._uncounted(verdict.word)
        circumstances = Circumstances(
            card=self._card,
            minimum=minimum,
            after=after,
            leniency_accepts=bool(fits),
            counted_pos=self._pos,
            uncounted_pos=other and other.pos,
            is_vulgar=self._is_vulgar,
        )
        return explain(verdict, circumstances)

    def _is_vulgar(self, text: str) -> bool:
        """Say whether any run of syllables in some text is vulgar, as in "씨발!"."""
        return any(self.describe(run).vulgar for run in re.findall("[가-힣]+", text[:MAX_WORD]))


class NoLexicon:
    """The details of a verdict on letters alone."""

    own_name = None
    restorer = None

    def topics(self, word: str) -> tuple[str, ...]:
        return ()

    def describe(self, word: str) -> Description:
        return Description()

    def suggestions(self, word: str, reason: Reason | None, limit: int) -> tuple[str, ...]:
        return ()

    def sentences(self, verdict: Verdict, minimum: int, after: After) -> tuple[str, str]:
        from raon.judge.explain import Circumstances, explain

        return explain(verdict, Circumstances(minimum=minimum))


_REASONS = {None: None} | {reason.value: reason for reason in Reason}


@lru_cache(maxsize=256)
def _shipped_grounds(arguments: tuple[Any, ...]) -> Grounds:
    return Grounds(index_of(None), *arguments)


def restore_verdict(
    arguments: tuple[Any, ...],
    word: str,
    reason: str | None,
    tokens: int,
    dice: str | None,
    split: Split,
    minimum: int,
    after: After,
) -> Verdict:
    """Unpickle a verdict of the shipped lexicon. Pickles name this function, so it must stay.

    `arguments` is every argument of `Grounds` except the index.
    """
    grounds = _shipped_grounds(arguments)
    return make_verdict(word, _REASONS[reason], tokens, dice, split, minimum, grounds, after)


def restore(key: tuple[Any, ...], *fields: Any) -> Verdict:
    """Unpickle a verdict of an earlier release, which kept `after` with its grounds."""
    card, covers, lenient, after = key
    return restore_verdict((card, covers, lenient), *fields, after=after)  # type: ignore[misc]
