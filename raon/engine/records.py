"""Game records as files. docs/formats.md describes them."""

import json
import os
from collections.abc import Mapping
from typing import Any

from raon.errors import RecordError, quote
from raon.files import StrPath, replacing

FORMAT = "raon-record"
VERSION = 2
MAX_BYTES = 16 * 2**20
MAX_DEPTH = 12

_SHAPE = {"game": str, "players": list, "seed": int, "options": dict, "log": list, "winners": list}


def damaged(cause: str, korean: str) -> RecordError:
    """Return the error for a record that cannot be what a game wrote."""
    return RecordError(f"the record is damaged: {cause}", f"기록이 손상되었어요: {korean}")


def to_json(value: object) -> str:
    """Return one line of JSON with Korean left readable and no character that a terminal obeys."""
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def write(record: Mapping[str, Any], path: StrPath) -> None:
    """Write a record with one action a line."""
    head = to_json({key: value for key, value in record.items() if key != "log"})
    log = ",\n".join(map(to_json, record["log"]))
    with replacing(path) as file:
        file.write(f'{head[:-1]}, "log": [\n{log}\n]}}\n'.encode())


def _too_deep() -> RecordError:
    return RecordError(
        f"the record is nested too deeply (over {MAX_DEPTH} levels)",
        f"기록이 너무 깊게 중첩되어 있어요({MAX_DEPTH}단계 초과)",
    )


def _load(path: StrPath) -> object:
    name = os.fspath(path)
    try:
        with open(name, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise RecordError(
            f"cannot open the record {name}: {cause}", f"기록을 열 수 없어요: {name} ({cause})"
        ) from error
    if len(data) > MAX_BYTES:
        raise RecordError(
            f"the record {name} is too large: the limit is {MAX_BYTES >> 20} MiB",
            f"기록이 너무 커요: {name} (한도 {MAX_BYTES >> 20} MiB)",
        )
    try:
        return json.loads(data)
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
    """Return a record, from a file or as given, once its outline is known to be right."""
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
