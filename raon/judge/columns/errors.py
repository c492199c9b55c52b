"""What can be wrong with a column. arrow_column.h calls the last three by name."""

from raon.errors import RaonError, quote

_ARROW_TYPES = {
    **dict.fromkeys("cCsSiIlL", "integer"),
    **dict.fromkeys("efg", "float"),
    **dict.fromkeys("zZvw", "binary"),
    "b": "boolean",
    "d": "decimal",
    "t": "date or time",
    "+": "nested",
}


def whole_table() -> RaonError:
    """Return the error for a table, or an array of several dimensions."""
    return RaonError(
        'words must be one column, not a whole table; choose one, as in table["word"]',
        '표 전체가 아니라 열 하나가 필요해요. table["word"]처럼 열을 골라 주세요',
    )


def wrong_type(name: str) -> RaonError:
    """Return the error for a column that holds something other than text."""
    return RaonError(
        f"words must be text, but their type is {quote(name)}",
        f"낱말은 문자열이어야 하는데, 자료형이 달라요: {quote(name)}",
    )


def wrong_arrow_type(code: bytes) -> RaonError:
    """Return one of the errors above, for one of Arrow's format strings."""
    text = code.decode(errors="replace")
    return whole_table() if text == "+s" else wrong_type(_ARROW_TYPES.get(text[:1], text))


def damaged() -> RaonError:
    """Return the error for Arrow data that contradicts itself."""
    return RaonError(
        "the Arrow column is damaged: its structure, an offset or an index is wrong",
        "Arrow 열이 손상됐어요. 구조나 오프셋, 인덱스가 맞지 않아요",
    )


def unreadable(message: bytes) -> RaonError:
    """Return the error for an Arrow stream whose producer failed."""
    cause = repr(message.decode(errors="replace"))
    return RaonError(
        f"the Arrow column could not be read: {cause}", f"Arrow 열을 읽지 못했어요: {cause}"
    )
