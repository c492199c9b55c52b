"""The columns of a word list, and how names are written in its cells."""

import re
from enum import Enum

from raon.lexicon.entries import clean_topic


class Column(Enum):
    """What a column holds. The value is its heading in an export."""

    WORD = "단어"
    TOPICS = "주제"
    FAMILIARITY = "친숙도"
    VULGAR = "비속어"
    MISSPELLINGS = "틀린 표기"
    TOPIC_NAME = "주제 목록"
    TOPIC_ENGLISH = "주제 영어 이름"
    TOPIC_WITHIN = "상위 주제"
    PART_OF_SPEECH = "품사"
    UNIT = "구성 단위"


_ALSO = {
    Column.WORD: "낱말 어휘 표제어 단어명 어휘명 word words headword vocabulary lemma",
    Column.TOPICS: "분류 주제어 범주 의미범주 전문분야 분야 종류 갈래 카테고리 "
    "topic topics category categories theme",
    Column.PART_OF_SPEECH: "partofspeech pos",
}
_HEADINGS = {column.value.replace(" ", ""): column for column in Column} | {
    name: column for column, names in _ALSO.items() for name in names.split()
}
_HEADING_NOISE = re.compile(r"\(.*\)|[\s_\-.:*\d]")

_SEPARATORS = ",;/|"
_NEEDS_ESCAPE = re.compile(rf"^[=+\-@'\"]|[\\{_SEPARATORS}『』]")
_ESCAPE = re.compile(r"\\(?:U([0-9a-f]{8})|([^\w\s]))")
_NAME = re.compile(rf"(?:\\.|[^{_SEPARATORS}\r\n『』])+")


def column_named(heading: str) -> Column | None:
    """Recognise a heading, whatever its case, spacing, number or note in brackets."""
    return _HEADINGS.get(_HEADING_NOISE.sub("", clean_topic(heading[:80]).lower()))


def write_names(names: tuple[str, ...]) -> str:
    """Join names into a cell. A backslash keeps a separator, formula or control code as text."""
    escaped = ", ".join(_NEEDS_ESCAPE.sub(r"\\\g<0>", name) for name in names)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped)


def _unescape(found: re.Match[str]) -> str:
    if found[2]:
        return found[2]
    return chr(code) if (code := int(found[1], 16)) <= 0x10FFFF else found[0]


def read_names(cell: str) -> tuple[str, ...]:
    """Split a cell into clean names; the reverse of `write_names`."""
    names = (clean_topic(_ESCAPE.sub(_unescape, name)) for name in _NAME.findall(cell))
    return tuple(dict.fromkeys(filter(None, names)))
