"""Writing to the terminal. Control characters are escaped in all text that is not a `Styled`."""

import codecs
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TextIO

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 94, "white": 97}


class Styled(str):
    """Text that is already safe, and may carry our own colours. `plain` has none."""

    plain: str


def prepare_streams() -> None:
    """Choose each stream's encoding, and never fail on a character that the encoding lacks."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # The stream was closed before we started.
            setattr(sys, name, open(os.devnull, "r" if name == "stdin" else "w"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_encoding_for(stream), errors="backslashreplace")


def _encoding_for(stream: io.TextIOWrapper) -> str:
    """Return the stream's own encoding, or UTF-8 if that one has no Hangul and may be replaced."""
    if "가".encode(stream.encoding, "ignore").decode(stream.encoding):
        return stream.encoding
    # An English Windows says CP1252 for every pipe and file, and the C locale says ASCII for what
    # is nearly always a UTF-8 terminal. A terminal that names any other encoding is believed.
    is_believed = stream.isatty() and codecs.lookup(stream.encoding).name != "ascii"
    return stream.encoding if is_believed else "utf-8"


def is_terminal(stream: TextIO) -> bool:
    """Return True if a stream is a terminal. On Windows, isatty() is also true of NUL."""
    if sys.platform == "win32" and stream.isatty():
        from raon.cli.windows_console import is_console

        return is_console(stream.fileno())
    return stream.isatty()


def decoded(text: str) -> str:
    """Recover an argument whose bytes the locale could not read."""
    if not text.isprintable():
        for encoding in ("utf-8", "cp949"):
            with suppress(UnicodeError):
                return text.encode("utf-8", "surrogateescape").decode(encoding)
    return text


def safe(text: str) -> str:
    """Spell out control characters, such as the start of an escape sequence."""
    if isinstance(text, Styled) or text.isprintable():
        return text
    text = re.sub("[\udc80-\udcff]+", lambda unread: decoded(unread[0]), text)  # In a path.
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _styled(text: str, plain: str) -> Styled:
    styled = Styled(text)
    styled.plain = plain
    return styled


def _plain(text: str) -> str:
    return text.plain if isinstance(text, Styled) else safe(text)


def colourful() -> bool:
    """Return True if standard output should have colour."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32" and sys.stdout.isatty():
        from raon.cli.windows_console import turn_on_colour

        return turn_on_colour(sys.stdout.fileno())
    return sys.stdout.isatty()


def paint(text: str, style: str) -> Styled:
    """Give text a colour or a weight, if colour is wanted."""
    shown = safe(text)
    return _styled(f"\x1b[{_STYLES[style]}m{shown}\x1b[0m" if colourful() else shown, _plain(text))


def join(parts: Iterable[str], separator: str = "") -> Styled:
    """Join plain and styled text."""
    parts = list(parts)
    return _styled(separator.join(map(safe, parts)), separator.join(map(_plain, parts)))


def width(text: str) -> int:
    """Return how many terminal columns text takes; a Hangul syllable takes two."""
    text = _plain(text)
    wide = [c for c in text if not c.isascii()]
    if all("가" <= c <= "힣" or "ㄱ" <= c <= "ㅣ" for c in wide):
        return len(text) + len(wide)
    from wcwidth import wcswidth  # Slow to import, and everyday words do without it.

    return wcswidth(text)


def pad(text: str, columns: int) -> Styled:
    """Fill text out with spaces to a width."""
    return join([text, " " * (columns - width(text))])


def shorten(text: str, length: int) -> str:
    """Cut long text, and show that it was cut."""
    return text if len(text) <= length else text[: length - 2] + ".."


def grid(rows: Sequence[Sequence[str]]) -> list[str]:
    """Line up rows. A row's last cell may be as long as it likes."""
    widths: dict[int, int] = {}
    for row in rows:
        for number, cell in enumerate(row[:-1]):
            widths[number] = max(widths.get(number, 0), width(cell))
    return [
        join([*(pad(cell, widths[n]) for n, cell in enumerate(row[:-1])), *row[-1:]], "  ")
        for row in rows
    ]


def say(*lines: str) -> None:
    """Write lines to standard output."""
    for line in lines:
        sys.stdout.write(safe(line).rstrip(" ") + "\n")


def warn(*lines: str) -> None:
    """Write lines to standard error."""
    with suppress(OSError):
        sys.stderr.write("".join(_plain(line) + "\n" for line in lines))


def json_encoder() -> Callable[[object], bytes]:
    """Return a function that makes one JSON line, in UTF-8 whatever the terminal's encoding."""
    from raon.engine.records import to_json

    return lambda value: to_json(value).encode() + b"\n"


def json_writer() -> Callable[[object], object]:
    """Return a function that writes one JSON line."""
    sys.stdout.flush()
    write, encode = sys.stdout.buffer.write, json_encoder()
    return lambda value: write(encode(value))


@contextmanager
def progress(total: int | None) -> Iterator[Callable[[str, int], None]]:
    """Yield a function that shows (what, how many so far) on a terminal's standard error."""
    if not is_terminal(sys.stderr):
        yield lambda what, done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    what_column = TextColumn("{task.description}", markup=False)
    columns = (what_column, BarColumn(), TextColumn("{task.completed:,.0f}"), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda what, done: bar.update(task, description=safe(what), completed=done)
