"""Making the sections of a lexicon file that are worked out from its words."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from raon.lexicon.hashing import FAMILIARITY, LABEL_SHIFT, OWN, VULGAR, fill_buckets, word_text
from raon.lexicon.listing import Listing


def flags_of(listing: Listing) -> int:
    """Return a word's byte of flags."""
    return listing.familiarity | (VULGAR if listing.vulgar else 0) | (OWN if listing.own else 0)


def numbers(values: Iterable[int]) -> bytes:
    """Return a section of 32-bit numbers."""
    return array("I", values).tobytes()


def word_sections(words: Sequence[str], values: Sequence[int]) -> dict[bytes, bytes]:
    """Return the exact index, the text and its runs, given the words and their values by rank."""
    shapes = zip((value & FAMILIARITY for value in values), map(len, words), strict=True)
    runs = [(*shape, sum(1 for _ in run)) for shape, run in groupby(shapes)]
    return {
        b"HASH": fill_buckets(words, values),
        b"TEXT": word_text(words),
        b"RUNS": numbers(number for run in runs for number in run),
    }


def upgraded(old: Mapping[bytes, memoryview]) -> dict[bytes, bytes]:
    """Return the sections of a version 1 file as those of version 2."""
    import marisa_trie

    trie = marisa_trie.Trie()
    trie.map(old[b"TRIE"])
    by_id = {word_id: word for word, word_id in trie.iteritems()}
    ranked, labels, flags = old[b"RANK"].cast("I"), old[b"LABL"].cast("I"), old[b"FLAG"]
    words = [by_id[word_id] for word_id in ranked]
    values = [labels[word_id] << LABEL_SHIFT | flags[word_id] for word_id in ranked]
    empty = (b"ALSO", b"READ", b"SPEL", b"NAME", b"RULE", b"MEST", b"MEAN")
    kept = {key: bytes(section) for key, section in old.items()}
    return kept | word_sections(words, values) | dict.fromkeys(empty, b"")
