"""The XML and JSON downloads of the three national dictionaries, as tables like their spreadsheets.

Real XML files are not well-formed, so this scans for the few tags it needs. It is no XML parser: it
reads no DTD, and so has no entities to expand or fetch.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from html import unescape
from itertools import pairwise
from typing import IO, NamedTuple

from raon.lexicon.columns import write_names
from raon.wordlists.formats import limits
from raon.wordlists.formats.encoding import CHUNK
from raon.wordlists.formats.rows import Table

_Fields = dict[str, list[str]]  # The values of one entry, by the name of their tag or feature.

_HEADINGS = ["표제어", "구성 단위", "품사", "범주", "전문 분야", "뜻풀이"]
# These tags are about other words, or hold translations, so they are skipped.
_ASIDES = (
    "RelatedForm SenseRelation Equivalent WordForm SenseExample relation_info lexical_info "
    "proverb_info translation_info example_info multimedia_info history_info norm_info"
).split()
_ASIDE = re.compile(f"<(/?)(?:{'|'.join(_ASIDES)})(?:\\s[^<>]*)?(?<!/)>")
_ATTRIBUTE = r"""\s+(?:att|val)\s*=\s*(?:"([^"]*)"|'([^']*)')"""
_FEATURE = re.compile(f"<feat(?=\\s+(v)?){_ATTRIBUTE}{_ATTRIBUTE}")
_TAG = re.compile(r"<(word|word_unit|pos|type|cat|definition)>\s*(<!\[CDATA\[)?")
_REFERENCE = re.compile(r"&(?:lt|gt|amp|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


def _unescaped(text: str) -> str:
    return _REFERENCE.sub(lambda reference: unescape(reference[0]), text)


def _without_asides(xml: str) -> str:
    kept, start, depth = [], 0, 0
    for tag in _ASIDE.finditer(xml):
        if not depth:
            kept.append(xml[start : tag.start()])
        start, depth = tag.end(), max(0, depth + (-1 if tag[1] else 1))
    return "".join(kept) + xml[start:]


def _features(xml: str) -> _Fields:
    found: _Fields = defaultdict(list)
    for value_first, a, b, c, d in _FEATURE.findall(xml):
        name, value = (c + d, a + b) if value_first else (a + b, c + d)
        found[name].append(_unescaped(value))
    return found


def _tags(xml: str) -> _Fields:
    found: _Fields = defaultdict(list)
    pieces = _TAG.split(xml)
    for name, is_cdata, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        found[name].append(
            rest.partition("]]>")[0] if is_cdata else _unescaped(rest.partition("<")[0])
        )
    return found


class _Dialect(NamedTuple):
    """How a dictionary writes its entries, and its names for the columns of `_HEADINGS`."""

    layout: str
    root: str
    entry: str
    read_xml: Callable[[str], _Fields]
    fields: list[str]


_DIALECTS = (
    _Dialect(
        "krdict",
        "LexicalResource",
        "LexicalEntry",
        _features,
        "writtenForm lexicalUnit partOfSpeech register semanticCategory definition".split(),
    ),
    _Dialect("stdict", "channel", "item", _tags, "word word_unit pos type cat definition".split()),
)


def _cells(fields: _Fields, dialect: _Dialect) -> list[str]:
    words, units, pos, registers, categories, meanings = (fields[name] for name in dialect.fields)
    steps = tuple(step.strip() for path in categories for step in path.split(">"))
    meaning = "; ".join(dict.fromkeys(map(str.strip, meanings)))[: limits.MAX_CELL]
    word, unit = "".join(words[:1]), "".join(units[:1])
    return [word, unit, "/".join(pos), "/".join(registers), write_names(steps), meaning]


def _table(name: str, dialect: _Dialect, entries: Iterable[tuple[int, _Fields]]) -> Table:
    rows = ((line, _cells(fields, dialect)) for line, fields in entries)
    return Table(name, rows, _HEADINGS, dictionary=dialect.layout)


def _xml_entries(text: IO[str], name: str, dialect: _Dialect) -> Iterator[tuple[int, _Fields]]:
    """Yield each entry with its line number, holding one chunk at a time."""
    opening = re.compile(rf"<{dialect.entry}[\s>]")
    pending, line, count = "", 1, 0
    while chunk := text.read(CHUNK):
        *pieces, pending = (pending + _CONTROL.sub("", chunk)).split(f"</{dialect.entry}>")
        for piece in pieces:
            starts = [start.start() for start in opening.finditer(piece)]
            for number, (start, end) in enumerate(pairwise([0, *starts, len(piece)])):
                if number:
                    yield line, dialect.read_xml(_without_asides(piece[start:end]))
                line += piece.count("\n", start, end)
            count += len(starts)
        if count > limits.MAX_ROWS:
            raise limits.too_many_rows(name)
        if len(pending) > 4 * limits.MAX_LINE:
            raise limits.too_long(f"{name}:{line}")
    if f"</{dialect.root}" not in pending:
        raise limits.problem(
            f"{name}:{line}", "the XML is cut short here", "XML이 여기서 잘려 있어요"
        )


def read_xml(text: IO[str], name: str) -> Table:
    """Return the entries of a dictionary's XML, or refuse any other XML."""
    start = text.read(CHUNK)
    text.seek(0)
    for dialect, sign in zip(_DIALECTS, ("<LexicalEntry", "<word"), strict=True):
        if f"<{dialect.root}" in start and sign in start:
            return _table(name, dialect, _xml_entries(text, name, dialect))
    raise limits.problem(
        name,
        "this XML is no download of 한국어기초사전, 표준국어대사전 or 우리말샘. Save the list as "
        "CSV or .xlsx",
        "한국어기초사전, 표준국어대사전, 우리말샘에서 내려받은 XML이 아니에요. CSV나 .xlsx로 "
        "저장해 주세요",
    )


def _gather(node: object, key: str, found: _Fields) -> _Fields:
    if isinstance(node, list):
        for item in node:
            _gather(item, key, found)
    elif isinstance(node, dict):
        if isinstance(node.get("att"), str):
            _gather(node.get("val"), node["att"], found)
        for inner, value in node.items():
            if inner not in _ASIDES:
                _gather(value, inner, found)
    elif isinstance(node, str):
        found[key].append(node)
    return found


def in_json(document: object, name: str) -> Table | None:
    """Return the entries of a JSON document, if it is a dictionary's download."""
    for dialect in _DIALECTS:
        node = document.get(dialect.root) if isinstance(document, dict) else None
        node = node.get("Lexicon", node) if isinstance(node, dict) else None
        if isinstance(node, dict) and (entries := node.get(dialect.entry)):
            entries = entries if isinstance(entries, list) else [entries]
            fields = (_gather(entry, "", defaultdict(list)) for entry in entries)
            return _table(name, dialect, enumerate(fields, 1))
    return None
