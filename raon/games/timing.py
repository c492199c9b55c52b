"""Time in the word games: seconds on whatever clock the host keeps."""

from typing import TypeGuard

from raon.errors import RaonError, quote

_LATEST = 1e12  # Far beyond any clock's reading, and still exact to the millisecond.


def is_time(value: object) -> TypeGuard[float]:
    """Say whether a value can be a clock's reading."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _LATEST


def read_seconds(seconds: object) -> float:
    """Return the length of a round."""
    if is_time(seconds) and seconds > 0:
        return seconds
    raise RaonError(
        f"seconds must be a positive number, not {quote(seconds)}",
        f"seconds 값은 양수여야 해요: {quote(seconds)}",
    )
