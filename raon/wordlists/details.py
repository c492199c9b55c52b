"""The columns that only an export has: details of words, and lists of topics, names and rules."""

import re
from collections.abc import Iterator
from contextlib import suppress

from raon.errors import quote
from raon.hangul.words import clean, is_word
from raon.lexicon.columns import VERSION, VERSION_HEADING, YES, Column, read_names, read_text
from raon.lexicon.entries import UNRATED, Entry, Item, Name, Rule, Topic, is_topic
from raon.lexicon.pos import KOREAN_NAMES
from raon.wordlists.cells import plain
from raon.wordlists.formats import limits
from raon.wordlists.headings import Role, Roles, exported_column
from raon.wordlists.summary import Summary

_YES = frozenset([YES, *"네 o y yes true 1".split()])
_PARTS = {name: part for part, korean in KOREAN_NAMES.items() for name in (part, korean)}
_VERSION = re.compile(rf"{VERSION_HEADING} (\d{{1,9}})")
_BATCH = re.compile(r"\b\d{1,5}\b")


def _words(cell: str) -> tuple[str, ...]:
    return tuple(filter(is_word, map(clean, read_names(cell)))) if cell else ()


def _topics(cell: str) -> tuple[str, ...]:
    return tuple(filter(is_topic, read_names(cell))) if cell else ()


def _is_yes(cell: str) -> bool:
    return bool(cell) and clean(cell).lower() in _YES


def _batches(cell: str) -> tuple[int, ...]:
    return tuple(map(int, _BATCH.findall(cell))) if cell else ()


def _refuse_newer(source: str, headings: list[str]) -> None:
    for heading in headings:
        if (found := _VERSION.fullmatch(plain(heading))) and int(found[1]) > VERSION:
            raise limits.problem(
                source,
                f"this export is of version {found[1]}, from a newer raon. Upgrade raon to read it",
                f"더 새로운 raon이 내보낸 파일이에요(형식 {found[1]}). raon을 업그레이드해 주세요",
            )


class ExportColumns:
    """Reads whichever export columns, such as 친숙도, a table has. Most tables have none."""

    def __init__(self, source: str, headings: list[str], roles: Roles, summary: Summary) -> None:
        _refuse_newer(source, headings)
        self._source, self._summary, self._has_warned = source, summary, False
        self._places = {
            column: number
            for number, heading in enumerate(headings)
            if roles.get(number) is Role.DETAIL and (column := exported_column(heading))
        }
        self.is_export = Column.TOPIC_NAME in self._places
        self._listed: list[Item] = []

    def _cell(self, cells: list[str], column: Column) -> str:
        return cells[self._places[column]] if column in self._places else ""

    def read_meaning(self, cell: str) -> str:
        """Return a meaning. An export's is as it was stored, markup and all."""
        return read_text(cell) if self.is_export else " ".join(plain(cell).split())

    def _familiarity(self, cell: str) -> int | None:
        """Read a familiarity as a spreadsheet may write it, such as 2.0. Warn of anything else."""
        with suppress(ValueError):
            if cell and float(cell) in range(1, UNRATED + 1):
                return int(float(cell))
        if cell and not self._has_warned:
            self._has_warned, source = True, self._source
            self._summary.warn(
                f"{source}: a familiarity is from 1 to {UNRATED}, so {quote(cell)} was ignored",
                f"{source}: 친숙도는 1부터 {UNRATED}까지라서 이 값은 뺐어요: {quote(cell)}",
            )
        return None

    def _part_of_speech(self, cell: str) -> str:
        if cell and (name := clean(cell)):
            if name not in _PARTS:
                known = ", ".join(KOREAN_NAMES.values())
                raise limits.problem(
                    self._source,
                    f"the column {Column.POS.value} takes {known} or nothing, not {quote(cell)}",
                    f"{Column.POS.value} 열에는 {known} 중 하나를 써 주세요: {quote(cell)}",
                )
            return _PARTS[name]
        return ""

    def add_to(self, entry: Entry, cells: list[str]) -> Entry:
        """Return an entry with the details in its row."""
        if not self._places:
            return entry
        cell = self._cell
        return entry._replace(
            familiarity=self._familiarity(cell(cells, Column.FAMILIARITY)),
            vulgar=_is_yes(cell(cells, Column.VULGAR)),
            misspellings=_words(cell(cells, Column.MISSPELLINGS)),
            spellings=_words(cell(cells, Column.SPELLINGS)),
            own=_is_yes(cell(cells, Column.OWN)),
            unread=_batches(cell(cells, Column.UNREAD)),
            pos=self._part_of_speech(cell(cells, Column.POS)) or entry.pos,
            gloss=read_text(cell(cells, Column.GLOSS)) or entry.gloss,
            unoffered=_is_yes(cell(cells, Column.UNOFFERED)),
            rare_topics=_topics(cell(cells, Column.RARE_TOPICS)),
            extra_topics=_topics(cell(cells, Column.EXTRA_TOPICS)),
        )

    def note(self, cells: list[str]) -> bool:
        """Keep the topic, name and rule that a row lists. Return True if it lists any."""
        if not self.is_export:
            return False
        cell, before = self._cell, len(self._listed)
        if (text := cell(cells, Column.TOPIC_NAME)) and (names := _topics(text)):
            english, *_ = *_topics(cell(cells, Column.TOPIC_ENGLISH)), ""
            batch, *_ = *_batches(cell(cells, Column.TOPIC_BATCH)), 0
            within = _topics(cell(cells, Column.TOPIC_WITHIN))
            aliases = _topics(cell(cells, Column.TOPIC_ALIASES))
            marks = (_is_yes(cell(cells, c)) for c in (Column.TOPIC_IS_KIND, Column.TOPIC_IS_EXTRA))
            self._listed.append(Topic(names[0], english, within, aliases, batch, *marks))
        for word in _words(cell(cells, Column.NAME)):
            name = Name(
                word,
                _topics(cell(cells, Column.NAME_TOPICS)),
                vulgar=_is_yes(cell(cells, Column.NAME_VULGAR)),
                unoffered=_is_yes(cell(cells, Column.NAME_UNOFFERED)),
                extra_topics=_topics(cell(cells, Column.NAME_EXTRA_TOPICS)),
            )
            familiarity = self._familiarity(cell(cells, Column.NAME_FAMILIARITY))
            self._listed.append(name._replace(familiarity=familiarity or name.familiarity))
        if text := cell(cells, Column.RULE):
            self._listed.append(Rule(read_text(text)))
        return len(self._listed) > before

    def in_order(self, entries: Iterator[Entry]) -> Iterator[Item]:
        """Yield a table's items. The list of topics fixes their order, so it goes first."""
        if not self.is_export:
            yield from entries
            return
        held = list(entries)
        yield from (item for item in self._listed if isinstance(item, Topic))
        yield from held
        yield from (item for item in self._listed if not isinstance(item, Topic))
