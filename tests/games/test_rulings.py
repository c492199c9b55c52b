"""Vetoes, words that are accepted late, handicaps and the child's deck."""

import pytest

from raon import IllegalAction, Lexicon, RaonError
from raon.games import (
    AddCard,
    Deal,
    Declare,
    EndRound,
    MostDice,
    MostJamo,
    MostWords,
    TakeCards,
    Tick,
    Veto,
    replay,
)
from raon.games.options import GROWN_UP_CARDS

CARDS = ["동물", "과일", "나라"]
STILL = {"consonants": list("ㄱㄴㅁㅅㅇ"), "vowels": list("ㅏㅕㅗㅣ")}  # Dice with one face each.


def played(kind, *actions, **options):
    game = kind(["아이", "엄마"], 1, **{"cards": CARDS, **STILL, **options})
    for action in (Deal(0), *actions):
        game.push(action)
    assert replay(game.record(), lexicon=Lexicon.build({})) == game
    return game


def child(word, card=None, **fields):
    return Declare("아이", word, card, **fields)


def mother(word, card=None, **fields):
    return Declare("엄마", word, card, **fields)


@pytest.mark.parametrize(
    ("kind", "vetoed", "pile"),
    [(MostJamo, "고양이", 3), (MostJamo, "원숭이", 2), (MostWords, "고양이", 1)],
)
def test_a_veto_returns_a_words_tokens_and_later_words_stand(kind, vetoed, pile):
    game = played(kind, child("고양이"), child("원숭이"), mother("사과"), Veto(vetoed))
    assert (game.piles["동물"]["아이"], game.hands["아이"]) == (pile, 12 - pile)
    assert game.piles["과일"]["엄마"] > 0
    assert game.history[-1].events == [
        {"event": "veto", "player": "아이", "word": vetoed, "card": "동물"}
    ]
    assert vetoed not in [word.word for word in game.words]


def test_a_veto_leaves_the_dice_as_they_were_rerolled():
    game = played(MostJamo, child("고양이", rolled="ㅎ"), Veto("고 양이"))
    assert (game.dice, game.words) == ("ㅎㄴㅁㅅㅇ", ())


@pytest.mark.parametrize("repeats", ["round", "free"])
def test_a_vetoed_word_cannot_be_said_again_in_its_round(repeats):
    game = played(MostWords, child("고양이"), Veto("고양이"), repeats=repeats)
    assert game.judge(mother("고양이")).reason == "already_used"
    game.push(EndRound())
    game.push(Deal())
    assert game.judge(mother("고양이")).ok


def test_tokens_that_a_later_word_moved_come_from_the_hand_after_a_veto():
    words = [child("긴수염고래"), child("망고스틴"), child("미국")]
    game = played(MostJamo, *words, child("몽골", move={"과일": 1}), Veto("긴수염고래"))
    assert [game.piles[card]["아이"] for card in CARDS] == [0, 5, 3]


def test_a_veto_brings_the_last_bid_back():
    game = played(MostDice, child("소"), mother("사과"), child("망고스틴"), Veto("망고스틴"))
    assert (game.bids, game.leader) == ({"아이": 2, "엄마": 4}, "엄마")


def test_a_veto_of_the_word_that_ended_a_round_gives_back_its_time():
    game = played(MostDice, child("소"), mother("긴수염고래", at=30), Veto("긴수염고래", at=100))
    assert (game.scores, game.bids, game.deadline) == ({"아이": 0, "엄마": 0}, {"아이": 2}, 250)


@pytest.mark.parametrize("ending", [Tick(180), EndRound()])
def test_a_veto_after_the_round_scores_it_again(ending):
    words = [child("고양이"), mother("원숭이")]
    game = played(MostJamo, *words, ending, AddCard("꽃"), Veto("원숭이"))
    assert (game.scores, game.deadline, game.round) == ({"아이": 1, "엄마": 0}, None, 1)
    assert "꽃" in game.deck
    game.push(Deal())
    with pytest.raises(IllegalAction, match="not an accepted word of this round"):
        game.push(Veto("고양이"))
    while not game.over:
        game.push(Deal() if game.deadline is None else EndRound())
    assert game.winners == ("아이",)


