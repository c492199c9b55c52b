"""Tables from .xlsx, .xls and .ods workbooks."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain, groupby
from typing import IO, Any

from raon.wordlists import labels
from raon.wordlists.formats import limits, sheet_worker
from raon.wordlists.formats.rows import Table
from raon.wordlists.summary import Summary

_UNNAMED = re.compile(r"(?:sheet|시트)\s*\d*", re.IGNORECASE)
_NUMBERING = re.compile(r"^\d+[\W_]+")


def _from_worker(path: str, name: str) -> Iterator[Any]:
    command = [sys.executable, sheet_worker.__file__, path, str(limits.MAX_CELLS)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=nowhere, stdout=pipe, stderr=nowhere, env=environment
    ) as worker:
        try:
            yield from (json.loads(line) for line in worker.stdout or () if line.endswith(b"\n"))
            if worker.wait():
                raise limits.problem(
                    name,
                    f"the workbook is damaged, or over the limit of {limits.MAX_CELLS:,} cells "
                    "or 3 GB of memory. Save it as CSV",
                    f"문서가 손상되었거나 한도(칸 {limits.MAX_CELLS:,}개, 메모리 3 GB)를 넘어요. "
                    "CSV로 저장해 주세요",
                )
        finally:
            worker.kill()


def _batches(path: str, name: str) -> Generator[tuple[dict[str, Any], list[list[str]]], None, None]:
    """Yield each batch of rows with the facts of its sheet."""
    # In a frozen app, sys.executable is the app itself, and there is no Python to start.
    is_frozen = getattr(sys, "frozen", False)
    messages = (
        sheet_worker.messages(path, limits.MAX_CELLS) if is_frozen else _from_worker(path, name)
    )
    sheet: dict[str, Any] = {}
    total = 0
    for message in messages:
        if isinstance(message, list):
            yield sheet, message
        elif "error" in message:
            raise limits.problem(
                name,
                f"the workbook is damaged, locked or too large ({message['error']})",
                f"문서가 손상되었거나, 잠겼거나, 너무 커요 ({message['error']})",
            )
        else:
            sheet, total = message, total + message["rows"]
            if total > limits.MAX_ROWS:
                raise limits.too_many_rows(name)


def _reason_to_pass_over(title: str, shown: list[str]) -> str | None:
    if title not in shown:
        return "hidden_sheet"
    is_notes = labels.is_sheet_of_notes
    return "other_sheet" if is_notes(title) and not all(map(is_notes, shown)) else None


def read_sheets(stream: IO[bytes], name: str, suffix: str, summary: Summary) -> Iterator[Table]:
    """Yield each sheet that holds anything, except hidden ones and sheets of notes."""
    with tempfile.TemporaryDirectory(prefix="raon-") as folder:
        # A copy, because the workbook may be inside an archive or have the wrong suffix.
        path = os.path.join(folder, "book" + suffix)
        with open(path, "wb") as copy:
            shutil.copyfileobj(stream, copy)
        with closing(_batches(path, name)) as batches:
            for sheet, own in groupby(batches, lambda batch: batch[0]):
                rows = chain.from_iterable(batch for _, batch in own)
                title, shown = sheet["sheet"], sheet["shown"]
                if reason := _reason_to_pass_over(title, shown):
                    filled = sum(bool(cell.strip()) for cells in rows for cell in cells)
                    summary.leave_out(reason, name, None, title, filled)
                    continue
                is_one_of_several = sum(not _UNNAMED.fullmatch(other) for other in shown) > 1
                yield Table(
                    f"{name}[{title}]",
                    enumerate(rows, 1),
                    sheet=_NUMBERING.sub("", title).strip() if is_one_of_several else "",
                    spans={
                        (line, n): (height, width) for line, n, height, width in sheet["merges"]
                    },
                )
