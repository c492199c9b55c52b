"""The one choice between the C extensions and their Python twins."""

import os


def compiled(module: str) -> bool:
    """Say whether to use this C extension: it was built, and RAON_PURE does not forbid it."""
    if os.environ.get("RAON_PURE", "") not in ("", "0"):
        return False
    try:
        __import__(module)
    except ImportError:
        return False
    return True
