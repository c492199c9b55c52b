"""The keystroke search, against a plain edit distance and against its twin."""

import random
from functools import cache

import pytest

from raon import compose, decompose
from raon.lexicon.hashing import word_text
from raon.lexicon.near.edits import EDGE, KEYS, Edit, Edits
from raon.lexicon.near.kernel import build_trie, search_trie

ANY_SLIP = Edits([Edit((), (KEYS,), 1), Edit((KEYS,), (), 1), Edit((KEYS,), (KEYS,), 1)], 1)


def near(words, typed, edits, budget=9, most_edits=9):
    found = search_trie(build_trie(word_text(words)), typed, edits, budget, most_edits)
    return {word: cost for word, cost in found.items() if word in words}


@cache
def distance(a, b):
    if not a or not b:
        return len(a + b)
    ways = [distance(a[1:], b) + 1, distance(a, b[1:]) + 1, distance(a[1:], b[1:]) + (a[0] != b[0])]
    if len(a) > 1 and a[:2] == b[:2][::-1]:
        ways.append(distance(a[2:], b[2:]) + 1)
    return min(ways)


def test_it_finds_every_word_within_the_edit_distance():
    chance = random.Random(0)
    words = {"".join(chance.choices("가각과닭나기", k=chance.randint(1, 3))) for _ in range(60)}
    for _ in range(40):
        keys = "".join(chance.choices("ㄱㄱㄴㄷㄹㅏㅏㅗㅣ", k=chance.randint(1, 7)))
        costs = {word: distance(keys, decompose(word, "keys")) for word in words}
        expected = {word: cost for word, cost in costs.items() if cost <= 2}
        assert near(words, compose(keys), ANY_SLIP, budget=2) == expected
        assert near(words, keys, ANY_SLIP, most_edits=2) == expected


def test_an_edit_applies_only_between_its_keys():
    words = {"다가", "가다", "닫가", "닥다"}
    at_the_start = Edits([Edit(("ㄱ",), ("ㄷ",), 3, after=EDGE)], 99)
    before_a_consonant = Edits([Edit(("ㄱ",), ("ㄷ",), 3, before="ㄱㄷ")], 99)
    assert near(words, "가가", at_the_start) == {"다가": 3}
    assert near(words, "닥가", before_a_consonant) == {"닫가": 3}


@pytest.mark.parametrize(("syllables", "is_found"), [(21, True), (22, False)])
def test_text_of_over_63_keys_is_near_nothing(syllables, is_found):
    word = "각" * syllables
    assert bool(near({word}, word[:-1] + "간", ANY_SLIP, 1)) == is_found


def test_the_kernels_agree():
    pytest.importorskip("raon.lexicon.near._speedups")
    from tests.fuzz.near import run

    for seed in range(150):
        assert run(random.Random(seed)) is None
