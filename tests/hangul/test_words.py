import sys
from enum import Enum

import pytest

from raon.hangul.words import clean, without_ignorables
from tests.support import nfd

EVERYTHING = "".join(map(chr, range(sys.maxunicode + 1)))


@pytest.mark.parametrize("hidden", "\u3164\uffa0\u115f\u1160\u034f\u202e\u2069\ufe0f\U000e0041")
def test_an_ignorable_character_is_removed(hidden):
    assert clean(f"{hidden}고양 {hidden}이") == "고양이"
    assert clean(hidden.join(nfd("닭"))) == "닭"
    assert without_ignorables(nfd(f"탈{hidden} 것")) == nfd("탈 것")


def test_as_many_characters_are_ignorable_as_unicode_lists():
    assert len(EVERYTHING) - len(without_ignorables(EVERYTHING)) == 4174


def test_an_enum_member_is_cleaned_to_a_plain_string():
    word = Enum("Word", {"CAT": "고양이"}, type=str).CAT
    assert [(type(f(word)), f(word)) for f in (clean, without_ignorables)] == [(str, "고양이")] * 2
