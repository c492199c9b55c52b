"""Rows from CSV, TSV and plain text."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import IO

from raon.wordlists import limits

Row = tuple[int, list[str]]  # The line number, and the cells.

_DELIMITERS = "\t,;"
_SAMPLE = 200
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]*', re.IGNORECASE)  # Excel's own hint.
_QUOTED = re.compile(r'"[^"]*"')


def _lines(text: IO[str], name: str) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(limits.MAX_LINE + 1), ""), 1):
        if len(line) > limits.MAX_LINE:
            raise limits.too_long(f"{name}:{number}")
        yield line


def _guess_delimiter(sample: list[str], is_header: Callable[[list[str]], bool]) -> str:
    """Prefer what splits a header; then what comes first on the most lines."""
    for line in sample[:30]:
        for delimiter in _DELIMITERS:
            cells = [cell.strip('" \r\n') for cell in line.split(delimiter)]
            if len(cells) > 1 and is_header(cells):
                return delimiter
    lines = _QUOTED.sub("x", "".join(sample)).splitlines()
    firsts = [found[0] for line in lines if (found := re.search("[\t,;]", line.strip()))]
    if any("\t" in line.strip() for line in lines) and 2 * "".join(lines).count("\t") >= len(
        firsts
    ):
        return "\t"
    return max(",;\t", key=firsts.count)


def _parse(lines: Iterable[str], first: int, delimiter: str, name: str) -> Iterator[Row]:
    record: list[str] = []

    def recorded() -> Iterator[str]:
        for line in lines:
            record.append(line)
            yield line

    source, number = recorded(), first
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if len(record) == 1 and record[0].count('"') % 2 == 0:
                # Text after a closing quote, which loses nothing.
                if len(record[0]) > limits.MAX_CELL:
                    raise limits.too_long(f"{name}:{number}") from error
                yield number, next(csv.reader(record, delimiter=delimiter, skipinitialspace=True))
            elif delimiter == "\t":  # Tab-separated files often leave their quotes unquoted.
                for offset, line in enumerate(record):
                    yield number + offset, line.split("\t")
            else:
                raise limits.problem(
                    f"{name}:{number}",
                    'a quotation mark (") opens here and is not closed properly',
                    '여기서 연 큰따옴표(")가 제대로 닫히지 않았어요',
                ) from error
        number += len(record)
        record.clear()


def read_delimited(
    text: IO[str], name: str, delimiter: str | None, is_header: Callable[[list[str]], bool]
) -> Iterator[Row]:
    """Yield the rows of a text file that was opened with `newline=""`."""
    lines = _lines(text, name)
    sample, first = list(islice(lines, _SAMPLE)), 1
    if sample:
        sample[0] = sample[0].lstrip("\ufeff")
        if (declared := _DECLARED.fullmatch(sample[0])) and declared[1] in _DELIMITERS + "|":
            delimiter, sample, first = delimiter or declared[1], sample[1:], 2
    delimiter = delimiter or _guess_delimiter(sample, is_header)
    return _parse(chain(sample, lines), first, delimiter, name)
