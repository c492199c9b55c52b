"""Reading a table: marking its sections, cutting its lines, and finding the layout of each part."""

from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from operator import itemgetter

from raon.lexicon.entries import Item
from raon.wordlists.credits import without_credits
from raon.wordlists.finding import PLAIN_HEADERS, find_layout
from raon.wordlists.formats.rows import Row, Table, sampled, tidy
from raon.wordlists.grammar import is_part_of_speech
from raon.wordlists.header import is_plainly_a_header
from raon.wordlists.hints import Hints
from raon.wordlists.layout import Layout
from raon.wordlists.lines import cut, find_cutter
from raon.wordlists.reader import Reader
from raon.wordlists.sections import mark_sections
from raon.wordlists.sieve import Sieve


def _parts(rows: Iterator[Row]) -> Iterator[tuple[int, Row]]:
    """Number each row by the table that it is in, where several stand one under another."""
    part = 0
    has_header = was_title = False
    for row, below in pairwise(chain(rows, [Row(0, [])])):
        if row.after_gap and row.section is None and not was_title:
            was_title = row.filled() == 1 and is_plainly_a_header(below)
            part += has_header and (was_title or is_plainly_a_header(row))
        else:
            was_title = False
        has_header = has_header or is_plainly_a_header(row)
        yield part, row


def _note_layout(name: str, layout: Layout, sieve: Sieve) -> None:
    sieve.summary.layouts[name] = layout.kind
    headings = dict(enumerate(layout.headings))
    sieve.summary.columns[name] = [
        {"number": number + 1, "heading": headings.get(number, ""), "role": role.value}
        for block in layout.blocks
        for number, role in sorted(block.items())
    ]


def read_table(table: Table, hints: Hints, sieve: Sieve) -> Iterator[Item]:
    """Yield what a file or sheet holds, whatever its layout."""
    sample, rows = sampled(tidy(table))
    cutter = None
    is_ours = bool(sample) and sample[0].cells[:2] in PLAIN_HEADERS
    if table.headings is None and not is_ours:
        rows = without_credits(rows, table.name, sieve.summary)
        sample, rows = sampled(mark_sections(rows))
        if hints.layout != "words" and (cutter := find_cutter(sample)):
            rows = cut(rows, cutter)
    section, blocks = table.sheet if is_part_of_speech(table.sheet) else "", None
    for _, numbered in groupby(_parts(rows), itemgetter(0)):
        sample, part = sampled(map(itemgetter(1), numbered))
        layout = find_layout(table, sample, hints, was_cut=cutter is not None)
        if layout.blocks != blocks:
            name = table.name if blocks is None else f"{table.name}:{sample[0].line}"
            _note_layout(name, layout, sieve)
        reader = Reader(table, layout, sieve)
        reader.section = section
        yield from reader.read(part)
        section, blocks = reader.section, layout.blocks
