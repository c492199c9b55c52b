"""Choosing between Korean and English. Each message is written in both, side by side."""

import os
import sys
from collections.abc import Sequence
from typing import Literal

LANGUAGES = ("ko", "en")
_korean = False


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import locale

        return locale.getlocale()[0] or ""
    return ""


def choose(arguments: Sequence[str]) -> None:
    """Settle the language before parsing, so that help and usage errors follow it too."""
    global _korean
    name = _locale_name()
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if argument == "--":
            break
        if argument == "--lang" or argument.startswith("--lang="):
            name = argument.partition("=")[2] or following
    _korean = name.lower().replace("-", "_").replace(".", "_").split("_")[0] in ("ko", "korean")


def current() -> Literal["ko", "en"]:
    """Return the chosen language."""
    return "ko" if _korean else "en"


def tr(english: str, korean: str) -> str:
    """Return the message in the chosen language."""
    return korean if _korean else english


def counted(number: int, noun: str, korean: str) -> str:
    """Return "1 token" or "2 tokens"; `korean` has {} where the number goes."""
    return tr(f"{number:,} {noun}{'' if number == 1 else 's'}", korean.format(f"{number:,}"))
