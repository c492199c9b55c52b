"""Saving a game after every action, by writing only the new steps. See docs/formats.md."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from typing import Any, BinaryIO, NamedTuple

from raon.engine import records
from raon.engine.history import History
from raon.files import replacing

Notes = Callable[[int], dict[str, Any]]


class _Place(NamedTuple):
    """The end of a step in the file."""

    steps: int
    mark: object
    offset: int


class _Written(NamedTuple):
    """What the last save left in the file."""

    head: bytes
    places: list[_Place]  # Of the last two steps, since an idle tick may replace the last one.
    stamp: tuple[int, ...]

    def shared_with(self, head: bytes, history: History[Any, Any]) -> list[_Place]:
        """Return the places up to which the file already holds this head and history."""
        return [
            place
            for place in self.places
            if head == self.head
            and 0 < place.steps <= len(history)
            and history.mark(place.steps - 1) is place.mark
        ]


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    """Return facts about a file that change if another program writes to it."""
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def _put(file: BinaryIO, offset: int, data: bytes) -> None:
    file.seek(offset)
    while data:
        data = data[file.write(data) :]
    os.fsync(file.fileno())


def _overwrite_end(file: BinaryIO, offset: int, data: bytes) -> None:
    """Replace everything from `offset` to the end of a file with `data`.

    The file is first extended with padding to reserve the space. A full disk therefore stops the
    save before the record is touched. A crash leaves a file that ends in padding, which tells the
    reader that the last line may be incomplete.
    """
    size = file.seek(0, os.SEEK_END)
    try:
        _put(file, size, records.PADDING * (max(0, offset + len(data) - size) + 1))
    except OSError:
        file.truncate(size)
        raise
    _put(file, offset, data.ljust(size - offset, records.PADDING))
    file.truncate(offset + len(data))


class RecordWriter:
    """Saves a record to one path: by appending the new steps if it can, or else as a new file."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._written: _Written | None = None
        self._one_at_a_time = threading.Lock()

    def write(
        self, outline: Mapping[str, Any], history: History[Any, Any], notes: Notes = lambda at: {}
    ) -> None:
        """Save a record, given without its log. `notes` gives further keys for a step."""
        head, tail = records.head_and_tail(outline)
        with self._one_at_a_time:
            try:
                self._write(head, tail, history, notes)
            except OSError as error:
                raise OSError(error.errno, error.strerror, self.path) from error

    def _write(self, head: bytes, tail: bytes, history: History[Any, Any], notes: Notes) -> None:
        written = self._written
        kept = written.shared_with(head, history) if written else []
        if written and kept:
            with self._reopened() as file:
                if file and _stamp(os.fstat(file.fileno())) == written.stamp:
                    lines, places = self._encode(kept, history, notes, tail)
                    self._written = None  # If a write fails, the next save replaces the whole file.
                    if kept[-1].steps < written.places[-1].steps:
                        # Remove the old steps first, or a crash could leave a line that is half of
                        # a new step and half of an old one.
                        _overwrite_end(file, kept[-1].offset, tail)
                    if lines:
                        _overwrite_end(file, kept[-1].offset, lines + tail)
                    self._written = _Written(head, places, _stamp(os.fstat(file.fileno())))
                    return
        lines, places = self._encode([_Place(0, None, len(head))], history, notes, tail)
        self._written = _Written(head, places, _stamp(self._replace(head + lines + tail)))

    def _encode(
        self, kept: list[_Place], history: History[Any, Any], notes: Notes, tail: bytes
    ) -> tuple[bytes, list[_Place]]:
        """Return the lines of the steps after those kept, and where the last two steps will end."""
        lines, places = [], kept.copy()
        for at in range(kept[-1].steps, len(history)):
            lines.append(records.line(at, history.entry(at) | notes(at)))
            places.append(_Place(at + 1, history.mark(at), places[-1].offset + len(lines[-1])))
        records.check_size(self.path, places[-1].offset + len(tail) + len(records.PADDING))
        return b"".join(lines), places[-2:]

    @contextmanager
    def _reopened(self) -> Iterator[BinaryIO | None]:
        """Yield the file, unbuffered, if it can be written in place."""
        with ExitStack() as stack:
            file = None
            if os.path.isfile(self.path):
                with suppress(OSError):
                    file = stack.enter_context(open(self.path, "r+b", buffering=0))
            yield file

    def _replace(self, data: bytes) -> os.stat_result:
        with replacing(self.path) as file:
            file.write(data)
            file.flush()
            return os.fstat(file.fileno())


@lru_cache(maxsize=1024)
def writer_of(path: str) -> RecordWriter:
    """Return the writer that this process has for a path."""
    return RecordWriter(path)
