"""Leniency, cards that cover several topics, a changing lexicon, and words with no card."""

from enum import Enum

import pytest

from raon import Lexicon, RaonError
from raon.games import AddCard, Deal, Declare, EndRound, MostDice, MostJamo, MostWords, replay
from raon.lexicon.entries import Entry
from tests.support import refused

NO_WORDS = Lexicon.build({})


def started(cards, kind=MostWords, dice="ㄱㄴㅁㅅㅇ", **options):
    game = kind(["민수", "영희"], 1, cards=cards, consonants=list(dice), **options)
    game.push(Deal(0, cards=cards))
    return game


def test_two_spellings_are_one_word_in_a_lenient_round_and_replay_needs_no_lexicon():
    game = started(["음식"], lenient=True)
    word = game.push(Declare("민수", "돈까스"))[0]
    assert (word["word"], word["standard"], game.said) == ("돈까스", "돈가스", {"돈가스"})
    assert refused(game, Declare("영희", "돈가스")).verdict.reason == "already_used"
    again = replay(game.record(), lexicon=NO_WORDS)
    assert again == game
    assert (again.options["lenient"], again.said) == (True, {"돈가스"})


def test_a_strict_game_refuses_an_everyday_spelling():
    assert refused(started(["음식"]), Declare("민수", "돈까스")).verdict.reason == "not_a_word"


def test_a_vulgar_word_is_refused_on_request_and_cannot_be_overruled():
    games = [MostDice(2, 1, vulgar=vulgar) for vulgar in (True, False)]
    for game in games:
        game.push(Deal(0, "ㄱㄴㅁㅅㅂㅏㅓㅗㅣ"))
    assert games[0].judge(Declare("P1", "씨발"))
    assert refused(games[1], Declare("P1", "씨발", overrule=True)).verdict.reason == "vulgar"
    assert replay(games[1].record()).options["vulgar"] is False


def test_a_vulgar_word_is_refused_even_if_a_card_covers_a_topic_of_that_name():
    ours = Lexicon.default().with_words({"사슴": ["병신"]})
    games = [
        started(["말"], lexicon=ours, covers={"말": ["병신"]}, vulgar=vulgar)
        for vulgar in (True, False)
    ]
    assert [game.judge(Declare("민수", "병신")).reason for game in games] == [None, "vulgar"]


def test_a_card_stands_for_several_topics(small):
    game = started(["산 것", "나라"], lexicon=small, covers={"산 것": ["동물", "과일"]})
    reasons = [game.judge(Declare("민수", w, "산 것")).reason for w in ("사슴", "사과", "미국")]
    assert reasons == [None, None, "off_topic"]
    ideas = [idea.word for idea in game.ideas("민수", "산 것", familiarity=None)]
    assert set(ideas[:2]) == {"망고스틴", "긴수염고래"}
    assert replay(game.record()).deck == {"나라": (), "산 것": ("동물", "과일")}


def test_a_card_is_added_or_given_topics_in_the_middle_of_a_game(small):
    game = started(["동물", "먹을 것"], lexicon=small)
    assert game.judge(Declare("민수", "사과", "먹을 것")).reason == "topic_unknown"
    game.push(AddCard("먹을 것", ["과일"]))
    game.push(Declare("민수", "사과", "먹을 것"))
    game.push(EndRound())
    assert "no card" in str(refused(game, Deal(cards=["동물", "우리 반"])))
    game.push(AddCard("우리 반"))
    game.push(Deal(cards=["우리 반", "동물", "먹을 것"]))
    assert replay(game.record(), lexicon=NO_WORDS) == game


@pytest.mark.parametrize("action", [AddCard(""), AddCard(3), AddCard("집", [""]), AddCard("집", 3)])
def test_a_bad_card_changes_nothing(action):
    refused(started(["동물"]), action)


@pytest.mark.parametrize("option", [{"covers": ["동물"]}, {"lenient": "no"}, {"vulgar": None}])
def test_bad_options(option):
    with pytest.raises(RaonError):
        MostJamo(2, **option)


def test_a_running_game_is_given_another_lexicon(small):
    game = started(["동물"], lexicon=small)
    game.push(Declare("민수", "사슴"))
    assert not game.judge(Declare("민수", "고냥이"))
    game.lexicon = small.with_words({"고냥이": ["동물"]}, remove=["사슴"])
    game.push(Declare("민수", "고냥이"))
    assert game.rewound(3).said == replay(game.record()).said == {"사슴", "고냥이"}


def test_a_word_with_no_card_finds_one(small):
    game = started(["동물", "과일", "나라"], lexicon=small)
    assert game.card_for(Declare("민수", "미국")) == "나라"
    assert game.push(Declare("민수", "사과"))[0]["card"] == "과일"
    assert game.history[-1].action.card == "과일"
    assert "any of the cards: 동물, 과일, 나라" in str(refused(game, Declare("민수", "생각")))
    assert "Name the card" in str(refused(game, Declare("민수", "생각", overrule=True)))
    best = [idea.word for idea in game.ideas("민수", familiarity=None)]
    assert set(best[:2]) == {"망고스틴", "긴수염고래"}
    assert "미국" in best


@pytest.mark.parametrize("cards", [["동물", "우리 동네"], ["우리 동네", "동물"]])
def test_a_word_that_may_fit_a_card_the_lexicon_lacks_is_never_off_topic(cards):
    error = refused(started(cards), Declare("민수", "병원"))
    assert error.verdict.reason == "topic_unknown"
    assert "fits 우리 동네" in str(error)
    assert started(cards).judge(Declare("민수", "동물")).reason == "topic_unknown"


def test_a_classs_own_words_come_first_in_hints_and_in_the_words_missed():
    ours = Lexicon.default().with_words([Entry("가오리", ("동물",), 5, meaning="ray")])
    game = started(["과일", "동물"], MostJamo, lexicon=ours)
    first, second = game.hints("민수", 1)
    assert (first.word, game.judge(first).meaning) == ("가오리", "ray")
    assert game.judge(second).count > game.judge(first).count
    assert game.missed()["동물"][0].word == "가오리"
    game.push(Declare("민수", "원숭이"))
    assert game.judge(next(game.ideas("민수", "동물"))).count >= 3


def test_a_str_enum_member_works_wherever_a_str_does():
    values = "민수 영희 동물 과일 keys game 사슴 ㅅ".split()
    member = Enum("Text", {value: value for value in values}, type=str)
    records = []
    for text in (str, member):
        game = MostJamo(
            [text("민수"), text("영희")],
            1,
            cards=[text("과일")],
            covers={text("과일"): [text("동물")]},
            split=text("keys"),
            repeats=text("game"),
            first=text("영희"),
        )
        game.push(Deal(0, "ㄱㄴㅁㅅㅇ", [text("과일")]))
        game.push(
            Declare(*map(text, ["민수", "사슴", "과일"]), reroll=text("ㅅ"), rolled=text("ㅅ"))
        )
        records.append(repr([game.record(), game.options, *game.history, game.scores]))
    assert records[0] == records[1]
