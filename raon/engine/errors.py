"""The error that a game raises. It is not in raon/errors.py, which may not import `Verdict`."""

from raon.errors import RaonError
from raon.verdict import Verdict


class IllegalAction(RaonError):
    """A game refused an action and is unchanged. `verdict` is set when it refused a word."""

    verdict: Verdict | None = None
