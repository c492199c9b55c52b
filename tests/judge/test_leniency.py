import pytest

import raon
from raon import Lexicon, check
from raon.lexicon.entries import Entry, Name, Rule


@pytest.mark.parametrize(
    ("word", "topic", "basis", "standard", "parts"),
    [
        ("돈까스", "음식", "spelling", "돈가스", ()),
        ("가스렌지", "부엌", "spelling", "가스레인지", ()),
        ("바베큐", "음식", "spelling", "바비큐", ()),
        ("마늘쫑", "채소", "spelling", "마늘종", ()),
        ("아구찜", "음식", "spelling", "아귀찜", ()),
        ("발자욱", None, "spelling", "발자국", ()),
        ("밑둥", None, "spelling", "밑동", ()),
        ("홈런볼", "간식", "name", None, ()),
        ("아기상어", "음악", "name", None, ()),
        ("콜라비튀김", "음식", "compound", None, ("콜라비", "튀김")),
    ],
)
def test_leniency_accepts_what_strictness_refuses_and_says_so(word, topic, basis, standard, parts):
    strict, lenient = check(word, topic=topic), check(word, topic=topic, lenient=True)
    assert (strict.reason, lenient.reason) == ("not_a_word", None)
    for v in (strict, lenient):
        assert (v.word, v.basis, v.suggestion, v.parts) == (word, basis, standard, parts)
    assert "Lenient judging would accept it" in strict.explain()
    assert "너그럽게" in strict.explain("ko")
    assert topic is None or topic in lenient.topics
    lexicon = Lexicon.default()
    assert (word in lexicon, lexicon.topics_of(word), strict.topics) == (False, (), ())
    assert word not in lexicon.words(prefix=word)


def test_leniency_does_not_change_the_card():
    assert check("돈까스", topic="동물", lenient=True).reason == "off_topic"
    assert "Lenient" not in check("돈까스", topic="동물").explain()
    assert check("사과", topic="과일", lenient=True).basis == "listed"


def test_a_slip_gets_only_a_suggestion():
    v = check("김치찌게", lenient=True)
    assert (v.reason, v.basis, v.parts, v.suggestion) == ("not_a_word", None, (), "김치찌개")


def test_letters_are_counted_on_the_word_as_it_was_said():
    options = {"lenient": True, "split": "none"}
    assert check("돈까스", "ㄲㄱㄷ", **options).matched == "ㄲㄷ"
    assert raon.scoring.most_jamo("돈까스", "ㄲㄷㅅ", "음식", **options).tokens == 3
    assert raon.scoring.most_words("돈까스", "ㄲㄷ", "음식", **options).tokens == 1
    assert raon.scoring.most_dice("돈까스", "ㄲㄷㅗ", **options).tokens == 3


def test_with_no_pattern_the_sentence_shows_the_parts():
    v = check("자전거튀김", topic="음식", lenient=True)
    assert (v.reason, v.basis, v.parts) == ("not_a_word", None, ("자전거", "튀김"))
    assert v.overrulable
    assert "자전거 + 튀김" in v.explain()
    assert "자전거 + 튀김으로" in v.explain("ko")


def test_nobody_wins_by_stringing_foods_together():
    assert not check("감자고구마당근양파볶음", lenient=True)


@pytest.fixture(scope="module")
def kitchen():
    return Lexicon.build(
        [
            *(Entry(word, ("채소",), 2) for word in "감자 당근 양파 무 푸성귀".split()),
            Entry("돼지감자", ("채소",), 4),
            Entry("주꾸미", ("해산물",), 2, spellings=("쭈꾸미",)),
            *(Entry(word, ("음식",), 1) for word in "볶음 튀김 감자전".split()),
            Entry("주꾸미덮밥", ("음식",), 3, meaning="a bowl of rice"),
            Entry("당근튀김", ("채소",), 3),
            Entry("양파튀김", None, 6),
            Entry("기생충", ("동물",), 2),
            Entry("씨발", (), 2, vulgar=True, spellings=("씨팔",)),
            Name("기생충", ("영화",)),
            Rule("@재료 : [채소] -푸성귀"),
            Rule("@재료 : 주꾸미"),
            Rule("볶음 : @재료 : 음식 : 2"),
            Rule("튀김 감자전 : @재료 : 음식"),
        ]
    )


