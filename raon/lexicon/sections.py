"""Making the sections of a lexicon file that are worked out from its words."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from raon.lexicon import hashing
from raon.lexicon.format import read_rows, write_rows
from raon.lexicon.hashing import FAMILIARITY, LABEL_SHIFT, fill_buckets, word_text
from raon.lexicon.listing import Listing


def flags_of(listing: Listing) -> int:
    """Return a word's byte of flags."""
    return (
        listing.familiarity
        | (hashing.VULGAR if listing.vulgar else 0)
        | (hashing.OWN if listing.own else 0)
        | (hashing.UNOFFERED if listing.unoffered else 0)
    )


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


def batch_sections(read_against: Sequence[tuple[int, ...]]) -> dict[bytes, bytes]:
    """Return the sections SETS and LBRD, given each label's `read_against` in order of label."""
    sets = {batches: number for number, batches in enumerate(sorted(set(read_against)))}
    return {
        b"SETS": write_rows((number, *batches) for batches, number in sets.items()),
        b"LBRD": numbers(map(sets.__getitem__, read_against)),
    }


def _exact_index_of_version_1(old: Mapping[bytes, memoryview]) -> dict[bytes, bytes]:
    import marisa_trie

    trie = marisa_trie.Trie()
    trie.map(old[b"TRIE"])
    by_id = {word_id: word for word, word_id in trie.iteritems()}
    ranked, labels, flags = old[b"RANK"].cast("I"), old[b"LABL"].cast("I"), old[b"FLAG"]
    words = [by_id[word_id] for word_id in ranked]
    values = [labels[word_id] << LABEL_SHIFT | flags[word_id] for word_id in ranked]
    return word_sections(words, values)


def upgraded(old: Mapping[bytes, memoryview], version: int) -> dict[bytes, memoryview]:
    """Return the sections of an older file as those of the newest version."""
    kept = dict(old)
    read = [tuple(map(int, row)) for row in read_rows(kept.pop(b"READ", memoryview(b"")))]
    labels = len(old[b"LBST"].cast("I")) - 1
    new = batch_sections([(), *(read or [(0,)] * (labels - 1))])
    if version == 1:
        new |= _exact_index_of_version_1(old)
    return kept | {name: memoryview(section) for name, section in new.items()}
