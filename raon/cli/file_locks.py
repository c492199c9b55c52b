"""Locks between processes, on POSIX and on Windows. A lock ends with its process."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from raon.errors import RaonError

_PATIENCE = 20  # Seconds.
_PAUSE = 0.01
_DENIALS = 200  # With a pause after each, about two seconds.

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        file.seek(2**31 - 2)  # Lock a byte far past the end, so that others can still read.
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(file: BinaryIO) -> bool:
    """Lock an open file until it is closed, or return False if another process has it locked."""
    try:
        _lock(file)
    except OSError as error:
        # Any other error is from a file system without locks, where we go on unguarded.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True


def is_at(file: BinaryIO, path: str) -> bool:
    """Return True if an open file is still the one at a path."""
    try:
        return os.path.samestat(os.fstat(file.fileno()), os.stat(path))
    except OSError:
        return False


@contextmanager
def taking_turns(path: str) -> Iterator[None]:
    """Wait until no other process is changing a file, and keep the others waiting meanwhile.

    The lock is on a second file beside it, because Windows cannot replace a file that is open.
    """
    folder, name = os.path.split(os.path.realpath(path))
    lock_path, deadline = os.path.join(folder, f".{name}.lock"), time.monotonic() + _PATIENCE
    while (lock := _claim(lock_path, path)) is None:
        if time.monotonic() > deadline:
            raise RaonError(
                f"another raon is still writing {path}", f"다른 raon이 쓰고 있는 파일이에요: {path}"
            )
        time.sleep(_PAUSE)
    with lock:
        try:
            yield
        finally:
            if sys.platform == "win32":  # There the removal fails if anyone has the file open.
                lock.close()
            with suppress(OSError):
                os.unlink(lock_path)


def _open_lock(lock_path: str) -> BinaryIO:
    # Windows denies access to a file while its last holder removes it. A read-only folder gives
    # the same error, so the two differ only in how long they last.
    for _ in range(_DENIALS if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return open(lock_path, "ab", buffering=0)
        time.sleep(_PAUSE)
    return open(lock_path, "ab", buffering=0)


def _claim(lock_path: str, path: str) -> BinaryIO | None:
    try:
        lock = _open_lock(lock_path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    if try_lock(lock) and is_at(lock, lock_path):
        return lock
    lock.close()
    return None
