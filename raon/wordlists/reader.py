"""Items from the rows of a table. Every cell is taken, or counted as left out."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from raon.hangul.words import is_word
from raon.lexicon.columns import read_names
from raon.lexicon.entries import Entry, Item, clean_topic
from raon.wordlists import labels
from raon.wordlists.cells import ANY_DITTO, DITTOS, HANGUL, Word, plain, read_cell, without_bullet
from raon.wordlists.content import MOST, share
from raon.wordlists.details import ExportColumns
from raon.wordlists.footers import Totals
from raon.wordlists.formats import limits
from raon.wordlists.formats.rows import Row
from raon.wordlists.grammar import is_part_of_speech, is_prose, is_sentence
from raon.wordlists.header import COMMENT
from raon.wordlists.headings import Role, Roles, key_of
from raon.wordlists.layouts import TablePlan
from raon.wordlists.losses import Losses
from raon.wordlists.sample import Sample
from raon.wordlists.summary import ColumnRead
from raon.wordlists.word_filter import Facts, WordFilter

_SENSE_NUMBER = re.compile(r"「\d+」|\[[ⅠⅡⅢⅣⅤ]+\]")
_DICTIONARY_HEADINGS = frozenset(["범주", "의미범주", "전문분야"])
_DEFINITION_HEADINGS = frozenset(["뜻풀이", "definition"])
_BETWEEN_SENSES = re.compile(rf"{_SENSE_NUMBER.pattern}|「[^」]*」|『[^』]*』|; |\n(?!\s*⇒)")
_POINTER = re.compile(r"^→ ?[가-힣\-^\d() ]+\.?$|⇒ ?규범 표기는")
_TAKEN = {Role.WORD: "word", Role.TOPICS: "topic", Role.MEANING: "meaning"}
_USES = frozenset([*_TAKEN.values(), "detail", "heading"])
_DETAILS = (Role.PART_OF_SPEECH, Role.UNIT, Role.REGISTER, Role.DETAIL)

_exact_names = lru_cache(maxsize=4096)(read_names)


@lru_cache(maxsize=4096)
def _names(cell: str) -> tuple[str, ...]:
    """Return the topics in a cell. A path such as 식생활 > 과일 gives each of its steps."""
    text = without_bullet(_SENSE_NUMBER.sub(",", plain(cell))) or cell
    return read_names(re.sub(r"(?<!\\)>", ",", text))


@lru_cache(maxsize=256)
def _registers(cell: str) -> list[str]:
    """Return the registers in a cell, such as 방언.

    「2」방언 marks only sense 2 as dialect, so the result also has the standard register.
    """
    return labels.ANY_REGISTER.findall(_SENSE_NUMBER.sub(labels.STANDARD, plain(cell)))


def _only_points_elsewhere(definition: str) -> bool:
    """Return True if each sense refers to the standard spelling, as that of 소세지 does."""
    if "→" not in definition and "⇒" not in definition:
        return False
    senses = (sense.strip() for sense in _BETWEEN_SENSES.split(plain(definition)))
    return share(bool(_POINTER.search(sense)) for sense in senses if HANGUL.search(sense)) == 1


class _Block:
    """The columns of one table, by role."""

    def __init__(self, roles: Roles) -> None:
        self.columns = sorted(roles)
        self.words, self.topics, self.meanings, self.pos, self.units, self.registers = (
            [number for number in self.columns if roles[number] is role]
            for role in (Role.WORD, Role.TOPICS, Role.MEANING, *_DETAILS[:3])
        )
        self.accounts = [
            (number, _TAKEN.get(role) or ("detail" if role in _DETAILS else "other_column"))
            for number, role in roles.items()
            if role is not Role.WORD
        ]
        self.label: tuple[str, ...] = ()  # The topic at the top of its column of words.


class Reader:
    """Reads the rows of one table, once its layout is known."""

    def __init__(self, sample: Sample, plan: TablePlan, words: WordFilter) -> None:
        table, self._sample = sample.table, sample
        self._name, self._plan, self._filter = table.name, plan, words
        self._takes_phrases = sample.names_words or plan.kind == "columns"
        self._is_exact = sample.is_exact
        self._summary = words.summary
        self._roles = {n: role for block in plan.blocks for n, role in block.items()}
        self._width = max(self._roles, default=-1) + 1
        self._blocks = list(map(_Block, plan.blocks))
        self._unused = [number for number in range(self._width) if number not in self._roles]
        self._above: dict[int, str] = {}
        self._details = ExportColumns(table.name, plan.top.headings, self._roles, words.summary)
        self._totals = Totals(n for n, role in self._roles.items() if role is Role.NUMBER)
        self._from_dictionary = {
            n for n, text in enumerate(plan.top.headings) if key_of(text) in _DICTIONARY_HEADINGS
        }
        self._definitions = [
            n for n, text in enumerate(plan.top.headings) if key_of(text) in _DEFINITION_HEADINGS
        ]
        self._losses = Losses(table.name, words.summary)
        self._has_plain_lines = len(self._roles) == 1 and not self._takes_phrases
        self._sheet_topic: tuple[str, ...] = ()
        self.section = ""
        if plan.kind == "columns":
            self._head_columns(plan.top.headings)
        elif Role.TOPICS not in self._roles.values() and labels.may_head_a_topic(table.sheet):
            self._sheet_topic = (clean_topic(table.sheet),)

    def read(self, rows: Iterator[Row]) -> Iterator[Item]:
        """Yield the items in all the rows, of which the sample's are the first."""
        self._note_layout()
        yield from self._details.in_order(self._entries(rows))
        # A table with a column of units is a dictionary, whose proverbs are meant to be left out.
        if self._blocks and Role.UNIT not in self._roles.values():
            self._losses.warn(min(self._blocks[0].words, default=0) + 1)

    def _note_layout(self) -> None:
        """Put the columns' roles in the summary, again only if a later part's roles differ."""
        summary, name, headings = self._summary, self._name, self._plan.top.headings
        columns: list[ColumnRead] = [
            {"number": n + 1, "heading": "".join(headings[n : n + 1]), "role": role.value}
            for n, role in sorted(self._roles.items())
        ]
        if summary.columns.get(name, columns) != columns and self._sample.rows:
            name = f"{name}:{self._sample.rows[0].line}"
        summary.layouts[name], summary.columns[name] = self._plan.kind, columns

    def _entries(self, rows: Iterator[Row]) -> Iterator[Entry]:
        plan, at = self._plan, 0
        top = plan.top.titles + plan.top.height
        for row in rows:
            if row.section is not None:
                self._open_section(row)
                continue
            at += 1
            if at <= plan.top.titles:
                self._leave_out("title", row)
                self._losses.note_title(row)
            elif at <= top and len(row.cells) > 1:
                self._count("heading", row.filled())
            elif at <= top or (row.cells == plan.top.headings and len(row.cells) > 1):
                # A lone heading such as 단어 might be meant as a word, so the summary lists it.
                self._leave_out("header", row)
            elif row.after_gap and plan.kind == "columns" and self._heads_new_columns(row):
                self._head_columns(row.cells)
                self._count("heading", row.filled())
            elif not self._is_exact and self._is_a_title(row):
                self._leave_out("title", row)
            elif self._totals.is_total(row):
                self._leave_out("total", row)
            else:
                yield from self._read_row(row)

    def _leave_out(self, reason: str, row: Row) -> None:
        self._summary.leave_out_row(reason, self._name, row)

    def _open_section(self, row: Row) -> None:
        self.section = row.section or ""
        if self.section:
            self._count("heading", 1)
        else:
            self._leave_out("title", row)

    def _is_a_title(self, row: Row) -> bool:
        """Return True if a row among the words is a comment, or the title of those under it."""
        text = row.cells[-1]
        if row.filled() > 1 or text.startswith(COMMENT):
            return row.filled() == 1
        is_apart = row.after_gap and " " in text and not self._takes_phrases
        return is_apart and labels.is_title(text) and not read_cell(text)[0].gloss

    def _head_columns(self, headings: list[str]) -> None:
        for block in self._blocks:
            heads = [headings[n] for n in block.words if n < len(headings)]
            block.label = tuple(filter(None, (clean_topic(plain(head)) for head in heads)))

    def _heads_new_columns(self, row: Row) -> bool:
        """Return True if a row under a gap starts another table. Refuse if that is unclear."""
        pairs = [(row.at(n), block.label) for block in self._blocks for n in block.words]
        pairs = [(text, label) for text, label in pairs if text]
        fit = labels.fit((text, name) for text, label in pairs for name in label)
        kinds = share([labels.is_topic_name(text) or labels.is_level(text) for text, _ in pairs])
        if kinds >= MOST and (kinds == 1 or fit <= 0):
            return True
        if fit == -1 and len(pairs) > 1 and not self._sample.is_settled:
            raise limits.problem(
                f"{self._name}:{row.line}",
                "ambiguous: this row may head another table. If so, give that a sheet of its own; "
                "if not, give --layout columns",
                "이 행에서 다른 표가 시작하는지 모호해요. 그렇다면 시트를 나누고, "
                "아니라면 --layout columns를 주세요",
            )
        return False

    def _read_row(self, row: Row) -> Iterator[Entry]:
        written = row.cells + [""] * (self._width - len(row.cells))
        cells = written.copy()  # With ditto marks and the like filled in.
        if len(cells) > self._width:
            self._widen(len(cells))
        if not self._details.is_export:
            self._fill_in(cells)
        for block in self._blocks:
            if filled := len([number for number in block.columns if written[number]]):
                yield from self._read_block(block, row.line, written, cells, filled)
        for number in self._unused:  # These were empty in the sample.
            self._count("other_column", bool(cells[number]))

    def _widen(self, width: int) -> None:
        """Add columns for a row that is longer than any above it."""
        plan, added = self._plan, dict.fromkeys(range(self._width, width), self._plan.rest)
        if plan.kind == "rows" and self._blocks:
            last = {number: self._roles[number] for number in self._blocks[-1].columns}
            self._blocks[-1] = _Block(last | added)
        else:
            self._blocks += [_Block({number: role}) for number, role in added.items()]
        self._roles |= added
        self._width = width

    def _fill_in(self, cells: list[str]) -> None:
        """Replace ditto marks, and topics that were written only once, with the text above."""
        above = self._above
        for number, cell in enumerate(cells):
            if cell in ANY_DITTO and number in above:
                if cell in DITTOS or self._roles.get(number) is not Role.WORD:
                    cells[number] = above[number]
            elif cell:
                above[number] = cell
            elif number in self._plan.fills_down:
                cells[number] = above.get(number, "")

    def _facts(self, block: _Block, cells: list[str]) -> Facts:
        topics, registers = block.label or self._sheet_topic, [cells[n] for n in block.registers]
        pos = cells[block.pos[0]] if block.pos else ""
        if self.section and is_part_of_speech(self.section):
            pos = pos or self.section
        elif self.section:
            topics = (*topics, self.section)
        for number in block.topics:
            names = (_exact_names if self._is_exact else _names)(cells[number])
            if names and number in self._from_dictionary:
                registers += [cells[number]]
                names = tuple(n for n in names if not labels.ANY_REGISTER.match(n) and n != "없음")
            topics += names
        meaning = ""
        if block.meanings:
            read = self._details.read_meaning
            meaning = "; ".join(filter(None, (read(cells[n]) for n in block.meanings)))
        unit = cells[block.units[0]] if block.units else ""
        marks = tuple(chain.from_iterable(map(_registers, registers))) if registers else ()
        is_slip = bool(self._definitions) and _only_points_elsewhere(cells[self._definitions[0]])
        return Facts(topics, meaning, pos, unit, marks, is_slip)

    def _words_in(self, cell: str, facts: Facts) -> list[Word]:
        plan = self._plan
        if is_word(cell):
            return [Word(cell)]
        if plan.spaced:
            return [word for token in without_bullet(cell).split() for word in read_cell(token)]
        words = read_cell(cell)
        if len(words) > 1 and facts.unit:  # A dictionary has one headword a row, commas and all.
            return [Word("".join(word.word for word in words), "phrase")]
        if self._takes_phrases:
            return words
        return [
            word._replace(fault="sentence")
            if not word.fault and is_prose(word.text) and is_sentence(word.text.split())
            else word
            for word in words
        ]

    def _read_block(
        self, block: _Block, line: int, written: list[str], cells: list[str], filled: int
    ) -> Iterator[Entry]:
        summary, facts = self._summary, self._facts(block, cells)
        has_details = self._details.note(cells)
        numbers = [number for number in block.words if cells[number]]
        is_two_way = self._plan.two_way and len(numbers) == 2
        if is_two_way:
            numbers.sort(key=lambda number: read_cell(cells[number])[0].fault is not None)
            facts = facts._replace(meaning=plain(cells[numbers.pop()]))
        taken, fault = 0, "no_word"  # The cells that gave a word, and why the others did not.
        for number in numbers:
            before = summary.taken
            for word in self._words_in(cells[number], facts):
                entries = self._filter.take(self._name, word, facts)
                if isinstance(entries, str):
                    fault = entries
                    self._lose(fault, line, word.text or cells[number])
                    continue
                if self._has_plain_lines and " " in word.text:
                    self._losses.note_joined(line, word.text, word.word)
                for entry in entries:
                    yield self._details.add_to(entry, cells)
            taken += summary.taken > before
        if taken or has_details:
            self._count("word", taken)
            if is_two_way or taken < len(numbers):
                self._count("meaning", is_two_way)
                self._count(fault, len(numbers) - taken)
            for number, account in block.accounts:
                if written[number]:
                    self._count(account, 1)
        elif numbers:
            self._count(fault, filled)
        else:
            texts = filter(None, (written[number] for number in block.columns))
            self._lose(fault, line, ", ".join(texts), filled)

    def _lose(self, reason: str, line: int, text: str, cells: int = 0) -> None:
        self._summary.leave_out(reason, self._name, line, text, cells)
        self._losses.note_left_out(reason, line, text)

    def _count(self, account: str, cells: int) -> None:
        """Count cells under what they were used as, or under the reason that they were not."""
        if cells:
            summary = self._summary
            (summary.cells if account in _USES else summary.cells_left_out)[account] += cells
