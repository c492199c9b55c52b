import hgtk
import pytest
from hypothesis import given
from hypothesis import strategies as st

import raon
from raon import Syllable
from raon.hangul.keyboard import retype
from raon.hangul.particles import attach
from tests.support import nfd

SYLLABLE = st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3)


def test_syllables():
    expected = [Syllable(initial="ㄷ", medial="ㅏ", final="ㄺ"), Syllable("ㄱ", "ㅘ", "")]
    assert raon.syllables("닭과") == raon.syllables(nfd("닭 a과ㅋ")) == expected


def test_initials():
    assert raon.initials("사과") == "ㅅㄱ"
    assert raon.initials(nfd("값 짱é!")) == nfd("ㄱ ㅉé!")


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
    ],
)
def test_compose(letters, text):
    assert raon.compose(letters) == text


@given(st.text(SYLLABLE | st.sampled_from(" a😀")), st.sampled_from(["none", "keys"]))
def test_compose_undoes_decompose(text, split):
    assert raon.compose(raon.decompose(text, split)) == text


def test_compose_undoes_every_syllable_before_a_vowel_and_a_consonant():
    text = "".join(f"{chr(code)}아{chr(code)}사" for code in range(0xAC00, 0xD7A4))
    assert raon.compose(raon.decompose(text, "keys")) == text


def test_retype():
    assert [retype(keys) for keys in ("rhdiddl", "Rhc", "ekfr")] == ["고양이", "꽃", "닭"]


@given(SYLLABLE, st.sampled_from("은이을과"))
def test_particles_agree_with_hgtk(syllable, particle):
    assert attach(syllable, particle) == hgtk.josa.attach(syllable, hgtk.josa.JOSAS[particle])


def test_particles_after_other_characters():
    assert [attach(w, "은") for w in ("2", "3", "ㄱ", "a")] == ["2는", "3은", "ㄱ은", "a은(는)"]
