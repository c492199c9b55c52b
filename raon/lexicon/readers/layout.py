"""Where pickles of a `WordList` from the first release look for its flags."""

from types import SimpleNamespace as Hints

__all__ = ["Hints"]
