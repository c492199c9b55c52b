"""The account of an import: nothing is dropped in silence."""

from collections import Counter
from dataclasses import dataclass, field

EXAMPLES = 5  # Places kept for each reason.


@dataclass
class Summary:
    """What became of the rows of a word list.

    Attributes:
        taken: Rows that gave a word. Where each cell is a word, cells are counted.
        skipped: For each reason, how many rows were left out.
        examples: For each reason, the first few as (place, text).
        layouts: How each file or sheet was understood.
    """

    taken: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    layouts: dict[str, str] = field(default_factory=dict)

    def leave_out(self, reason: str, source: str, line: int | None, text: str) -> None:
        """Count something that was not taken."""
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            place = source if line is None else f"{source}:{line}"
            self.examples.setdefault(reason, []).append((place, text[:40]))
