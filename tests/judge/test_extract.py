import pytest

from raon import Lexicon, RaonError
from raon.judge.extract import extract
from raon.lexicon.entries import Entry
from tests.support import nfd


@pytest.mark.parametrize(
    "message",
    [
        "고양이",
        "고양이가",
        "고양이들에게만은",
        "고양이요",
        "고양이예요.",
        "고양이이에요",
        "고양이입니다",
        "고양이 입니다",
        "고양이인가요?",
        "고 양 이",
        "정답 고양이요!! ㅋㅋ",
        "정답은 ‘고양이’입니다~",
        "답: 고양이🐱",
        "1. 고양이 (cat)",
        "@민수 고양이ㅎㅎㅎ",
        "고양잌ㅋㅋㅋ",
        "고양\u200b이 ㅠㅠ",
        "음... 혹시 고양이 아닌가요?",
        "제 생각엔 고양이 같은데",
        "저는 고양이로 할게요",
        "고양이! 고양이!",
    ],
)
def test_the_answer_is_found(message):
    assert extract(message) == extract(nfd(message)) == "고양이"


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("종이다", "종이"),
        ("말이요", "말"),
        ("도마다", "도마"),
        ("수박요", "수박"),
        ("수필가요", "수필가"),
        ("지적도", "지적도"),
        ("아 사자", "사자"),
        ("오 징 어", "오징어"),
        ("아 버지", "아버지"),
        ("오이요", "오이"),
        ("곰이요", "곰"),
        ("소요", "소요"),
        ("어린이", "어린이"),
        ("포도", "포도"),
        ("포도도", "포도"),
        ("나라요", "나라"),
        ("아 맞춤법!", "맞춤법"),
        ("부엌ㅋㅋ", "부엌"),
        ("김치 찌개요", "김치찌개"),
        ("정답", "정답"),
        ("정답 생각", "생각"),
    ],
)
def test_a_word_is_not_cut_short(message, answer):
    assert extract(message) == answer


@pytest.mark.parametrize(
    "message",
    [
        *"하다 나도 이거 해요 몰라 ㅋㅋ 저요 내가 뭐야 응 아니야 잠깐만".split(),
        *"하는 가고 먹은 ㅇㅇ hello".split(),
        "",
        "ㅋㅋㅋ 몰라",
        "아 진짜 ㅋㅋ",
        "정답이 뭐야",
        "정답 나도 몰라",
        "밥 먹고 올게",
        "고양이 강아지",
        "고양ㅇ",
        "수박는",
        "\ud800",
        "고양이" + " " * 498,
    ],
    ids=lambda message: ascii(message[:9]),
)
def test_chatter_gives_nothing(message):
    assert extract(message) is None


def test_a_form_of_a_verb_is_not_a_noun_with_a_particle():
    nouns = [Entry("먹", (), 2), Entry("오리", (), 1), Entry("거치", (), 3)]
    verbs = [Entry(word, (), 1, pos="verb") for word in ("먹다", "오리다", "거치다")]
    lexicon = Lexicon.build(nouns + verbs)
    found = [extract(typed, lexicon=lexicon) for typed in ("먹은", "거치는", "먹이요", "오리는")]
    assert found == [None, None, "먹", "오리"]
    assert extract("먹다!", lexicon=lexicon) is None
    assert extract("정답 먹다!", lexicon=lexicon) is None
    assert extract("혹시 먹다?", lexicon=lexicon, pos="any") == "먹다"
    assert extract("오리요", lexicon=lexicon, pos="verb") is None


def test_a_short_unrated_noun_needs_a_particle_or_an_announcement():
    lexicon = Lexicon.build([Entry("갈모", None, 6), Entry("갈모자", None, 6)])
    found = [extract(typed, lexicon=lexicon) for typed in ("갈모", "갈모를", "정답 갈모", "갈모자")]
    assert found == [None, "갈모", "갈모", "갈모자"]


def test_house_words_and_leniency():
    ours = Lexicon.default().with_words({"몽실냥": ["동물"]}, remove=["고양이"])
    assert [extract(typed, lexicon=ours) for typed in ("몽실냥이요", "고양이를")] == [
        "몽실냥",
        None,
    ]
    assert extract("쭈꾸미볶음이요") is None
    assert extract("쭈꾸미볶음이요", lenient=True) == "쭈꾸미볶음"


@pytest.mark.parametrize(
    ("text", "options"), [(None, {}), (b"x", {}), ("곰", {"pos": "x"}), ("곰", {"lexicon": 3})]
)
def test_a_wrong_argument_is_refused(text, options):
    with pytest.raises(RaonError):
        extract(text, **options)
