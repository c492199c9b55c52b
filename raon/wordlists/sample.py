"""`Sample`: the first rows of a table, with the roles that flags and headings have settled."""

from raon.lexicon.columns import Column
from raon.wordlists import labels
from raon.wordlists.content import MOST, CellKind, Content, contents
from raon.wordlists.evidence import Pair
from raon.wordlists.flags import Flags
from raon.wordlists.formats.rows import Row, Table
from raon.wordlists.header import PLAIN_HEADERS, Top, find_top
from raon.wordlists.headings import (
    Role,
    Roles,
    exported_column,
    heads_words,
    heads_words_usually,
    is_exact_heading,
    key_of,
    role_headed,
)

# For the role of a heading, the contents that override it: 분류 may head 명사 and 동사, not topics.
_OVERRULED_BY = {
    Role.TOPICS: (Role.PART_OF_SPEECH, Role.UNIT, Role.REGISTER),
    Role.MEANING: (Role.NUMBER, Role.MARKUP, Role.OTHER),
}


def _settled_role(column: Content) -> Role | None:
    """Return the role that a column's heading or content settles; None if it may hold words."""
    heading, evident = column.heading, column.evident_role
    headed = role_headed(heading) if heading else None
    if headed in (None, Role.WORD) or (evident and not is_exact_heading(heading)):
        return evident  # topic_checked holds true and false, and no topics.
    if headed in (Role.NUMBER, Role.LEVEL) and column.holds_words and not evident:
        # A database may key its rows by the word, and under 1단계 stand that level's words.
        return None if headed is Role.NUMBER or labels.is_level(heading) else headed
    is_coded = evident is Role.NUMBER and heading.isascii()  # category may hold 1, 2 and 3.
    is_overruled = evident in _OVERRULED_BY.get(headed, ()) and key_of(heading) != "주제"
    return evident if is_coded or is_overruled else headed


class Sample:
    """What the layouts look at.

    Attributes:
        was_cut: Whether the cells were cut from plain lines, such as 사과 - apple.
        is_settled: Whether the user named the layout or the column of words.
        is_flagged: Whether the user named the layout or any column.
        is_open: Whether there are neither flags nor headings to go by.
        chosen: The roles that the user gave.
        roles: Those roles, and the ones that headings or evident content give.
        open_words: The columns of Korean words that have no role yet.
        candidates: The columns that may hold the words.
    """

    def __init__(self, table: Table, rows: list[Row], flags: Flags, was_cut: bool) -> None:
        self.table, self.flags, self.was_cut = table, flags, was_cut
        self.is_settled = bool(flags.word_column) or flags.layout not in (None, "sections")
        self.is_flagged = self.is_settled or bool(flags.columns())
        self.has_sections = any(row.section is not None for row in rows)
        self.top = (
            Top(table.headings) if table.headings is not None else find_top(table, rows, flags)
        )
        self.is_open = not (self.is_flagged or self.top.headings)
        self.rows = [row for row in rows if row.section is None]
        self.body = self.top.body(self.rows)
        self.chosen = {} if table.dictionary else flags.roles(self.top.headings, table.name)
        self.columns = [] if self.is_exact else contents(self.body, self.top.headings)
        for number in sorted(self.chosen.keys() - {column.number for column in self.columns}):
            self.columns.append(Content(number, "", [""] * len(self.body)))  # Empty so far.
        settled = {column.number: _settled_role(column) for column in self.columns}
        self.roles: Roles = {
            number: Role.OTHER if role in self.chosen.values() else role
            for number, role in settled.items()
            if role
        } | self.chosen
        free = [column for column in self.columns if column.number not in self.roles]
        self.open_words = [column for column in free if column.holds_words]
        texts = (c for c in self.columns if c.share_of(CellKind.FOREIGN, CellKind.PROSE) > MOST)
        self._meanings = [column for column in texts if not column.repeats]
        self.candidates = self._candidates(free)

    @property
    def is_exact(self) -> bool:
        """Whether the headings are a dictionary's or raon's own, so that nothing is guessed."""
        headings = self.top.headings
        is_export = {Column.WORD, Column.TOPIC_NAME} <= set(map(exported_column, headings))
        is_free = not self.chosen and self.flags.layout in (None, "rows", "sections")
        return bool(self.table.dictionary) or (is_free and (is_export or headings in PLAIN_HEADERS))

    @property
    def names_words(self) -> bool:
        """Whether the user or a heading such as 단어 says that even phrases are words."""
        is_headed = any(heads_words(column.heading) for column in self.candidates)
        return is_headed or self.is_exact or self.is_settled

    def pair(self, column: Content, words: Content) -> Pair:
        """Return a column and its words, as the clues about topics take them."""
        has_meanings = any(other is not column for other in self._meanings)
        return Pair(column, words, self.was_cut, has_meanings)

    def _candidates(self, free: list[Content]) -> list[Content]:
        """Find the word columns: by flags, else by headings (단어 before 이름), else by content."""
        korean = [
            column for column in self.columns if column.share_of(CellKind.WORD, CellKind.PROSE)
        ]
        unchosen = [column for column in korean if column.number not in self.chosen]
        headed = [
            c
            for c in free
            if role_headed(c.heading) is Role.WORD
            and (c.holds_words or (heads_words_usually(c.heading) and not c.is_foreign))
        ]
        groups = (
            [c for c in self.columns if self.chosen.get(c.number) is Role.WORD],
            [c for c in unchosen if heads_words(c.heading) and c.share_of(CellKind.FOREIGN) < 0.9],
            [c for c in headed if is_exact_heading(c.heading)],
            headed,
            self.open_words,
            # A list for learners of English has its Korean words under 뜻.
            [c for c in unchosen if self.roles.get(c.number) is Role.MEANING and c.phrases < MOST],
            # Words may be few among affixes, or look like something else, as 명사 and 동사 do.
            sorted(unchosen, key=lambda c: (c in free, c.share_of(CellKind.WORD)))[-1:],
            self.columns[:1],  # So that each row is left out for its own reason.
        )
        return next(filter(None, groups), [])
