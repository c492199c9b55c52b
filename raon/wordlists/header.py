"""Finding where a table's words start: under its titles, and under its header if it has one."""

import re
from collections import Counter
from typing import NamedTuple

from raon.wordlists import labels
from raon.wordlists.cells import BULLET, HANGUL, plain, read_cell
from raon.wordlists.content import MOST, NEARLY_ALL, CellKind, kind_of, share
from raon.wordlists.flags import Flags
from raon.wordlists.formats.rows import Row, Table
from raon.wordlists.grammar import NOUN, is_noun, is_part_of_speech, is_prose
from raon.wordlists.headings import (
    Role,
    describes_words,
    heads_words,
    heads_words_usually,
    is_heading,
    role_headed,
)

PLAIN_HEADERS = (["단어", "주제"], ["낱말", "주제"])
COMMENT = ("#", "//", "※")
_UNDERLINE = re.compile("[-=─━_*~]{3,}")
_LOOKED_AT = 30  # The rows that may be a header, and the rows that one is compared with.


class Top(NamedTuple):
    """What stands above a table's words: `titles` rows, then a header of `height` rows."""

    headings: list[str]
    titles: int = 0
    height: int = 0

    def body(self, rows: list[Row]) -> list[Row]:
        """Return the rows that hold the words."""
        below = rows[self.titles + self.height :]
        return [row for row in below if row.cells != self.headings]


def is_plainly_a_header(row: Row) -> bool:
    """Return True for a row such as 단어,뜻, which is a header wherever it stands."""
    if row.filled() < 2 or not is_heading(row.cells[-1]):
        return False
    roles = set(map(role_headed, row.texts()))
    return Role.WORD in roles and len(roles) > 1 and all(map(is_heading, row.texts()))


def _has_words(row: Row, at_least: int) -> bool:
    return row.filled() >= at_least and any(
        len(cell.split()) == 1 and not read_cell(cell)[0].fault and not labels.is_title(cell)
        for cell in row.texts()
    )


def _differs_from_its_column(row: Row, below: list[Row]) -> bool:
    """Return True if a cell is plainly a heading: 영어 above English, or korean above Korean."""
    has_numbers = CellKind.NUMBER in map(kind_of, row.texts())
    for number, cell in enumerate(row.cells[:_LOOKED_AT]):
        kinds = Counter(kind_of(text) for other in below if (text := other.at(number)))
        if cell and kinds and (own := kind_of(cell)) in (CellKind.WORD, CellKind.FOREIGN):
            heads_numbers = kinds[CellKind.NUMBER] == kinds.total() > 2
            is_named = role_headed(cell) is Role.WORD if has_numbers else is_heading(cell)
            if own not in kinds and (is_named or (heads_numbers and not has_numbers)):
                return True
    return False


def _is_header(rows: list[Row], at: int) -> bool:
    row, texts, below = rows[at], rows[at].texts(), rows[at + 1 : at + _LOOKED_AT]
    roles, headings = set(map(role_headed, texts)), share(map(is_heading, texts))
    names_words = any(map(heads_words, texts))
    if names_words and roles & {Role.TOPICS, Role.PART_OF_SPEECH, Role.DETAIL}:
        return True
    if not (at == 1 and row.after_gap) and any(_has_words(r, len(texts)) for r in rows[:at]):
        return False
    if names_words:  # Unless 단어 is itself a word: beside its count, or in a row of words.
        is_counted = len(texts) == 2 and CellKind.NUMBER in map(kind_of, texts)
        all_words = all(kind_of(t) is CellKind.WORD for r in (row, *below[:1]) for t in r.texts())
        return not (is_counted or (all_words and headings * 4 <= 1))
    if len(texts) == 1:
        return (
            roles == {Role.WORD}
            and not texts[0].startswith(COMMENT)
            and kind_of(texts[0]) is CellKind.FOREIGN
        )
    if below and any(cell and cell == below[0].at(n) for n, cell in enumerate(row.cells)):
        return False
    return (
        (headings > MOST and Role.WORD in roles and len(roles) > 1)  # 용어,설명
        or (roles == {Role.WORD} and any(map(heads_words_usually, texts)))  # 용어,정답
        or (len(texts) < 5 and any(map(describes_words, texts[1:])))  # 순우리말,뜻
        or (role_headed(texts[0]) is Role.TOPICS and labels.are_a_series(texts[1:]))  # 주제,1단계
        or (texts[0] == NOUN and all(map(is_part_of_speech, texts)))  # 명사,동사
        or _differs_from_its_column(row, below)
    )


