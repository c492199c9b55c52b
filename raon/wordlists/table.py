"""Reading one table: its sections, its parts, and each part in the layout chosen for it."""

from collections.abc import Callable, Iterator
from itertools import chain, groupby, pairwise
from operator import itemgetter

from raon.errors import LexiconError
from raon.lexicon.entries import Entry, Item
from raon.wordlists.choose import choose, ranked_guesses, refusal
from raon.wordlists.flags import Flags
from raon.wordlists.footers import without_credits
from raon.wordlists.formats.rows import Row, Table, sampled, tidy
from raon.wordlists.grammar import is_part_of_speech
from raon.wordlists.header import PLAIN_HEADERS, is_plainly_a_header
from raon.wordlists.lines import cut, find_cutter
from raon.wordlists.reader import Reader
from raon.wordlists.sample import Sample
from raon.wordlists.sections import mark_sections
from raon.wordlists.summary import Summary
from raon.wordlists.word_filter import WordFilter

# Given the place of an ambiguous table and its readings, it returns the index of one, or None.
Ask = Callable[[str, list[str]], int | None]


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


def _sample(table: Table, rows: Iterator[Row], flags: Flags) -> tuple[Sample, Iterator[Row]]:
    """Return the sample of some rows and all the rows again, with plain lines cut into cells."""
    first, rows = sampled(rows)
    may_cut = table.headings is None and flags.layout != "words"
    if cutter := find_cutter(first) if may_cut and first[0].cells not in PLAIN_HEADERS else None:
        first, rows = sampled(cut(rows, cutter))
    return Sample(table, first, flags, was_cut=cutter is not None), rows


def _reader_for(
    table: Table, rest: Iterator[Row], flags: Flags, words: WordFilter, ask: Ask | None
) -> tuple[Reader, Iterator[Row]]:
    """Choose the layout of one part, and return its reader and its rows."""
    first, _ = sampled(rest)  # `rest` goes on after these rows.

    def preview(more: Flags | None) -> list[Entry]:
        sample, cells = _sample(table, iter(first), flags.with_more(more))
        reader = Reader(sample, ranked_guesses(sample)[0].plan, WordFilter(Summary()))
        try:
            return [item for item in reader.read(cells) if isinstance(item, Entry)]
        except LexiconError:
            return []

    sample, cells = _sample(table, chain(first, rest), flags)
    choice = choose(sample, preview, words.summary)
    if not isinstance(choice, list):
        return Reader(sample, choice, words), cells
    at = ask(f"{table.name}:{sample.body[0].line}", list(map(str, choice))) if ask else None
    if at is None:
        raise refusal(sample, choice)
    sample, cells = _sample(table, chain(first, rest), flags.with_more(choice[at].flags))
    return Reader(sample, ranked_guesses(sample)[0].plan, words), cells


def read_table(table: Table, flags: Flags, words: WordFilter, ask: Ask | None) -> Iterator[Item]:
    """Yield what a file or sheet holds, whatever its layout."""
    first, rows = sampled(tidy(table))
    flags = Flags() if table.is_added else flags
    if table.headings is None and first and first[0].cells[:2] not in PLAIN_HEADERS:
        rows = without_credits(rows, table.name, words.summary)
        rows = mark_sections(rows, flags, table.name, words.summary)
    section = table.sheet if is_part_of_speech(table.sheet) else ""
    for _, numbered in groupby(_parts(rows), itemgetter(0)):
        reader, part = _reader_for(table, map(itemgetter(1), numbered), flags, words, ask)
        reader.section = section
        yield from reader.read(part)
        section = reader.section