def test_a_vetoed_card_can_be_taken_by_someone_else():
    game = played(TakeCards, mother("나라"), Veto("나라"), child("나라"), cards=["나라"])
    assert game.scores == {"아이": 1, "엄마": 0}


@pytest.mark.parametrize(
    "veto", [Veto("사과"), Veto("고양이", "엄마"), Veto(7), Veto("고양이", "x")]
)
def test_a_veto_of_no_word_changes_nothing(veto):
    game = played(MostJamo, child("고양이"))
    before = game.copy()
    with pytest.raises(IllegalAction):
        game.push(veto)
    assert game == before


def test_a_late_word_counts_on_the_dice_that_it_was_said_for_and_rerolls_none():
    late = child("몽실냥", "동물", overrule=True, as_of=1)
    game = played(MostJamo, mother("사슴", reroll="ㅁ", rolled="ㅎ"), late)
    assert (game.piles["동물"], game.dice) == ({"아이": 4, "엄마": 2}, "ㄱㄴㅎㅅㅇ")
    assert [word.word for word in game.words] == ["몽실냥", "사슴"]


def test_a_late_bid_beats_an_equal_one_that_was_made_after_it():
    game = played(MostDice, mother("고양이"), child("고냥", overrule=True, as_of=1))
    assert (game.leader, game.bids["아이"]) == ("아이", 4)


def test_a_late_word_cannot_take_a_card_that_is_gone():
    game = played(TakeCards, mother("나라"), cards=["나라", "직업", "식물"])
    with pytest.raises(IllegalAction, match="not a face-up card"):
        game.push(child("나라", as_of=1))


@pytest.mark.parametrize("as_of", [0, 2, 4, "3", True])
def test_a_late_word_must_be_of_this_round(as_of):
    game = played(MostJamo, EndRound(), Deal())
    assert game.judge(child("고양이", as_of=3)).ok
    with pytest.raises(IllegalAction, match="as_of"):
        game.push(child("고양이", as_of=as_of))


@pytest.mark.parametrize(
    ("kind", "head_start", "tokens"),
    [(MostJamo, 4, {"소": 2, "원숭이": 4}), (MostWords, 1, {"소": 1, "원숭이": 3})],
)
def test_a_handicap_on_cards(kind, head_start, tokens):
    game = played(kind, handicaps=["아이"])
    assert game.scores == {"아이": head_start, "엄마": 0}
    assert {word: game.judge(child(word)).tokens for word in tokens} == tokens
    assert game.judge(mother("소")).reason == game.judge(child("돼지")).reason == "too_few_jamo"


def test_a_head_start_counts_towards_the_win():
    game = played(MostJamo, mother("고양이"), handicaps="아이")
    while not game.over:
        game.push(Deal() if game.deadline is None else EndRound())
    assert (game.scores, game.winners) == ({"아이": 4, "엄마": 1}, ("아이",))


def test_a_handicap_outbids_with_an_equal_count():
    game = played(MostDice, mother("사과"), child("고양이"), handicaps=["아이"])
    assert (game.bids, game.scores["아이"]) == ({"엄마": 4, "아이": 5}, 12)


def test_a_handicap_takes_a_card_of_one_letter():
    game = played(TakeCards, handicaps=["아이"], cards=["나라", "소", "집"])
    assert {hint.word for hint in game.ideas("아이")} == {"나라", "소"}
    assert {hint.word for hint in game.ideas("엄마")} == {"나라"}
    assert [game.judge(child(card)).tokens for card in ("소", "나라")] == [1, 2]


@pytest.mark.parametrize("options", [{"handicaps": ["아빠"]}, {"handicaps": 1}, {"deck": "baby"}])
@pytest.mark.parametrize("kind", [MostJamo, MostDice])
def test_bad_options(kind, options):
    with pytest.raises(RaonError):
        kind(2, **options)


def test_the_childs_deck():
    assert {"정치", "종교", "회사", "법", "학문"} <= GROWN_UP_CARDS
    assert set(MostJamo(2).deck) - set(MostJamo(2, deck="child").deck) == GROWN_UP_CARDS
    game = played(MostJamo, cards=["동물", "정치", "politics", "우리 반"], deck="child")
    assert game.record()["options"]["cards"] == ["동물", "우리 반"]
    with pytest.raises(RaonError, match="leaves out every"):
        MostJamo(2, cards=["정치"], deck="child")
