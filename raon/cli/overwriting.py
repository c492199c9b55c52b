"""Refusing to overwrite a file that was probably named after -o by mistake."""

import os
from collections.abc import Callable

import click

from raon.cli.language import tr
from raon.errors import LexiconError
from raon.files import is_read_only

_START = 1024

force_option = click.option(
    "--force",
    is_flag=True,
    help=tr(
        "Replace a read-only file, or one of another kind.",
        "읽기 전용이거나 종류가 다른 파일도 덮어써요.",
    ),
)


def refuse_to_replace(
    path: str, is_ours: Callable[[bytes], bool], english: str, korean: str
) -> None:
    """Raise if the file at `path` is read-only, or holds something other than the kind named."""
    if not os.path.isfile(path):
        return
    if is_read_only(path):
        raise LexiconError(
            f"{path} is read-only; choose another output, or give --force",
            f"읽기 전용 파일이에요: {path}. 다른 출력 이름을 고르거나 --force를 주세요",
        )
    with open(path, "rb") as file:
        start = file.read(_START)
    if start and not is_ours(start):
        raise LexiconError(
            f"{path} is not {english}, and would be lost; choose another output, or give --force",
            f"{korean} 아닌 파일을 덮어쓰게 돼요: {path}. 다른 출력 이름을 고르거나 --force를 "
            "주세요",
        )
