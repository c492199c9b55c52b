"""`Layout`: how a table is to be read."""

from dataclasses import dataclass, field

from raon.wordlists.headings import Role
from raon.wordlists.roles import Roles


@dataclass
class Layout:
    """A way to read a table.

    Attributes:
        kind: "rows" has a word a row, "columns" a topic atop each column, "words" only words.
        titles: How many rows stand above the header, or above the words.
        header_rows: How many rows the header takes.
        blocks: The roles of each table that stands side by side; usually there is one.
        rest: The role of the columns to the right of all those.
        exact: Whether the header is one that raon writes, so that nothing is inferred.
        chosen: Whether the user chose the layout.
        vouched: Whether a heading or the user says that even phrases are words.
        two_way: Whether a word and its meaning may change places.
        spaced: Whether spaces stand between words, and not inside them.
        fills_down: The columns of topics in which an empty cell repeats the one above.
    """

    kind: str = "rows"
    titles: int = 0
    header_rows: int = 0
    headings: list[str] = field(default_factory=list)
    blocks: list[Roles] = field(default_factory=list)
    rest: Role = Role.OTHER
    exact: bool = False
    chosen: bool = False
    vouched: bool = False
    two_way: bool = False
    spaced: bool = False
    fills_down: list[int] = field(default_factory=list)
