"""Reading one word per line from a file or a pipe, in constant memory."""

import io
from collections.abc import Iterator

from raon.wordlists.formats import foreign
from raon.wordlists.formats.encoding import likely_encodings

_LONGEST = 10_000


def text_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Yield each line as soon as it is there, in whatever encoding the text turns out to have."""
    # An ASCII line says nothing about the encoding of the next, and a pipe cannot be read twice.
    while (ahead := stream.peek()).isascii() and b"\0" not in ahead and b"\n" in ahead:
        yield from stream.read(ahead.rindex(b"\n") + 1).decode().splitlines()
    text = io.TextIOWrapper(stream, likely_encodings(ahead)[0], "replace")
    try:
        while line := text.readline(_LONGEST):
            yield line
            while len(line) == _LONGEST and not line.endswith("\n"):
                line = text.readline(_LONGEST)  # Skip the rest of an overlong line.
    except UnicodeError as error:
        raise OSError(f"the text is not {text.encoding}") from error
    finally:
        if not text.closed:
            text.detach()


def _refuse_all_but_text(stream: io.BufferedReader) -> None:
    name, start = str(getattr(stream, "name", "-")), stream.peek()[: foreign.START]
    if start.startswith((*foreign.ZIP, foreign.COMPOUND_FILE)):
        from raon.wordlists.formats.containers import refusal_as_text

        raise refusal_as_text(stream, name)
    if kind := foreign.kind_by_start(start):
        raise foreign.refusal(name, kind)


def read_words(stream: io.BufferedReader) -> Iterator[str]:
    """Yield each line that is not blank. Bytes that cannot be decoded spoil only their own word."""
    _refuse_all_but_text(stream)
    return filter(None, map(str.strip, text_lines(stream)))
