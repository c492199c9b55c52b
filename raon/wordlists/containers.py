"""Opening a user's file, telling its kind by its content, and looking inside zip archives."""

import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import IO, NamedTuple

from raon.lexicon import MAGIC
from raon.wordlists import limits
from raon.wordlists.summary import Summary

_LISTS = (".txt", ".csv", ".tsv", ".tab", ".xml", ".xls", ".xlsx", ".xlsm", ".ods")
_WORKBOOKS = {"xl/workbook.xml": ".xlsx", "xl/workbook.bin": ".xlsb", "content.xml": ".ods"}
_DOCUMENTS = {"word/document.xml", "ppt/presentation.xml", "Contents/content.hpf"}


class Source(NamedTuple):
    """One list, open and seekable. `workbook` is its proper suffix, or None if it is text."""

    name: str
    stream: IO[bytes]
    workbook: str | None


def _member_name(member: zipfile.ZipInfo) -> str:
    """Korean Windows writes names in CP949, which zipfile takes for CP437."""
    if not member.flag_bits & 0x800:
        for encoding in ("utf-8", "cp949"):
            with suppress(UnicodeError):
                return member.filename.encode("cp437").decode(encoding)
    return member.filename


def _check_size(archive: zipfile.ZipFile, name: str, budget: list[int]) -> None:
    """zipfile never unpacks more than a member declares, so the declared sizes can be trusted."""
    budget[0] -= sum(member.file_size for member in archive.infolist())
    if budget[0] < 0 or len(archive.infolist()) > limits.MAX_MEMBERS:
        size, files = limits.MAX_UNPACKED // 2**30, limits.MAX_MEMBERS
        raise limits.problem(
            name,
            f"over the limit of {size} GiB unpacked or {files:,} files",
            f"압축을 풀면 한도({size} GiB, 파일 {files:,}개)를 넘어요",
        )
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise limits.problem(name, "the archive needs a password", "압축 파일에 암호가 걸려 있어요")


def _sources(
    stream: IO[bytes], name: str, summary: Summary, budget: list[int], nested: bool
) -> Iterator[Source]:
    start = stream.read(8)
    stream.seek(0)
    if start == MAGIC:
        raise limits.problem(
            name,
            "this is a compiled lexicon, not a word list. Give it to --base, or export it",
            "낱말 목록이 아니라 사전 파일이에요. --base에 주거나 export로 목록을 만드세요",
        )
    if not start.startswith((b"PK\3\4", b"PK\5\6")):
        yield Source(name, stream, ".xls" if start.startswith(b"\xd0\xcf\x11\xe0") else None)
        return
    with zipfile.ZipFile(stream) as archive:
        _check_size(archive, name, budget)
        names = set(archive.namelist())
        for marker, suffix in _WORKBOOKS.items():
            if marker in names and (suffix != ".ods" or "META-INF/manifest.xml" in names):
                stream.seek(0)
                yield Source(name, stream, suffix)
                return
        if nested or names & _DOCUMENTS:
            raise limits.problem(
                name,
                "this is a document or a nested archive. Save the list as text, CSV or .xlsx",
                "문서 파일이거나 겹으로 압축된 파일이에요. 텍스트나 CSV, .xlsx로 저장해 주세요",
            )
        for member in sorted(archive.infolist(), key=_member_name):
            inner = _member_name(member)
            if member.is_dir() or "__MACOSX/" in inner or os.path.basename(inner).startswith("."):
                continue
            if not inner.lower().endswith(_LISTS):
                summary.leave_out("other_file", name, None, inner)
                continue
            with archive.open(member) as content:
                yield from _sources(content, f"{name}/{inner}", summary, budget, nested=True)


def open_sources(path: str, summary: Summary) -> Iterator[Source]:
    """Yield each list in a file: itself, or the members of an archive. "-" is standard input."""
    with ExitStack() as stack:
        stream: IO[bytes] = (
            sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
        )
        if not stream.seekable():
            spooled = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, spooled)
            stream = spooled
            stream.seek(0)
        yield from _sources(stream, path, summary, [limits.MAX_UNPACKED], nested=False)
