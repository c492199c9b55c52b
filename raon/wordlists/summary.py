"""The account of an import: nothing is dropped in silence."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypedDict

from raon.wordlists.formats.rows import Row

EXAMPLES = 5  # How many examples are kept of each thing that is counted.


class WordListWarning(UserWarning):
    """A word list was read, but perhaps not as it was meant."""


class Sentence(str):
    """A warning in English, which also has its Korean."""

    korean: str


class ColumnRead(TypedDict):
    """What one column was taken for. Its number counts from 1."""

    number: int
    heading: str
    role: str


class WordRead(TypedDict):
    """One word, as it was read."""

    word: str
    topics: list[str]
    meaning: str


@dataclass
class Summary:
    """What became of a word list.

    Attributes:
        taken: How many words were taken, repeats included.
        skipped: For each reason, how many rows or words were left out.
        examples: For each reason, the first few as (place, text).
        layouts: How each file or sheet was understood.
        columns: The role of each column, by file or sheet.
        first_words: The first few words of each file or sheet.
        cells: How many cells were taken as a word, topic, meaning, heading or detail.
        cells_left_out: All the other cells that hold anything, by reason.
        doubts: How many words taken are "unknown" to the shipped lexicon, "never_score" or
            "not_a_noun".
        doubted: The first few of each.
        warnings: A sentence for each guess that may be wrong, with the flag that changes it.
    """

    taken: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    layouts: dict[str, str] = field(default_factory=dict)
    columns: dict[str, list[ColumnRead]] = field(default_factory=dict)
    first_words: dict[str, list[WordRead]] = field(default_factory=dict)
    cells: Counter[str] = field(default_factory=Counter)
    cells_left_out: Counter[str] = field(default_factory=Counter)
    doubts: Counter[str] = field(default_factory=Counter)
    doubted: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[Sentence] = field(default_factory=list)

    def __setstate__(self, state: dict[str, object]) -> None:
        """A pickle from an earlier release lacks the newer attributes."""
        vars(self).update(vars(Summary()) | state)

    def warn(self, english: str, korean: str) -> None:
        """Add a warning."""
        sentence = Sentence(english)
        sentence.korean = korean
        self.warnings.append(sentence)

    def leave_out(
        self, reason: str, source: str, line: int | None, text: str, cells: int = 0
    ) -> None:
        """Count something that was not taken, and the cells that go with it."""
        self.skipped[reason] += 1
        if cells:
            self.cells_left_out[reason] += cells
        if self.skipped[reason] <= EXAMPLES:
            place = source if line is None else f"{source}:{line}"
            self.examples.setdefault(reason, []).append((place, text[:40]))

    def leave_out_row(self, reason: str, source: str, row: Row) -> None:
        """Count a whole row that was not taken."""
        self.leave_out(reason, source, row.line, " ".join(row.texts()), row.filled())

    def doubt(self, reason: str, word: str) -> None:
        """Count a word that was taken, but is worth a look."""
        self.doubts[reason] += 1
        if self.doubts[reason] <= EXAMPLES:
            self.doubted.setdefault(reason, []).append(word)
