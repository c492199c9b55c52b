"""Which words count under `pos` and `familiarity`, and which ones hints and bots offer."""

from itertools import islice

import pytest

import raon
from raon import IllegalAction, Lexicon, RaonError
from raon.bots import WordBots
from raon.games import Deal, Declare, MostDice, MostJamo, MostWords, replay
from raon.lexicon.entries import Entry

NOTHING = Lexicon.build({})


def dealt(kind, dice="ㄱㄴㅁㅅㅇ", **options):
    game = kind(2, 1, **options)
    game.push(Deal(0, dice))
    return game


def words_of_bots(game):
    bots = WordBots(dict.fromkeys(game.players, "hard"), 1)
    while game.deadline is not None:
        game.push(bots.next_action(game))
    assert replay(game.record(), lexicon=NOTHING) == game
    assert len(game.words) > 2
    return [word.word for word in game.words]


def test_other_parts_of_speech_count_only_when_asked_for():
    sad = Declare("P1", "슬프다", "감정")
    assert dealt(MostJamo, "ㅅㄹㅍㄷㅇ", cards=["감정"]).judge(sad).reason == "not_a_word"
    game = dealt(MostJamo, "ㅅㄹㅍㄷㅇ", cards=["감정"], pos=["adjective", "noun"])
    assert game.push(sad)[0]["tokens"] == 4
    assert game.record()["options"]["pos"] == ["noun", "adjective"]
    assert replay(game.record(), lexicon=NOTHING) == game


def test_hints_bots_and_missed_words_keep_to_the_parts_of_speech():
    game = dealt(MostWords, cards=["감정", "부엌"], pos=["verb", "adjective"])
    missed = [verdict.word for verdicts in game.missed().values() for verdict in verdicts]
    hints = [hint.word for hint in game.hints("P1")]
    assert missed
    assert hints
    for word in {*missed, *hints, *words_of_bots(game)}:
        assert raon.check(word, pos=["verb", "adjective"]), word


def test_hints_and_bots_keep_to_the_familiarity():
    game = dealt(MostWords, cards=["동물", "음식"], familiarity=1)
    hints = [idea.word for idea in islice(game.ideas("P1", familiarity=None), 30)]
    missed = [verdict.word for verdicts in game.missed().values() for verdict in verdicts]
    assert {raon.check(word).familiarity for word in {*hints, *missed, *words_of_bots(game)}} == {1}


def test_the_table_may_accept_a_word_that_is_too_rare():
    game = dealt(MostJamo, cards=["동물"], familiarity=1)
    assert game.judge(Declare("P1", "긴수염고래")).reason == "too_rare"
    assert game.push(Declare("P1", "긴수염고래", overrule=True))[0]["overruled"] == "too_rare"
    assert replay(game.record(), lexicon=NOTHING) == game


def test_a_house_verb_is_hinted_first():
    house = Lexicon.default().with_words([Entry("몽실대다", ("감정",), pos="verb")])
    game = dealt(MostJamo, cards=["감정"], pos="any", lexicon=house)
    assert game.hints("P1")[0].word == "몽실대다"


@pytest.mark.parametrize("options", [{"pos": "pronoun"}, {"familiarity": 7}, {"lenient": "no"}])
def test_a_bad_judging_option(options):
    with pytest.raises(RaonError):
        MostDice(2, **options)


def test_a_refusal_on_several_cards_does_not_repeat_a_vulgar_word():
    game = dealt(MostJamo, cards=["과일", "나라"])
    with pytest.raises(IllegalAction, match=r"^That word") as refusal:
        game.push(Declare("P1", "개새끼"))
    assert "새끼" not in refusal.value.korean


def test_a_rare_sense_or_an_unoffered_word_is_accepted_but_not_hinted():
    lexicon = Lexicon.build(
        [
            Entry("농담", ("미술",), familiarity=1, rare_topics=("미술",)),
            Entry("나체화", ("미술",), familiarity=1, unoffered=True),
            Entry("물감", ("미술",), familiarity=1),
        ]
    )
    game = dealt(MostWords, "ㄱㄴㅁㅊㅇ", lexicon=lexicon)
    assert all(game.judge(Declare("P1", word)) for word in ("농담", "나체화"))
    assert [idea.word for idea in game.ideas("P1")] == ["물감"]
    assert [verdict.word for verdict in game.missed()["미술"]] == ["물감"]
    assert [idea.word for idea in game.ideas("P1", familiarity=None)] == ["농담", "물감"]
