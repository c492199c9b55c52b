"""The error that a game raises. It stands here, above the verdict that it may carry."""

from raon.errors import RaonError
from raon.verdict import Verdict


class IllegalAction(RaonError):
    """A game refused an action and is unchanged. `verdict` is set when it refused a word."""

    verdict: Verdict | None = None
