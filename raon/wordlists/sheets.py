"""Rows from .xlsx, .xls and .ods workbooks."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import IO

from raon.wordlists import limits, sheet_worker
from raon.wordlists.delimited import Row


def _rows(path: str, name: str) -> Iterator[tuple[str, Row]]:
    command = [sys.executable, sheet_worker.__file__, path, str(limits.MAX_CELLS)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=nowhere, stdout=pipe, stderr=nowhere, env=environment
    ) as worker:
        try:
            sheet, number, total = name, 0, 0
            for line in worker.stdout or ():
                if not line.endswith(b"\n"):
                    break
                if isinstance(message := json.loads(line), list):
                    for cells in message:
                        number += 1
                        yield sheet, (number, cells)
                elif "error" in message:
                    raise limits.problem(
                        name,
                        f"the workbook is damaged, locked or too large ({message['error']})",
                        f"문서가 손상되었거나, 잠겼거나, 너무 커요 ({message['error']})",
                    )
                else:
                    sheet, number, total = f"{name}[{message['sheet']}]", 0, total + message["rows"]
                    if total > limits.MAX_ROWS:
                        raise limits.too_many_rows(name)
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


def read_sheets(stream: IO[bytes], name: str, suffix: str) -> Iterator[tuple[str, Iterator[Row]]]:
    """Yield the name and the rows of each sheet that has any."""
    with tempfile.TemporaryDirectory(prefix="raon-") as folder:
        # A copy, because the workbook may be inside an archive or have the wrong suffix.
        path = os.path.join(folder, "book" + suffix)
        with open(path, "wb") as copy:
            shutil.copyfileobj(stream, copy)
        for sheet, rows in groupby(_rows(path, name), itemgetter(0)):
            yield sheet, map(itemgetter(1), rows)
