from enum import Enum

import hgtk
import jamo
import pytest
from hypothesis import given
from hypothesis import strategies as st

import raon
from raon import RaonError, Syllable
from tests.support import nfd

SYLLABLE = st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3)
SYLLABLES = list(map(chr, range(0xAC00, 0xD7A4)))


def test_syllables(kernel):
    expected = [Syllable(initial="ㄷ", medial="ㅏ", final="ㄺ"), Syllable("ㄱ", "ㅘ", "")]
    assert kernel.syllables("닭과") == kernel.syllables(nfd("닭 a과ㅋ")) == expected


def test_initials(kernel):
    assert kernel.initials("사과") == "ㅅㄱ"
    assert kernel.initials(nfd("값 짱é!")) == nfd("ㄱ ㅉé!")


@pytest.mark.parametrize(
    ("letters", "text"),
    [
        ("ㄷㅏㄹㄱㄱㅗㅏ", "닭과"),
        ("ㄷㅏㄹㄱㅑㄹ", "달걀"),
        ("ㄷㅏㄺㅑㄹ", "달걀"),
        ("ㅇㅓㅂㅅㅇㅓ", "없어"),
        ("ㅇㅗㅃㅏ", "오빠"),
        ("ㄱㅏㄸ", "가ㄸ"),
        ("ㄱㄱㅏ", "ㄱ가"),
        ("ㅇㅡㅣㅅㅏ 1", "의사 1"),
        ("ㅋㅋㅋ", "ㅋㅋㅋ"),
        (nfd("각아"), "각아"),
        ("가ㄴ", "가ㄴ"),
        ("ㅈㅗㅎㅇㅏㅋㅋ", "좋앜ㅋ"),
        ("\u1140\u119e", "\u1140\u119e"),
    ],
)
def test_compose(kernel, letters, text):
    assert kernel.compose(letters) == text


@given(st.text(SYLLABLE | st.sampled_from(" a😀")), st.sampled_from(["none", "keys"]))
def test_compose_undoes_decompose(kernel, text, split):
    assert kernel.compose(kernel.decompose(text, split)) == text


def test_compose_undoes_every_syllable_before_a_vowel_and_a_consonant(kernel):
    text = "".join(f"{chr(code)}아{chr(code)}사" for code in range(0xAC00, 0xD7A4))
    assert kernel.compose(kernel.decompose(text, "keys")) == text


@pytest.mark.slow
def test_every_syllable_is_composed_as_jamo_and_hgtk_compose_it(kernel):
    for character, syllable in zip(SYLLABLES, kernel.syllables("".join(SYLLABLES)), strict=True):
        assert type(syllable) is Syllable
        assert syllable == hgtk.letter.decompose(character)
        assert kernel.compose(syllable) == hgtk.letter.compose(*syllable) == character
        assert jamo.j2h(*filter(None, syllable)) == character


def test_compose_takes_a_changed_syllable_a_tuple_and_a_list(kernel):
    assert kernel.compose(kernel.syllables("가")[0]._replace(final="ㄴ")) == "간"
    assert kernel.compose(tuple(nfd("닭"))) == "닭"
    assert kernel.compose(kernel.syllables("닭이")) == "닭이"


@pytest.mark.parametrize(
    "letters", [("ㅏ", "ㄱ", ""), ("", "ㅏ", ""), ("ㄱㄲ", "ㅏ", ""), ("ㄱ", "ㅏ", "ㄸ")]
)
def test_letters_that_make_no_syllable_are_refused(kernel, letters):
    with pytest.raises(RaonError, match="not an initial, a medial and a final"):
        kernel.compose(Syllable(*letters))


def test_retype():
    typed = [raon.retype(keys) for keys in ("rhdiddl", "Rhc", "ekfr 1!")]
    assert typed == ["고양이", "꽃", "닭 1!"]


def test_the_letter_tables_are_those_of_hgtk():
    assert raon.INITIALS == hgtk.const.CHO
    assert raon.MEDIALS == hgtk.const.JOONG
    assert raon.FINALS == hgtk.const.JONG


def test_has_final_agrees_with_hgtk():
    for syllable in SYLLABLES:
        expected = hgtk.checker.has_batchim(syllable)
        assert raon.has_final(syllable) is raon.has_final(nfd("닭" + syllable)) is expected


@pytest.mark.parametrize("text", ["", "Tom", "닭!", "닭 ", "닭ㄱ", "3", "\u11a8"])
def test_text_that_does_not_end_in_a_syllable_has_no_final(text):
    assert raon.has_final(text) is False


def test_is_hangul_agrees_with_hgtk_but_for_nfd():
    for character in map(chr, (*range(0x1100), *range(0x1200, 0x10000))):
        assert raon.is_hangul(character) is hgtk.checker.is_hangul(character)
    assert all(map(raon.is_hangul, ["사과", "좋아ㅋㅋ", nfd("닭")]))
    assert not any(map(raon.is_hangul, ["", "사과 주스", "사과\n", "a사과", "\u1140\u119e"]))


@pytest.mark.parametrize("function", [raon.has_final, raon.is_hangul, raon.retype])
def test_an_enum_member_is_text_and_none_is_not(function):
    assert function(Enum("Word", {"HEN": "닭"}, type=str).HEN) == function("닭")
    with pytest.raises(RaonError, match="expected a string, not None"):
        function(None)
