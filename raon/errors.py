"""The errors that a caller's mistake raises."""

import sys


class RaonError(ValueError):
    """A caller's mistake. `str(error)` names the cause in English, `error.korean` in Korean."""

    def __init__(self, message: str, korean: str | None = None) -> None:
        super().__init__(message)
        self.korean = korean or message


class DiceError(RaonError):
    """The dice are not Hangul letters."""


class TopicError(RaonError):
    """The lexicon has no such topic. The message names the nearest ones."""


class LexiconError(RaonError):
    """A lexicon file or a word list is missing, damaged, ambiguous or too large."""


class RecordError(RaonError):
    """A game record is missing, damaged, too large or of a newer format."""


class BoardError(RaonError):
    """A bingo board is malformed."""


class WrongType(RaonError, TypeError):
    """An argument is not of a type that the function takes."""


def quote(value: object) -> str:
    """Show a user's value in a message: short, and with control characters escaped."""
    try:
        text = repr(value[:61] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # An integer or a nested list too large to print.
        return f"<{type(value).__name__}>"
    return text if len(text) <= 60 else text[:57] + "..."


def require_type(name: str, value: object, kind: type) -> None:
    """Raise unless the argument called `name` is of this kind."""
    if not isinstance(value, kind):
        raise WrongType(
            f"{name} must be of the type {kind.__name__}, not {quote(value)}",
            f"{name} 값은 {kind.__name__} 형식이어야 해요: {quote(value)}",
        )


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """Return the argument called `name` if it is an integer in range."""
    if type(value) is int and value >= low and (high is None or value <= high):
        return value
    span, korean = (
        (f"{low} or more", f"{low} 이상의")
        if high is None
        else (f"from {low} to {high}", f"{low}부터 {high}까지의")
    )
    raise RaonError(
        f"{name} must be a whole number, {span}, not {quote(value)}",
        f"{name} 값은 {korean} 정수여야 해요: {quote(value)}",
    )


def one_of(name: str, value: object, choices: tuple[str, ...]) -> str:
    """Return the argument called `name` if it is among the choices."""
    if isinstance(value, str) and value in choices:
        return choices[choices.index(value)]  # A plain str, even for a member of an enum.
    listed = ", ".join(choices)
    raise RaonError(
        f"{name} must be one of {listed}, not {quote(value)}",
        f"{name} 값은 {listed} 중 하나여야 해요: {quote(value)}",
    )


def __getattr__(name: str) -> type[RaonError]:
    """Give `IllegalAction`, which has moved. Pickles of the first release look for it here."""
    if name != "IllegalAction":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    moved: type[RaonError] = sys.modules["raon"].IllegalAction
    return moved
