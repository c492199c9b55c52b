"""Collecting a lexicon's contents before they are compiled.

A word may be added several times, and its topics, marks and meanings are then merged.
"""

from collections.abc import Collection, Iterable, Iterator

from raon.lexicon.entries import (
    AS_EXTRA,
    MAX_MEANING,
    UNRATED,
    Entry,
    Item,
    Name,
    Rule,
    Topic,
    join_meaning,
)
from raon.lexicon.listing import Listing
from raon.lexicon.pos import PARTS_OF_SPEECH
from raon.lexicon.topics import Topics

OWN_WORD = 2  # The familiarity of a user's word: whoever lists a word expects it to be known.
BETWEEN_MEANINGS = "; "
_UNLISTED = Listing((), frozenset(), UNRATED)
# A placeholder in `read_against`. `_finished` replaces it with every batch of the finished lexicon,
# except those in the entry's `unread`.
_EVERY_BATCH = -1


def _merged(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*old, *new])) if new else old


class _Texts:
    """Each word's meanings, or each word's glosses."""

    def __init__(self) -> None:
        self.first: dict[str, str] = {}
        self._more: dict[str, list[str]] = {}

    def add(self, word: str, text: str) -> None:
        if text and self.first.setdefault(word, text) != text:
            self._more.setdefault(word, []).append(text)

    def forget(self, word: str) -> None:
        self.first.pop(word, None)
        self._more.pop(word, None)

    def line(self, word: str) -> str:
        """Return a word's different texts, on one line."""
        text = self.first.get(word, "")
        if word in self._more:
            given = BETWEEN_MEANINGS.join([text, *self._more[word]])
            text = BETWEEN_MEANINGS.join(dict.fromkeys(given.split(BETWEEN_MEANINGS)))
        return " ".join(text.split())[:MAX_MEANING].rstrip()


class WordsDraft:
    """The words of one part of speech in a draft."""

    def __init__(self) -> None:
        # Words with equal listings share one object, which keeps a million words small in memory.
        # If a word is added again, its new topics are collected in `_more_topics` and merged once
        # at the end, so that a word with thousands of rows takes linear time.
        self._listings: dict[str, Listing] = {}
        self._shared: dict[Listing, Listing] = {}
        self._first_listings: dict[tuple[object, ...], Listing] = {}
        self._more_topics: dict[str, set[str]] = {}
        self._unread: dict[str, tuple[int, ...]] = {}
        self._meanings, self._glosses = _Texts(), _Texts()
        self._glossed_in_base: set[str] = set()

    def close_base(self, topics: Topics) -> None:
        """Finish the words so far. Those that come next are a user's additions to them."""
        self._listings = dict(self.listings(topics))
        self._more_topics, self._unread = {}, {}
        self._glossed_in_base = set(self._glosses.first)

    def add(self, entry: Entry, named: Collection[Topic] | None) -> None:
        """Add an entry.

        If the entry is a user's addition to a base lexicon, `named` holds the `Topic` for each of
        its topics. Otherwise `named` is None.
        """
        word = entry.word
        if (
            named is None
            and word not in self._listings
            and not (entry.meaning or entry.gloss or entry.unread)
        ):
            # Most new words have the same topics, familiarity and marks as some earlier word, so
            # that word's listing is reused.
            if (facts := entry[1:]) not in self._first_listings:
                self._first_listings[facts] = self._merged_listing(entry, None)
            self._listings[word] = self._first_listings[facts]
            return
        self._listings[word] = self._merged_listing(entry, named)
        if entry.meaning or entry.gloss:
            if word in self._glossed_in_base:  # A user's meaning replaces a clue and its gloss.
                self._glossed_in_base.remove(word)
                self._forget_meaning(word)
            self._meanings.add(word, entry.meaning)
            self._glosses.add(word, entry.gloss)

    def _merged_listing(self, entry: Entry, named: Collection[Topic] | None) -> Listing:
        word = entry.word
        old = self._listings.get(word, _UNLISTED)
        topics, read_against = old.topics, old.read_against
        rare_topics = _merged(old.rare_topics, entry.rare_topics)
        if entry.topics is not None:
            if topics:
                self._more_topics.setdefault(word, set()).update(entry.topics)
            else:
                topics = entry.topics
            if named and old is not _UNLISTED:
                # The word is in the base already. Giving it a topic marks it as labelled for that
                # topic's batch only, and not for the other batches.
                read_against |= {topic.batch for topic in named}
            else:
                read_against |= {_EVERY_BATCH}
            if entry.unread and named is None:
                self._unread[word] = entry.unread
            # 농담 fits 미술 only in a rare sense. A user who lists it under 미술 expects players to
            # know that sense, so the sense is no longer marked as rare.
            if named and rare_topics:
                known = {name for topic in named for name in (topic.name, *topic.within)}
                rare_topics = tuple(
                    n for n in rare_topics if n not in known or n in entry.rare_topics
                )
        listing = Listing(
            topics,
            read_against,
            entry.familiarity or min(old.familiarity, OWN_WORD),
            old.vulgar or entry.vulgar,
            old.own or entry.own or named is not None,
            old.unoffered or entry.unoffered,
            rare_topics,
            _merged(old.extra_topics, entry.extra_topics),
        )
        return self._shared.setdefault(listing, listing)

    def _forget_meaning(self, word: str) -> None:
        self._meanings.forget(word)
        self._glosses.forget(word)

    def strike(self, word: str) -> None:
        """Take a word out, if it is there."""
        self._listings.pop(word, None)
        self._forget_meaning(word)

    def listings(self, topics: Topics) -> Iterator[tuple[str, Listing]]:
        """Yield each word with its finished listing, given `Draft.topics()`."""
        finished: dict[tuple[Listing, tuple[int, ...]], Listing] = {}
        for word, listing in self._listings.items():
            if word in self._more_topics:
                more = sorted(self._more_topics[word].union(listing.topics))
                listing = listing._replace(topics=tuple(more))
            key = listing, self._unread.get(word, ())
            yield word, finished.get(key) or finished.setdefault(key, _finished(*key, topics))

    def stored_meaning(self, word: str) -> str:
        """Return a word's meanings and glosses as `join_meaning` gives them."""
        return join_meaning(self._meanings.line(word), self._glosses.line(word))

    def stored_meanings(self) -> Iterator[tuple[str, str]]:
        """Yield each word that has a meaning or a gloss, with its `stored_meaning`."""
        for word in self._meanings.first | self._glosses.first:
            if text := self.stored_meaning(word):
                yield word, text


