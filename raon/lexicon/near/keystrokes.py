"""Words as the keystrokes that type them."""

from raon.lexicon.entries import UNRATED
from raon.lexicon.near.edits import Edits
from raon.lexicon.near.kernel import build_trie, search_trie
from raon.lexicon.part_tables import PartTables


class Keystrokes:
    """A trie of some words' keystrokes, given their text as a lexicon file stores it."""

    def __init__(self, text: bytes | memoryview) -> None:
        self._trie = build_trie(text)

    def near(self, typed: str, edits: Edits, budget: int, most_edits: int) -> dict[str, int]:
        """Return what `Index.words_near` does, for these words."""
        return search_trie(self._trie, typed, edits, budget, most_edits)


def rated_text(tables: PartTables) -> bytes:
    """Return the text of the words that have a familiarity."""
    return b"".join(
        tables.text[2 * run.offset : 2 * (run.offset + run.words * (run.length + 1))]
        for run in tables.runs
        if run.familiarity < UNRATED
    )
