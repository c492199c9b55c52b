"""JSON as a table: a row for each word, a column for each field and for each level of nesting."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

from raon.wordlists import labels
from raon.wordlists.cells import HANGUL
from raon.wordlists.formats import dictionaries, foreign, limits, literals
from raon.wordlists.formats.rows import Table
from raon.wordlists.headings import Role, heads_words, is_heading, role_headed

# A field's name, or the depth and position of a value that has no name.
_Column = str | tuple[int, int]
_Record = dict[_Column, str]

_SPACE = re.compile(r"[\s;,`\ufeff]*")
_ASSIGNMENT = re.compile(r'(?:\w+ +){0,3}"?([\w.]+)"?(?: *:[\w \[\]]+| *)=\s*')
_SURROGATE = re.compile("[\ud800-\udfff]")
_ABOUT_THE_LIST = ("meta", "metadata", "info", "config", "settings")
_CONTENTS = ("data", "values", "entries", "cards", "prompts", "contents", "목록")
_NAMES = ("name", "이름", "title", "label")
_FIELDS_LOOKED_AT = 50


def _is_nested(node: object) -> bool:
    return isinstance(node, list | dict)


def _text(node: object) -> str:
    if isinstance(node, list | dict):
        values = node.values() if isinstance(node, dict) else node
        return ", ".join(filter(None, map(_text, values)))[: limits.MAX_CELL]
    return "" if node is None else _SURROGATE.sub("\ufffd", str(node))


def _in_korean(node: object) -> str:
    """Return the text of something that may be given in several languages."""
    texts = map(_text, node.values()) if isinstance(node, dict) else ()
    return next(filter(HANGUL.search, texts), "") or _text(node)


def _holds_words(key: str, node: object) -> bool:
    """Return True if a field holds the words, which the other fields then describe."""
    if not _is_nested(node) or key in _ABOUT_THE_LIST:
        return False
    if role_headed(key) is Role.WORD or (key in _CONTENTS and isinstance(node, list)):
        return True
    first = node[0] if isinstance(node, list) and node else node
    fields = list(first.items())[:_FIELDS_LOOKED_AT] if isinstance(first, dict) else []
    return any(role_headed(k) is Role.WORD or _holds_words(k, value) for k, value in fields)


def _is_record(node: dict[str, Any]) -> bool:
    """Tell named fields from a mapping whose keys are themselves words or topics."""
    if len(node) > _FIELDS_LOOKED_AT:
        return False
    nested = [k for k, value in node.items() if _is_nested(value) and k not in _ABOUT_THE_LIST]
    if len(nested) == len(node) > 1:
        return any(map(heads_words, node)) and not all(map(HANGUL.search, node))
    if len(nested) == 1 and not any(map(HANGUL.search, node)) and not labels.card_named(nested[0]):
        return True  # A wrapper, such as {"version": 2, "data": [...]}.
    names_words = any(role_headed(key) is Role.WORD and not HANGUL.search(key) for key in node)
    return names_words or 2 * sum(map(is_heading, node)) > len(node)


def _have_the_same_fields(nodes: Iterable[object]) -> bool:
    """Return True if the first few are records of one kind, whatever their fields are called."""
    first = list(islice(nodes, 3))
    records = [node for node in first if isinstance(node, dict)]
    if len(records) < max(2, len(first)) or all(map(_is_nested, records[0].values())):
        return False
    return 2 * len(records[0].keys() & records[1].keys()) > len(records[0])


def _as_columns(node: dict[str, Any]) -> list[list[object]]:
    """Return the columns of a table that is stored by column, as pandas writes one."""
    if not all(is_heading(key) and _is_nested(value) for key, value in node.items()):
        return []
    columns = [list(v.values()) if isinstance(v, dict) else v for v in node.values()]
    roles = set(map(role_headed, node))
    is_a_table = Role.WORD in roles and len(roles) > 1 and len(set(map(len, columns))) == 1
    return columns if is_a_table and not any(map(_is_nested, columns[0])) else []


def _of_record(node: dict[str, Any], above: _Record, depth: int) -> Iterator[_Record]:
    nested = [key for key, value in node.items() if _is_nested(value)]
    word_fields = [key for key in node if key not in nested and role_headed(key) is Role.WORD]
    holders = [key for key in nested if _holds_words(key, node[key])]
    holders = [key for key in holders if key not in _NAMES] or holders
    if depth and any(key not in ("name", "이름") for key in word_fields):
        holders = [key for key in holders if heads_words(key)]  # The others hold its examples.
    elif len(nested) == 1 and not word_fields and (not depth or len(node) < 3):
        holders = nested
    record = dict(above)
    for key, value in node.items():
        if not holders and isinstance(value, dict) and len(value) <= _FIELDS_LOOKED_AT:
            record |= {f"{key} {inner}": _text(part) for inner, part in value.items()}
        elif not holders or (key not in nested and role_headed(key) is Role.TOPICS):
            record[key] = _text(value)
        elif key not in holders:
            is_its_name = depth and (key in word_fields or key in _NAMES)
            record[(depth, -1) if is_its_name else f"note ({key})"] = _in_korean(value)
    if not holders:
        yield record
    for key in holders:
        field = key if role_headed(key) is Role.WORD else None
        yield from _records(node[key], record, depth + 1, field)


def _records(
    node: object, above: _Record, depth: int, field: str | None = None
) -> Iterator[_Record]:
    """Yield a record for each thing in `node`, with what the levels above say of it."""
    if isinstance(node, list):
        alike = _have_the_same_fields(node)
        for item in node:
            if isinstance(item, list) and not any(map(_is_nested, item)):
                yield above | {(depth, place): _text(cell) for place, cell in enumerate(item)}
            elif isinstance(item, list) and list(map(_is_nested, item)) == [False, True]:
                yield from _records(item[1], above | {(depth, -2): _text(item[0])}, depth + 1)
            elif isinstance(item, dict) and (alike or not any(map(HANGUL.search, item))):
                yield from _of_record(item, above, depth + 1)
            else:
                yield from _records(item, above, depth + 1, field)
    elif not isinstance(node, dict):
        yield above | {field or (0, 0): _text(node)}
    elif columns := _as_columns(node):
        for row in zip(*columns, strict=True):
            yield above | dict(zip(node, map(_text, row), strict=True))
    elif _is_record(node) and (depth or any(map(_is_nested, node.values()))):
        yield from _of_record(node, above, depth)
    else:
        alike = _have_the_same_fields(node.values())
        for key, value in node.items():
            read = _of_record if alike and isinstance(value, dict) else _records
            yield from read(value, above | {(depth, -2): _text(key)}, depth + 1)


def _documents(text: str, at: int) -> list[object]:
    """Return each document. In a script with several lists, their names are keys."""
    decoder, documents = json.JSONDecoder(strict=False, parse_int=str), []
    before = text[:at].rstrip()
    if before.endswith("="):
        at = before.rfind("\n") + 1
    names = []
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        if assigned := _ASSIGNMENT.match(text, space.end()):
            names.append(assigned[1])
        document, at = decoder.raw_decode(text, (assigned or space).end())
        documents.append(document)
    if len(set(names)) == len(documents) and (len(names) > 1 or HANGUL.search("".join(names))):
        return [dict(zip(names, documents, strict=True))]
    return documents


def _parse(text: str, name: str) -> object:
    """Read one document, or a list of several: JSON Lines."""
    at = foreign.start_of_json(text[: foreign.START]) or 0
    try:
        try:
            documents = _documents(text, at)
        except json.JSONDecodeError:
            documents = _documents(text[:at] + literals.as_json(text[at:]), at)
    except json.JSONDecodeError as error:
        raise limits.problem(
            f"{name}:{error.lineno}",
            f"this JSON is damaged at column {error.colno} ({error.msg})",
            f"JSON이 {error.colno}번째 글자에서 깨져 있어요 ({error.msg})",
        ) from error
    return documents[0] if len(documents) == 1 else documents


def read_json(text: IO[str], name: str) -> Table:
    """Return a JSON document as a table. A row's number is its place in the document."""
    source = text.read(limits.MAX_JSON + 1)
    if len(source) > limits.MAX_JSON:
        raise limits.problem(
            name,
            f"over the limit of {limits.MAX_JSON:,} characters of JSON. Save the list as CSV",
            f"JSON이 한도({limits.MAX_JSON:,}자)를 넘어요. CSV로 저장해 주세요",
        )
    document = _parse(source, name)
    if table := dictionaries.in_json(document, name):
        return table
    columns: _Record = {}
    for count, record in enumerate(_records(document, {}, 0), 1):
        columns |= record
        if len(columns) > limits.MAX_COLUMNS:
            raise limits.too_wide(name)
        if count > limits.MAX_ROWS:
            raise limits.too_many_rows(name)
    rows = ([record.get(column, "") for column in columns] for record in _records(document, {}, 0))
    if isinstance(document, list) and all(isinstance(item, list) for item in document):
        return Table(name, enumerate(rows, 1))  # Rows as in a sheet, perhaps with a header.
    headings = [_text(column) if isinstance(column, str) else "" for column in columns]
    return Table(name, enumerate(rows, 1), headings)
