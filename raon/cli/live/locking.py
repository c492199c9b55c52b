"""A file that one process holds at a time. The lock is on the file itself, whatever its name.

No library fits. They lock either a second file, found by name, or on Windows the first bytes of
the file itself, which stops other programs from reading it.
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
    """Locks a file, creating it if need be, until `close` or the end of the process."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._made = not os.path.exists(path)
        self.file = self._claim()

    @property
    def deleted(self) -> bool:
        """Whether the file has been closed, or deleted and not merely renamed."""
        if self.file.closed:
            return True
        return not (is_at(self.file, self._path) or os.fstat(self.file.fileno()).st_nlink)

    @property
    def renamed(self) -> bool:
        """Whether the file goes by another name."""
        return not self.deleted and not is_at(self.file, self._path)

    def replace(self, data: bytes) -> None:
        """Replace the file atomically, and move the lock to the new file."""
        if self.deleted or self.renamed:
            self._hold(self._claim())
        with ExitStack() as on_failure:
            if sys.platform == "win32":  # Windows cannot rename a file that is open.
                with replacing(self._path) as draft:
                    draft.write(data)
                    self.file.close()
                successor = self._claim()
            else:
                with replacing(self._path) as draft:
                    draft.write(data)
                    successor = on_failure.enter_context(open(os.dup(draft.fileno()), "wb", 0))
                    self._take(successor)  # Lock before the rename, so that there is no gap.
            on_failure.pop_all()
        self._hold(successor)

    def close(self) -> None:
        """Release the lock. Remove the file if this object created it and it is still empty."""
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
                if is_at(file, self._path):  # If not, another process replaced it: try again.
                    on_failure.pop_all()
                    return file

    def _take(self, file: BinaryIO) -> None:
        if not try_lock(file):
            raise RecordError(
                f"{self._path} is in use by another raon play. Leave that game first",
                f"다른 raon play가 쓰고 있는 기록이에요: {self._path}. 먼저 그 게임에서 나와요",
            )
