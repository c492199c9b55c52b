"""The exact index, on each kernel, against the trie."""

import random
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raon import Lexicon
from raon.hangul.letters import neighbours
from raon.lexicon import DEFAULT_PATH, _native, hashing
from raon.lexicon.hashing import LABEL_SHIFT
from raon.lexicon.opening import map_file
from raon.lexicon.tables import Tables


@pytest.fixture(scope="module", params=["c", "python"])
def kernel(request):
    return _native if request.param == "python" else pytest.importorskip("raon.lexicon._speedups")


@pytest.fixture(scope="module")
def tables():
    return Tables(map_file(DEFAULT_PATH), "", audit=True).parts["noun"]


def table_of(kernel, values, below=None):
    words = list(values)
    buckets = hashing.fill_buckets(words, values.values())
    return kernel.WordTable(buckets, hashing.word_text(words), below)


def test_it_agrees_with_the_trie_on_every_word(tables):
    get, labels, flags = tables.word_table.get, tables.labels, tables.flags
    wrong = [w for w, n in tables.trie.iteritems() if get(w) != labels[n] << LABEL_SHIFT | flags[n]]
    assert wrong == []
    assert len(tables.trie) == len(Lexicon.default())


@pytest.mark.slow
def test_it_agrees_with_the_trie_on_a_million_near_misses(tables):
    chance, words, misses = random.Random(0), tables.trie.keys(), set()
    while len(misses) < 1_000_000:
        word, other = chance.choices(words, k=2)
        at = chance.randrange(len(word))
        near = [word[:at] + changed + word[at + 1 :] for changed in neighbours(word[at])[at::5]]
        near += [word[:-1], word[1:], word + other[0], word + word[-1], word[::-1], word + other]
        misses.update(each for each in near if each not in tables.trie)
    assert list(filter(tables.word_table.get, misses)) == []


@given(st.lists(st.text("가각힣", min_size=1, max_size=10), unique=True), st.text("가각힣\0\n "))
def test_any_words_are_found_and_no_others(kernel, words, other):
    values = {word: number << LABEL_SHIFT | 1 for number, word in enumerate(words)}
    table = table_of(kernel, values)
    for word in (*words, other, *(word + other for word in words)):
        assert table.get(word) == values.get(word, 0)


def test_long_words_are_compared_and_not_only_hashed(kernel):
    """The text is swapped for a twin's, as if two words had one hash."""
    buckets = hashing.fill_buckets(["긴수염고래"], [1])
    for text, found in (("긴수염고래", 1), ("긴수염고레", 0), ("긴수염고래들", 0), ("긴", 0)):
        assert kernel.WordTable(buckets, hashing.word_text([text]), None).get("긴수염고래") == found


def test_a_search_ends_even_if_every_bucket_says_to_go_on(kernel):
    assert kernel.WordTable(b"\xff" * 640, b"", None).get("사과") == 0


@given(st.integers(), st.integers(0, 400), st.integers(0, 15))
def test_data_that_is_shortened_keeps_its_checksum(kernel, seed, size, start):
    data = memoryview(random.Random(seed).randbytes(size))[start:]
    assert zlib.crc32(kernel.shortened_for_crc(data)) == zlib.crc32(data)