@pytest.mark.parametrize(
    ("word", "basis"),
    [
        ("감자볶음", "compound"),
        ("감자당근볶음", "compound"),
        ("쭈꾸미볶음", "compound"),
        ("쭈꾸미덮밥", "spelling"),
        ("양파튀김", "compound"),  # Listed, but never labelled.
        ("당근튀김", None),  # Labelled whole, and not as food.
        ("감자당근양파볶음", None),
        ("감자당근튀김", None),
        ("감자감자볶음", None),
        ("쭈꾸미주꾸미볶음", None),
        ("감자감자전", None),
        ("감자튀김볶음", None),
        ("푸성귀볶음", None),
        ("돼지감자볶음", None),
        ("무볶음", None),
        ("볶음감자", None),
    ],
)
def test_patterns(kitchen, word, basis):
    v = check(word, topic="음식", lenient=True, lexicon=kitchen)
    assert (v.basis if v.ok else None) == basis


def test_a_variant_inside_a_word_has_its_standard_form_and_meaning(kitchen):
    compound, spelled = raon.check_many(["쭈꾸미볶음", "쭈꾸미덮밥"], lenient=True, lexicon=kitchen)
    assert (compound.parts, compound.suggestion) == (("쭈꾸미", "볶음"), "주꾸미볶음")
    assert (spelled.suggestion, spelled.meaning) == ("주꾸미덮밥", "a bowl of rice")


def test_a_listed_word_that_is_also_a_name(kitchen):
    terms = {"topic": "영화", "lexicon": kitchen}
    assert check("기생충", **terms).reason == "off_topic"
    assert "well-known name" in check("기생충", **terms).explain()
    assert check("기생충", lenient=True, **terms).basis == "name"
    assert check("기생충", topic="동물", lenient=True, lexicon=kitchen).basis == "listed"


def test_another_spelling_of_a_vulgar_word_is_vulgar(kitchen):
    v = check("씨팔", lenient=True, vulgar=False, lexicon=kitchen)
    assert (v.reason, v.suggestion) == ("vulgar", None)


def test_a_listed_spelling_keeps_its_standard_form_through_a_build(kitchen):
    words = {"쭈꾸미": ["동물"]}
    for ours in (kitchen.with_words(words), Lexicon.build(words, kitchen)):
        assert check("쭈꾸미", topic="동물", lexicon=ours).basis == "listed"
        assert check("쭈꾸미", topic="해산물", lenient=True, lexicon=ours).basis == "spelling"


def test_a_house_word_joins_the_patterns(kitchen):
    ours = kitchen.with_words({"콜라비": ["채소"]}, remove=["감자", "쭈꾸미"])
    words = ["콜라비볶음", "감자볶음", "쭈꾸미"]
    assert [v.ok for v in raon.check_many(words, lenient=True, lexicon=ours)] == [
        True,
        False,
        False,
    ]


def test_the_command_line(cli):
    done = cli("check", "돈까스", "홈런볼", "콜라비튀김", "-t", "음식", "--lenient", "--json")
    assert [row["basis"] for row in done.rows if row["ok"]] == ["spelling", "name", "compound"]
    assert "(spelled 돈가스)" in cli("check", "돈까스", "--lenient").out
    assert "Lenient judging would accept it" in cli("check", "돈까스").out
    assert cli("score", "most-words", "돈까스", "-d", "ㄷㄴ", "--lenient").status == 0
    assert [cli("check", "씨발", *flag).status for flag in ([], ["--no-vulgar"])] == [0, 1]
    assert cli("score", "most-dice", "씨발", "-d", "ㅂ", "--no-vulgar").status == 1
