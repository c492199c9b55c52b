"""The Windows console's mode. Other systems never import this module."""

import atexit
import ctypes
import sys
from functools import cache

assert sys.platform == "win32"  # This also tells mypy to check the rest only for Windows.

import msvcrt  # noqa: E402

# ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING. Without them, a console prints
# the escape sequence for green as "←[32m".
_ESCAPE_SEQUENCES = 0x1 | 0x4
_kernel32 = ctypes.WinDLL("kernel32")


def _handle(descriptor: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))


def _mode(descriptor: int) -> int | None:
    mode = ctypes.c_ulong()
    return mode.value if _kernel32.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)) else None


def is_console(descriptor: int) -> bool:
    """Return True if a file descriptor is a console's."""
    return _mode(descriptor) is not None


@cache
def turn_on_colour(descriptor: int) -> bool:
    """Make a console obey escape sequences until raon exits. Return False if it cannot."""
    handle, mode = _handle(descriptor), _mode(descriptor)
    if mode is None or not _kernel32.SetConsoleMode(handle, mode | _ESCAPE_SEQUENCES):
        return False
    atexit.register(_kernel32.SetConsoleMode, handle, mode)
    return True
