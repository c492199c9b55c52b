"""Gathering entries and compiling them into a lexicon file."""

from array import array
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, chain

import marisa_trie

from raon.errors import LexiconError, quote
from raon.hangul import decompose
from raon.hangul.letters import LETTERS
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.lexicon.bitsets import to_bits
from raon.lexicon.entries import MAX_TOPIC, Entry, Topic, Words, as_label, clean_topic, is_topic
from raon.lexicon.format import UNLABELLED, VULGAR, pack

OWN_WORD = 2  # The familiarity of a user's word: whoever lists a word expects it to be known.


def _word(value: object) -> str:
    word = clean(value) if isinstance(value, str) else ""
    if not is_word(word):
        raise LexiconError(
            f"{quote(value)} cannot be a word: it must be 1 to {MAX_WORD} modern Hangul syllables",
            f"낱말은 {MAX_WORD}자 이하의 한글이어야 해요: {quote(value)}",
        )
    return word


def _topic(value: object) -> str:
    name = clean_topic(value) if isinstance(value, str) else ""
    if not is_topic(name):
        raise LexiconError(
            f"{quote(value)} cannot be a topic: it must be text of 1 to {MAX_TOPIC} characters",
            f"주제 이름은 {MAX_TOPIC}자 이하의 글이어야 해요: {quote(value)}",
        )
    return name


def _several(value: object) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def read_entries(words: Words) -> Iterator[Entry | Topic]:
    """Check and clean the forms that `Lexicon.build` takes."""
    if isinstance(words, Mapping):
        for word, topics in words.items():
            names = () if topics is None else tuple(map(_topic, _several(topics)))
            yield Entry(_word(word), as_label(names))
    else:
        for item in _several(words):
            yield item if isinstance(item, Entry | Topic) else Entry(_word(item))


class Draft:
    """A lexicon in the making. What is added about a word merges with what is there."""

    def __init__(self) -> None:
        self._topics: dict[str, Topic] = {}
        self._misspellings: dict[str, str] = {}
        # One shared tuple and one small integer a word keep a million words light.
        self._labels: dict[str, tuple[str, ...] | None] = {}
        self._flags: dict[str, int] = {}
        self._shared: dict[tuple[str, ...], tuple[str, ...]] = {}

    def add(self, item: Entry | Topic) -> None:
        """Take one clean entry or topic."""
        if isinstance(item, Topic):
            old = self._topics.get(item.name, item)
            within = tuple(dict.fromkeys(old.within + item.within))
            self._topics[item.name] = Topic(item.name, item.english or old.english, within)
            return
        word, label = item.word, self._labels.get(item.word)
        if item.topics is not None:
            for name in item.topics:
                if name not in self._topics:
                    self._topics[name] = Topic(name)
            label = tuple(sorted({*(label or ()), *item.topics}))
            label = self._shared.setdefault(label, label)
        self._labels[word] = label
        flags = self._flags.get(word, 0xFF & ~VULGAR)
        familiarity = item.familiarity or min(flags & ~VULGAR, OWN_WORD)
        self._flags[word] = familiarity | flags & VULGAR | (VULGAR if item.vulgar else 0)
        for wrong in item.misspellings:
            self._misspellings[wrong] = word

    def strike(self, word: str) -> None:
        """Take a word out, if it is there."""
        self._labels.pop(word, None)
        self._flags.pop(word, None)

    def _with_outer(self, names: Iterable[str]) -> set[str]:
        found: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self._topics[name].within
        return found

    def _number_labels(self) -> tuple[dict[tuple[str, ...] | None, int], list[tuple[int, ...]]]:
        """Return each label's number, and the topic numbers of each, in a canonical order."""
        position = {name: number for number, name in enumerate(self._topics)}
        closed = {
            label: tuple(sorted(position[name] for name in self._with_outer(label)))
            for label in set(self._labels.values())
            if label is not None
        }
        distinct = sorted(set(closed.values()))
        number = {topics: n for n, topics in enumerate(distinct, UNLABELLED + 1)}
        numbers: dict[tuple[str, ...] | None, int] = {None: UNLABELLED}
        numbers.update((label, number[topics]) for label, topics in closed.items())
        return numbers, [(), *distinct]

    def compile(self) -> bytes:
        """Return the file. The same words and topics always give the same bytes."""
        for name in [name for topic in self._topics.values() for name in topic.within]:
            self._topics.setdefault(name, Topic(name))
        words = sorted(self._labels)
        trie = marisa_trie.Trie(words)
        flags_of = self._flags
        words.sort(key=lambda word: (flags_of[word] & ~VULGAR) * (MAX_WORD + 1) + len(word))
        ranked = array("I", map(trie.key_id, words))
        numbers, topic_numbers = self._number_labels()
        labels, flags = array("I", bytes(4 * len(words))), bytearray(len(words))
        for word, word_id in zip(words, ranked, strict=True):
            labels[word_id], flags[word_id] = numbers[self._labels[word]], flags_of[word]
        offered = bytes(not flags[word_id] & VULGAR for word_id in ranked)
        return pack(
            {
                b"TRIE": trie.tobytes(),
                b"TOPC": _text((t.name, t.english, *t.within) for t in self._topics.values()),
                b"LABL": labels.tobytes(),
                b"LBST": array("I", accumulate(map(len, topic_numbers), initial=0)).tobytes(),
                b"LBTP": array("I", chain.from_iterable(topic_numbers)).tobytes(),
                b"FLAG": bytes(flags),
                b"RANK": ranked.tobytes(),
                b"BITS": b"".join(map(_bitset, chain(_letter_flags(words), [offered]))),
                b"MISS": _text(
                    (wrong, right)
                    for wrong, right in sorted(self._misspellings.items())
                    if wrong not in flags_of and right in flags_of
                ),
            }
        )


def compile_words(words: Words, inherited: Iterable[Entry | Topic] | None, remove: Words) -> bytes:
    """Return the file that has these words on top of a base's, less those to remove."""
    draft = Draft()
    for item in chain(inherited or (), read_entries(words)):
        draft.add(item)
    for item in read_entries(remove):
        if isinstance(item, Entry):
            draft.strike(item.word)
    return draft.compile()


def _text(rows: Iterable[tuple[str, ...]]) -> bytes:
    return "".join("\t".join(row) + "\n" for row in rows).encode()


def _bitset(flags: bytes) -> bytes:
    return to_bits(flags).to_bytes((len(flags) + 7) // 8, "little")


def _letter_flags(words: list[str]) -> list[bytes]:
    """For each letter, one byte a word that says whether the word has it as written."""
    flags = {letter: bytearray(len(words)) for letter in LETTERS}
    for rank, word in enumerate(words):
        for letter in decompose(word):
            flags[letter][rank] = 1
    return [bytes(flags.pop(letter)) for letter in LETTERS]
