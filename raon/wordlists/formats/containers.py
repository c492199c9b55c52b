"""Opening a user's file, telling its kind by its content, and looking inside zip archives."""

import lzma
import os
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, NamedTuple

from raon.errors import LexiconError
from raon.wordlists.formats import foreign, limits
from raon.wordlists.summary import Summary

DAMAGED = (EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, NotImplementedError)
_LISTS = tuple(".txt .csv .tsv .tab .json .jsonl .xml .xls .xlsx .xlsm .ods".split())
_WORKBOOKS = {"xl/workbook.xml": ".xlsx", "xl/workbook.bin": ".xlsb", "content.xml": ".ods"}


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


def _mimetype(archive: zipfile.ZipFile) -> bytes:
    if "mimetype" not in archive.namelist():
        return b""
    with archive.open("mimetype") as member:
        return member.read(100)


def _sources(
    stream: IO[bytes], name: str, summary: Summary, budget: list[int], nested: bool
) -> Iterator[Source]:
    start = stream.read(foreign.START)
    stream.seek(0)
    is_compound = start.startswith(foreign.COMPOUND_FILE)
    if kind := foreign.kind_by_streams(stream) if is_compound else foreign.kind_by_start(start):
        raise foreign.refusal(name, kind)
    if not start.startswith(foreign.ZIP):
        yield Source(name, stream, ".xls" if is_compound else None)
        return
    with zipfile.ZipFile(stream) as archive:
        _check_size(archive, name, budget)
        names = set(archive.namelist())
        if kind := foreign.kind_by_members(names, _mimetype(archive)):
            raise foreign.refusal(name, kind)
        for marker, suffix in _WORKBOOKS.items():
            if marker in names and (suffix != ".ods" or "META-INF/manifest.xml" in names):
                stream.seek(0)
                yield Source(name, stream, suffix)
                return
        if nested:
            raise foreign.refusal(name, "packed")
        for member in sorted(archive.infolist(), key=_member_name):
            inner = _member_name(member)
            if member.is_dir() or "__MACOSX/" in inner or os.path.basename(inner).startswith("."):
                continue
            if not inner.lower().endswith(_LISTS):
                summary.leave_out("other_file", name, None, inner)
                continue
            with archive.open(member) as content:
                yield from _sources(content, f"{name}/{inner}", summary, budget, nested=True)


@contextmanager
def _rewindable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as spooled:
        shutil.copyfileobj(stream, spooled)
        spooled.seek(0)
        yield spooled


def open_sources(path: str, summary: Summary) -> Iterator[Source]:
    """Yield each list in a file: itself, or the members of an archive. "-" is standard input."""
    with ExitStack() as stack:
        stream: IO[bytes] = (
            sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
        )
        stream = stack.enter_context(_rewindable(stream))
        yield from _sources(stream, path, summary, [limits.MAX_UNPACKED], nested=False)


def refusal_as_text(stream: IO[bytes], name: str) -> LexiconError:
    """Return the error for a workbook, a document or an archive where plain text is wanted."""
    with suppress(*DAMAGED, OSError), _rewindable(stream) as whole:
        try:
            next(_sources(whole, name, Summary(), [limits.MAX_UNPACKED], nested=True))
        except LexiconError as error:
            return error
    return limits.problem(
        name,
        "this is a workbook, not text. Save its words as text (.txt), a word a line, "
        "or make a lexicon of it with `raon lexicon build`",
        "텍스트가 아니라 엑셀 같은 표 문서예요. 한 줄에 낱말 하나씩 텍스트(.txt)로 저장하거나, "
        "`raon lexicon build`로 사전을 만드세요",
    )
