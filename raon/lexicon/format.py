"""The bytes of a lexicon file. docs/formats.md describes them."""

import mmap
import struct
import zlib
from bisect import bisect_right
from collections.abc import Mapping

import marisa_trie

from raon.errors import LexiconError
from raon.hangul.letters import LETTERS
from raon.lexicon.entries import UNRATED, Topic

MAGIC = b"RAONLEX\n"
VERSION = 1

UNLABELLED = 0  # The label of a word whose topics nobody has considered.
VULGAR = 0x80  # Shares a byte with the familiarity.
COLUMNS = len(LETTERS) + 1  # A bitset for each letter, then one of the words fit to offer.

_HEADER = struct.Struct("<8sIIQI")  # Magic, version, CRC-32 of what follows it, size, sections.
_CHECKED_FROM = 16
_SECTION = struct.Struct("<4sQQ")  # Name, offset, size.

Buffer = bytes | mmap.mmap


def pack(sections: Mapping[bytes, bytes]) -> bytes:
    """Lay sections out as a file. Each starts on an 8-byte boundary, as marisa-trie needs."""
    data = bytearray(_HEADER.size + _SECTION.size * len(sections))
    for number, (name, section) in enumerate(sections.items()):
        data += bytes(-len(data) % 8)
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


def _malformed(name: str) -> LexiconError:
    return _damaged(name, "its tables do not fit together", "표가 서로 맞지 않음")


def unpack(data: Buffer, name: str) -> dict[bytes, memoryview]:
    """Verify a file and return its sections. marisa-trie would crash on a damaged one."""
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
    if version != VERSION:
        raise LexiconError(
            f"the lexicon {name} has format version {version}, and this raon reads version "
            f"{VERSION}: it is from a newer raon, or damaged",
            f"사전 파일의 형식 버전({version})을 읽을 수 없어요: {name}. "
            "더 새로운 라온으로 만들었거나 손상된 파일이에요",
        )
    if size != len(data):
        how = f"it has {len(data):,} bytes, not {size:,}"
        raise _damaged(name, how, f"{size:,}바이트여야 하는데 {len(data):,}바이트임")
    view = memoryview(data)
    if zlib.crc32(view[_CHECKED_FROM:]) != checksum:
        raise _damaged(name, "its checksum is wrong", "체크섬이 맞지 않음")
    directory = view[_HEADER.size : _HEADER.size + _SECTION.size * count]
    if len(directory) != _SECTION.size * count:
        raise _malformed(name)
    return {key: view[at : at + length] for key, at, length in _SECTION.iter_unpack(directory)}


def _rows(section: memoryview) -> list[list[str]]:
    return [line.split("\t") for line in str(section, "utf-8").split("\n") if line]


class Tables:
    """The sections of a verified file, read in place.

    A word has an *id* (from the trie), a *rank* (its place by familiarity) and a *label* (the
    number of its set of topics).
    """

    def __init__(self, data: Buffer, name: str, *, audit: bool) -> None:
        """`audit` also reads every number, to refuse tables that point outside each other."""
        self.data = data
        self._labels_with: dict[int, bytes] = {}
        sections = unpack(data, name)
        try:
            self.topics = [Topic(n, e, tuple(rest)) for n, e, *rest in _rows(sections[b"TOPC"])]
            self.labels = sections[b"LABL"].cast("I")
            self.label_starts = sections[b"LBST"].cast("I")
            self.label_topics = sections[b"LBTP"].cast("I")
            self.flags = sections[b"FLAG"]
            self.ranked = sections[b"RANK"].cast("I")
            self.columns = sections[b"BITS"]
            self.misspellings = {row[0]: row[1] for row in _rows(sections[b"MISS"])}
            self.trie = marisa_trie.Trie()
            self.trie.map(sections[b"TRIE"])
        except (LookupError, TypeError, ValueError, RuntimeError) as error:
            raise _malformed(name) from error
        words = len(self.trie)
        self.column_size = (words + 7) // 8
        if (
            not words == len(self.labels) == len(self.flags) == len(self.ranked)
            or len(self.columns) != COLUMNS * self.column_size
            or (audit and not self._in_range())
        ):
            raise _malformed(name)

    def _in_range(self) -> bool:
        names = {topic.name for topic in self.topics}
        return (
            len(self.label_starts) > 1
            and max(self.labels, default=0) < len(self.label_starts) - 1
            and max(self.label_topics, default=-1) < len(self.topics)
            and max(self.ranked, default=-1) < len(self.ranked)
            and all(1 <= flag & ~VULGAR <= UNRATED for flag in set(self.flags))
            and all(names.issuperset(topic.within) for topic in self.topics)
        )

    def topic_numbers(self, label: int) -> memoryview:
        """Return the positions in `topics` of a label's topics."""
        return self.label_topics[self.label_starts[label] : self.label_starts[label + 1]]

    def labels_with(self, topic: int) -> bytes:
        """Return a byte for each label, which says whether it includes the topic of this number."""
        if topic not in self._labels_with:
            found, numbers = bytearray(len(self.label_starts) - 1), self.label_topics.tolist()
            at = -1
            for _ in range(numbers.count(topic)):
                at = numbers.index(topic, at + 1)
                found[bisect_right(self.label_starts, at) - 1] = 1
            self._labels_with[topic] = bytes(found)
        return self._labels_with[topic]

    def column(self, number: int) -> memoryview:
        """Return one of the bitsets over ranks."""
        return self.columns[number * self.column_size : (number + 1) * self.column_size]
