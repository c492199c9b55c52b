"""A lexicon's topics, and the names that they answer to."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from raon.errors import TopicError, quote
from raon.hangul import decompose
from raon.hangul.words import without_ignorables
from raon.lexicon.entries import MAX_TOPIC, Topic, clean_topic


def _loosely(name: str) -> str:
    """Return a name without what people vary in typing it: spaces, case and a leading "the"."""
    return without_ignorables(name).lower().removeprefix("the ").replace(" ", "")


class Topics:
    """The topics in their stored order. `in` takes a name exactly as it is stored."""

    def __init__(self, topics: Iterable[Topic]) -> None:
        self._topics = tuple(topics)
        self.names = tuple(topic.name for topic in self._topics)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.batches = frozenset([0, *(topic.batch for topic in self._topics)])

    def __iter__(self) -> Iterator[Topic]:
        return iter(self._topics)

    def __contains__(self, name: object) -> bool:
        return name in self._numbers

    def __getitem__(self, name: str) -> Topic:
        return self._topics[self._numbers[name]]

    @cached_property
    def _other_names(self) -> dict[str, str]:
        """Where several topics answer to one name, their own names win, and then the first."""
        pairs = [(topic.name, topic.name) for topic in self]
        pairs += [(other, t.name) for t in self for other in (*t.aliases, t.english) if other]
        return {_loosely(other): name for other, name in reversed(pairs)}

    def answers_to(self, name: str) -> bool:
        """Say whether this is exactly a topic's name, or one of its other names."""
        found = self.find(name)
        return found is not None and name in (found, self[found].english, *self[found].aliases)

    def with_outer(self, names: Iterable[str]) -> tuple[str, ...]:
        """Return some topics and all that they are within, in the stored order."""
        found: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self[name].within
        return tuple(sorted(found, key=self.number))

    def number(self, name: str) -> int:
        """Return a topic's place in the order."""
        return self._numbers[name]

    def find(self, name: object) -> str | None:
        """Return the stored name of the topic that a user typed, or of its alias; or None."""
        if not isinstance(name, str):
            return None
        if name not in self._numbers:
            name = clean_topic(name)
        return self[name].name if name in self._numbers else self._other_names.get(_loosely(name))

    def resolve(self, name: object) -> str:
        """Return what `find` does, or raise a TopicError that names the nearest topics."""
        if (found := self.find(name)) is not None:
            return found
        nearest = ", ".join(self._nearest(name if isinstance(name, str) else ""))
        raise TopicError(
            f"there is no topic {quote(name)}; "
            + (f"the nearest are {nearest}" if nearest else "this lexicon has no topics"),
            f"없는 주제예요: {quote(name)}. "
            + (f"비슷한 주제: {nearest}" if nearest else "이 사전에는 주제가 없어요"),
        )

    def _nearest(self, name: str) -> list[str]:
        from difflib import SequenceMatcher

        letters = decompose(name[:MAX_TOPIC].lower())

        def likeness(topic: Topic) -> float:
            spellings = (decompose(topic.name), topic.english)
            return max(SequenceMatcher(None, letters, spelling).ratio() for spelling in spellings)

        return [topic.name for topic in sorted(self._topics, key=likeness, reverse=True)[:3]]
