"""PyInstaller finds this folder through the `pyinstaller40` entry point."""

import os


def hook_folders() -> list[str]:
    """Return the folders that hold our hooks."""
    return [os.path.dirname(__file__)]
