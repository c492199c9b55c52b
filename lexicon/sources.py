"""Reading the lists in this folder, and checking them line by line."""

from collections.abc import Iterator
from pathlib import Path

from raon.errors import LexiconError
from raon.hangul.words import is_word
from raon.lexicon.entries import Entry, Name, Rule, Topic
from raon.lexicon.patterns import Patterns, words_in


class Sources:
    """The lists in a folder. `problems` name the file and the line.

    Attributes:
        removed: The base nouns that are not to be listed: variants, and entries that are no words.
        needed: Each word that some line takes to be listed, with that line's place.
    """

    def __init__(self, folder: Path) -> None:
        self.problems: list[str] = []
        self.needed: list[tuple[str, str]] = []
        self._words_seen: dict[str, str] = {}
        self.topics = self._topics(folder / "topics.tsv")
        self._add_aliases(folder / "aliases.txt")
        self.entries = {
            word: Entry(word, topics, familiarity)
            for path in sorted((folder / "words").glob("*.txt"))
            for word, topics, familiarity in self._labelled(path, self._words_seen)
        }
        self.names = [Name(*line) for line in self._labelled(folder / "names.txt", {})]
        self.misspellings = self._variants(folder / "misspellings.txt")
        self.spellings = self._variants(folder / "spellings.txt")
        struck = self._plain_words(folder / "struck.txt", self._words_seen)
        self.removed = {*self.misspellings, *self.spellings, *struck}
        self.vulgar = self._plain_words(folder / "vulgar.txt", {})
        self.needed += self.vulgar.items()
        self.rules = self._rules(folder / "kinds.txt", folder / "patterns.txt")

    def _lines(self, path: Path) -> Iterator[tuple[str, str]]:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip() and not line.startswith("#"):
                yield f"{path}:{number}", line

    def _rows(
        self, path: Path, least: int, most: int, separator: str | None = None
    ) -> Iterator[tuple[str, list[str]]]:
        for place, line in self._lines(path):
            if least <= len(fields := line.split(separator)) <= most:
                yield place, fields
            else:
                self.problems.append(f"{place}: wrong number of fields in {line!r}")

    def _is_new(self, word: str, place: str, seen: dict[str, str]) -> bool:
        if not is_word(word):
            self.problems.append(f"{place}: {word!r} is not Hangul syllables in NFC")
        elif word in seen:
            self.problems.append(f"{place}: {word} is a duplicate of {seen[word]}")
        else:
            seen[word] = place
            return True
        return False

    def _topics(self, path: Path) -> dict[str, Topic]:
        rows = list(self._rows(path, 5, 5, "\t"))
        names = [fields[0] for _, fields in rows]
        topics: dict[str, Topic] = {}
        for place, (name, english, _, within, _) in rows:
            if name in topics:
                self.problems.append(f"{place}: {name} is a duplicate")
            self.problems += [
                f"{place}: unknown topic {n}" for n in within.split() if n not in names
            ]
            topics[name] = Topic(name, english, tuple(n for n in within.split() if n in names))
        return topics

    def _add_aliases(self, path: Path) -> None:
        seen = dict.fromkeys(self.topics, "a card's name")
        for place, (name, *aliases) in self._rows(path, 2, 100):
            if name in self.topics:
                new = tuple(alias for alias in aliases if self._is_new(alias, place, seen))
                topic = self.topics[name]
                self.topics[name] = topic._replace(aliases=topic.aliases + new)
            else:
                self.problems.append(f"{place}: unknown topic {name}")

    def _labelled(
        self, path: Path, seen: dict[str, str]
    ) -> Iterator[tuple[str, tuple[str, ...], int]]:
        for place, (word, familiarity, *names) in self._rows(path, 2, 2 + len(self.topics)):
            faults = [f"unknown topic {name}" for name in names if name not in self.topics]
            outer = [o for name in names if name in self.topics for o in self.topics[name].within]
            faults += [f"{n} is repeated or implied" for n in names if (names + outer).count(n) > 1]
            if familiarity not in ("1", "2", "3", "4", "5"):
                faults.append(f"familiarity must be 1 to 5, not {familiarity}")
            self.problems += [f"{place}: {fault}" for fault in faults]
            if self._is_new(word, place, seen) and not faults:
                # A card's own name is no answer to it.
                yield word, tuple(name for name in names + outer if name != word), int(familiarity)

    def _variants(self, path: Path) -> dict[str, str]:
        standard_forms = {}
        for place, (variant, standard) in self._rows(path, 2, 2):
            if self._is_new(variant, place, self._words_seen):
                standard_forms[variant] = standard
                self.needed.append((standard, place))
        return standard_forms

    def _plain_words(self, path: Path, seen: dict[str, str]) -> dict[str, str]:
        rows = self._rows(path, 1, 1)
        return {word: place for place, (word,) in rows if self._is_new(word, place, seen)}

    def _rules(self, *paths: Path) -> list[Rule]:
        rules, patterns = [], Patterns(self.topics)
        for path in paths:
            for place, line in self._lines(path):
                try:
                    patterns.add(rule := Rule(line))
                except LexiconError as error:
                    self.problems.append(f"{place}: {error}")
                else:
                    rules.append(rule)
                    self.needed += [(word, place) for word in words_in(rule)]
        return rules
