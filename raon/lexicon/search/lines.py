"""A file's words as lines of text, most familiar first."""

import struct

from raon.lexicon.search.kernel import words_shaped
from raon.lexicon.search.shape import Shape
from raon.lexicon.tables import Tables


class Lines:
    """The text and its runs, in the form that the kernel reads."""

    def __init__(self, tables: Tables) -> None:
        self._text = tables.text
        self._runs = b"".join(struct.pack("<II", run.length, run.words) for run in tables.runs)

    def shaped(self, shape: Shape, allowed: bytes, limit: int) -> list[str]:
        """Return the first words that have a shape, of those in a bitset over ranks."""
        return words_shaped(self._text, self._runs, allowed, shape, limit)
