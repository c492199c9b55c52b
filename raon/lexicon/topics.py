"""A lexicon's topics, and the names that they answer to."""

from collections.abc import Iterable, Iterator

from raon.errors import TopicError, quote
from raon.hangul import decompose
from raon.lexicon.entries import MAX_TOPIC, Topic, clean_topic


class Topics:
    """The topics in their stored order. `in` takes a name exactly as it is stored."""

    def __init__(self, topics: Iterable[Topic]) -> None:
        self._topics = tuple(topics)
        self.names = tuple(topic.name for topic in self._topics)
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def __iter__(self) -> Iterator[Topic]:
        return iter(self._topics)

    def __contains__(self, name: object) -> bool:
        return name in self._numbers

    def number(self, name: str) -> int:
        """Return a topic's place in the order."""
        return self._numbers[name]

    def find(self, name: object) -> str | None:
        """Return the stored name of the topic that a user typed, or None."""
        if not isinstance(name, str):
            return None
        if name not in self._numbers:
            name = clean_topic(name)
        return self.names[self._numbers[name]] if name in self._numbers else None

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
