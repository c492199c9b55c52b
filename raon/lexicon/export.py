"""Writing a lexicon out as a word list."""

import codecs
import csv
from functools import cache
from itertools import zip_longest
from typing import BinaryIO

from raon.lexicon.columns import Column, write_names
from raon.lexicon.entries import NO_TOPIC, Topic
from raon.lexicon.index import Index

_HEADINGS = [
    column.value for column in Column if column not in (Column.PART_OF_SPEECH, Column.UNIT)
]


def write_csv(index: Index, file: BinaryIO) -> None:
    """Write a word list. Excel needs the BOM to see UTF-8.

    The topics run down the last three columns, so that there is one row a word.
    """
    names = cache(write_names)
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    writer.writerow(_HEADINGS)
    for entry, topic in zip_longest(index.entries(), index.topics):
        row: list[object] = [""] * 5
        if entry is not None:
            labels = "" if entry.topics is None else names(entry.topics) or NO_TOPIC
            vulgar = "예" if entry.vulgar else ""
            row = [entry.word, labels, entry.familiarity, vulgar, names(entry.misspellings)]
        topic = topic or Topic("")
        writer.writerow([*row, names((topic.name,)), names((topic.english,)), names(topic.within)])
