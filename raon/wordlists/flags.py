"""What the user says about a table's layout. It overrules headings and content."""

import re
from typing import NamedTuple

from raon.errors import quote
from raon.hangul.words import clean
from raon.wordlists.formats import limits
from raon.wordlists.headings import Role, Roles

LAYOUT_NAMES = ("rows", "columns", "words", "sections")


def _number(column: str) -> int | None:
    return int(column) - 1 if re.fullmatch("[1-9][0-9]{0,4}", column) else None


def _is_named(heading: str, column: str) -> bool:
    return clean(heading).lower() == clean(column).lower()


class Flags(NamedTuple):
    """The options that settle a layout. A column is given by its heading or number."""

    layout: str | None = None
    word_column: str | None = None
    topic_column: str | None = None
    meaning_column: str | None = None
    delimiter: str | None = None

    def __str__(self) -> str:
        """Return the flags as they are typed: --word-column 1 --topic-column 2."""
        given = [(name.replace("_", "-"), value) for name, value in self._asdict().items() if value]
        return " ".join(f"--{name} {value.strip(' ') or 'space'}" for name, value in given)

    def with_more(self, more: "Flags | None") -> "Flags":
        """Return these flags with others added."""
        return Flags(*(new or old for new, old in zip(more or self, self, strict=True)))

    def columns(self) -> dict[Role, str]:
        """Return the column that was named for each role."""
        named = {
            Role.WORD: self.word_column,
            Role.TOPICS: self.topic_column,
            Role.MEANING: self.meaning_column,
        }
        return {role: column for role, column in named.items() if column}

    def names_one_of(self, cells: list[str]) -> bool:
        """Return True if one of these cells is a heading that the user named."""
        names = [column for column in self.columns().values() if _number(column) is None]
        return any(_is_named(cell, name) for name in names for cell in cells)

    def roles(self, headings: list[str], source: str) -> Roles:
        """Return the role of each column that the user named."""
        roles: Roles = {}
        for role, column in self.columns().items():
            number = _number(column)
            named = [n for n, heading in enumerate(headings) if _is_named(heading, column)]
            if number is None and not named:
                raise limits.problem(
                    source,
                    f"no column is headed {quote(column)}",
                    f"그런 이름의 열이 없어요: {quote(column)}",
                )
            roles |= dict.fromkeys(named if number is None else [number], role)
        return roles
