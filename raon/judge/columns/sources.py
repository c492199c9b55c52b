"""Reading what a caller gives as a column.

numpy, pandas and polars are never imported here. A caller who has their columns has imported them.
"""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from raon.errors import RaonError
from raon.hangul.arguments import is_column, iterate_words
from raon.hangul.dice import Dice, read_shared_dice
from raon.judge.columns import errors


class _ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


class _ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


Words = Iterable[object] | _ArrowArray | _ArrowStream

_TEXT_KINDS = "OTU"  # numpy's letters for objects, and for strings of any or a fixed length.


def _from_arrow(capsules: object) -> Sequence[object]:
    from raon.judge.columns.kernel import read_arrow  # Plain `raon check` starts without it.

    return read_arrow(capsules, errors)


def _from_numpy(array: Any) -> tuple[object, ...]:
    if array.ndim > 1:
        raise errors.whole_table()
    # numpy and pandas store a column whose cells are all missing as floats, all NaN.
    is_blank = not array.size or (array.dtype.kind == "f" and (array != array).all())
    if array.dtype.kind not in _TEXT_KINDS and not is_blank:
        raise errors.wrong_type(array.dtype.name)
    return tuple(array.reshape(-1).tolist())


def _from_pandas(words: Any, pandas: Any) -> Sequence[object] | None:
    """Read a column without pandas' own export, which needs pyarrow and fails on mixed values."""
    if isinstance(words, pandas.DataFrame | pandas.MultiIndex):
        raise errors.whole_table()
    array = words.array if isinstance(words, pandas.Series | pandas.Index) else words
    if not isinstance(array, pandas.api.extensions.ExtensionArray):
        return None
    numpy = sys.modules["numpy"]
    if isinstance(array, pandas.arrays.ArrowExtensionArray):
        return _column(array.__arrow_array__())
    if isinstance(array, pandas.Categorical):
        entries = numpy.fromiter([*read_words(array.categories), None], object)
        return _from_numpy(entries[array.codes])  # The code of a missing value is -1.
    is_span = isinstance(array, pandas.arrays.PeriodArray | pandas.arrays.IntervalArray)
    if len(array) and (is_span or array.dtype.kind not in _TEXT_KINDS + "f"):
        raise errors.wrong_type(array.dtype.name)
    return _from_numpy(numpy.asarray(array))


def _column(words: Any) -> Sequence[object] | None:
    """Return the rows of a library's column or of a single word; None for any other iterable."""
    if isinstance(words, list | tuple):
        return None
    if isinstance(words, str):
        return (words,)
    if isinstance(words, bytes | bytearray):
        raise errors.wrong_type(type(words).__name__)
    numpy, pandas, polars = map(sys.modules.get, ("numpy", "pandas", "polars"))
    if polars and isinstance(words, polars.DataFrame | polars.LazyFrame):
        raise errors.whole_table()
    if pandas and (rows := _from_pandas(words, pandas)) is not None:
        return rows
    if numpy and isinstance(words, numpy.ndarray):
        return _from_numpy(words)
    # The stream comes first: a chunked nanoarrow array has both methods, and only that one works.
    if hasattr(words, "__arrow_c_stream__"):
        return _from_arrow(words.__arrow_c_stream__())
    if hasattr(words, "__arrow_c_array__"):
        return _from_arrow(words.__arrow_c_array__())
    return None


def read_words(words: Any) -> Iterable[object]:
    """Return the words one by one. An iterator is left unread."""
    rows = _column(words)
    return iterate_words(words) if rows is None else rows


def read_rows(words: Any) -> Sequence[object]:
    """Return all the words, as a tuple or an Arrow column, which cannot change while C reads it."""
    rows = _column(words)
    if rows is not None:
        return rows
    return tuple(words if isinstance(words, list | tuple) else iterate_words(words))


def read_beside(words: Sequence[object], column: object, name: str) -> Sequence[object] | None:
    """Return the rows of the "dice" or "topics" column, which must have one row for each word."""
    if column is None:
        return None
    if not is_column(column):
        raise errors.no_column(name, column)
    try:
        rows = read_rows(column)
    except RaonError as error:
        raise type(error)(f"{name}: {error}", f"{name}: {error.korean}") from None
    if len(rows) != len(words):
        raise errors.different_lengths(name, len(rows), len(words))
    return rows


def is_missing(cell: object) -> bool:
    """Say whether a cell is None, NaN or pandas' NA."""
    if isinstance(cell, str):
        return False
    is_nan = isinstance(cell, float) and cell != cell
    return cell is None or is_nan or cell is getattr(sys.modules.get("pandas"), "NA", None)


def shared_by_all(dice: Dice | None, topic: str | None) -> tuple[str | None, str | None]:
    """Return the roll and the topic that all the words share. Raise if either is a column."""
    roll = None if dice is None else read_shared_dice(dice)
    if is_column(topic):
        raise errors.column_of_topics()
    return roll, topic
