"""The `raon` command: one module a command, loaded only when it runs."""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from raon.cli import language, output, quick_check
from raon.cli.language import tr
from raon.errors import RaonError


def _is_closed_pipe(error: OSError) -> bool:
    """Return True if the program that read our output has gone, as `head` does."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        # Windows gives the same error for a name such as "a?.txt", but then it names the file.
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    language.choose(arguments)
    try:
        status = quick_check.run(arguments)
        if status is None:
            from raon.cli.root import dispatch

            status = dispatch(list(arguments))
        sys.stdout.flush()
        return status
    except RaonError as error:
        output.warn(f"raon: {tr(str(error), error.korean)}")
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if _is_closed_pipe(error):
            return 141
        place = f"{error.filename}: " if error.filename else ""
        output.warn(f"raon: {place}{error.strerror or error}")
    except MemoryError:
        output.warn(tr("raon: out of memory", "raon: 메모리가 모자라요"))
    return 2


def main() -> NoReturn:
    """Run the process's own command line."""
    gc.set_threshold(20_000)  # So that loading a command's modules sets off no collection.
    output.prepare_streams()
    status = run(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try the same flush again on its way out, and print the failure.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # Garbage collection at exit would be a tenth of a short command's time.
    sys.exit(status)
