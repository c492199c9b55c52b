"""Wildcards in the names of files, which the shells of Windows leave to the program.

Only arguments that name files are expanded. In `raon find --pattern 고*`, the star is raon's own.
"""

import glob
import os


def _matches(name: str) -> list[str]:
    if os.path.lexists(name) or not ("*" in name or "?" in name):
        return [name]
    # Brackets are no wildcard on Windows, and are common in names such as "[1반] 낱말.txt".
    found = glob.glob(name.replace("[", "[[]"))
    # While 낱말.xlsx is open, Excel keeps a hidden ~$낱말.xlsx beside it.
    return sorted(path for path in found if not os.path.basename(path).startswith("~$")) or [name]


def expand_wildcards(ctx: object, param: object, names: tuple[str, ...]) -> tuple[str, ...]:
    """Replace `*.txt` by the files that match, as a click callback.

    A pattern that matches nothing is kept, so that the error for a missing file names it.
    """
    return tuple(path for name in names for path in _matches(name))