def _finished(listing: Listing, unread: Collection[int], topics: Topics) -> Listing:
    batches, names = listing.read_against, topics.with_outer(listing.topics)
    return listing._replace(
        topics=names,
        read_against=topics.batches.difference(unread) if _EVERY_BATCH in batches else batches,
        rare_topics=tuple(name for name in names if name in listing.rare_topics),
        extra_topics=topics.with_outer_extra(listing.extra_topics),
    )


class Draft:
    """A lexicon in the making, from nothing or on top of a `base`'s items.

    A caller that already has the base's `Topics` may pass them as `topics`, instead of listing each
    one in `base`. That caller may then add only `Entry` items.
    """

    def __init__(self, base: Iterable[Item] | None = None, topics: Topics | None = None) -> None:
        self.parts = {part: WordsDraft() for part in PARTS_OF_SPEECH}
        self.misspellings: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.names: dict[str, Name] = {}
        self.rules: dict[Rule, None] = {}
        self._given = Topics(()) if topics is None else topics
        self._dealt = {topic.name: topic for topic in self._given}
        self._extra = {topic.name: topic for topic in self._given.extra}
        self._new_batch: int | None = None
        if base is not None:
            for item in base:
                self.add(item)
            topics = self.topics()
            for words in self.parts.values():
                words.close_base(topics)
            self._new_batch = max(topics.batches) + 1

    def add(self, item: Item) -> None:
        """Take one clean item."""
        if isinstance(item, Entry):
            self._add_entry(item)
        elif isinstance(item, Topic):
            self._add_topic(item)
        elif isinstance(item, Name):
            self._note_topics(item.topics, item.extra_topics)
            old = self.names.get(item.word, item)
            self.names[item.word] = item._replace(
                topics=_merged(old.topics, item.topics),
                vulgar=old.vulgar or item.vulgar,
                unoffered=old.unoffered or item.unoffered,
                extra_topics=_merged(old.extra_topics, item.extra_topics),
            )
        else:
            self.rules[Rule(" ".join(item.text.split()))] = None

    def _add_topic(self, topic: Topic) -> None:
        known = self._extra if topic.is_extra else self._dealt
        batch = topic.batch if self._new_batch is None else self._new_batch
        old = known.get(topic.name, Topic(topic.name, batch=0 if topic.is_extra else batch))
        known[topic.name] = old._replace(
            english=topic.english or old.english,
            within=_merged(old.within, topic.within),
            aliases=_merged(old.aliases, topic.aliases),
            is_kind=old.is_kind or topic.is_kind,
            is_extra=topic.is_extra,
        )

    def _note_topics(self, dealt: Iterable[str], extra: Iterable[str] = ()) -> None:
        for name in dealt:
            if name not in self._dealt:
                self._add_topic(Topic(name))
        for name in extra:
            if name not in self._extra:
                self._add_topic(Topic(name, is_extra=True))

    def _with_extra_topics_apart(self, entry: Entry) -> Entry:
        """Move each topic that is written like 공룡 (추가) from `topics` to `extra_topics`."""
        dealt, extra = [], list(entry.extra_topics)
        for written in entry.topics or ():
            name = written if written in self._dealt else written.removesuffix(AS_EXTRA)
            is_extra = name != written and name in self._extra and name not in self._dealt
            if is_extra:
                extra.append(name)
            else:
                dealt.append(name if name in self._dealt else written)
        return entry._replace(topics=tuple(dealt) or None, extra_topics=tuple(extra))

    def _add_entry(self, entry: Entry) -> None:
        if entry.topics and not all(map(self._dealt.__contains__, entry.topics)):
            entry = self._with_extra_topics_apart(entry)
            self._note_topics(entry.topics or ())
        if entry.extra_topics:
            self._note_topics((), entry.extra_topics)
        is_addition = self._new_batch is not None
        named = [self._dealt[name] for name in entry.topics or ()] if is_addition else None
        self.parts[entry.pos].add(entry, named)
        for wrong in entry.misspellings:
            self.misspellings[wrong] = entry.word
        for variant in entry.spellings:
            self.spellings[variant] = entry.word

    def strike(self, word: str) -> None:
        """Take a word out, as every part of speech, and as a name or a spelling too."""
        for words in self.parts.values():
            words.strike(word)
        self.names.pop(word, None)
        self.spellings.pop(word, None)

    def new_topics(self) -> tuple[Topic, ...]:
        """Return the topics that items have added, in order, without those passed to `__init__`."""
        dealt, extra = len(self._given.names), len(self._given.extra)
        return (*list(self._dealt.values())[dealt:], *list(self._extra.values())[extra:])

    def topics(self) -> Topics:
        """Return all the topics."""
        for topic in self.new_topics():
            outer = topic.within
            self._note_topics(n for n in outer if not (topic.is_extra and n in self._extra))
        new = self.new_topics()
        return self._given.with_added(new) if new else self._given
