"""The kernel leaks nothing, and the check that says so sees each kind of leak and nothing else."""

import sys
from importlib import import_module

import pytest

from raon import RaonError
from tests.fuzz import IN_C
from tests.fuzz.leaks import MEMORY_ALLOWED, measure


@pytest.mark.slow
@pytest.mark.parametrize("target", IN_C)
def test_the_kernel_leaks_nothing(target):
    pytest.importorskip("raon.hangul._speedups")
    memory, references = import_module(f"tests.fuzz.{target}").leaks(10_000)
    assert references == 0
    assert memory < MEMORY_ALLOWED


@pytest.mark.slow
@pytest.mark.parametrize("argument", ["keys", "고양이", b"bits", ["사과"]])
def test_a_kept_argument_is_seen(argument):
    kept = []
    assert measure([(kept.append, [argument], {})], 100)[1] == 100


def test_an_item_or_a_keyword_kept_by_a_failing_call_is_seen():
    kept = []

    def fail(words, split):
        kept.extend([words[0], split])
        raise RaonError("refused")

    assert measure([(fail, [["사과"]], {"split": "keys"})], 100)[1] == 200


def test_an_unexpected_error_stops_the_check():
    with pytest.raises(ValueError, match="invalid literal"):
        measure([(int, ["사과"], {})], 1)


def test_a_leak_does_not_hide_an_extra_release():
    released = object()
    held = [released] * 200

    def swap(word):
        held.remove(released)
        held.append(word)

    assert measure([(swap, ["사과"], {})], 100, also=[released])[1] == 200


def test_kept_memory_is_seen():
    kept = []
    memory, references = measure([(lambda: kept.append(object()), [], {})], 10_000)
    assert memory >= MEMORY_ALLOWED
    assert references == 0


def test_what_others_do_with_an_interned_string_is_no_leak():
    others = [sys.intern("keys")] * 200  # As the method cache holds the name of dict.keys.
    assert measure([(lambda split: others.pop(), [], {"split": "keys"})], 100)[1] == 0
