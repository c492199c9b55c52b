import pytest

from raon import DiceError, RaonError, TopicError, scoring

DICE = "ㄱㄴㅁㅅㅇ"


def outcome(verdict):
    return verdict.reason or verdict.tokens


@pytest.mark.parametrize(
    ("word", "on_card", "expected"),
    [
        ("고양이", 0, 2),
        ("원숭이", 2, 1),
        ("원숭이", 3, 0),
        ("원숭이", 4, "not_higher"),
        ("소", 3, "too_few_jamo"),
        ("고냥이", 4, "not_higher"),
        ("고냥이", 0, "not_a_word"),
        ("사과", 0, "off_topic"),
        ("동물", 0, "off_topic"),
    ],
)
def test_most_jamo(small, word, on_card, expected):
    assert outcome(scoring.most_jamo(word, DICE, "동물", on_card, lexicon=small)) == expected


def test_most_words_gives_one_token():
    assert outcome(scoring.most_words("원숭이", DICE, "동물")) == 1
    assert outcome(scoring.most_words("소", DICE, "동물")) == "too_few_jamo"


@pytest.mark.parametrize("mode", [scoring.most_jamo, scoring.most_words])
def test_the_first_two_modes_ignore_vowel_dice(mode):
    assert mode("고양이", DICE + "ㅗㅣ", "동물").matched == "ㄱㅇ"
    with pytest.raises(DiceError, match="consonant"):
        mode("고양이", "ㅗㅣ", "동물")
    with pytest.raises(TopicError):
        mode("고양이", DICE, "동믈")


@pytest.mark.parametrize(
    ("word", "to_beat", "expected"),
    [
        ("고양이", 0, 4),
        ("고양이", 3, 4),
        ("고양이", 4, "not_higher"),
        ("비", 0, 1),
        ("표", 0, "too_few_jamo"),
    ],
)
def test_most_dice(word, to_beat, expected):
    assert outcome(scoring.most_dice(word, DICE + "ㅏㅓㅗㅣ", to_beat)) == expected


def test_take_cards_needs_no_lexicon():
    assert outcome(scoring.take_cards("뷁쀍", "ㄱㄴㅂㅅㅏ")) == 1
    assert outcome(scoring.take_cards("새", "ㄱㄴㅂㅅㅗ")) == "too_few_jamo"


def test_overruling_never_touches_the_arithmetic_or_the_cards_name():
    words = ("고냥이", "소", "동물")
    verdicts = [scoring.most_jamo(word, DICE, "동물", overrule=True) for word in words]
    assert list(map(outcome, verdicts)) == [3, "too_few_jamo", "off_topic"]


@pytest.mark.parametrize(
    ("piles", "winner"),
    [
        ((3, 2, 1), "A"),
        ((3, 3, 1), "C"),
        ((3, 3), None),
        ((3, 3, 0), None),
        ((3, 3, 1, 1), None),
        ((3, 3, 3, 2), "D"),
        ((2, 2, 4), "C"),
        ((0,), None),
        ((), None),
    ],
)
def test_card_winner(piles, winner):
    assert scoring.card_winner(dict(zip("ABCD", piles, strict=False))) == winner


@pytest.mark.parametrize(
    ("rounds", "winners"),
    [
        ([{"새": {"A": 2}, "꽃": {"A": 2}}, {"옷": {"B": 5}}], ("A",)),
        ([{"새": {"A": 2}}, {"옷": {"B": 2}, "꽃": {"A": 5, "C": 5}}], ("B",)),
        ([{"새": {"B": 5}, "꽃": {"A": 2}}, {"옷": {"A": 3}, "집": {"B": 2}}], ("A",)),
        ([{"옷": {"A": 3}, "집": {"B": 3}}], ("A", "B")),
        ([], ("A", "B", "C")),
    ],
    ids=["cards", "last cards", "last tokens", "shared", "no rounds"],
)
def test_game_winners(rounds, winners):
    assert scoring.game_winners(["A", "B", "C"], rounds) == winners


def test_mistakes():
    for call in (
        lambda: scoring.card_winner({"A": -1}),
        lambda: scoring.game_winners(["A"], [{"새": {"Z": 1}}]),
        lambda: scoring.most_jamo("고양이", DICE, "동물", -1),
        lambda: scoring.most_dice("고양이", DICE, 1.5),
    ):
        with pytest.raises(RaonError):
            call()
