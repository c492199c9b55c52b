"""Reading the extra topics in extra/, and giving them their members."""

import re
from collections import defaultdict

from lexicon.reading import Reader
from lexicon.sources import Sources
from raon.lexicon.entries import UNRATED, Topic, clean_topic
from raon.lexicon.patterns import RAREST_ON_TOPIC
from raon.lexicon.pos import NOUN
from raon.lexicon.topics import Topics, loosely


def _read_topics(reader: Reader, cards: Topics) -> dict[str, Topic]:
    rows = list(reader.rows("extra/topics.tsv", 5, 5, "\t"))
    names = {*cards.names, *(clean_topic(fields[0]) for _, fields in rows)}
    taken = {loosely(name): f"the topic {name}" for name in names}
    topics: dict[str, Topic] = {}
    for place, (name, english, within, others, _) in rows:
        name = clean_topic(name)
        aliases = tuple(filter(None, map(clean_topic, others.split(","))))
        for other in (name, *aliases):
            if card := cards.find_dealt(other):
                reader.complain(place, f"{other} already names the card {card}")
            elif taken.setdefault(loosely(other), f"the topic {name}") != f"the topic {name}":
                reader.complain(place, f"{other} already names {taken[loosely(other)]}")
        if name in topics:
            reader.complain(place, f"{name} is a duplicate")
        outer = _split_names(within, names)
        for unknown in set(outer) - names:
            reader.complain(place, f"unknown topic {unknown}")
        known = tuple(each for each in outer if each in names)
        topics[name] = Topic(name, english.strip(), known, aliases, is_extra=True)
    return topics


def _split_names(text: str, names: set[str]) -> list[str]:
    """Split names that are parted by commas or spaces. A known name may hold spaces itself."""
    found, words = [], text.replace(",", " ").split()
    while words:
        sizes = (size for size in range(len(words), 1, -1) if " ".join(words[:size]) in names)
        size = next(sizes, 1)
        found.append(" ".join(words[:size]))
        del words[:size]
    return found


def _split_members(text: str) -> list[str]:
    """Split a line's members. A topic in brackets may hold spaces."""
    return re.findall(r"-?\[[^\]]*\]|\S+", text)


class _Members:
    """The members of each extra topic, as the lines so far give them."""

    def __init__(self, reader: Reader, sources: Sources, topics: Topics) -> None:
        self._reader, self._topics = reader, topics
        self._nouns, self._names = sources.entries[NOUN], sources.names
        self.added: defaultdict[str, set[str]] = defaultdict(set)
        self.struck: defaultdict[str, set[str]] = defaultdict(set)
        self._on_card: defaultdict[str, set[str]] = defaultdict(set)
        for word, entry in self._nouns.items():
            if entry.topics and self._is_familiar(word):
                for card in set(entry.topics).difference(entry.rare_topics):
                    self._on_card[card].add(word)

    def _is_familiar(self, word: str) -> bool:
        known = self._nouns.get(word) or self._names[word]
        return (known.familiarity or UNRATED) <= RAREST_ON_TOPIC

    def of(self, topic: str) -> set[str]:
        """Return a topic's members. Its own name is no answer to it."""
        return self.added[topic] - self.struck[topic] - {topic.replace(" ", "")}

    def _words(self, member: str, place: str) -> set[str]:
        if member.startswith("[") and member.endswith("]"):
            name = member[1:-1]
            if name in self._topics.names:
                return self._on_card[name]
            if name in self.added:
                inner = [
                    t.name for t in self._topics.extra if name in self._topics.with_outer([t.name])
                ]
                return set(filter(self._is_familiar, set().union(*map(self.of, inner))))
            self._reader.complain(place, f"{name} is not a card or an earlier extra topic")
        elif member in self._nouns or member in self._names:
            return {member}
        else:
            self._reader.complain(place, f"{member} is not a listed noun or a name")
        return set()

    def read(self) -> None:
        """Take every line of the list."""
        extra = {topic.name for topic in self._topics.extra}
        for place, (name, members) in self._reader.rows("extra/words.txt", 2, 2, ":"):
            if (name := clean_topic(name)) not in extra:
                self._reader.complain(place, f"unknown extra topic {name}")
                continue
            for member in _split_members(members):
                words = self._words(member.removeprefix("-"), place)
                (self.struck if member.startswith("-") else self.added)[name].update(words)


def add_extra_topics(reader: Reader, sources: Sources) -> list[Topic]:
    """Return the extra topics, after adding them to their members among the sources."""
    cards = Topics(sources.topics.values())
    extra = _read_topics(reader, cards)
    topics = Topics([*cards, *extra.values()])
    members = _Members(reader, sources, topics)
    members.read()
    topics_of: defaultdict[str, list[str]] = defaultdict(list)
    for name in extra:
        for word in members.of(name):
            topics_of[word].append(name)
    for word, names in topics_of.items():
        if entry := sources.entries[NOUN].get(word):
            sources.update(entry, extra_topics=tuple(names))
        if word in sources.names:
            sources.names[word] = sources.names[word]._replace(extra_topics=tuple(names))
    return list(extra.values())
