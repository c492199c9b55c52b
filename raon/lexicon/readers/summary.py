"""Where pickles of a `WordList` from the first release look for its summary."""

from raon.wordlists.summary import Summary

__all__ = ["Summary"]
