"""Words as the keystrokes that type them."""

from functools import partial

from raon.lexicon.entries import UNRATED
from raon.lexicon.near.kernel import build_trie, search_trie
from raon.lexicon.part_tables import PartTables


class Keystrokes:
    """A trie of some words' keystrokes, given their text as a lexicon file stores it.

    Attributes:
        near: Takes text, edits, a budget and the most edits, and answers as `Index.words_near`.
    """

    def __init__(self, text: bytes | memoryview) -> None:
        self.near = partial(search_trie, build_trie(text))


def rated_text(tables: PartTables) -> bytes:
    """Return the text of the words that have a familiarity."""
    return b"".join(
        tables.text[2 * run.offset : 2 * (run.offset + run.words * (run.length + 1))]
        for run in tables.runs
        if run.familiarity < UNRATED
    )
