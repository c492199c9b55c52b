"""The columns of an export, and how names and text are written in its cells."""

import re
from enum import Enum

from raon.lexicon.entries import clean_topic

VERSION = 3
VERSION_HEADING = "raon 형식"  # The last column is empty, and its heading is this and VERSION.
YES = "예"


class Column(Enum):
    """A column of an export, in order. The value is its heading. New ones go at the end."""

    WORD = "단어"
    TOPICS = "주제"
    FAMILIARITY = "친숙도"
    VULGAR = "비속어"
    MISSPELLINGS = "틀린 표기"
    TOPIC_NAME = "주제 목록"
    TOPIC_ENGLISH = "주제 영어 이름"
    TOPIC_WITHIN = "상위 주제"
    TOPIC_ALIASES = "주제 별칭"
    TOPIC_BATCH = "주제 차수"
    MEANING = "뜻"
    SPELLINGS = "흔한 표기"
    OWN = "직접 넣음"
    UNREAD = "살피지 않은 차수"
    NAME = "이름 목록"
    NAME_TOPICS = "이름의 주제"
    NAME_FAMILIARITY = "이름의 친숙도"
    RULE = "합성 규칙"
    POS = "낱말의 품사"
    GLOSS = "낱말의 영어 풀이"
    UNOFFERED = "권하지 않는 낱말"
    RARE_TOPICS = "드문 뜻의 주제"
    EXTRA_TOPICS = "낱말의 추가 주제"
    TOPIC_IS_KIND = "종류를 묻는 주제"
    TOPIC_IS_EXTRA = "덱에 넣지 않는 주제"
    NAME_VULGAR = "비속어인 이름"
    NAME_UNOFFERED = "권하지 않는 이름"
    NAME_EXTRA_TOPICS = "이름의 추가 주제"

    __hash__ = object.__hash__  # An Enum hashes in Python, and an export does so for every cell.


_SEPARATORS = ",;/|"
# First characters that need escaping. Excel takes = + - @ and their full-width forms for the start
# of a formula, and drops a leading apostrophe. The rest would be read as ditto marks.
_BAD_START = r"^[=+\-@＝＋－＠'\"〃″“”↑]"
_IN_NAME = re.compile(rf"{_BAD_START}|[\\{_SEPARATORS}『』]")
_IN_TEXT = re.compile(rf"{_BAD_START}|\\")
_ESCAPE = re.compile(r"\\(?:U([0-9a-f]{8})|([^\w\s]))")
_NAME = re.compile(rf"(?:\\.|[^{_SEPARATORS}\r\n『』])+")


def _escaped(text: str, special: re.Pattern[str]) -> str:
    text = special.sub(r"\\\g<0>", text)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in text)


def write_text(text: str) -> str:
    """Return text as a cell, with a backslash escape for a formula sign or a control code."""
    return _escaped(text, _IN_TEXT)


def write_names(names: tuple[str, ...]) -> str:
    """Join names into a cell, as `write_text` would, and with a backslash before a separator."""
    return ", ".join(_escaped(name, _IN_NAME) for name in names)


def _unescape(found: re.Match[str]) -> str:
    if found[2]:
        return found[2]
    code = int(found[1], 16)
    return chr(code) if code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else found[0]


def read_text(cell: str) -> str:
    """The reverse of `write_text`."""
    return _ESCAPE.sub(_unescape, cell)


def read_names(cell: str) -> tuple[str, ...]:
    """Split a cell into clean names; the reverse of `write_names`."""
    names = (clean_topic(read_text(name)) for name in _NAME.findall(cell))
    return tuple(dict.fromkeys(filter(None, names)))
