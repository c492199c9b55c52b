"""Reading word lists as people really save them. Start with `word_list.py`.

1. `formats/` turns a file into tables of text cells.
2. `table.py` marks a table's sections, and cuts plain lines such as 사과 - apple into cells.
3. `sample.py` finds the header, and the roles that the user's flags and the headings settle.
4. Each entry in `layouts.py` guesses at the rest, with a score from `evidence.py`.
5. `choose.py` takes a clear winner, warns of a close rival, or offers the rivals to the user.
6. `reader.py` reads the rows by the winner's plan, and accounts for every cell.
"""

from typing import TYPE_CHECKING

__all__ = ["WordList"]

if TYPE_CHECKING:
    from raon.wordlists.word_list import WordList
else:

    def __getattr__(name: str) -> object:
        """`raon check --file` needs two small modules of this package, and none of the readers."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from raon.wordlists.word_list import WordList

        return WordList
