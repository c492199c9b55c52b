"""Refusing a table, with the flags that would read it."""

from collections.abc import Iterable
from typing import NamedTuple

from raon.errors import LexiconError, quote
from raon.wordlists.content import Content
from raon.wordlists.formats import limits
from raon.wordlists.formats.rows import Row

_MOST_READINGS = 8
_LAYOUTS = {
    "rows": ("a word, then its topics", "낱말 뒤에 주제"),
    "columns": ("a topic atop each column", "열마다 주제 하나"),
    "words": ("every cell is a word", "모든 칸이 낱말"),
    "words --delimiter space": ("spaces stand between words", "낱말 사이가 빈칸"),
}


class Reading(NamedTuple):
    """A way to read a table. With no column of `words`, all that follow the topic are words."""

    words: Content | None
    topics: Content | None = None


class Doubt(Exception):
    """The evidence is too weak to choose among some readings."""

    def __init__(self, *readings: Reading) -> None:
        self.readings = readings


def _offer(reading: Reading) -> tuple[str, str, str]:
    """Return the flags for a reading, and what they would give, in English and in Korean."""
    flags, english, korean = [], [], []
    for flag, column, said, told in (
        ("--word-column", reading.words, "words", "낱말"),
        ("--topic-column", reading.topics, "topics", "주제"),
    ):
        if column is not None:
            flags.append(f"{flag} {column.number + 1}")
            english.append(f"{said} such as {quote(column.texts[0][:20])}")
            korean.append(f"{told}: {quote(column.texts[0][:20])} 등")
    if reading.words is None:
        english.append("each followed by its words")
        korean.append("그 뒤는 모두 낱말")
    return " ".join(flags), ", ".join(english), ", ".join(korean)


def refusal(source: str, row: Row, doubt: Doubt, layouts: Iterable[str]) -> LexiconError:
    """Return the error for a table whose words start at `row`."""
    offers = list(map(_offer, doubt.readings[:_MOST_READINGS]))
    offers += [(f"--layout {layout}", *_LAYOUTS[layout]) for layout in layouts]
    english = "; ".join(f"{flags} ({said})" for flags, said, _ in offers)
    korean = "; ".join(f"{flags} ({told})" for flags, _, told in offers)
    shown = quote(", ".join(row.texts()))
    return limits.problem(
        f"{source}:{row.line}",
        f"ambiguous: {shown} could be read in several ways. "
        f"Head the columns 단어, 주제 and 뜻, or give one of: {english}",
        f"어떻게 읽을지 모호해요: {shown}. "
        f"열 위에 단어, 주제, 뜻이라고 적거나 다음 중 하나를 주세요: {korean}",
    )
