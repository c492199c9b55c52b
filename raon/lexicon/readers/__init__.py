"""Where pickles from the first release look for `WordList`."""

from raon.wordlists import WordList

__all__ = ["WordList"]
