"""Entries from the rows of a table."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from raon.hangul.words import clean, is_word
from raon.lexicon.columns import Column, read_names
from raon.lexicon.entries import UNRATED, Entry, Topic, is_topic
from raon.wordlists import limits
from raon.wordlists.delimited import Row
from raon.wordlists.headwords import Sieve
from raon.wordlists.layout import Hints, Layout, find_layout

_SAMPLE = 500
_FAMILIARITIES = {str(number): number for number in range(1, UNRATED + 1)}
_YES = frozenset("예 네 o y yes true 1".split())
_EXTRAS = {Column.FAMILIARITY, Column.VULGAR, Column.MISSPELLINGS}
_NUMBER = re.compile(r"[\d.)]+")


def _tidy(rows: Iterable[Row], name: str) -> Iterator[Row]:
    for line, cells in rows:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > (most := limits.MAX_COLUMNS):
            cause, korean = f"over the limit of {most:,} columns", f"열이 한도({most:,}개)를 넘어요"
            raise limits.problem(f"{name}:{line}", cause, korean)
        if cells:
            if max(map(len, cells)) > limits.MAX_CELL:
                raise limits.too_long(f"{name}:{line}")
            yield line, cells


def _by_cell(rows: Iterable[Row], layout: Layout, name: str, sieve: Sieve) -> Iterator[Entry]:
    for line, cells in rows:
        for number, cell in enumerate(cells):
            if not cell or (number < len(cells) - 1 and _NUMBER.fullmatch(cell)):
                continue
            topics = tuple(filter(None, layout.topics[number : number + 1]))
            if entry := sieve.entry(name, line, cell, topics):
                yield entry


def _by_row(
    rows: Iterable[Row], layout: Layout, header: list[str], name: str, sieve: Sieve
) -> Iterator[Entry | Topic]:
    roles, names = layout.roles, lru_cache(maxsize=4096)(read_names)
    topic_columns = roles.get(Column.TOPICS, [])
    # Cells to the right are topics too: "사과,과일,음식" is how people type several.
    spill: int | None = None
    if layout.headless and Column.TOPICS not in roles:
        spill = roles[Column.WORD][0] + 1
    elif not layout.headless and len(header) - 1 in topic_columns:
        spill = len(header)
    where = {role: numbers[0] for role, numbers in roles.items() if numbers}
    pos_at, unit_at = where.get(Column.PART_OF_SPEECH, -1), where.get(Column.UNIT, -1)
    has_extras, lists_topics = bool(_EXTRAS & roles.keys()), Column.TOPIC_NAME in roles
    width = max(chain.from_iterable(roles.values())) + 1
    listed: list[Topic] = []
    held: list[Entry] = []

    for line, cells in rows:
        if cells == header and len(cells) > 1:  # Repeated on each page, or by joining files.
            sieve.summary.leave_out("header", name, line, ", ".join(cells))
            continue
        cells += [""] * max(1, width + 1 - len(cells))  # So that index -1 is an empty cell.
        labels = [cells[n] for n in topic_columns] + (cells[spill:] if spill else [])
        topics = tuple(chain.from_iterable(map(names, labels)))
        texts = [cells[n] for n in roles[Column.WORD] if cells[n]]
        if lists_topics and (topic := _listed_topic(cells, where)):
            listed.append(topic)
            if not texts:
                continue
        for text in texts or [""]:
            if entry := sieve.entry(name, line, text, topics, cells[pos_at], cells[unit_at]):
                entry = _with_extras(entry, cells, where) if has_extras else entry
                if lists_topics:
                    held.append(entry)
                else:
                    yield entry
    # The list of topics fixes their order, so it goes ahead of the words that use them.
    yield from listed
    yield from held


def _listed_topic(cells: list[str], where: dict[Column, int]) -> Topic | None:
    names, english, within = (
        tuple(filter(is_topic, read_names(cells[where.get(role, -1)])))
        for role in (Column.TOPIC_NAME, Column.TOPIC_ENGLISH, Column.TOPIC_WITHIN)
    )
    return Topic(names[0], english[0] if english else "", within) if names else None


def _with_extras(entry: Entry, cells: list[str], where: dict[Column, int]) -> Entry:
    wrong = cells[where.get(Column.MISSPELLINGS, -1)]
    return Entry(
        entry.word,
        entry.topics,
        _FAMILIARITIES.get(cells[where.get(Column.FAMILIARITY, -1)]),
        clean(cells[where.get(Column.VULGAR, -1)]).lower() in _YES,
        tuple(filter(is_word, map(clean, read_names(wrong)))) if wrong else (),
    )


def read_table(
    rows: Iterable[Row], name: str, hints: Hints, sieve: Sieve
) -> Iterator[Entry | Topic]:
    """Yield what a file or sheet holds, whatever its layout."""
    rows = _tidy(rows, name)
    if not (sample := list(islice(rows, _SAMPLE))):
        return
    layout = find_layout(sample, hints, name)
    sieve.summary.layouts[name] = layout.kind
    for line, cells in sample[: layout.titles]:
        sieve.summary.leave_out("title", name, line, " ".join(filter(None, cells)))
    body = sample[layout.titles :]
    header: list[str] = []
    if not layout.headless:
        line, header = body.pop(0)
        if len(header) == 1:  # It might have been meant as a word, so say where it went.
            sieve.summary.leave_out("header", name, line, header[0])
    if layout.kind == "rows":
        yield from _by_row(chain(body, rows), layout, header, name, sieve)
    else:
        yield from _by_cell(chain(body, rows), layout, name, sieve)
