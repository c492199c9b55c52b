"""Arrow data made by hand, so that it can be wrong and its releases can be counted.

Each buffer is an allocation of its exact size, freed on release, for the sanitizer to watch.
"""

import ctypes
import struct
from ctypes import addressof, c_char_p, c_size_t, c_void_p
from dataclasses import dataclass, field
from itertools import accumulate

from raon.judge.columns.arrow_in_python import Array, Getter, LastError, Release, Schema, Stream

INDEX_FORMATS = dict(zip("cCsSiIlL", "bBhHiIqQ", strict=True))  # Arrow's letters, and struct's.
_IN_USE = set()  # A producer must outlive what it hands out, whose callbacks are its own.


def _python_function(name, *types):
    return ctypes.PYFUNCTYPE(*types)((name, ctypes.pythonapi))


_allocate = _python_function("PyMem_RawMalloc", c_void_p, c_size_t)
_free = _python_function("PyMem_RawFree", None, c_void_p)
_capsule = _python_function("PyCapsule_New", ctypes.py_object, c_void_p, c_char_p, c_void_p)


@dataclass
class Chunk:
    """An array's buffers, and any of its fields that are to be other than they should."""

    length: int
    buffers: list[bytes | None]
    dictionary: "Chunk | None" = None
    fields: dict[str, object] = field(default_factory=dict)


def pack(code, numbers):
    return struct.pack(f"={len(numbers)}{code}", *numbers)


def _validity(rows):
    bits = sum(1 << place for place, row in enumerate(rows) if row is not None)
    return bits.to_bytes((len(rows) + 7) // 8, "little") if None in rows else None


def strings(code, rows):
    """Return a chunk of bytes and None, in the format "u", "U", "vu" or "n"."""
    if code == "n":
        return Chunk(len(rows), [])
    texts = [row or b"" for row in rows]
    starts, heap = [0, *accumulate(map(len, texts))], b"".join(texts)
    if code != "vu":
        return Chunk(len(rows), [_validity(rows), pack("i" if code == "u" else "q", starts), heap])
    views = b"".join(
        struct.pack("=i12s", len(text), text)
        if len(text) <= 12
        else struct.pack("=i4sii", len(text), text, 0, start)
        for text, start in zip(texts, starts, strict=False)
    )
    return Chunk(len(rows), [_validity(rows), views, heap, pack("q", [len(heap)])])


def indices(code, rows, dictionary):
    """Return a chunk of numbers and None, which stand for the rows of another."""
    numbers = pack(INDEX_FORMATS[code], [row or 0 for row in rows])
    return Chunk(len(rows), [_validity(rows), numbers], dictionary)


class Producer:
    """A stream of chunks. `held` is what it has handed out and has not had back."""

    def __init__(self, chunks, code, index_code=None, fails_at=None):
        self.chunks, self.code, self.index_code, self.fails_at = chunks, code, index_code, fails_at
        self.held, self.released_twice, self._kept = {}, False, []
        self._message = ctypes.create_string_buffer(b"the disk is on fire")

    def _keep(self, value):
        self._kept.append(value)
        return value

    def _hand_out(self, structure, allocations=()):
        kind, number = type(structure), len(self._kept)

        def release(address):
            self.released_twice |= number not in self.held
            for allocation in self.held.pop(number, ()):
                _free(allocation)
            kind.from_address(address).release = Release()
            if not self.held:
                _IN_USE.discard(self)

        _IN_USE.add(self)
        self.held[number] = allocations
        structure.release = self._keep(Release(release))
        return structure

    def _schema(self):
        schema = self._keep(Schema(format=(self.index_code or self.code).encode()))
        if self.index_code:
            schema.dictionary = addressof(self._keep(Schema(format=self.code.encode())))
        return schema

    def _array(self, chunk, allocations):
        pointers = self._keep((c_void_p * len(chunk.buffers))())
        for place, data in enumerate(chunk.buffers):
            if data is not None:
                pointers[place] = _allocate(len(data))
                allocations.append(pointers[place])
                ctypes.memmove(pointers[place], data, len(data))
        array = self._keep(Array(chunk.length, -1, 0, len(chunk.buffers), 0, pointers))
        if chunk.dictionary:
            array.dictionary = addressof(self._array(chunk.dictionary, allocations))
        for name, value in chunk.fields.items():
            setattr(array, name, value)
        return array

    def __arrow_c_stream__(self):
        steps = enumerate([None, *self.chunks, None])

        def fill(stream, address):
            step, chunk = next(steps)
            if step == self.fails_at:
                return 5
            if step == 0:
                made = self._hand_out(self._schema())
            else:
                allocations = []
                made = Array()
                if chunk:
                    made = self._hand_out(self._array(chunk, allocations), allocations)
            ctypes.memmove(address, addressof(made), ctypes.sizeof(made))
            return 0

        last_error = LastError(lambda stream: addressof(self._message))
        stream = self._hand_out(self._keep(Stream(Getter(fill), Getter(fill), last_error)))
        return _capsule(addressof(stream), b"arrow_array_stream", None)
