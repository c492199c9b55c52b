"""The sections of a lexicon file, read in place."""

from collections.abc import Mapping
from functools import cached_property

from raon.errors import LexiconError
from raon.hangul.words import is_word
from raon.lexicon.entries import Name, Rule, Topic
from raon.lexicon.format import (
    VERSION,
    Buffer,
    malformed,
    pack,
    read_pairs,
    read_rows,
    section,
    unpack,
)
from raon.lexicon.hashing import FAMILIARITY, UNOFFERED, VULGAR
from raon.lexicon.labels import Labels
from raon.lexicon.listing import Listing
from raon.lexicon.part_tables import VALID_FLAGS, PartTables
from raon.lexicon.pos import NOUN, PARTS_OF_SPEECH


class Tables:
    """One file's sections. What a plain `check` does not need is read on first use.

    Attributes:
        topics: The dealt topics and then the extra ones. A label holds positions in this list.
        parts: The words of each part of speech.
    """

    def __init__(self, data: Buffer, name: str, *, audit: bool) -> None:
        """`audit` verifies every section at once, and refuses tables that do not fit together."""
        self._data = data
        self.version, sections = unpack(data, name)
        self._sections: Mapping[bytes, memoryview] = dict(sections) if audit else sections
        try:
            if self.version < VERSION:
                from raon.lexicon.sections import upgraded

                self._sections = upgraded(sections, self.version)
            self.topics = self._read_topics()
            self.labels = Labels(self._sections, self.topics)
            self.parts = {part: PartTables(self._sections, part) for part in PARTS_OF_SPEECH}
            if audit and not self._is_sound():
                raise malformed(name)
        except LexiconError:
            raise
        except (LookupError, TypeError, ValueError, RuntimeError, OverflowError) as error:
            raise malformed(name) from error

    def _rows(self, name: bytes) -> list[list[str]]:
        return read_rows(section(self._sections, name))

    def _read_topics(self) -> list[Topic]:
        also = {name: (batch, aliases) for name, batch, *aliases in self._rows(b"ALSO")}
        kinds, extra = ({row[0] for row in self._rows(name)} for name in (b"KIND", b"XTRA"))
        topics = []
        for name, english, *within in self._rows(b"TOPC"):
            batch, aliases = also.get(name, ("0", []))
            marks = name in kinds, name in extra
            topics.append(Topic(name, english, tuple(within), tuple(aliases), int(batch), *marks))
        return topics

    def _is_sound(self) -> bool:
        known = {topic.name for topic in self.topics}
        names = self._rows(b"NAME")
        words = [*self.misspellings.values(), *self.spellings.values(), *(row[0] for row in names)]
        return (
            self.labels.is_sound()
            and all(part.is_sound(self.labels.count) for part in self.parts.values())
            and all(known.issuperset(topic.within) for topic in self.topics)
            and all(int(row[1]) in VALID_FLAGS and known.issuperset(row[2:]) for row in names)
            and all(map(is_word, words))
            and all(":" in rule.text for rule in self.rules)
        )

    @cached_property
    def data(self) -> Buffer:
        """The whole file, in the newest version."""
        return self._data if self.version == VERSION else pack(self._sections)

    def find_noun(self, word: str) -> Listing | None:
        """Return what is listed for a noun."""
        value = self.parts[NOUN].word_table.get(word)
        return self.labels.listing(value) if value else None

    @cached_property
    def misspellings(self) -> dict[str, str]:
        """The standard form of each known misspelling: 설겆이 gives 설거지."""
        return read_pairs(section(self._sections, b"MISS"))

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The standard form of each everyday spelling."""
        return read_pairs(section(self._sections, b"SPEL"))

    @cached_property
    def names(self) -> dict[str, Name]:
        """The well-known names."""
        extra = {topic.name for topic in self.topics if topic.is_extra}
        names = {}
        for word, number, *topics in self._rows(b"NAME"):
            flags, dealt = int(number), len(topics)
            while dealt and topics[dealt - 1] in extra:  # Extra topics come last.
                dealt -= 1
            marks = flags & FAMILIARITY, flags & VULGAR > 0, flags & UNOFFERED > 0
            names[word] = Name(word, tuple(topics[:dealt]), *marks, tuple(topics[dealt:]))
        return names

    @cached_property
    def rules(self) -> list[Rule]:
        """The lines of the compound patterns."""
        return [Rule(row[0]) for row in self._rows(b"RULE")]
