"""The bytes of a lexicon file. docs/formats.md describes them."""

import mmap
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping

from raon.errors import LexiconError
from raon.hangul.letters import LETTERS
from raon.lexicon.kernel import shortened_for_crc
from raon.lexicon.pos import NOUN

MAGIC = b"RAONLEX\n"
VERSION = 3

UNLABELLED = 0  # The label of a word whose topics nobody has considered.
# Set on a topic's number in a label if the word fits the topic only in a rare sense.
RARE = 1 << 31
COLUMNS = len(LETTERS) + 1  # A bitset for each letter, then one of the words that may be offered.

_HEADER = struct.Struct("<8sIIQI")  # Magic, version, CRC-32, file size, number of sections.
_CHECKED_FROM = 16
_SECTION = struct.Struct("<16sQQI")  # Name, offset, size, CRC-32.
_OLD_SECTION = struct.Struct("<4sQQ")  # Before version 3, one CRC-32 covered the whole file.
_ALIGNMENT = 64  # A cache line, which is also one bucket of the exact index.

Buffer = bytes | mmap.mmap


def section_name(part: str, name: bytes) -> bytes:
    """Return the name that a section has for a part of speech: HASH for nouns, or verb/HASH."""
    return name if part == NOUN else part.encode() + b"/" + name


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT


def _checksum(data: bytes | memoryview) -> int:
    return zlib.crc32(shortened_for_crc(memoryview(data)))


def pack(sections: Mapping[bytes, bytes | memoryview]) -> bytes:
    """Lay sections out as a file, in the order of their names. Empty ones are left out."""
    names = sorted(name for name in sections if sections[name])
    start = at = _aligned(_HEADER.size + _SECTION.size * len(names))
    head, bodies = bytearray(start), []
    for number, name in enumerate(names):
        size = len(sections[name])
        bodies.append(body := bytes(sections[name]).ljust(_aligned(size), b"\0"))
        place = _HEADER.size + _SECTION.size * number
        _SECTION.pack_into(head, place, name, at, size, _checksum(body))
        at += len(body)
    _HEADER.pack_into(head, 0, MAGIC, VERSION, 0, at, len(names))
    _HEADER.pack_into(head, 0, MAGIC, VERSION, zlib.crc32(head[_CHECKED_FROM:]), at, len(names))
    return b"".join([head, *bodies])


def _damaged(name: str, how: str, korean: str) -> LexiconError:
    return LexiconError(
        f"the lexicon {name} is damaged: {how}. Build or install it again",
        f"사전 파일이 손상되었어요: {name} ({korean}). 다시 만들거나 설치해 주세요",
    )


def malformed(name: str) -> LexiconError:
    """Return the error for a file whose checksum is right and whose contents are not."""
    return _damaged(name, "its tables do not fit together", "표가 서로 맞지 않음")


def _verify(data: memoryview, checksum: int, name: str) -> None:
    if _checksum(data) != checksum:
        raise _damaged(name, "its checksum is wrong", "체크섬이 맞지 않음")


class _CheckedOnUse(Mapping[bytes, memoryview]):
    """A file's sections. Each checksum is verified on first use, so that start-up is quick."""

    def __init__(self, data: memoryview, directory: memoryview, name: str) -> None:
        self._data, self._name = data, name
        self._places = {key.rstrip(b"\0"): place for key, *place in _SECTION.iter_unpack(directory)}
        self._verified: set[bytes] = set()

    def __getitem__(self, key: bytes) -> memoryview:
        at, size, checksum = self._places[key]
        if key not in self._verified:
            _verify(self._data[at : at + _aligned(size)], checksum, self._name)
            self._verified.add(key)
        return self._data[at : at + size]

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def unpack(data: Buffer, name: str) -> tuple[int, Mapping[bytes, memoryview]]:
    """Return a file's version and sections. No section is given out before it is verified."""
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise LexiconError(
            f"{name} is not a raon lexicon, or its start is damaged. "
            "`raon lexicon build` makes a lexicon from a word list",
            f"라온 사전 파일이 아니거나 앞부분이 손상되었어요: {name}. "
            "낱말 목록은 `raon lexicon build`로 먼저 사전으로 만들어 주세요",
        )
    if len(data) < _HEADER.size:
        raise _damaged(name, "it is empty or cut short", "비었거나 잘림")
    _, version, checksum, size, count = _HEADER.unpack_from(data)
    if not 1 <= version <= VERSION:
        raise LexiconError(
            f"the lexicon {name} has format version {version}, and this raon reads up to "
            f"{VERSION}: it is from a newer raon, or damaged",
            f"사전 파일의 형식 버전({version})을 읽을 수 없어요: {name}. "
            "더 새로운 라온으로 만들었거나 손상된 파일이에요",
        )
    if size != len(data):
        how = f"it has {len(data):,} bytes, not {size:,}"
        raise _damaged(name, how, f"{size:,}바이트여야 하는데 {len(data):,}바이트임")
    view = memoryview(data)
    entry = _SECTION if version >= 3 else _OLD_SECTION
    end = _HEADER.size + entry.size * count
    _verify(view[_CHECKED_FROM : _aligned(end) if version >= 3 else size], checksum, name)
    if end > size:
        raise malformed(name)
    directory = view[_HEADER.size : end]
    if version >= 3:
        return version, _CheckedOnUse(view, directory, name)
    return version, {
        key: view[at : at + length] for key, at, length in entry.iter_unpack(directory)
    }


def section(sections: Mapping[bytes, memoryview], name: bytes) -> memoryview:
    """Return a section. One that the file leaves out is empty."""
    return sections.get(name, memoryview(b""))


def write_rows(rows: Iterable[Iterable[object]]) -> bytes:
    """Return a section of text: a line a row, with tabs between its fields."""
    return "".join("\t".join(map(str, row)) + "\n" for row in rows).encode()


def read_rows(section: memoryview) -> list[list[str]]:
    """Return the rows of a section of text."""
    return [line.split("\t") for line in str(section, "utf-8").split("\n") if line]


def read_pairs(section: memoryview) -> dict[str, str]:
    """Return a section of rows that have two words each, as a mapping."""
    words = str(section, "utf-8").split()
    return dict(zip(words[::2], words[1::2], strict=True))
