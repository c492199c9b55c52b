"""Where a pickle of `raon.check` from the first release looks for it."""

from raon.judge import check

__all__ = ["check"]
