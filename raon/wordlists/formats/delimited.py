"""Tables from CSV, TSV, plain text and the text exports of flashcards."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice, takewhile
from typing import IO

from raon.hangul.words import clean
from raon.wordlists.cells import masked, plain, without_bullet
from raon.wordlists.formats import limits
from raon.wordlists.formats.rows import Cells, Table
from raon.wordlists.headings import heads_words, is_heading
from raon.wordlists.summary import Summary

PLAY_MARK = "# raon play"
_DELIMITERS = "\t,;|"
_SAMPLE = 200
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]*', re.IGNORECASE)  # Excel's first line, sep=;
_DIRECTIVE = re.compile(  # Anki starts an export with these.
    r"#(separator|html|tags|columns|deck|notetype|if matches"
    r"|(?:guid|notetype|deck|tags) column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_QUOTED = re.compile(r'"[^"]*"')
# A delimiter, or the start of a gloss. In 배 - pear, boat the comma belongs to the gloss.
_FIRST_BREAK = re.compile(
    r"([\t,;|])|\s[-–—=]\s|[가-힣)]\s?[:：=]|\w\s?[:：]\s[가-힣]|[가-힣)] [A-Za-z]{2}"
)
_RULE = re.compile(r"\|?(?:\s*:?-{2,}:?\s*\|)+[\s:\-]*")  # Under a header in Markdown.
_LONE_QUOTE = re.compile(r'(?:^|(?<=[,;\t]))"(?=[,;\t]|\s*$)')
_MANY = 50


def _lines(text: IO[str], name: str, marks: list[int]) -> Iterator[str]:
    """Yield each line. For the line `# raon play`, yield "" and add its number to `marks`."""
    for number, line in enumerate(iter(lambda: text.readline(limits.MAX_LINE + 1), ""), 1):
        if len(line) > limits.MAX_LINE:
            raise limits.too_long(f"{name}:{number}")
        if PLAY_MARK in line and is_play_mark(line):
            marks.append(number)
            line = ""
        yield line


def _first_break(line: str) -> str | None:
    found = _FIRST_BREAK.search(masked(without_bullet(plain(line))))
    return (found[1] or "\t") if found else None


def _key(heading: str) -> str:
    return clean(heading).lower()


def _guess_delimiter(sample: list[str], headings: Collection[str]) -> str:
    """Return the delimiter that splits a header, or else the one that most lines have first.

    Plain lines get a tab, which leaves them whole.
    """
    lines = [line.strip()[:1000] for line in _QUOTED.sub("x", "".join(sample)).splitlines()]
    expected = {_key(heading) for heading in headings if not heading.isdecimal()}
    firsts = list(filter(None, map(_first_break, lines)))
    for at, line in enumerate(sample[:30]):
        for delimiter in _DELIMITERS:
            cells = [cell.strip('" \r\n') for cell in line.split(delimiter)[:_MANY]]
            if len(cells) > 1 and (
                any(map(heads_words, cells)) or expected & set(map(_key, cells))
            ):
                is_usual = 2 * firsts.count(delimiter) >= len(firsts)
                if (
                    is_usual
                    or all(map(is_heading, filter(None, cells)))
                    or (not at and _first_break(line[:1000]) == delimiter)
                ):
                    return delimiter
    if any("\t" in line for line in lines) and 2 * "".join(lines).count("\t") >= len(firsts):
        return "\t"
    return max(",;|\t", key=firsts.count) if firsts else "\t"


def _parse(lines: Iterable[str], first: int, delimiter: str, name: str) -> Iterator[Cells]:
    record: list[str] = []

    def recorded() -> Iterator[str]:
        for line in lines:
            record.append(line)
            yield line

    source, number = recorded(), first
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            cells = next(reader)
            if delimiter == "\t" and len(record) > 1 and any("\t" in cell for cell in cells):
                raise csv.Error("two stray quotation marks have swallowed the rows between them")
            yield number, cells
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


def _directives(sample: list[str]) -> dict[str, str]:
    found = {}
    for line in sample:
        if not (directive := _DIRECTIVE.match(line)):
            break
        found[directive[1]] = directive[2].strip("\r")
    return found


def _declared_headings(directives: dict[str, str], delimiter: str) -> list[str] | None:
    names = directives["columns"].split(delimiter) if "columns" in directives else []
    headings = dict(enumerate(names))
    for name, number in directives.items():
        if name.endswith(" column") and re.fullmatch("[1-9][0-9]?", number):
            headings[int(number) - 1] = name.removesuffix(" column")
    return [headings.get(n, "") for n in range(max(headings) + 1)] if headings else None


def _with_ditto(line: str) -> str:
    """Replace each quotation mark that is a whole cell, and so means ditto, with 〃."""
    return _LONE_QUOTE.sub("〃", line) if line.count('"') == 1 and line.strip() != '"' else line


def _quotes_are_dittos(sample: list[str]) -> bool:
    """Return True if there are quotation marks, and all of them are ditto marks."""
    quoted = [line for line in sample if '"' in line]
    return bool(quoted) and not any('"' in _with_ditto(line) for line in quoted)


def _is_an_outline(sample: list[str]) -> bool:
    """Return True if each line at the margin has indented lines under it, and so heads them."""
    indents = "".join("i" if line[0] == " " else "m" for line in sample if line.strip())
    has_cells = any(_first_break(line[:1000]) for line in sample if not line.startswith(" "))
    return not has_cells and re.fullmatch("(?:mii+){2,}(?:mi?)?", indents) is not None


def _as_heading(line: str) -> str:
    return line if not line[:1].strip() else line.rstrip().rstrip(":") + ":\n"


def _unfolded(line: str) -> list[str]:
    """Split a list that is all on one line, such as 사과,apple;포도,grape or very many words."""
    cards = line.strip().rstrip(";").split(";")
    if len(cards) > 1 and all("," in card or "\t" in card for card in cards):
        return cards
    words = re.split("[,;\t]", line)
    return words if len(words) > _MANY and all(map(str.strip, words[:-1])) else [line]


def is_play_mark(line: str) -> bool:
    """Return True for the line under which `raon play` adds words, even if Excel has saved it."""
    return line.strip('\ufeff",;\t\r\n ') == PLAY_MARK


def read_delimited(
    text: IO[str], name: str, delimiter: str | None, headings: Collection[str], summary: Summary
) -> Iterator[Table]:
    """Yield a text file's table, and then any table under the line `# raon play`.

    The file must have been opened with `newline=""`.
    """
    marks: list[int] = []
    lines = _lines(text, name, marks)
    yield _table(takewhile(bool, lines), 1, name, delimiter, headings, summary)
    for mark in marks:  # The list grows as the lines are read.
        summary.cells["heading"] += 1
        added = _table(takewhile(bool, lines), mark + 1, name, None, (), summary)
        yield added._replace(is_added=True)


def _table(
    lines: Iterator[str],
    first: int,
    name: str,
    delimiter: str | None,
    headings: Collection[str],
    summary: Summary,
) -> Table:
    """Return the table in some lines, of which the first has the number `first`."""
    sample = list(islice(lines, _SAMPLE))
    if sample:
        sample[0] = sample[0].lstrip("\ufeff")
        if (declared := _DECLARED.fullmatch(sample[0])) and declared[1] in _DELIMITERS:
            delimiter, sample, first = delimiter or declared[1], sample[1:], first + 1
    directives = _directives(sample)
    for directive in directives:
        summary.leave_out("title", name, first, f"#{directive}", cells=1)
        sample, first = sample[1:], first + 1
    delimiter = delimiter or _SEPARATORS.get(directives.get("separator", "").lower())
    if not delimiter and len(filled := list(filter(str.strip, sample))) == 1:
        sample = _unfolded(filled[0])
    rows: Iterable[str] = chain(sample, lines)
    if _quotes_are_dittos(sample):
        sample, rows = list(map(_with_ditto, sample)), map(_with_ditto, rows)
    if _is_an_outline(sample):
        rows = map(_as_heading, rows)
    delimiter = delimiter or _guess_delimiter(sample, headings)
    cells = _parse(rows, first, delimiter, name)
    if delimiter == "|":
        cells = (row for row in cells if not _RULE.fullmatch("|".join(row[1])[:1000]))
    return Table(name, cells, _declared_headings(directives, delimiter), is_text=True)
