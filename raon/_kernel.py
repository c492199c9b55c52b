"""Decides whether raon uses its C extensions or their Python twins."""

import os

EXTENSIONS = (
    "raon.bingo._speedups",
    "raon.hangul._speedups",
    "raon.judge._speedups",
    "raon.judge.columns._speedups",
    "raon.lexicon._speedups",
    "raon.lexicon.near._speedups",
    "raon.lexicon.search._speedups",
)


def _may_use_c() -> bool:
    """Say whether this copy of raon is the one in its process that gets the extensions.

    The extensions keep raon's classes in static C variables, which the whole process shares. A
    second interpreter, or a second import after `sys.modules` was cleared, has classes of its own,
    and so it runs on the Python twins.
    """
    if os.environ.get("RAON_PURE", "") not in ("", "0"):
        return False
    try:
        from raon._speedups import claim
    except ImportError:
        return False
    return claim()


_MAY_USE_C = _may_use_c()


def compiled(module: str) -> bool:
    """Say whether to use this C extension: it is allowed, it was built, and it loads."""
    if not _MAY_USE_C:
        return False
    try:
        __import__(module)
    except ImportError:
        return False
    return True


def kernel_name() -> str:
    """Return "c" if every extension is in use, and "python" if any twin stands in for one."""
    return "c" if all(map(compiled, EXTENSIONS)) else "python"
