"""Pickles of functions and verdicts that each release wrote. The kept files are never remade."""

import pickle
from pathlib import Path
from pkgutil import resolve_name

import pytest

PICKLES = Path(__file__).parent / "pickles"
RELEASES = ["fa31467", "7baaeba"]


def load(release, name):
    return pickle.loads((PICKLES / release / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("release", RELEASES)
def test_every_public_function_and_class_loads(release):
    loaded = load(release, "functions")
    assert {name: each.__name__ for name, each in loaded.items()} == {
        name: resolve_name(name).__name__ for name in loaded
    }
    assert loaded["raon.check"]("고양이", "ㄱㅇ", "동물").tokens == 2


@pytest.mark.parametrize("release", RELEASES)
def test_verdicts_load(release):
    verdicts = load(release, "verdicts")[:3]
    assert [(v.word, v.reason, v.matched, v.tokens) for v in verdicts] == [
        ("고양이", None, "ㄱㅇ", 2),
        ("사과", "off_topic", "ㄱㅅ", 0),
        ("고양이", "too_few_jamo", "", 0),
    ]
    assert verdicts[1].to_dict()["topics"] == ["과일"]
    assert [v.suggestions for v in verdicts] == [()] * 3


def test_verdicts_keep_their_options():
    unlinked, lenient = load("7baaeba", "verdicts")[3:]
    assert unlinked.explain() == "사과 cannot follow 기력: the next word starts with 력 or 역."
    assert (lenient.ok, lenient.suggestion) == (True, "돈가스")


def test_a_column_loads():
    assert [v.reason for v in load("7baaeba", "column")] == [None, "off_topic", "not_hangul"]
