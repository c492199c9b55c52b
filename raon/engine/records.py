"""Game records as files. docs/formats.md describes them."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from raon.errors import RecordError, quote
from raon.files import StrPath

FORMAT = "raon-record"
VERSION = 3
MAX_BYTES = 256 * 2**20
MAX_DEPTH = 12
PADDING = b"\t"  # White space to JSON, and found in a record only while a save is under way.

_SHAPE = {"game": str, "players": list, "seed": int, "options": dict, "log": list, "winners": list}


def damaged(cause: str, korean: str) -> RecordError:
    """Return the error for a record that cannot be what a game wrote."""
    return RecordError(f"the record is damaged: {cause}", f"기록이 손상되었어요: {korean}")


def to_json(value: object) -> str:
    """Return one line of JSON, with Korean left readable and unprintable characters escaped."""
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def head_and_tail(outline: Mapping[str, Any]) -> tuple[bytes, bytes]:
    """Return what stands before and after the steps in a file. The head is its first line."""
    head = to_json({key: value for key, value in outline.items() if key != "winners"})
    tail = f'\n], "winners": {to_json(outline["winners"])}}}\n'
    return f'{head[:-1]}, "log": ['.encode(), tail.encode()


def line(at: int, entry: Mapping[str, Any]) -> bytes:
    """Return a step's line, starting with the separator that follows the previous line."""
    return ((",\n" if at else "\n") + to_json(entry)).encode()


def check_size(name: str, size: int) -> None:
    """Refuse a record that is too large. Reading and writing have the same limit."""
    if size > MAX_BYTES:
        raise RecordError(
            f"the record {name} is too large: the limit is {MAX_BYTES >> 20} MiB",
            f"기록이 너무 커요: {name} (한도 {MAX_BYTES >> 20} MiB)",
        )


def _too_deep() -> RecordError:
    return RecordError(
        f"the record is nested too deeply (over {MAX_DEPTH} levels)",
        f"기록이 너무 깊게 중첩되어 있어요({MAX_DEPTH}단계 초과)",
    )


def _bytes_of(name: str) -> bytearray:
    data = bytearray()
    try:
        with open(name, "rb") as file:
            size = os.fstat(file.fileno()).st_size  # A pipe or a device has none.
            while max(size, len(data)) <= MAX_BYTES and (block := file.read(max(size, 2**20))):
                data += block
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise RecordError(
            f"cannot open the record {name}: {cause}", f"기록을 열 수 없어요: {name} ({cause})"
        ) from error
    check_size(name, max(size, len(data)))
    return data


def _before_the_tear(data: bytearray) -> object:
    """Recover a record whose last save was interrupted, keeping the steps that are complete."""
    head, *lines = data.partition(PADDING)[0].decode(errors="replace").split("\n")
    record, log = json.loads(head + "]}"), []
    with suppress(ValueError):
        for text in lines:
            if not text.startswith('{"action"'):
                break
            log.append(json.JSONDecoder().raw_decode(text)[0])
    match log:
        case [*_, {"events": [*_, {"event": "game_end", "winners": winners}]}]:
            return record | {"log": log, "winners": winners}
    return record | {"log": log, "winners": []}


def _parse(data: bytearray) -> object:
    try:
        return json.loads(data)
    except ValueError:
        if data.endswith(PADDING):
            return _before_the_tear(data)
        if data.endswith(b"\0"):  # A power cut after the file grew, but before it was padded.
            return json.loads(data.rstrip(PADDING + b"\0"))
        raise


def _load(path: StrPath) -> object:
    name = os.fspath(path)
    data = _bytes_of(name)
    try:
        return _parse(data)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        cause = str(error)[:100]
        raise damaged(f"{name} is not JSON ({cause})", f"JSON이 아님: {name} ({cause})") from error


def _check_depth(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, Mapping) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise _too_deep()


def read(source: StrPath | Mapping[str, Any]) -> Mapping[str, Any]:
    """Return a record, from a file or as given, after checking its version and top-level keys."""
    record = _load(source) if isinstance(source, str | os.PathLike) else source
    if isinstance(record, Mapping | list):
        _check_depth(record)
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise RecordError("this is not a raon game record", "라온 게임 기록이 아니에요")
    version = record.get("version")
    if type(version) is int and version > VERSION:
        raise RecordError(
            f"the record has format version {quote(version)}, newer than this raon reads "
            f"({VERSION}). Upgrade raon",
            f"기록의 형식 버전({quote(version)})이 이 라온({VERSION})보다 새로워요. "
            "라온을 새 버전으로 올려 주세요",
        )
    if type(version) is not int or version < 1:
        raise damaged("it has no format version", "형식 버전이 없음")
    for key, kind in _SHAPE.items():
        if type(record.get(key)) is not kind:
            raise damaged(f'"{key}" is missing or of the wrong type', f'"{key}" 항목이 잘못됨')
    return record
