"""Other parts of speech, rare words, vulgar parts and untidy typing, on the shipped lexicon."""

import pickle

import pytest

import raon
from raon import Lexicon, check, scoring
from tests.support import nfd


@pytest.mark.parametrize(
    ("word", "part", "english", "korean"),
    [
        ("먹다", "verb", "a verb", "먹다는 동사예요"),
        ("슬프다", "adjective", "an adjective", "슬프다는 형용사예요"),
        ("살금살금", "adverb", "an adverb", "살금살금은 부사예요"),
    ],
)
def test_another_part_of_speech_is_named_and_not_guessed_at(word, part, english, korean):
    v = check(word)
    assert (v.reason, v.pos, v.suggestions, v.parts) == ("not_a_word", part, (), ())
    assert v.explain() == f"{word} is {english}, and only nouns count."
    assert v.explain("ko") == f"{korean}. 여기서는 명사만 인정해요."
    for pos in (part, "any", ["noun", part]):
        assert (check(word, pos=pos).ok, check(word, pos=pos).pos) == (True, part)
    assert word not in Lexicon.default()


def test_a_noun_is_refused_where_only_verbs_count():
    v = check("고양이", pos=("verb", "adjective"), lenient=True)
    assert v.explain() == "고양이 is a noun, and only verbs and adjectives count."


def test_other_parts_have_cards_and_count_everywhere():
    assert check("슬프다", topic="감정", pos="any").ok
    assert check("슬프다", topic="부엌", pos="any").reason == "off_topic"
    assert scoring.most_jamo("굽다", "ㄱㅂㄷ", "부엌", pos="verb").tokens == 3
    assert scoring.most_words("굽다", "ㄱㅂㄷ", "부엌", pos="verb").tokens == 1
    assert scoring.most_dice("굽다", "ㄱㅜ", pos="verb").tokens == 2
    assert list(raon.check_column(["굽다", "사과", "뷁"], pos="verb").ok) == [True, False, False]


def test_the_command_line_takes_both_options(cli):
    rows = cli("check", "먹다", "슬프다", "하다", "--pos", "noun,verb", "--json").rows
    assert [(row["ok"], row["pos"]) for row in rows] == [
        (True, "verb"),
        (False, "adjective"),
        (True, "verb"),
    ]
    assert cli("score", "most-dice", "하다", "-d", "ㅎ", "--familiarity", 5).status == 1
    assert "particle" in cli("check", "사과", "--pos", "particle").err


@pytest.mark.parametrize("word", ["하다", "나도", "이거", "해요"])
def test_chatter_is_too_rare_as_a_noun(word):
    assert check(word).ok
    v = check(word, familiarity=5)
    assert (v.reason, v.overrulable, v.familiarity) == ("too_rare", True, 6)
    assert scoring.most_dice(word, "ㅎㄴㅇ", familiarity=5, overrule=True).ok


def test_a_rare_noun_that_is_a_common_verb_says_so():
    v = check("하다", familiarity=5)
    assert v.explain() == "하다 is a verb, and only nouns count. As a noun it is too rare."
    assert v.suggestion is None
    assert check("하다", familiarity=1, pos="any").ok


@pytest.mark.parametrize(("slip", "meant"), [("당므", "다음"), ("로인", "노인")])
def test_a_rare_word_one_slip_from_a_familiar_one_gets_a_suggestion(slip, meant):
    assert check(slip).suggestion is None
    assert meant in check(slip, familiarity=5).suggestions


def test_the_limit_is_inclusive_and_spares_house_words():
    level = check("가가호호").familiarity
    assert [check("가가호호", familiarity=level + n).ok for n in (-1, 0)] == [False, True]
    house = Lexicon.default().with_words(["가가호호", "몽실냥"])
    assert all(raon.check_many(["가가호호", "몽실냥"], familiarity=1, lexicon=house))


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize("word", ["씨발고양이", "고양이씨발", "씨발사과나무", "좆고양이", "씨발아"])
def test_a_word_with_a_vulgar_part_is_vulgar(word, lenient):
    v = check(word, vulgar=False, lenient=lenient)
    assert (v.reason, v.overrulable, v.suggestion) == ("vulgar", False, None)
    assert scoring.most_dice(word, "ㅅㄱ", vulgar=False, overrule=True).reason == "vulgar"
    assert (check(word).reason, check(word).parts, check(word).vulgar) == ("not_a_word", (), True)


@pytest.mark.parametrize("word", ["씨발", "씨발고양이", "씨발!"])
@pytest.mark.parametrize("terms", [{"dice": "ㅋㅌ"}, {"after": "기차"}, {"topic": "과일"}])
def test_no_explanation_repeats_a_vulgar_word(word, terms):
    v = check(word, **terms)
    assert v.explain().startswith("That word ")
    assert "씨발" not in v.explain() + v.explain("ko") + check("사과", after="씨발").explain()


def test_innocent_words_stay_innocent():
    assert check("시발점", vulgar=False).ok
    assert check("간나무", vulgar=False).reason == "not_a_word"
    v = check("시발점고양이", vulgar=False)
    assert (v.reason, v.parts) == ("not_a_word", ("시발점", "고양이"))


@pytest.mark.parametrize(
    ("word", "parts"),
    [("자전거튀김", ("자전거", "튀김")), ("고양이를", ()), ("고양이는", ())],
)
def test_only_a_split_that_makes_sense_is_shown(word, parts):
    assert check(word).parts == parts


def test_a_split_into_whole_words_beats_one_that_leaves_a_syllable():
    lexicon = Lexicon.default().with_words(["용접공"], remove=["용접공구"])
    assert check("용접공구", lexicon=lexicon).parts == ("용접", "공구")


@pytest.mark.parametrize("typed", ["고 양이", " 고양이\n", nfd("고양이"), nfd("고양") + "\u3000이"])
def test_untidy_typing_is_cleaned(typed):
    assert check(typed, "ㄱㅇ", "동물") == check("고양이", "ㄱㅇ", "동물")


def test_meanings():
    v = check("우산")
    assert v.gloss == "umbrella"
    assert v.meaning and "우산" not in v.meaning
    assert check("돈까스").gloss == check("돈가스").gloss is not None


@pytest.mark.parametrize("lexicon", [None, Lexicon.default().with_words(["몽실냥"])])
def test_a_pickle_keeps_everything(lexicon):
    for word, options in [
        ("사괴", {}),
        ("먹다", {}),
        ("먹다", {"pos": "any"}),
        ("로인", {"familiarity": 3}),
        ("우산", {"after": "기력"}),
    ]:
        v = check(word, lexicon=lexicon, **options)
        copy = pickle.loads(pickle.dumps(v))
        assert (copy.to_dict(), copy.explain("ko")) == (v.to_dict(), v.explain("ko"))
