"""Arrow's C interface through ctypes, for the Python kernel. The C twin is in arrow*.h."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_int32, c_int64, c_void_p
from typing import Any

from raon.judge.columns import errors

Release = CFUNCTYPE(None, c_void_p)
Getter = CFUNCTYPE(c_int, c_void_p, c_void_p)
LastError = CFUNCTYPE(c_void_p, c_void_p)


class Schema(ctypes.Structure):
    _fields_ = (
        *((name, c_char_p) for name in ("format", "name", "metadata")),
        *((name, c_int64) for name in ("flags", "n_children")),
        *((name, c_void_p) for name in ("children", "dictionary")),
        ("release", Release),
        ("private_data", c_void_p),
    )


class Array(ctypes.Structure):
    _fields_ = (
        *((name, c_int64) for name in "length null_count offset n_buffers n_children".split()),
        ("buffers", POINTER(c_void_p)),
        *((name, c_void_p) for name in ("children", "dictionary")),
        ("release", Release),
        ("private_data", c_void_p),
    )


class Stream(ctypes.Structure):
    _fields_ = (
        ("get_schema", Getter),
        ("get_next", Getter),
        ("get_last_error", LastError),
        ("release", Release),
        ("private_data", c_void_p),
    )


_NUMBERS: dict[bytes, Any] = {  # What the second buffer of each format holds.
    b"c": ctypes.c_int8,
    b"C": ctypes.c_uint8,
    b"s": ctypes.c_int16,
    b"S": ctypes.c_uint16,
    b"i": c_int32,
    b"I": ctypes.c_uint32,
    b"l": c_int64,
    b"L": ctypes.c_uint64,
    b"u": c_int32,
    b"U": c_int64,
    b"vu": c_int32 * 4,
}
_STRING_FORMATS = (b"n", b"u", b"U", b"vu")
_LONGEST_INLINE = 12
_MOST_ROWS = sys.maxsize // 64

_capsule_pointer = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)

_Formats = tuple[bytes, bytes | None]  # The strings' format, and a dictionary's index format.


def _require(is_sound: object) -> None:
    if not is_sound:
        raise errors.damaged()


def _opened(capsule: object, name: bytes, structure: Any) -> Any:
    try:
        return structure.from_address(_capsule_pointer(ctypes.py_object(capsule), name))
    except ValueError:
        raise errors.damaged() from None


@contextmanager
def _taken(given: Any) -> Iterator[Any]:
    """Take a structure over from its producer, and release it afterwards."""
    _require(given.release)
    ours = type(given).from_buffer_copy(given)
    given.release = Release()
    try:
        yield ours
    finally:
        ours.release(byref(ours))


def _formats(schema: Schema) -> _Formats:
    _require(schema.release)
    strings, indices = schema.format, None
    if schema.dictionary:
        _require(strings in _NUMBERS and strings not in _STRING_FORMATS)
        strings, indices = Schema.from_address(schema.dictionary).format, strings
    _require(strings is not None)
    if strings not in _STRING_FORMATS:
        raise errors.wrong_arrow_type(strings)
    return strings, indices


def _viewed(array: Array, view: Any) -> bytes:
    size, _, heap, start = view
    _require(size >= 0)
    if size <= _LONGEST_INLINE:
        return bytes(view)[4 : 4 + size]
    sizes = ctypes.cast(array.buffers[array.n_buffers - 1], POINTER(c_int64))
    _require(sizes and 0 <= heap < array.n_buffers - 3 and array.buffers[2 + heap])
    _require(0 <= start <= sizes[heap] - size)
    return ctypes.string_at(array.buffers[2 + heap] + start, size)


def _between_offsets(array: Array, offsets: Any, place: int) -> bytes:
    text, start, end = array.buffers[2], offsets[place], offsets[place + 1]
    _require(0 <= start <= end <= (offsets[array.offset + array.length] if text else 0))
    return ctypes.string_at(text + start, end - start) if text else b""


def _row_reader(array: Array, code: bytes) -> Callable[[int], Any]:
    """Check an array's structure. Return a function from a row to its text, its index or None."""
    _require(0 <= array.length <= _MOST_ROWS and 0 <= array.offset <= _MOST_ROWS)
    if code == b"n" or not array.length:
        return lambda row: None
    needed = 3 if code in _STRING_FORMATS else 2
    _require(array.n_buffers >= needed if code == b"vu" else array.n_buffers == needed)
    _require(array.buffers and array.buffers[1] and (array.buffers[0] or array.null_count <= 0))
    validity = ctypes.cast(array.buffers[0] if array.null_count else 0, POINTER(ctypes.c_uint8))
    numbers = ctypes.cast(array.buffers[1], POINTER(_NUMBERS[code]))

    def read(row: int) -> Any:
        place = array.offset + row
        if validity and not validity[place // 8] >> place % 8 & 1:
            return None
        if code == b"vu":
            return _viewed(array, numbers[place]).decode(errors="replace")
        if code in _STRING_FORMATS:
            return _between_offsets(array, numbers, place).decode(errors="replace")
        return numbers[place]

    return read


def _rows(given: Array, formats: _Formats) -> Iterator[str | None]:
    strings, indices = formats
    with _taken(given) as array:
        values = map(_row_reader(array, indices or strings), range(array.length))
        if not indices or not array.length:
            yield from values
            return
        _require(array.dictionary)
        dictionary = Array.from_address(array.dictionary)
        entry = _row_reader(dictionary, strings)
        for index in values:
            _require(index is None or 0 <= index < dictionary.length)
            yield None if index is None else entry(index)


def _streamed_rows(stream: Stream) -> Iterator[str | None]:
    def fetch(getter: Any, structure: Any) -> Any:
        if getter(byref(stream), byref(structure)):
            message = stream.get_last_error(byref(stream))
            raise errors.unreadable(ctypes.string_at(message) if message else b"")
        return structure

    _require(stream.get_schema and stream.get_next and stream.get_last_error)
    with _taken(fetch(stream.get_schema, Schema())) as schema:
        formats = _formats(schema)
    while (array := fetch(stream.get_next, Array())).release:
        yield from _rows(array, formats)


def read_capsules(capsules: object) -> Iterator[str | None]:
    """Yield the rows of a stream's capsule, or of a schema's and an array's."""
    if isinstance(capsules, tuple) and len(capsules) == 2:
        formats = _formats(_opened(capsules[0], b"arrow_schema", Schema))
        yield from _rows(_opened(capsules[1], b"arrow_array", Array), formats)
    else:
        with _taken(_opened(capsules, b"arrow_array_stream", Stream)) as stream:
            yield from _streamed_rows(stream)
