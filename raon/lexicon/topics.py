"""A lexicon's topics, and finding one by its name, its English name, an alias or a phrase."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from raon.errors import TopicError, quote
from raon.hangul.words import without_ignorables
from raon.lexicon.entries import AS_EXTRA, MAX_TOPIC, RARE_SENSE, Topic, clean_topic
from raon.lexicon.listing import FindNoun, Listing

AND = " + "  # Joins the two names in a joint topic, such as 바다 + 동물. A word must fit both.


def loosely(name: str) -> str:
    """Return a name without what people vary in typing it: spaces, case and a leading "the"."""
    return without_ignorables(name).lower().removeprefix("the ").replace(" ", "")


def _by_other_names(topics: tuple[Topic, ...]) -> dict[str, str]:
    """Map each name, alias and English name, as `loosely` gives it, to its topic's name.

    In a clash, a topic's own name beats another topic's alias, and otherwise the earlier topic
    wins.
    """
    pairs = [(topic.name, topic.name) for topic in topics]
    pairs += [(other, t.name) for t in topics for other in (*t.aliases, t.english) if other]
    return {loosely(other): name for other, name in reversed(pairs)}


class TopicTest(NamedTuple):
    """The test of whether a word fits a topic, which may be a dealt, an extra or a joint one.

    Attributes:
        needed: The topics that the word must have: two for a joint topic, otherwise one.
        implied: The dealt topics that every fitting word must have. For 공룡 that is 동물. So 사과,
            which is no 동물, is `off_topic`, while 코끼리 is only `topic_unknown`.
    """

    needed: tuple[Topic, ...]
    implied: tuple[Topic, ...]

    def fits(self, listing: Listing) -> bool | None:
        """Say whether a word fits; None if nobody has considered it."""
        for topic in self.needed:
            if topic.name not in (listing.extra_topics if topic.is_extra else listing.topics):
                break
        else:
            return True
        for topic in self.implied:
            if topic.batch in listing.read_against and topic.name not in listing.topics:
                return False
        return None

    def familiarity(self, listing: Listing) -> int:
        """Return how familiar a word is on the topic: 농담 is a rare word on 미술."""
        if listing.rare_topics and any(topic.name in listing.rare_topics for topic in self.needed):
            return max(listing.familiarity, RARE_SENSE)
        return listing.familiarity


class Topics:
    """The topics in their stored order.

    Iteration and `names` give the dealt topics, and `extra` the others. `in` and `[]` take any
    name that `find` returns: that of a dealt, an extra or a joint topic.
    """

    def __init__(self, topics: Iterable[Topic], find_noun: FindNoun = lambda word: None) -> None:
        """`find_noun` lets an error suggest the topics of the words in an unknown name."""
        topics = tuple(topics)
        self._dealt = tuple(topic for topic in topics if not topic.is_extra)
        self.extra = tuple(topic for topic in topics if topic.is_extra)
        self.stored = self._dealt + self.extra
        self.names = tuple(topic.name for topic in self._dealt)
        self.batches = frozenset([0, *(topic.batch for topic in self._dealt)])
        self._numbers = {topic.name: number for number, topic in enumerate(self.stored)}
        self._find_noun = find_noun
        self._tests: dict[str, TopicTest] = {}

    def with_added(self, added: Iterable[Topic]) -> "Topics":
        """Return these topics and some more. A dealt topic replaces an extra one of its name."""
        topics = (*self.stored, *added)
        dealt = tuple(topic for topic in topics if not topic.is_extra)
        taken = _by_other_names(dealt)
        extra = [topic for topic in topics if topic.is_extra]
        replaced = {topic.name: topic for topic in extra if loosely(topic.name) in taken}

        def outside_replaced(topic: Topic) -> Topic:
            if replaced.keys().isdisjoint(topic.within):
                return topic  # Shared, because a server may have a thousand house lexicons.
            within = list(topic.within)
            for name in within:  # The list grows as it is read.
                if name in replaced:
                    within += [outer for outer in replaced[name].within if outer not in within]
            return topic._replace(within=tuple(name for name in within if name not in replaced))

        kept = [outside_replaced(topic) for topic in extra if topic.name not in replaced]
        return Topics([*dealt, *kept], self._find_noun)

    def __iter__(self) -> Iterator[Topic]:
        return iter(self._dealt)

    def __contains__(self, name: object) -> bool:
        return name in self._numbers or (isinstance(name, str) and bool(self._halves(name)))

    def __getitem__(self, name: str) -> Topic:
        if name in self._numbers:
            return self.stored[self._numbers[name]]
        if halves := self._halves(name):
            english = [self[half].english for half in halves]
            return Topic(name, AND.join(english) if all(english) else "", halves, is_extra=True)
        raise KeyError(name)

    def _halves(self, name: str) -> tuple[str, ...]:
        """Return the two topics of a joint topic's name; none if it is no such name."""
        at = -1
        while (at := name.find(AND, at + 1, MAX_TOPIC + len(AND))) >= 0:
            halves = name[:at], name[at + len(AND) :]
            if all(half in self._numbers for half in halves):
                return halves
        return ()

    def test(self, name: str) -> TopicTest:
        """Return the `TopicTest` of a topic."""
        if name not in self._tests:
            needed = [self[n] for n in ((name,) if name in self._numbers else self[name].within)]
            implied = [topic for topic in needed if not topic.is_extra]
            outer = self.with_outer(topic.name for topic in needed if topic.is_extra)
            implied += [self[name] for name in outer if not self[name].is_extra]
            self._tests[name] = TopicTest(tuple(needed), tuple(implied))
        return self._tests[name]

    def names_for_adding(self, card: str) -> tuple[str, ...]:
        """Return the topic names to give a house word so that it fits a card.

        An extra topic is written as 공룡 (추가), because a plain 공룡 would start a new topic of
        the user's own, which would replace the extra one.
        """
        if (found := self.find(card)) is None:
            return (card,)
        return tuple(t.name + AS_EXTRA if t.is_extra else t.name for t in self.test(found).needed)

    def answers_to(self, name: str) -> bool:
        """Say whether this is exactly a topic's name, or one of its other names."""
        found = self.find(name)
        return found is not None and name in (found, self[found].english, *self[found].aliases)

    def with_outer(self, names: Iterable[str]) -> tuple[str, ...]:
        """Return some topics and those that contain them, in stored order: 곤충 brings 동물.

        A joint topic stands for its two halves.
        """
        found: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self[name].within
        return tuple(sorted(found & self._numbers.keys(), key=self._numbers.__getitem__))

    def with_outer_extra(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """As `with_outer`, for extra topics alone. Any that has been replaced is left out."""
        extra = [name for name in names if name in self._numbers and self[name].is_extra]
        return tuple(name for name in self.with_outer(extra) if self[name].is_extra)

    def number(self, name: str) -> int:
        """Return a topic's place in `stored`."""
        return self._numbers[name]

    @cached_property
    def _dealt_names(self) -> dict[str, str]:
        return _by_other_names(self._dealt)

    @cached_property
    def _extra_names(self) -> dict[str, str]:
        return _by_other_names(self.extra)

    def _named(self, name: str) -> Topic | None:
        key = loosely(name)
        found = self._dealt_names.get(key) or self._extra_names.get(key)
        return None if found is None else self[found]

    def find_dealt(self, name: str) -> str | None:
        """As `find`, but only for the names and aliases of dealt topics."""
        if name not in self._numbers:
            name = clean_topic(name)
        if name in self._numbers and not self[name].is_extra:
            return self[name].name
        return self._dealt_names.get(loosely(name))

    def find(self, name: object) -> str | None:
        """Return the name of the topic that a user means, or None.

        The user may give its name, an alias (스포츠) or a phrase (교실에 있는 것).
        """
        if not isinstance(name, str):
            return None
        if name not in self._numbers:
            name = clean_topic(name)
        if name in self._numbers:
            return self[name].name
        if topic := self._named(name):
            return topic.name
        if self._halves(name):
            return name
        from raon.lexicon.topic_phrases import read_phrase

        topics = read_phrase(loosely(name), self._named) if len(name) <= MAX_TOPIC else ()
        return AND.join(dict.fromkeys(topic.name for topic in topics)) or None

    def resolve(self, name: object) -> str:
        """Return what `find` does, or raise a TopicError that names the nearest topics."""
        if (found := self.find(name)) is not None:
            return found
        from raon.lexicon.nearest_topics import nearest_topics

        text = clean_topic(name[:MAX_TOPIC]) if isinstance(name, str) else ""
        nearest = ", ".join(nearest_topics(text, self.stored, self._named, self._find_noun))
        raise TopicError(
            f"there is no topic {quote(name)}; "
            + (f"the nearest are {nearest}" if nearest else "this lexicon has no topics"),
            f"없는 주제예요: {quote(name)}. "
            + (f"비슷한 주제: {nearest}" if nearest else "이 사전에는 주제가 없어요"),
        )
