"""Working out from its first rows how a table is laid out, or refusing to guess."""

from raon.lexicon.columns import Column
from raon.wordlists import arranging, signs
from raon.wordlists.content import Content, Kind
from raon.wordlists.doubt import Doubt, refusal
from raon.wordlists.formats.rows import Row, Table
from raon.wordlists.header import contents, count_titles, find_header, heads_topics
from raon.wordlists.headings import Role, exported_column, heads_words, role_headed
from raon.wordlists.hints import Hints
from raon.wordlists.layout import Layout
from raon.wordlists.roles import Roles

PLAIN_HEADERS = (["단어", "주제"], ["낱말", "주제"])


class _Finder:
    """The steps from a sample to its layout. `was_cut` is whether its cells were cut from lines."""

    def __init__(self, table: Table, sample: list[Row], hints: Hints, was_cut: bool) -> None:
        self._table, self._hints, self._was_cut = table, hints, was_cut
        self._has_sections = any(row.section is not None for row in sample)
        self._rows = [row for row in sample if row.section is None]
        if len(self._rows) > 1 and sample[0].section is None and sample[1].section is not None:
            self._rows[1] = self._rows[1]._replace(after_gap=True)  # A heading sets a title apart.
        self._layout = Layout(headings=table.headings or [])
        self._layout.chosen = self._layout.vouched = bool(hints.layout)

    def find(self) -> Layout:
        layout, hints = self._layout, self._hints
        if self._table.headings is None and self._rows:
            self._find_top()
        chosen = {} if self._table.dictionary else hints.roles(layout.headings, self._table.name)
        exported = set(map(exported_column, layout.headings))
        is_ours = layout.headings in PLAIN_HEADERS or {Column.WORD, Column.TOPIC_NAME} <= exported
        if self._table.dictionary or (is_ours and not chosen and hints.layout in (None, "rows")):
            return self._by_headings_alone()
        columns = contents(self._body(), layout.headings)
        if hints.layout in ("columns", "words"):
            arranging.by_cell(layout, hints.layout, columns)
        elif not (chosen or hints.layout) and (topical := self._under_topics(columns)):
            arranging.by_cell(layout, "columns", topical)
        elif not (chosen or hints.layout or layout.headings) and signs.is_a_line_of_words(columns):
            arranging.by_cell(layout, "words", columns)
        else:
            self._by_content(columns, chosen)
        return layout

    def _by_content(self, columns: list[Content], chosen: Roles) -> None:
        layout, body = self._layout, self._body()
        if (
            self._hints.layout == "rows"
            and not layout.headings
            and Role.WORD not in chosen.values()
        ):
            chosen = arranging.word_then_topics(layout, columns, chosen)
        for number in sorted(chosen.keys() - {column.number for column in columns}):
            columns.append(Content(number, "", [""] * len(body)))  # It is empty in the sample.
        try:
            arranging.ByContent(layout, columns, chosen).arrange(self._has_sections, self._was_cut)
        except Doubt as doubt:
            raise refusal(self._table.name, body[0], doubt, self._other_layouts(columns)) from None

    def _body(self) -> list[Row]:
        return self._rows[self._layout.titles + self._layout.header_rows :]

    def _find_top(self) -> None:
        rows, layout = self._rows, self._layout
        at = find_header(rows, self._hints)
        if self._hints.layout == "words" and at is not None:
            at = at if any(map(heads_words, rows[at].cells)) else None
        layout.titles = count_titles(rows, self._table.sheet) if at is None else at
        if at is None and self._hints.layout == "columns":
            at = layout.titles
            layout.titles += at + 1 < len(rows) and rows[at].filled() == 1 < rows[at + 1].filled()
        if at is not None:
            layout.headings, layout.header_rows = self._headings_at(layout.titles)

    def _headings_at(self, at: int) -> tuple[list[str], int]:
        """Return a row as headings, each as wide as its merged cell, and their height."""
        row = self._rows[at]
        headings, last = list(row.cells), row.line
        for number, heading in enumerate(row.cells):
            height, width = self._table.spans.get((row.line, number), (1, 1))
            if heading:
                headings[number : number + width] = [heading] * width
                last = max(last, row.line + height - 1)
        return headings, sum(other.line <= last for other in self._rows[at:])

    def _under_topics(self, columns: list[Content]) -> list[Content]:
        """Return the columns, if topics head them. The first row then becomes the header."""
        layout = self._layout
        if layout.headings:
            return columns if layout.header_rows and heads_topics(columns) else []
        if len(self._body()) < 2 or self._was_cut or self._has_sections:
            return []
        headings, height = self._headings_at(layout.titles)
        columns = contents(self._body()[height:], headings)
        if sum(c.share_of(Kind.WORD) >= 0.5 for c in columns) < 2 or not heads_topics(columns):
            return []
        layout.headings, layout.header_rows = headings, height
        return columns

    def _by_headings_alone(self) -> Layout:
        layout = self._layout
        roles = {n: role_headed(text) or Role.OTHER for n, text in enumerate(layout.headings)}
        layout.kind = self._table.dictionary or "rows"
        layout.blocks, layout.exact, layout.vouched = [roles], True, True
        layout.rest = Role.TOPICS if layout.headings in PLAIN_HEADERS else Role.OTHER
        return layout

    def _other_layouts(self, columns: list[Content]) -> tuple[str, ...]:
        """Return each --layout that would find words in these columns."""
        texts = [column for column in columns if column.evident_role is not Role.NUMBER]
        if self._table.headings is not None:
            return ()
        if len(texts) == 1:
            return ("words --delimiter space",) if self._table.is_text else ()
        if not all(column.share_of(Kind.WORD) >= 0.5 for column in texts):
            return ()
        rows = () if self._layout.headings else ("rows",)
        return (*rows, *(("columns",) if len(self._body()) > 1 else ()), "words")


def find_layout(table: Table, sample: list[Row], hints: Hints, was_cut: bool) -> Layout:
    """Return the layout of a table from its first rows, or raise a LexiconError that has flags."""
    return _Finder(table, sample, hints, was_cut).find()
