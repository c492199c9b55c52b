"""Where pickles of a `WordList` from release 7baaeba look for its flags. Nothing else uses this."""

from types import SimpleNamespace as Hints

__all__ = ["Hints"]
