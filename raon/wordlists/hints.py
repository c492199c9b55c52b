"""What the user said about a list. It overrules all evidence."""

import re
from dataclasses import dataclass, field

from raon.errors import quote
from raon.hangul.words import clean
from raon.wordlists.formats import limits
from raon.wordlists.headings import Role

LAYOUTS = ("rows", "columns", "words")


def _number(column: str) -> int | None:
    return int(column) - 1 if re.fullmatch("[1-9][0-9]{0,4}", column) else None


def _is_named(heading: str, column: str) -> bool:
    return clean(heading).lower() == clean(column).lower()


@dataclass(frozen=True)
class Hints:
    """A layout, and the heading or the number of the column for some roles."""

    layout: str | None = None
    columns: dict[Role, str] = field(default_factory=dict)

    def names_one_of(self, cells: list[str]) -> bool:
        """Say whether the user named a column by one of these cells."""
        names = [column for column in self.columns.values() if _number(column) is None]
        return any(_is_named(cell, name) for name in names for cell in cells)

    def roles(self, headings: list[str], source: str) -> dict[int, Role]:
        """Return the role of each column that the user chose."""
        roles: dict[int, Role] = {}
        for role, column in self.columns.items():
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