def _find_header(rows: list[Row], flags: Flags) -> int | None:
    places = range(min(len(rows), _LOOKED_AT))
    if named := [at for at in places if flags.names_one_of(rows[at].cells)]:
        return named[0]
    at = next((at for at in places if _is_header(rows, at)), None)
    if at is None or any(map(heads_words, rows[at].cells)):
        return at
    if flags.layout == "words":
        return None
    return at + any(map(is_plainly_a_header, rows[at + 1 : at + 2]))  # Skip a form's 이름,날짜.


def _was_sorted_in(rows: list[Row], at: int) -> bool:
    """Return True if a spreadsheet has sorted the header in among the words."""
    above, around = rows[:at], rows[: at + 4]
    if not above or not all(_has_words(row, 1) for row in above) or rows[at].after_gap:
        return False
    columns = ([row.at(n) for row in around] for n in range(len(rows[at].cells)))
    return any(all(cells) and sorted(cells) in (cells, cells[::-1]) for cells in columns)


def _is_title(row: Row, below: list[Row], width: int) -> bool:
    """Return True if a row is a title. `width` is how many cells the table's rows usually fill."""
    text = " ".join(plain(row.texts()[0][:200]).split())
    is_phrase, word, has_gap = " " in text, read_cell(text)[0], below[0].after_gap
    if text.startswith(COMMENT):
        return True
    if row.filled() > 1:
        is_over_lines = all(other.filled() == 1 for other in below)
        return is_over_lines and is_phrase and (has_gap or labels.is_title(" ".join(row.texts())))
    if width > 1 and below[0].filled() > 1 and (has_gap or is_phrase or not HANGUL.search(text)):
        return has_gap or all(other.filled() > 1 for other in below) or not is_noun(word.word)
    if word.gloss or (BULLET.match(text) and not labels.is_title(text)):
        return False

    # The row is one line above others. It is their title only if it is unlike them.
    lines = [other.cells[-1] for other in below]
    are_numbered = len(lines) > 2 - is_phrase and all(map(BULLET.match, lines))
    are_glossed = len(lines) > 1 and all(read_cell(line)[0].gloss for line in lines)
    is_apart = has_gap and not (len(below) > 1 and all(other.after_gap for other in below))
    if are_numbered or (is_phrase and (is_apart or are_glossed or _UNDERLINE.fullmatch(lines[0]))):
        return True
    phrases = share(" " in line for line in lines)
    if phrases >= NEARLY_ALL and text.count(" ") > 2:
        return False  # Like the lines under it, it is words between spaces.
    if labels.is_title(text):
        return width > 1 or is_apart or text == "단어장" or not is_noun(word.word)
    if not is_phrase or phrases or is_noun(word.word):
        return False
    # A phrase above single words is a title, unless it shares their topic: 치즈 붕어빵 above 호떡.
    last = text.split()[-1].removesuffix("들")
    is_like_them = share(labels.are_peers([last, line]) for line in lines[:3]) > MOST
    return is_prose(text) or (len(lines) > 3 and is_noun(last) and not is_like_them)


def _count_titles(rows: list[Row], sheet: str) -> int:
    width = sorted(row.filled() for row in rows)[len(rows) // 2]
    at = int(len(rows) > 1 and rows[0].texts() == [sheet])
    while at + 1 < len(rows) and _is_title(rows[at], rows[at + 1 : at + _LOOKED_AT], width):
        at += 1
    return at


def header_at(table: Table, rows: list[Row], at: int) -> Top:
    """Return the top of a table whose header is this row. A merged cell heads all that it spans."""
    row = rows[at]
    headings, last = list(row.cells), row.line
    for number, heading in enumerate(row.cells):
        height, width = table.spans.get((row.line, number), (1, 1))
        if heading:
            headings[number : number + width] = [heading] * width
            last = max(last, row.line + height - 1)
    return Top(headings, at, sum(other.line <= last for other in rows[at:]))


def find_top(table: Table, sample: list[Row], flags: Flags) -> Top:
    """Return what stands above the words. The rows that head sections are not counted."""
    rows = [row for row in sample if row.section is None]
    if not rows:
        return Top([])
    if len(rows) > 1 and sample[0].section is None and sample[1].section is not None:
        rows[1] = rows[1]._replace(after_gap=True)  # A section's heading sets a title apart.
    at = _find_header(rows, flags)
    if at is not None:
        is_sorted_in = is_plainly_a_header(rows[at]) and _was_sorted_in(rows, at)
        return Top(rows[at].cells) if is_sorted_in else header_at(table, rows, at)
    at = _count_titles(rows, table.sheet)
    if flags.layout != "columns":
        return Top([], at)
    is_a_title = at + 1 < len(rows) and rows[at].filled() == 1 < rows[at + 1].filled()
    return header_at(table, rows, at + is_a_title)
