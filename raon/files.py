"""Writing a file so that it appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from raon.errors import RaonError, WrongType, quote

StrPath = str | os.PathLike[str]


def read_path(path: StrPath) -> str:
    """Return a caller's path as text, once it is known to be one that a file could have."""
    try:
        name = os.fsdecode(path)
        is_possible = b"\0" not in os.fsencode(name)
    except TypeError as error:
        raise WrongType(
            f"expected a path, not {quote(path)}", f"파일 경로여야 해요: {quote(path)}"
        ) from error
    except UnicodeError:
        is_possible = False
    if not is_possible:
        raise RaonError(
            f"no file can be called {quote(path)}", f"파일 이름으로 쓸 수 없어요: {quote(path)}"
        )
    return name


def is_read_only(path: str) -> bool:
    """Return True if a file is marked read-only.

    The system would let `replacing` rename over such a file, and let root write to it, so a caller
    that wants to respect the mark must ask first.
    """
    return not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK))


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Yield a new file that takes the place of `path` once it is safely on the disk.

    A process that has the old file open or mapped goes on seeing the old contents.
    """
    path = read_path(path)
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:  # A pipe or a device must not be renamed over.
            yield device
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".raon-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with suppress(OSError):
                os.chmod(draft, os.stat(target).st_mode & 0o777)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.unlink(draft)
