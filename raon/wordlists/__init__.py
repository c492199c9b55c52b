"""Reading word lists as people really save them. Start with `word_list.py`.

A reader for each kind of file gives tables. `finding.py` gives each column a role, from the
evidence in `content.py` and `headings.py`, or refuses. `reader.py` then reads the rows, and
accounts for every cell.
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
