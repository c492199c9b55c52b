"""Checking that arguments are text, with the same errors on both kernels."""

from collections.abc import Iterable, Iterator

from raon.errors import WrongType, quote


def not_text(value: object) -> WrongType:
    """Return the error for a value that should have been a string."""
    return WrongType(f"expected a string, not {quote(value)}", f"문자열이어야 해요: {quote(value)}")


def read_text(value: object) -> str:
    """Return a string as a plain `str`. An enum member gives its value, and not its name."""
    if not isinstance(value, str):
        raise not_text(value)
    return str.__str__(value)


def iterate_words(words: Iterable[str]) -> Iterator[str]:
    """Return an iterator over many words. A bare string is one word."""
    try:
        return iter([words] if isinstance(words, str) else words)
    except TypeError as error:
        raise WrongType(
            f"words must be a list or other iterable of strings, not {quote(words)}",
            f"words 값은 문자열의 목록이어야 해요: {quote(words)}",
        ) from error


def is_column(value: object) -> bool:
    """Say whether a value holds many cells: an iterable other than a string, or Arrow data."""
    return not isinstance(value, str | bytes) and (
        isinstance(value, Iterable)
        or hasattr(value, "__arrow_c_stream__")
        or hasattr(value, "__arrow_c_array__")
    )
