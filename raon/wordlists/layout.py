"""Working out from its first rows how a table is laid out."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from raon.errors import quote
from raon.hangul.words import clean
from raon.lexicon.columns import Column, column_named, read_names
from raon.lexicon.entries import clean_topic
from raon.wordlists import limits
from raon.wordlists.delimited import Row
from raon.wordlists.headwords import headword

LAYOUTS = ("rows", "columns", "words")
_HEADER_WITHIN = 30
_TITLE = re.compile(r"^#|\S\s+\S.*(단어장?|낱말|어휘|목록|리스트)\W*$|\S\s+(단어|낱말|어휘)장?$")
_HANGUL = re.compile("[가-힣]")
_COUNTER = re.compile(r"[\d.,)\s]*")


@dataclass(frozen=True)
class Hints:
    """What the user said about a table, and the topics that we might recognise in it."""

    layout: str | None = None
    word_column: str | None = None
    topic_column: str | None = None
    known_topics: Collection[str] = ()

    def role(self, heading: str) -> Column | None:
        """Return what a column with this heading holds."""
        usual = column_named(heading)
        for role, name in ((Column.WORD, self.word_column), (Column.TOPICS, self.topic_column)):
            if name and clean(heading).lower() == clean(name).lower():
                return role
            if name and usual is role:
                usual = None
        return usual

    def names_words(self, cells: list[str]) -> bool:
        """Say whether one of these cells heads a column of words."""
        return Column.WORD in map(self.role, cells)


@dataclass
class Layout:
    """A way to read a table.

    "rows": a word a row, with `roles` for the columns; later columns are topics if `headless`.
    "columns": `topics` head columns of words. "words": every cell is a word.
    """

    kind: str
    titles: int = 0  # Rows above the header, or above the words.
    headless: bool = True
    roles: dict[Column, list[int]] = field(default_factory=dict)
    topics: list[str] = field(default_factory=list)


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _is_title(row: Row, below: Row, width: int) -> bool:
    texts = list(filter(None, row[1]))
    if width > 1 and len(texts) == 1 and _filled(below[1]) > 1 and below[0] > row[0] + 1:
        return True
    spaced = len(texts[0].split()) > 1
    if len(texts) > 1:
        return (width == 1 and spaced) or texts[0].startswith("#")
    return bool(_TITLE.search(clean_topic(texts[0][:200]))) or (
        spaced and (width > 1 or below[0] > row[0] + 1)
    )


def _find_header(rows: list[Row], hints: Hints) -> int | None:
    """A list may well hold the word 단어, so one heading alone counts only above all words."""
    for at, (line, cells) in enumerate(rows[:_HEADER_WITHIN]):
        roles = set(map(hints.role, cells)) - {None}
        if Column.WORD not in roles:
            continue
        words_above = [
            above
            for _, above in rows[:at]
            if _filled(above) >= _filled(cells)
            and any(len(cell.split()) == 1 and not headword(cell)[1] for cell in above)
        ]
        set_apart = at == 1 and line > rows[0][0] + 1
        if len(roles) > 1 or not words_above or set_apart or hints.word_column:
            return at
    return None


def _numbered(column: str | None) -> int | None:
    return int(column) - 1 if column and re.fullmatch("[1-9][0-9]{0,4}", column) else None


def _with_header(rows: list[Row], at: int, hints: Hints, name: str) -> Layout:
    roles: dict[Column, list[int]] = {}
    for number, heading in enumerate(rows[at][1]):
        if role := hints.role(heading):
            roles.setdefault(role, []).append(number)
    for role, column in ((Column.WORD, hints.word_column), (Column.TOPICS, hints.topic_column)):
        if (chosen := _numbered(column)) is not None:
            roles[role] = [chosen]
        elif column and role not in roles:
            raise _no_column(name, column)
    if len(roles[Column.WORD]) > 1 and len(roles) > 1:
        raise limits.problem(
            f"{name}:{rows[at][0]}",
            "ambiguous: several columns are headed as words. Choose one with --word-column NUMBER",
            "낱말 열이 여러 개라 모호해요. --word-column 번호로 하나를 골라 주세요",
        )
    return Layout("rows", at, False, roles)


def _no_column(name: str, column: str) -> Exception:
    return limits.problem(
        name, f"no column is headed {quote(column)}", f"그런 이름의 열이 없어요: {quote(column)}"
    )


def _names(rows: list[list[str]], columns: slice) -> list[str]:
    return [name for row in rows for cell in row[columns] for name in read_names(cell)]


def _repeats(names: list[str]) -> bool:
    return bool(names) and len(set(names)) <= 0.8 * len(names)


def _mostly(names: list[str], known: Collection[str]) -> bool:
    return 2 * sum(name in known for name in names) > len(names)


def _guess_kind(table: list[list[str]], known: Collection[str]) -> str | None:
    """Tell "word, topics" rows from topic columns. Topics repeat down a column; words do not."""
    headings, body = [clean_topic(cell) for cell in table[0]], table[1:]
    can_head = all(headings) and len(set(headings)) == len(headings)
    firsts, seconds = _names(table, slice(1)), _names(table, slice(1, 2))
    later = _names(body or table, slice(1, None))
    for number in range(1, len(headings)):
        # Glosses or notes, not topics or words; unless they repeat right beside the words.
        names = _names(body or table, slice(number, number + 1))
        if names and not _HANGUL.search("".join(names)) and not (number == 1 and _repeats(seconds)):
            return None
    if can_head and all(heading in known for heading in headings):
        return "rows" if body and _mostly(later, known) else "columns"
    if _mostly(later, known) or _repeats(seconds):
        return "rows"
    if _repeats(firsts) or _mostly(firsts[1:], known):
        return None  # The topics seem to come first.
    looks_like_columns = (
        headings[0] in known
        or headword(headings[0])[1]
        or any(not row[0] for row in body)
        or (len(headings) > 2 and not _repeats(later))
    )
    return "columns" if body and can_head and looks_like_columns else None


def _is_counter(column: list[str]) -> bool:
    below = column[1:] if any(column[1:]) else column  # It may have a heading, such as 번호.
    return all(map(_COUNTER.fullmatch, below))


def _without_header(rows: list[Row], hints: Hints, name: str) -> Layout:
    width = sorted(_filled(cells) for _, cells in rows)[len(rows) // 2]
    titles = 0
    while titles + 1 < len(rows) and _is_title(rows[titles], rows[titles + 1], width):
        titles += 1
    if hints.layout == "words":
        return Layout("words", titles)
    if hints.layout == "columns" and titles + 1 < len(rows):
        titles += _filled(rows[titles][1]) == 1 < _filled(rows[titles + 1][1])
    line, head = rows[titles]
    if hints.layout == "columns":
        return Layout("columns", titles, False, topics=list(map(clean_topic, head)))

    word, topic = _numbered(hints.word_column), _numbered(hints.topic_column)
    for column, number in ((hints.word_column, word), (hints.topic_column, topic)):
        if column and number is None:
            raise _no_column(name, column)
    size = max(len(cells) for _, cells in rows)
    table = [cells + [""] * (size - len(cells)) for _, cells in rows[titles:]]
    # Margins and running numbers say nothing about the layout.
    used = [n for n in range(size) if not _is_counter([row[n] for row in table])] or [0]
    if word is not None or topic is not None:
        word = next((n for n in used if n != topic), 0) if word is None else word
        topics = [] if topic is None else [topic]
        return Layout("rows", titles, roles={Column.WORD: [word], Column.TOPICS: topics})
    if len(used) == 1:
        return Layout("words", titles)

    kind = hints.layout
    if kind is None and not any(hints.role(cell) is Column.PART_OF_SPEECH for cell in head):
        kind = _guess_kind([[row[n] for n in used] for row in table], hints.known_topics)
        if kind == "rows" and any(map(hints.role, head)):
            kind = None  # A header whose word column has a name that we don't know.
    if kind == "columns":
        return Layout(kind, titles, False, topics=list(map(clean_topic, head)))
    if kind == "rows":
        return Layout(kind, titles, roles={Column.WORD: used[:1]})
    shown = quote(", ".join(filter(None, head)))
    raise limits.problem(
        f"{name}:{line}",
        f"ambiguous: no column is headed 단어 or word, and {shown} could be read in several ways. "
        "Add a header, or give --word-column, or --layout rows (a word, then its topics), "
        "columns (a topic atop each column) or words (every cell is a word)",
        f"'단어' 열이 없어 표를 어떻게 읽을지 모호해요: {shown}. 머리글을 넣거나, --word-column "
        "또는 --layout rows(낱말 뒤에 주제), columns(열마다 주제 하나), "
        "words(모든 칸이 낱말)를 주세요",
    )


def find_layout(rows: list[Row], hints: Hints, name: str) -> Layout:
    """Return the layout of a table from its first rows, none of which is empty."""
    if hints.layout in (None, "rows") and (at := _find_header(rows, hints)) is not None:
        return _with_header(rows, at, hints, name)
    return _without_header(rows, hints, name)
