"""A file that one process holds at a time. The lock is on the file itself, whatever its name.

The libraries for this lock either a second file, by name, or on Windows the first bytes of the
file, which stops other programs from reading it.
"""

import os
import sys
from contextlib import ExitStack, suppress
from typing import BinaryIO

from raon.cli.file_locks import is_at, try_lock
from raon.errors import RecordError
from raon.files import replacing


def _open(path: str) -> BinaryIO:
    try:
        return open(path, "r+b", buffering=0, opener=_creating)
    except PermissionError:
        if not os.path.exists(path):
            raise
        return open(path, "rb", buffering=0)  # A read-only file can still be replaced.


def _creating(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_CREAT, 0o666)


class LockedFile:
    """Holds a file, making it if need be, until `close` or the end of the process."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._made = not os.path.exists(path)
        self.file = self._claim()

    @property
    def deleted(self) -> bool:
        """Whether the file has no name left."""
        if self.file.closed:
            return True
        return not (is_at(self.file, self._path) or os.fstat(self.file.fileno()).st_nlink)

    @property
    def renamed(self) -> bool:
        """Whether the file goes by another name."""
        return not self.deleted and not is_at(self.file, self._path)

    def replace(self, data: bytes) -> None:
        """Put a new file at the path, whole or not at all, and hold that one."""
        if self.deleted or self.renamed:
            self._hold(self._claim())
        with ExitStack() as on_failure:
            if sys.platform == "win32":  # It renames no file that is open.
                with replacing(self._path) as draft:
                    draft.write(data)
                    self.file.close()
                successor = self._claim()
            else:
                with replacing(self._path) as draft:
                    draft.write(data)
                    successor = on_failure.enter_context(open(os.dup(draft.fileno()), "wb", 0))
                    self._take(successor)  # Before it has the name, so that it is never free.
            on_failure.pop_all()
        self._hold(successor)

    def close(self) -> None:
        """Let go, and remove a file that was made for nothing."""
        unused = self._made and not self.file.closed and is_at(self.file, self._path)
        unused = unused and not os.path.getsize(self._path)
        self.file.close()
        if unused:
            with suppress(OSError):
                os.unlink(os.path.realpath(self._path))

    def _hold(self, file: BinaryIO) -> None:
        self.file.close()
        self.file = file

    def _claim(self) -> BinaryIO:
        while True:
            with ExitStack() as on_failure:
                file = on_failure.enter_context(_open(self._path))
                self._take(file)
                if is_at(file, self._path):  # Or its holder has just replaced it.
                    on_failure.pop_all()
                    return file

    def _take(self, file: BinaryIO) -> None:
        if not try_lock(file):
            raise RecordError(
                f"{self._path} is in use by another raon play. Leave that game first",
                f"다른 raon play가 쓰고 있는 기록이에요: {self._path}. 먼저 그 게임에서 나와요",
            )
