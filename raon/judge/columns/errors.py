"""What can be wrong with a column. arrow_column.h calls the last three functions by name."""

from raon.errors import RaonError, TopicError, WrongType, quote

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
        'expected one column, not a whole table; choose one, as in table["word"]',
        '표 전체가 아니라 열 하나가 필요해요. table["word"]처럼 열을 골라 주세요',
    )


def wrong_type(name: str) -> RaonError:
    """Return the error for a column that holds something other than text."""
    return RaonError(
        f"the cells must be text, but their type is {quote(name)}",
        f"칸의 값은 문자열이어야 하는데, 자료형이 달라요: {quote(name)}",
    )


def no_column(name: str, value: object) -> WrongType:
    """Return the error for dice or topics that are neither a column nor a string."""
    return WrongType(
        f"{name} must be a column, one string or None, not {quote(value)}",
        f"{name} 값은 열이나 문자열 하나, 또는 None이어야 해요: {quote(value)}",
    )


def different_lengths(name: str, length: int, words: int) -> RaonError:
    """Return the error for a column of dice or topics that is not as long as the words."""
    return RaonError(
        f"the columns differ in length: words has {words:,} rows, and {name} has {length:,}. "
        "To use one value for every row, give it as a string",
        f"열의 길이가 달라요. words는 {words:,}행, {name} 열은 {length:,}행이에요. "
        "모든 행에 같은 값을 쓰려면 문자열 하나로 주세요",
    )


def column_of_topics() -> TopicError:
    """Return the error for many topics where one was expected."""
    return TopicError(
        "topic must be one name, not a column; for a card on each row, use raon.check_rows",
        "topic에는 열이 아니라 이름 하나를 주세요. 행마다 카드가 다르면 raon.check_rows를 써요",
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
