"""Changing a text file that a person also edits, and leaving all else in it as it was."""

import codecs
import errno
import io
import os
import re
import time
from collections.abc import Callable
from typing import NamedTuple

from raon.cli.file_locks import taking_turns
from raon.errors import RaonError
from raon.files import is_read_only, replacing
from raon.wordlists.formats.encoding import settle_encoding

_PAUSES = (0.05, 0.2, 0.5)  # Seconds, before each further try at a change.
_LARGEST = 16 * 2**20
_NOT_TEXT = tuple(".xlsx .xls .ods .docx .odt .hwp .hwpx .pdf .zip .raon .json .xml".split())
# These encodings keep a byte order mark as a character, and never write one of their own.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def _refuse_all_but_text(path: str) -> None:
    if path.lower().endswith(_NOT_TEXT):
        raise RaonError(
            f"{path} is not plain text. Use a .txt or .csv file",
            f"텍스트 파일이 아니에요: {path}. .txt나 .csv 파일을 써 주세요",
        )


def create(path: str, text: str) -> None:
    """Make a file if there is none. Excel and older Notepads need a BOM to see UTF-8."""
    if not os.path.exists(path):
        _refuse_all_but_text(path)
        with taking_turns(path):
            if not os.path.exists(path):  # Another game may just have made it.
                with replacing(path) as file:
                    file.write(text.replace("\n", os.linesep).encode("utf-8-sig"))


class _Edited(RaonError):
    """A file is no longer as it was when it was read."""


def _swap(path: str, old: bytes, new: bytes) -> None:
    if is_read_only(path):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), path)
    with open(path, "rb") as file:
        if file.read(len(old) + 1) != old:
            raise _Edited(f"{path} has been edited since", f"그사이에 파일이 바뀌었어요: {path}")
    with replacing(path) as file:
        file.write(new)


class Change(NamedTuple):
    """One change that was made to a file."""

    path: str
    before: bytes
    after: bytes

    def take_back(self) -> None:
        """Undo it, unless someone has edited the file since."""
        with taking_turns(self.path):
            _swap(self.path, self.after, self.before)


class TextFile:
    """A file as it is at this moment.

    Attributes:
        text: All of it, with its line ends and any byte order mark.
    """

    def __init__(self, path: str) -> None:
        _refuse_all_but_text(path)
        self.path = path
        with open(path, "rb") as file:
            self._data = data = file.read(_LARGEST + 1)
        if len(data) > _LARGEST:
            raise RaonError(f"{path} is too large", f"파일이 너무 커요: {path}")
        encoding = settle_encoding(io.BytesIO(data), path, None, rows=None)
        self._encoding = next((name for mark, name in _MARKED if data.startswith(mark)), encoding)
        self.text = data.decode(self._encoding)

    def with_lines(self, lines: list[str]) -> str:
        """Return the text with some lines added, using the file's own line ending."""
        found = re.search("\r\n?|\n", self.text)
        end = found[0] if found else os.linesep
        is_open = self.text.lstrip("\ufeff") and not self.text.endswith(("\r", "\n"))
        return self.text + (end if is_open else "") + "".join(line + end for line in lines)

    def encoded(self, text: str) -> bytes:
        """Return text in the file's encoding."""
        try:
            return text.encode(self._encoding)
        except UnicodeError:
            raise RaonError(
                f"{self._encoding} lacks one of the characters. Save {self.path} as UTF-8",
                f"{self._encoding}에 없는 글자가 있어요. 파일을 UTF-8로 저장해 주세요: {self.path}",
            ) from None

    def write(self, text: str) -> Change:
        """Replace the text, whole or not at all."""
        data = self.encoded(text)
        _swap(self.path, self._data, data)
        return Change(self.path, self._data, data)


def edit(path: str, new_text: Callable[[TextFile], str]) -> Change:
    """Replace a file's text with `new_text(file)`, under a lock that other games respect.

    A text editor ignores the lock and may save meanwhile, and on Windows any reader blocks the
    write. In either case the edit is tried again.
    """
    with taking_turns(path):
        for pause in _PAUSES:
            try:
                file = TextFile(path)
                return file.write(new_text(file))
            except (_Edited, PermissionError):
                if is_read_only(path):
                    raise
                time.sleep(pause)
        file = TextFile(path)
        return file.write(new_text(file))
