"""Where pickles of earlier releases look for `Rules`."""

from raon.rules import Rules

__all__ = ["Rules"]
