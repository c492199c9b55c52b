"""The words of the shipped lexicon, gathered from the base dictionary and the lists here."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from lexicon.reading import Reader
from raon.errors import LexiconError
from raon.lexicon.draft import BETWEEN_MEANINGS
from raon.lexicon.entries import UNRATED, Entry, Name, Rule, Topic
from raon.lexicon.patterns import Patterns, words_in
from raon.lexicon.pos import NOUN, PARTS_OF_SPEECH

_OTHER_PARTS = PARTS_OF_SPEECH[1:]
_FAMILIARITIES = ("1", "2", "3", "4", "5")
_MANY = 1000  # Fields in a line.


class Sources:
    """A base dictionary's words, after the lists in a folder have labelled and corrected them.

    Attributes:
        entries: For each part of speech, the entry of each word.
    """

    def __init__(self, reader: Reader, base: Mapping[str, set[str]]) -> None:
        self._reader = reader
        self._read_label = cache(self._label)  # 145,000 lines have 8,000 different labels.
        self.topics = self._topics()
        self._add_aliases()
        self.entries = {NOUN: self._nouns(base[NOUN]), **self._other_parts(base)}
        self.names = {
            entry.word: Name(entry.word, entry.topics or (), entry.familiarity or UNRATED)
            for entry in self._labelled("names.txt", NOUN, {})
        }
        self._mark("vulgar.txt", vulgar=True)
        self._mark("unoffered.txt", unoffered=True)
        self._add_rare_senses()
        self._add_meanings()
        self.rules = self._rules("kinds.txt", "patterns.txt")

    def _topics(self) -> dict[str, Topic]:
        rows = list(self._reader.rows("topics.tsv", 5, 5, "\t"))
        names = [fields[0] for _, fields in rows]
        topics: dict[str, Topic] = {}
        for place, (name, english, fit, within, _) in rows:
            faults = [f"unknown topic {outer}" for outer in within.split() if outer not in names]
            if name in topics:
                faults.append(f"{name} is a duplicate")
            if fit not in ("kind", "about"):
                faults.append(f"the third field must be kind or about, not {fit}")
            for fault in faults:
                self._reader.complain(place, fault)
            outer = tuple(each for each in within.split() if each in names)
            topics[name] = Topic(name, english, outer, is_kind=fit == "kind")
        return topics

    def _add_aliases(self) -> None:
        seen = dict.fromkeys(self.topics, "a card's name")
        for place, (name, *aliases) in self._reader.rows("aliases.txt", 2, _MANY):
            if name in self.topics:
                new = tuple(alias for alias in aliases if self._reader.is_new(alias, place, seen))
                topic = self.topics[name]
                self.topics[name] = topic._replace(aliases=topic.aliases + new)
            else:
                self._reader.complain(place, f"unknown topic {name}")

    def _outer(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(o for name in names if name in self.topics for o in self.topics[name].within)

    def _label(self, familiarity: str, *names: str) -> tuple[tuple[str, ...], list[str]]:
        """Return the topics that a line gives, outer ones included, and what is wrong with it."""
        topics = names + self._outer(names)
        faults = [f"unknown topic {name}" for name in names if name not in self.topics]
        faults += [f"{name} is repeated or implied" for name in names if topics.count(name) > 1]
        if familiarity not in _FAMILIARITIES:
            faults.append(f"familiarity must be 1 to 5, not {familiarity}")
        return topics, faults

    def _labelled(
        self, pattern: str, part: str, seen: dict[str, str], *, least: int = 2
    ) -> Iterator[Entry]:
        """Yield an entry for each line: a word, its familiarity and its cards, or a word alone."""
        for place, (word, *label) in self._reader.rows(pattern, least, _MANY):
            topics, faults = self._read_label(*label) if label else (None, [])
            for fault in faults:
                self._reader.complain(place, fault)
            if self._reader.is_new(word, place, seen) and not faults:
                if topics and word in topics:  # A card's own name is no answer to it.
                    topics = tuple(name for name in topics if name != word)
                yield Entry(word, topics, int(label[0]) if label else UNRATED, pos=part)

    def _nouns(self, base: set[str]) -> dict[str, Entry]:
        seen: dict[str, str] = {}
        labelled = {entry.word: entry for entry in self._labelled("words/*.txt", NOUN, seen)}
        variants = [
            (field, variant, standard, place)
            for field in ("misspellings", "spellings")
            for place, (variant, standard) in self._reader.rows(f"{field}.txt", 2, 2)
            if self._reader.is_new(variant, place, seen)
        ]
        self._reader.words("struck.txt", seen)
        nouns = {word: Entry(word, None, UNRATED) for word in base.difference(seen)} | labelled
        for field, variant, standard, place in variants:
            if entry := nouns.get(standard):
                forms: dict[str, Any] = {field: (*getattr(entry, field), variant)}
                nouns[standard] = entry._replace(**forms)
            else:
                self._reader.complain(place, f"{standard} is not in the lexicon")
        return nouns

    def _other_parts(self, base: Mapping[str, set[str]]) -> dict[str, dict[str, Entry]]:
        seen: dict[str, dict[str, str]] = {part: {} for part in _OTHER_PARTS}
        entries = {
            part: {
                e.word: e for e in self._labelled(f"parts/{part}s.txt", part, seen[part], least=1)
            }
            for part in _OTHER_PARTS
        }
        for place, (word, part) in self._reader.rows("parts/struck.txt", 2, 2):
            if part in seen:
                self._reader.is_new(word, place, seen[part])
            else:
                self._reader.complain(place, f"unknown part of speech {part}")
        for part in _OTHER_PARTS:
            unrated = base.get(part, set()).difference(seen[part])
            entries[part] |= {word: Entry(word, None, UNRATED, pos=part) for word in unrated}
        return entries

    def _entries_of(self, word: str, place: str) -> list[Entry]:
        """Return a word's entry for each part of speech that it is. It must be listed or a name."""
        found = [entries[word] for entries in self.entries.values() if word in entries]
        if not found and word not in self.names:
            self._reader.complain(place, f"{word} is not in the lexicon")
        return found

    def update(self, entry: Entry, **changes: Any) -> None:
        """Change some fields of an entry."""
        self.entries[entry.pos][entry.word] = entry._replace(**changes)

    def _mark(self, pattern: str, **mark: Any) -> None:
        for word, place in self._reader.words(pattern, {}).items():
            for entry in self._entries_of(word, place):
                self.update(entry, **mark)
            if word in self.names:
                self.names[word] = self.names[word]._replace(**mark)

    def _add_rare_senses(self) -> None:
        seen: dict[str, str] = {}
        for place, (word, *rare) in self._reader.rows("rare_senses/*.txt", 2, _MANY):
            entries = (
                self._entries_of(word, place) if self._reader.is_new(word, place, seen) else []
            )
            for name in set(rare).difference(*(entry.topics or () for entry in entries)):
                self._reader.complain(place, f"{word} does not have the card {name}")
            for entry in entries:
                # 자리 fits 물고기 in a rare sense, and fits the outer card 동물 only through
                # 물고기. So 동물 is marked as a rare sense too.
                topics = entry.topics or ()
                outer = self._outer(topics)
                common = tuple(name for name in topics if name not in rare and name not in outer)
                only_rare = set(self._outer(tuple(rare))).difference(self._outer(common))
                self.update(entry, rare_topics=tuple(only_rare.union(rare).intersection(topics)))

    def _add_meanings(self) -> None:
        senses: dict[str, list[tuple[str, str]]] = {}
        places: dict[str, str] = {}
        for place, (word, clue, gloss) in self._reader.rows("meanings/*.tsv", 3, 3, "\t"):
            sense = clue.strip(), gloss.strip()
            if not all(sense):
                self._reader.complain(place, "a clue and a gloss are both needed")
            elif word in clue:
                self._reader.complain(place, f"the clue contains its word, {word}")
            elif sense in senses.setdefault(word, []):
                self._reader.complain(place, f"this sense of {word} is a duplicate")
            else:
                senses[word].append(sense)
                places.setdefault(word, place)
        for word, place in places.items():
            if entries := self._entries_of(word, place):
                # A meaning of 하다 is that of the familiar verb, and not of the unrated noun.
                entry = min(entries, key=lambda entry: entry.familiarity == UNRATED)
                meaning, gloss = map(BETWEEN_MEANINGS.join, zip(*senses[word], strict=True))
                self.update(entry, meaning=meaning, gloss=gloss)

    def _rules(self, *patterns: str) -> list[Rule]:
        rules, known = [], Patterns(self.topics)
        for place, line in (each for pattern in patterns for each in self._reader.lines(pattern)):
            try:
                known.add(rule := Rule(line))
            except LexiconError as error:
                self._reader.complain(place, str(error))
                continue
            rules.append(rule)
            for word in words_in(rule):
                if word not in self.entries[NOUN]:
                    self._reader.complain(place, f"{word} is not in the lexicon")
        return rules
