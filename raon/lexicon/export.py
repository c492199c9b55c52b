"""Writing a lexicon out as a word list. docs/formats.md describes the columns."""

import codecs
import csv
from functools import lru_cache
from itertools import zip_longest
from typing import BinaryIO

from raon.lexicon.columns import VERSION, VERSION_HEADING, YES, Column, write_names, write_text
from raon.lexicon.entries import NO_TOPIC, Entry, Name, Topic
from raon.lexicon.index import Index
from raon.lexicon.pos import KOREAN_NAMES, NOUN

_HEADINGS = [column.value for column in Column]
_FIRST_VERSION = _HEADINGS[: _HEADINGS.index(Column.TOPIC_WITHIN.value) + 1]
_Cells = dict[Column, object]

_names = lru_cache(maxsize=4096)(write_names)


def _of_entry(entry: Entry) -> _Cells:
    return {
        Column.WORD: entry.word,
        Column.TOPICS: "" if entry.topics is None else _names(entry.topics) or NO_TOPIC,
        Column.FAMILIARITY: entry.familiarity,
        Column.VULGAR: YES if entry.vulgar else "",
        Column.MISSPELLINGS: _names(entry.misspellings),
        Column.MEANING: entry.meaning and write_text(entry.meaning),
        Column.SPELLINGS: _names(entry.spellings),
        Column.OWN: YES if entry.own else "",
        Column.UNREAD: "; ".join(map(str, entry.unread)),  # Excel would take 1,2 for a number.
        Column.POS: "" if entry.pos == NOUN else KOREAN_NAMES[entry.pos],
        Column.GLOSS: entry.gloss and write_text(entry.gloss),
        Column.UNOFFERED: YES if entry.unoffered else "",
        Column.RARE_TOPICS: _names(entry.rare_topics),
        Column.EXTRA_TOPICS: _names(entry.extra_topics),
    }


def _of_topic(topic: Topic) -> _Cells:
    return {
        Column.TOPIC_NAME: _names((topic.name,)),
        Column.TOPIC_ENGLISH: _names((topic.english,)),
        Column.TOPIC_WITHIN: _names(topic.within),
        Column.TOPIC_ALIASES: _names(topic.aliases),
        Column.TOPIC_BATCH: topic.batch or "",
        Column.TOPIC_IS_KIND: YES if topic.is_kind else "",
        Column.TOPIC_IS_EXTRA: YES if topic.is_extra else "",
    }


def _of_name(name: Name) -> _Cells:
    return {
        Column.NAME: name.word,
        Column.NAME_TOPICS: _names(name.topics),
        Column.NAME_FAMILIARITY: name.familiarity,
        Column.NAME_VULGAR: YES if name.vulgar else "",
        Column.NAME_UNOFFERED: YES if name.unoffered else "",
        Column.NAME_EXTRA_TOPICS: _names(name.extra_topics),
    }


def write_csv(index: Index, file: BinaryIO) -> None:
    """Write a word list. Excel needs the BOM to see UTF-8.

    Words, topics, names and rules are four lists side by side, so that there is one row a word.
    """
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    writer.writerow([*_HEADINGS, f"{VERSION_HEADING} {VERSION}"])
    blank: _Cells = dict.fromkeys(Column, "")
    nothing: _Cells = {}
    for entry, topic, name, rule in zip_longest(
        map(_of_entry, index.entries()),
        map(_of_topic, index.topics.stored),
        map(_of_name, index.name_items()),
        ({Column.RULE: write_text(rule.text)} for rule in index.rules),
        fillvalue=nothing,
    ):
        writer.writerow([*{**blank, **entry, **topic, **name, **rule}.values(), ""])


def starts_an_export(start: bytes) -> bool:
    """Say whether a file starts as an export of any version does, even once Excel has saved it."""
    header = ",".join(_FIRST_VERSION)
    start = start.removeprefix(codecs.BOM_UTF8).replace(b'"', b"")
    return start.startswith((header.encode(), header.encode("cp949")))
