"""The bytes of a lexicon file. docs/formats.md describes them."""

import mmap
import struct
import zlib
from collections.abc import Iterable, Mapping

from raon.errors import LexiconError
from raon.hangul.letters import LETTERS
from raon.lexicon.kernel import shortened_for_crc

MAGIC = b"RAONLEX\n"
VERSION = 2

UNLABELLED = 0  # The label of a word whose topics nobody has considered.
COLUMNS = len(LETTERS) + 1  # A bitset for each letter, then one of the words fit to offer.

_HEADER = struct.Struct("<8sIIQI")  # Magic, version, CRC-32 of what follows it, size, sections.
_CHECKED_FROM = 16
_SECTION = struct.Struct("<4sQQ")  # Name, offset, size.

Buffer = bytes | mmap.mmap


def pack(sections: Mapping[bytes, bytes]) -> bytes:
    """Lay sections out as a file, by name. Each starts on 64 bytes, as a cache line does."""
    data = bytearray(_HEADER.size + _SECTION.size * len(sections))
    for number, (name, section) in enumerate(sorted(sections.items())):
        data += bytes(-len(data) % 64)
        at = _HEADER.size + _SECTION.size * number
        _SECTION.pack_into(data, at, name, len(data), len(section))
        data += section
    _HEADER.pack_into(data, 0, MAGIC, VERSION, 0, len(data), len(sections))
    checksum = zlib.crc32(memoryview(data)[_CHECKED_FROM:])
    _HEADER.pack_into(data, 0, MAGIC, VERSION, checksum, len(data), len(sections))
    return bytes(data)


def _damaged(name: str, how: str, korean: str) -> LexiconError:
    return LexiconError(
        f"the lexicon {name} is damaged: {how}. Build or install it again",
        f"사전 파일이 손상되었어요: {name} ({korean}). 다시 만들거나 설치해 주세요",
    )


def malformed(name: str) -> LexiconError:
    """Return the error for a file whose checksum is right and whose contents are not."""
    return _damaged(name, "its tables do not fit together", "표가 서로 맞지 않음")


def unpack(data: Buffer, name: str) -> tuple[int, dict[bytes, memoryview]]:
    """Verify a file and return its version and sections. marisa-trie trusts what it is given."""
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
    if zlib.crc32(shortened_for_crc(view[_CHECKED_FROM:])) != checksum:
        raise _damaged(name, "its checksum is wrong", "체크섬이 맞지 않음")
    directory = view[_HEADER.size : _HEADER.size + _SECTION.size * count]
    if len(directory) != _SECTION.size * count:
        raise malformed(name)
    places = _SECTION.iter_unpack(directory)
    return version, {key: view[at : at + length] for key, at, length in places}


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
