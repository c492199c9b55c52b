from enum import Enum

import hgtk
import pytest

from raon import RaonError, attach
from tests.support import nfd


@pytest.mark.parametrize("particle", hgtk.josa.JOSAS)
def test_particles_agree_with_hgtk_after_every_final(particle):
    for syllable in map(chr, range(ord("가"), ord("거"))):
        assert attach(syllable, particle) == hgtk.josa.attach(syllable, hgtk.josa.JOSAS[particle])


@pytest.mark.parametrize(
    ("particles", "phrases"),
    [
        ("으로 로", "서울로 부산으로 제주로 닭으로 1로 2로 3으로 7로 8로 10으로 ㄹ로 ㄱ으로"),
        ("으로부터 로부터", "서울로부터 부산으로부터"),
        ("은 는", "서울은 사과는 0은 1은 2는 3은 4는 5는 6은 7은 8은 9는 ㄱ은"),
        ("아 야", "하늘아 철수야"),
        ("이야", "수박이야 사과야"),
        ("이랑 랑", "수박이랑 사과랑"),
        ("이에요 예요", "수박이에요 사과예요"),
        ("이었다 였다", "수박이었다 사과였다"),
        ("과의 와의", "수박과의 사과와의"),
        ("에서", "서울에서 제주에서 Tom에서"),
    ],
)
def test_either_form_gives_the_right_one(particles, phrases):
    forms = particles.replace("이야", "이야 야").split()
    for phrase in phrases.split():
        word = min((phrase.removesuffix(form) for form in forms), key=len)
        for particle in particles.split():
            assert attach(word, particle) == phrase
            assert nfd(attach(nfd(word), nfd(particle))) == nfd(phrase)


@pytest.mark.parametrize("word", ["Tom", "", "사과!", "ㅏ", "漢"])
def test_both_forms_follow_an_ending_that_cannot_be_read(word):
    assert attach(word, "은") == attach(word, "는") == f"{word}은(는)"


def test_an_enum_member_is_its_value():
    text = Enum("Text", {"NAME": "Tom", "OBJECT": "를"}, type=str)
    assert attach(text.NAME, text.OBJECT) == "Tom을(를)"


@pytest.mark.parametrize(
    ("word", "particle"),
    [("사과", ""), ("사과", "은/는"), ("사과", "s"), (3, "은"), ("사과", None)],
)
def test_a_mistake_is_refused(word, particle):
    with pytest.raises(RaonError):
        attach(word, particle)
