"""Entries from the XML download of 한국어기초사전.

Real files are not well-formed, so this scans for the few tags it needs. It is no XML parser: it
reads no DTD, and so has no entities to expand or fetch.
"""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import IO

from raon.lexicon.entries import Entry, clean_topic
from raon.wordlists import limits
from raon.wordlists.encoding import CHUNK
from raon.wordlists.headwords import Sieve

_START = re.compile(r"<LexicalEntry[\s>]")
_END = "</LexicalEntry>"
_LEMMA = re.compile(r"<Lemma[\s>]")
_ATTRIBUTE = r"""\s+(?:att|val)\s*=\s*(?:"([^"]*)"|'([^']*)')"""
_FEATURE = re.compile(f"<feat(?=\\s+(v)?){_ATTRIBUTE}{_ATTRIBUTE}")
_REFERENCE = re.compile(r"&(?:lt|gt|amp|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_WANTED = ("writtenForm", "partOfSpeech", "lexicalUnit", "semanticCategory")


def _features(xml: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {name: [] for name in _WANTED}
    for value_first, a, b, c, d in _FEATURE.findall(xml):
        name, value = (c + d, a + b) if value_first else (a + b, c + d)
        if name in found:
            found[name].append(_REFERENCE.sub(lambda reference: unescape(reference[0]), value))
    return found


def _entries(text: IO[str], name: str) -> Iterator[tuple[int, str]]:
    """Yield each LexicalEntry's line number and text, holding one chunk at a time."""
    pending, line, count, complete = "", 1, 0, False
    while chunk := text.read(CHUNK):
        *pieces, pending = (pending + _CONTROL.sub("", chunk)).split(_END)
        for piece in pieces:
            starts = [start.start() for start in _START.finditer(piece)]
            for number, (start, end) in enumerate(pairwise([0, *starts, len(piece)])):
                if number:
                    yield line, piece[start:end]
                line += piece.count("\n", start, end)
            count += len(starts)
        if count > limits.MAX_ROWS:
            raise limits.too_many_rows(name)
        if len(pending) > 4 * limits.MAX_LINE:
            raise limits.too_long(f"{name}:{line}")
        complete = "</LexicalResource" in pending
    if not count:
        raise limits.problem(
            name,
            "this XML or HTML has no LexicalEntry, so it is not a 한국어기초사전 download",
            "LexicalEntry가 없어요. 한국어기초사전에서 내려받은 XML이 아니에요",
        )
    if not complete:
        raise limits.problem(
            f"{name}:{line}", "the XML is cut short here", "XML이 여기서 잘려 있어요"
        )


def read_krdict(text: IO[str], name: str, sieve: Sieve) -> Iterator[Entry]:
    """Yield the headwords. A category such as 식생활 > 과일 gives both of its topics."""
    sieve.summary.layouts[name] = "krdict"
    for line, xml in _entries(text, name):
        features, lemma = _features(xml), _LEMMA.search(xml)
        forms = _features(xml[lemma.start() :].partition("</Lemma>")[0]) if lemma else {}
        word, pos, unit = (
            next(iter(values), "").strip()
            for values in (
                forms.get("writtenForm", []),
                features["partOfSpeech"],
                features["lexicalUnit"],
            )
        )
        names = (clean_topic(n) for path in features["semanticCategory"] for n in path.split(">"))
        topics = tuple(name for name in names if name and name != "없음")
        if entry := sieve.entry(name, line, word, topics, pos, unit):
            yield entry
