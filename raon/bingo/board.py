"""A 4×4 board of coloured dice."""

import re
import unicodedata
from typing import NamedTuple, NoReturn

from raon.errors import BoardError, quote

COLOURS = ("green", "yellow", "white", "blue")
KOREAN_COLOURS = ("녹색", "노랑", "흰색", "파랑")
SIZE = 4

Cell = tuple[int, int]  # Row and column, each from 0.
CELLS: tuple[Cell, ...] = tuple((row, column) for row in range(SIZE) for column in range(SIZE))
INDEX = {cell: index for index, cell in enumerate(CELLS)}


class Die(NamedTuple):
    """A die: "green", "yellow", "white" or "blue", showing 1 to 6."""

    colour: str
    value: int

    def __str__(self) -> str:
        return f"{self.colour[0].upper()}{self.value}"


# Each die's byte in `Board.codes`.
CODES = {Die(name, v): n << 3 | v for n, name in enumerate(COLOURS) for v in range(1, 7)}
DICE = {code: die for die, code in CODES.items()}
COLOUR_LETTERS = {
    letter: name
    for name, korean in zip(COLOURS, KOREAN_COLOURS, strict=True)
    for letter in (name[0], name[0].upper(), korean[0])
}
WRITTEN = {f"{k}{v}": Die(name, v) for k, name in COLOUR_LETTERS.items() for v in range(1, 7)}

_LONGEST = 10_000


def _read_row(number: int, row: str) -> list[int]:
    cells = row.replace(",", " ").split()
    for place, cell in enumerate(cells, 1):
        if cell != "." and cell not in WRITTEN:
            raise BoardError(
                f"row {number}, cell {place}: {quote(cell)} is neither '.' nor a colour "
                "(G Y W B) and a value from 1 to 6",
                f"{number}행 {place}칸: '.'이거나 색(녹 노 흰 파)과 1~6의 눈이어야 해요: "
                f"{quote(cell)}",
            )
    if len(cells) != SIZE:
        raise BoardError(
            f"row {number} has {len(cells)} cells, not {SIZE}: {quote(row.strip())}",
            f"{number}행은 {SIZE}칸이어야 하는데 {len(cells)}칸이에요: {quote(row.strip())}",
        )
    return [0 if cell == "." else CODES[WRITTEN[cell]] for cell in cells]


def _read(text: object) -> bytes:
    if not isinstance(text, str) or len(text) > _LONGEST:
        raise BoardError(
            f"a board is a short text of {SIZE} rows, not {quote(text)}",
            f"판은 {SIZE}행의 짧은 글이어야 해요: {quote(text)}",
        )
    text = unicodedata.normalize("NFKC", text).lstrip("\ufeff")
    rows = [row for row in re.split("[/\r\n]", text) if row.strip()]
    if len(rows) != SIZE:
        raise BoardError(
            f"the board has {len(rows)} rows, not {SIZE}; separate rows with / or line ends",
            f"판은 {SIZE}행이어야 하는데 {len(rows)}행이에요. 행은 /나 줄바꿈으로 나눠 주세요",
        )
    return bytes(code for number, row in enumerate(rows, 1) for code in _read_row(number, row))


class Board:
    """An immutable board, written like "G2 G3 G4 G5 / Y2 . . . / W5 . . . / . . . B6".

    `board[row, column]`, counting from 0, is a `Die` or None. `Board()` is empty.

    Attributes:
        codes: A byte a cell, row by row: 0 if empty, or 8 × colour + value, with G Y W B as 0 to 3.
    """

    __slots__ = ("codes",)  # Not a property, which would slow `evaluate` by a fifth.
    codes: bytes

    def __init__(self, text: str | None = None) -> None:
        object.__setattr__(self, "codes", bytes(len(CELLS)) if text is None else _read(text))

    def with_die(self, cell: Cell, die: Die | None) -> "Board":
        """Return a board on which this cell holds this die, or nothing."""
        cells = bytearray(self.codes)
        cells[_index(cell)] = 0 if die is None else _code(die)
        board = object.__new__(Board)
        object.__setattr__(board, "codes", bytes(cells))
        return board

    @property
    def empty(self) -> tuple[Cell, ...]:
        """The cells without a die."""
        return tuple([cell for cell, code in zip(CELLS, self.codes, strict=True) if not code])

    def __getitem__(self, cell: Cell) -> Die | None:
        return DICE.get(self.codes[_index(cell)])

    def __eq__(self, other: object) -> bool:
        return self.codes == other.codes if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.codes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Board cannot be changed")

    def __setstate__(self, state: tuple[None, dict[str, bytes]]) -> None:
        (codes,) = state[1].values()  # Pickles from 0.1 have another name for the slot.
        object.__setattr__(self, "codes", codes)

    def __str__(self) -> str:
        cells = [str(DICE.get(code, ".")) for code in self.codes]
        return " / ".join(" ".join(cells[at : at + SIZE]) for at in range(0, len(cells), SIZE))

    def __repr__(self) -> str:
        return f"Board({str(self)!r})"


def _code(die: Die) -> int:
    try:
        return CODES[die]
    except (KeyError, TypeError):
        raise BoardError(f"{quote(die)} is not a die", f"주사위가 아니에요: {quote(die)}") from None


def _index(cell: Cell) -> int:
    try:
        return INDEX[cell]
    except (KeyError, TypeError):
        raise BoardError(
            f"{quote(cell)} is not a cell: give (row, column), each from 0 to 3",
            f"칸은 0~3의 (행, 열)이어야 해요: {quote(cell)}",
        ) from None
