from enum import Enum

import hgtk
import pytest

from raon import RaonError, attach
from raon.hangul.particles import without_particles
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
        ("은(는) 는(은) 은/는 는/은 은 는", "수박은 사과는"),
        ("(으)로 으로/로 로/으로 으로 로", "서울로 부산으로 제주로"),
        ("(이)나 이나 나", "수박이나 사과나"),
        ("은커녕 는커녕 은(는)커녕", "수박은커녕 사과는커녕"),
        ("으로부터는 로부터는", "서울로부터는 부산으로부터는"),
        ("이었는데요 였는데요", "수박이었는데요 사과였는데요"),
        ("인데", "수박인데 사과인데 Tom인데"),
        ("률 율", "확률 환율 비율"),
        ("은 는", "CPU는 HTML은 IBM은 CNN은 VR은 KBS는 5%는"),
        ("으로 로", "URL로 PM으로 PC로"),
        (
            "을 를",
            "‘사과’를 “수박”을 '사과'를 《수박》을 「사과」를 (수박)을 사과!를 수박…을 **사과**를",
        ),
        ("은 는", "수박(西瓜)은 사과(과일)는 나이[연령]는 ‘수박(西瓜)’은 사과(1)(3)는 ‘(수박)’은"),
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


@pytest.mark.parametrize("word", ["Tom", "", "!", "ㅏ", "漢", "‘Tom’", "Tom(톰)", "C#", "()"])
def test_both_forms_follow_an_ending_that_cannot_be_read(word):
    assert attach(word, "은") == attach(word, "는") == f"{word}은(는)"


@pytest.mark.parametrize(
    ("particle", "written"),
    [("로", "(으)로"), ("랑", "(이)랑"), ("로서는", "(으)로서는"), ("는커녕", "은(는)커녕")],
)
def test_both_forms_are_written_in_the_usual_way(particle, written):
    assert attach("Tom", particle) == attach("Tom", written) == "Tom" + written


def test_square_brackets_after_a_space_hold_a_title():
    assert attach("영화 [괴물]", "는") == "영화 [괴물]은"


@pytest.mark.parametrize(
    ("noun", "ending", "count"),
    [
        ("수박", "은", 1),
        ("수박", "는", None),
        ("서울", "로", 1),
        ("서울", "으로", None),
        ("친구", "들에게만은", 4),
        ("사과", "이다", 2),
        ("사과", "이", None),
        ("사과", "인가요", 3),
        ("사과", "를에", None),
        ("사과", "도도", None),
        ("비", "율", None),
    ],
)
def test_particles_are_counted_if_they_agree_and_are_in_order(noun, ending, count):
    assert dict(without_particles(noun + ending)).get(noun) == count


def test_an_enum_member_is_its_value():
    text = Enum("Text", {"NAME": "Tom", "OBJECT": "를"}, type=str)
    assert attach(text.NAME, text.OBJECT) == "Tom을(를)"


@pytest.mark.parametrize(
    ("word", "particle"),
    [
        ("사과", ""),
        ("사과", "은/를"),
        ("사과", "은행"),
        ("사과", "(으)"),
        ("사과", "은/"),
        ("사과", "s"),
        (3, "은"),
        ("사과", None),
    ],
)
def test_a_mistake_is_refused(word, particle):
    with pytest.raises(RaonError):
        attach(word, particle)
