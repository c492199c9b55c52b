"""Gathering what a lexicon is to hold. What is added about a word merges with what is there."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from raon.errors import LexiconError, quote
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.lexicon.entries import (
    MAX_MEANING,
    MAX_TOPIC,
    UNRATED,
    Entry,
    Item,
    Name,
    Rule,
    Topic,
    Words,
    as_label,
    clean_topic,
    is_topic,
)
from raon.lexicon.listing import Listing
from raon.lexicon.topics import Topics

OWN_WORD = 2  # The familiarity of a user's word: whoever lists a word expects it to be known.
_BETWEEN_MEANINGS = "; "
_UNLISTED = Listing((), frozenset(), UNRATED)
_EVERY_BATCH = -1  # Among a draft's batches: all that the finished lexicon has, less `unread`.


def _word(value: object) -> str:
    word = clean(value) if isinstance(value, str) else ""
    if not is_word(word):
        raise LexiconError(
            f"{quote(value)} cannot be a word: it must be 1 to {MAX_WORD} modern Hangul syllables",
            f"낱말은 {MAX_WORD}자 이하의 한글이어야 해요: {quote(value)}",
        )
    return word


def _topic(value: object) -> str:
    name = clean_topic(value) if isinstance(value, str) else ""
    if not is_topic(name):
        raise LexiconError(
            f"{quote(value)} cannot be a topic: it must be text of 1 to {MAX_TOPIC} characters",
            f"주제 이름은 {MAX_TOPIC}자 이하의 글이어야 해요: {quote(value)}",
        )
    return name


def _several(value: object) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def read_items(words: Words) -> Iterator[Item]:
    """Check and clean the forms that `Lexicon.build` takes."""
    if isinstance(words, Mapping):
        for word, topics in words.items():
            names = () if topics is None else tuple(map(_topic, _several(topics)))
            yield Entry(_word(word), as_label(names))
    else:
        for item in _several(words):
            yield item if isinstance(item, Item) else Entry(_word(item))


def read_words(words: Words) -> list[str]:
    """Return just the words of the forms that `Lexicon.build` takes."""
    return [item.word for item in read_items(words) if isinstance(item, Entry | Name)]


def _merged(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*old, *new]))


class Draft:
    """A lexicon in the making, from nothing or on top of a `base`'s items."""

    def __init__(self, base: Iterable[Item] | None = None) -> None:
        self.misspellings: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.names: dict[str, Name] = {}
        self.rules: dict[Rule, None] = {}
        self._topics: dict[str, Topic] = {}
        # One shared listing a word keeps a million words light. What a word gains when it is
        # met again waits beside it, so that a word with thousands of rows takes linear time.
        self._listings: dict[str, Listing] = {}
        self._shared: dict[Listing, Listing] = {}
        self._more_topics: dict[str, set[str]] = {}
        self._unread: dict[str, tuple[int, ...]] = {}
        self._meanings: dict[str, str] = {}
        self._more_meanings: dict[str, list[str]] = {}
        self._new_batch: int | None = None
        if base is not None:
            for item in base:
                self.add(item)
            topics = self.topics()
            self._listings = dict(self.listings(topics))
            self._more_topics, self._unread = {}, {}
            self._new_batch = max(topics.batches) + 1

    def add(self, item: Item) -> None:
        """Take one clean item."""
        if isinstance(item, Entry):
            self._add_entry(item)
        elif isinstance(item, Topic):
            self._add_topic(item)
        elif isinstance(item, Name):
            self._note_topics(item.topics)
            old = self.names.get(item.word, item)
            self.names[item.word] = item._replace(topics=_merged(old.topics, item.topics))
        else:
            self.rules[Rule(" ".join(item.text.split()))] = None

    def _add_topic(self, topic: Topic) -> None:
        batch = topic.batch if self._new_batch is None else self._new_batch
        old = self._topics.get(topic.name, Topic(topic.name, batch=batch))
        self._topics[topic.name] = old._replace(
            english=topic.english or old.english,
            within=_merged(old.within, topic.within),
            aliases=_merged(old.aliases, topic.aliases),
        )

    def _note_topics(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._topics:
                self._add_topic(Topic(name))

    def _add_entry(self, entry: Entry) -> None:
        word, extending = entry.word, self._new_batch is not None
        old = self._listings.get(word, _UNLISTED)
        topics, read_against = old.topics, old.read_against
        if entry.topics is not None:
            self._note_topics(entry.topics)
            if topics:
                self._more_topics.setdefault(word, set()).update(entry.topics)
            else:
                topics = entry.topics
            if extending and entry.topics and old is not _UNLISTED:
                # Giving a listed word a topic says nothing of the topics of other batches.
                read_against |= {self._topics[name].batch for name in entry.topics}
            else:
                read_against |= {_EVERY_BATCH}
            if entry.unread and not extending:
                self._unread[word] = entry.unread
        listing = Listing(
            topics,
            read_against,
            entry.familiarity or min(old.familiarity, OWN_WORD),
            old.vulgar or entry.vulgar,
            old.own or entry.own or extending,
        )
        self._listings[word] = self._shared.setdefault(listing, listing)
        for wrong in entry.misspellings:
            self.misspellings[wrong] = word
        for variant in entry.spellings:
            self.spellings[variant] = word
        if entry.meaning and self._meanings.setdefault(word, entry.meaning) != entry.meaning:
            self._more_meanings.setdefault(word, []).append(entry.meaning)

    def strike(self, word: str) -> None:
        """Take a word out, if it is there, as a name or a spelling too."""
        for known in (self._listings, self._meanings, self.names, self.spellings):
            known.pop(word, None)

    def topics(self) -> Topics:
        """Return the topics, in the order that they were met."""
        self._note_topics([name for topic in self._topics.values() for name in topic.within])
        return Topics(self._topics.values())

    def listings(self, topics: Topics) -> Iterator[tuple[str, Listing]]:
        """Yield each word with its finished listing, given `self.topics()`."""
        finished: dict[tuple[Listing, tuple[int, ...]], Listing] = {}
        for word, listing in self._listings.items():
            if word in self._more_topics:
                more = sorted(self._more_topics[word].union(listing.topics))
                listing = listing._replace(topics=tuple(more))
            key = listing, self._unread.get(word, ())
            if key not in finished:
                finished[key] = _finished(*key, topics)
            yield word, finished[key]

    def has_meanings(self) -> bool:
        """Say whether any word has a meaning."""
        return any(meaning.strip() for meaning in self._meanings.values())

    def meaning(self, word: str) -> str:
        """Return a word's different meanings, on one line."""
        text = self._meanings.get(word, "")
        if word in self._more_meanings:
            given = _BETWEEN_MEANINGS.join([text, *self._more_meanings[word]])
            text = _BETWEEN_MEANINGS.join(dict.fromkeys(given.split(_BETWEEN_MEANINGS)))
        return " ".join(text.split())[:MAX_MEANING].rstrip()


def _finished(listing: Listing, unread: Collection[int], topics: Topics) -> Listing:
    batches = listing.read_against
    if _EVERY_BATCH in batches:
        batches = topics.batches.difference(unread) or topics.batches
    return listing._replace(topics=topics.with_outer(listing.topics), read_against=batches)
