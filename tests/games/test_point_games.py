"""Numbers are those of the rules in docs/rules.md."""

import pytest

from raon import RaonError
from raon.games import Claim, Deal, Declare, EndRound, MostDice, TakeCards, Tick
from tests.support import refused

NINE = "ㄱㄴㅁㅅㅇㅏㅕㅗㅣ"
FIVE = "ㄱㄹㅁㅅㅗ"


@pytest.fixture
def bidding():
    game = MostDice(["A", "B"], 1)
    game.push(Deal(0, NINE))
    return game


def win_a_round(game, player, word="긴수염고래"):
    if game.deadline is None:
        game.push(Deal(dice=NINE))
    events = game.push(Declare(player, word))
    return events if game.deadline is None else game.push(EndRound())


def test_most_dice_rolls_nine_dice_and_has_no_cards():
    game = MostDice(2, 1)
    game.push(Deal())
    assert (len(game.dice), game.cards) == (9, ())
    refused(game, Declare("P1", "고양이", "동물"))


def test_1_a_word_bids_its_count_and_the_first_bid_needs_one(bidding):
    assert refused(bidding, Declare("A", "표")).verdict.reason == "too_few_jamo"
    assert bidding.copy().push(Declare("A", "비"))[0]["tokens"] == 1
    assert bidding.push(Declare("A", "고양이"))[0]["tokens"] == 4


def test_2_one_matched_consonant_is_rerolled_or_none(bidding):
    refused(bidding, Declare("A", "비", rolled="ㄱ"))
    assert len(bidding.push(Declare("A", "비"))) == 1
    refused(bidding, Declare("B", "고양이", reroll="ㅗ"))
    bidding.push(Declare("B", "고양이", reroll="ㅇ", rolled="ㅎ"))
    assert bidding.dice == "ㄱㄴㅁㅅㅎㅏㅕㅗㅣ"


def test_3_outbidding(bidding):
    bidding.push(Declare("A", "소", rolled="ㅅ"))
    assert refused(bidding, Declare("B", "코끼리", at=-1)).verdict is None
    assert refused(bidding, Declare("B", "차비")).verdict.reason == "not_higher"
    assert refused(bidding, Declare("A", "고양이")).verdict.reason == "own_bid"
    bidding.push(Declare("B", "곰", rolled="ㄱ"))
    bidding.push(Declare("A", "고양이"))
    assert (bidding.bids, bidding.leader) == ({"A": 4, "B": 3}, "A")


def test_4_the_highest_bidder_scores_when_time_is_up(bidding):
    bidding.push(Declare("A", "소", rolled="ㅅ"))
    bidding.push(Declare("B", "고양이"))
    bidding.push(Tick(180))
    assert (bidding.scores, bidding.bids) == ({"A": 0, "B": 4}, {})


def test_4_a_bid_of_nine_ends_the_round_and_points_outlast_the_cards(bidding):
    for _ in range(10):
        assert win_a_round(bidding, "A")[-1]["how"] == "all_dice"
    assert bidding.scores["A"] == 90


def test_5_a_win_must_be_claimed_and_the_first_claim_wins(bidding):
    for player in "AABB":
        win_a_round(bidding, player)
    refused(bidding, Claim("A"))
    for player in "AAB":
        win_a_round(bidding, player)
    bidding.push(Deal())
    assert not bidding.over
    bidding.push(Claim("B"))
    assert bidding.winners == ("B",)
    refused(bidding, Claim("A"))


@pytest.mark.parametrize(
    ("earlier", "winners"), [("", ("A", "B")), ("B", ("B",)), ("AB", ("A", "B")), ("AAA", ())]
)
def test_6_a_wordless_round_ends_the_game_unless_someone_has_twenty(earlier, winners):
    game = MostDice(["A", "B"], 1)
    for player in earlier:
        win_a_round(game, player)
    game.push(Deal(0))
    game.push(Tick(180))
    assert game.winners == winners


@pytest.fixture
def spotting():
    game = TakeCards(["A", "B"], 1)
    game.push(Deal(0, FIVE, ["동물", "과일", "집"]))
    return game


def test_take_cards_uses_the_first_four_consonant_dice_and_the_first_vowel_die():
    game = TakeCards(2, consonants=list("ㄱㄴㄷㄹㅁ"), vowels=list("ㅏㅓㅗㅜ"))
    dealt = game.push(Deal())[0]
    assert (dealt["dice"], len(dealt["cards"])) == ("ㄱㄴㄷㄹㅏ", 3)


def test_1_a_matching_card_goes_to_the_first_to_say_it(spotting):
    assert refused(spotting, Declare("A", "집")).verdict.reason == "too_few_jamo"
    assert refused(spotting, Declare("A", "집", overrule=True)).verdict.reason == "too_few_jamo"
    spotting.push(Declare("B", "동물"))
    assert (spotting.scores, spotting.dice, spotting.cards) == (
        {"A": 0, "B": 1},
        FIVE,
        ("과일", "집"),
    )
    assert "face-up" in str(refused(spotting, Declare("A", "동물")))


def test_2_a_new_deal_comes_when_no_card_qualifies(spotting):
    refused(spotting, Deal())
    spotting.push(Declare("A", "동물"))
    assert spotting.push(Declare("A", "과일", at=10))[-1]["cards"] == {"집": None}
    events = spotting.push(Deal(20, "ㅋㅌㅍㅎㅠ", ["새", "꽃", "옷"]))
    assert [event["event"] for event in events] == ["deal", "round_end"]
    spotting.push(Deal(30, FIVE, ["광물", "물고기", "몸"]))
    assert spotting.deadline == 210
    for card in spotting.cards:
        spotting.push(Declare("B", card))
    assert spotting.deadline is None


def test_2_the_timers_end_allows_a_new_deal_and_discards_are_reshuffled():
    game = TakeCards(2, 1, cards=["동물", "과일", "광물", "물고기"])
    for at in range(0, 1000, 200):
        game.push(Deal(at, FIVE))
        assert len(set(game.cards)) == 3
        game.push(Tick(at + 180))
    assert game.round == 5


def test_3_ten_points_must_be_claimed():
    game = TakeCards(["A", "B"], 1, cards=["동물", "과일"])
    while game.scores["A"] < 10:
        refused(game, Claim("A"))
        if game.deadline is None:
            game.push(Deal(dice=FIVE))
        game.push(game.hints("A")[0])
    assert not game.over
    game.push(Claim("A"))
    assert game.winners == ("A",)


def test_a_deck_that_can_never_match_is_refused():
    with pytest.raises(RaonError, match="never end"):
        TakeCards(2, cards=["week 1"])
