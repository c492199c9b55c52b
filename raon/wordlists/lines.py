"""Cutting lines that have no delimiter into cells: 사과 - apple, 과일: 사과, 포도 or 사과 1520."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from raon.wordlists import labels
from raon.wordlists.cells import (
    BRACKETED,
    BULLET,
    DASH,
    HANGUL,
    chain_in,
    masked,
    plain,
    without_bullet,
)
from raon.wordlists.content import share
from raon.wordlists.formats.rows import Row
from raon.wordlists.grammar import is_noun, is_part_of_speech

Cutter = Callable[[str], list[str]]

_TOKEN = re.compile(rf"\S+(?:\s*{BRACKETED.pattern})*")
_LOOSE_SEPARATOR = re.compile(r"(?<=[가-힣]) [/,;|·•] (?=[가-힣])")
_LAST_NOTE = re.compile(rf"([^()\[\]]+)({BRACKETED.pattern})")
_LONGEST = 5000


def _at_dashes(text: str) -> list[str]:
    """Cut at the first dash or colon, and again at any later dash of the same kind."""
    if not (found := DASH.search(masked(text))) or not found.start():
        return [text]
    rest = text[found.end() :]
    return [text[: found.start()], *(rest.split(found[0]) if found[0][0] == " " else [rest])]


def _at_gaps(text: str) -> list[str]:
    """Cut at runs of spaces. A line break, as left by <br>, does not count."""
    return re.split(r"[^\S\n]{2,}", text)


def _script(token: str) -> str:
    bare = BRACKETED.sub("", token)
    if HANGUL.search(bare) or BULLET.fullmatch(bare):
        return "hangul"
    return "number" if bare[:1].isdigit() else "other"


def _between_scripts(text: str) -> list[str]:
    tokens = _TOKEN.findall(_LOOSE_SEPARATOR.sub(", ", text))
    return [" ".join(run) for _, run in groupby(tokens, _script)]


def _is_label(text: str) -> bool:
    return labels.is_topic_name(text) or (len(text) > 1 and is_part_of_speech(text))


def _before_a_label(text: str) -> list[str]:
    """사과(과일), 사과 과일, 사과-과일 or 사과/과일."""
    if found := _LAST_NOTE.fullmatch(text):
        return [found[1], found[2][1:-1]]
    at = max(map(text.rfind, " -/"))
    return [text[:at], text[at + 1 :]] if at > 0 else [text]


def _after_a_label(text: str) -> list[str]:
    """[과일] 사과, or 과일 사과 포도."""
    if found := BRACKETED.match(text):
        return [found[0][1:-1], text[found.end() :]]
    return text.split(maxsplit=1)


def _text_of(row: Row) -> str:
    return without_bullet(plain(row.cells[-1]))


def _is_line(row: Row) -> bool:
    return row.section is None and row.filled() == 1 and len(row.cells[-1]) <= _LONGEST


def find_cutter(sample: list[Row]) -> Cutter | None:
    """Return the way to cut most of these rows, if they are plain lines and there is one."""
    lines = [_text_of(row) for row in sample if _is_line(row)]
    if len(lines) < 0.8 * sum(row.section is None for row in sample):
        return None
    if share([bool(chain_in(line)) for line in lines]) >= 0.5:
        return None
    for cutter in (_at_dashes, _at_gaps, _between_scripts):
        if share([len(cutter(line)) > 1 for line in lines]) >= 0.6:
            return cutter
    for cutter, place in ((_before_a_label, -1), (_after_a_label, 0)):
        labelled = [
            len(cells) > 1 and _is_label(cells[place]) and not is_noun("".join(cells))
            for cells in map(cutter, lines)
        ]
        if share(labelled) >= 0.6 and sum(labelled) > 1:
            return cutter
    return None


def cut(rows: Iterator[Row], cutter: Cutter) -> Iterator[Row]:
    """Yield the rows, with each plain line cut into cells."""
    for row in rows:
        if _is_line(row) and (cells := list(filter(None, map(str.strip, cutter(_text_of(row)))))):
            row = row._replace(cells=row.cells[:-1] + cells)
        yield row
