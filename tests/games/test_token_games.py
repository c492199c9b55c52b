"""Numbers are those of the rules in docs/rules.md."""

import pytest

from raon import DiceError, Lexicon, RaonError
from raon.games import Claim, Deal, Declare, EndRound, MostJamo, MostWords, Tick
from tests.support import refused

DICE = "ㄱㄴㅁㅅㅇ"
CARDS = ["동물", "과일", "나라"]


@pytest.fixture
def start(small):
    def call(kind=MostJamo, players="AB", **options):
        game = kind(list(players), 1, lexicon=small, **{"cards": CARDS} | options)
        game.push(Deal(0, DICE, CARDS))
        return game

    return call


def say(game, player, word, card, **more):
    """Declare, and have the rerolled die land as it was."""
    first = game.judge(Declare(player, word, card)).matched[0]
    return game.push(Declare(player, word, card, rolled=first, **more))[0]


def reason(game, *declaration, **more):
    return refused(game, Declare(*declaration, **more)).verdict.reason


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("kind", [MostJamo, MostWords])
def test_set_up(kind, players):
    game = kind(players, seed=5)
    game.push(Deal(at=100))
    assert len(set(game.cards)) == players + 1
    assert all(face in die for face, die in zip(game.dice, game.options["consonants"], strict=True))
    assert list(game.hands.values()) == [12] * players
    assert game.deadline == 280


def test_1_a_word_fits_a_face_up_card_and_matches_two_letters(start):
    game = start()
    assert reason(game, "A", "소", "동물") == "too_few_jamo"
    assert reason(game, "A", "사과", "동물") == "off_topic"
    assert "face-up" in str(refused(game, Declare("A", "배", "탈것")))
    assert "not playing" in str(refused(game, Declare("Z", "고양이", "동물")))


def test_2_a_pile_is_topped_up_an_equal_count_is_accepted_and_a_lower_one_is_not(start):
    game = start()
    assert [say(game, "A", w, "동물")["tokens"] for w in ("고양이", "사슴", "원숭이")] == [2, 0, 1]
    assert (game.piles["동물"], game.hands["A"]) == ({"A": 3, "B": 0}, 9)
    assert reason(game, "A", "기린", "동물") == "not_higher"
    assert say(game, "B", "기린", "동물")["tokens"] == 2


def test_3_an_empty_hand_moves_the_tokens_that_it_names(start):
    game = start()
    say(game, "A", "긴수염고래", "동물")
    refused(game, Declare("A", "미국", "나라", move={"동물": 1}))
    say(game, "A", "망고스틴", "과일")
    say(game, "A", "미국", "나라")
    assert game.hands["A"] == 0
    assert say(game.copy(), "A", "몽골", "나라")["tokens"] == 0
    for move in ({"동물": 2}, {"나라": 1}, {"탈것": 1}, {"동물": -1}, {"동물": 1.0}, ["동물"]):
        refused(game, Declare("A", "몽골", "나라", move=move))
    assert say(game, "A", "몽골", "나라", move={"과일": 1})["tokens"] == 1
    assert [game.piles[card]["A"] for card in CARDS] == [5, 4, 3]


@pytest.mark.parametrize("kind", [MostJamo, MostWords])
def test_4_the_player_rerolls_a_matched_die_of_their_choice(start, kind):
    game = start(kind)
    refused(game, Declare("A", "고양이", "동물", reroll="ㄴ"))
    refused(game, Declare("A", "고양이", "동물", rolled="ㅏ"))
    game.push(Declare("A", "고양이", "동물", reroll="ㅇ", rolled="ㅊ"))
    assert game.dice == "ㄱㄴㅁㅅㅊ"
    assert game.push(Declare("A", "사슴", "동물"))[1]["old"] == "ㅁ"
    assert game.dice[2] in game.options["consonants"][2]


def test_5_the_round_ends_when_time_is_up(start):
    game = start(seconds=60)
    assert game.push(Tick(59.9)) == []
    assert "Time is up" in str(refused(game, Declare("A", "고양이", "동물", at=60)))
    for action in (Tick(59), Tick(float("nan")), Tick("60"), Deal(70), Claim("A")):
        refused(game, action)
    assert game.push(Tick(60))[0]["how"] == "time"
    refused(game, Declare("A", "고양이", "동물"))
    refused(game, EndRound())


def test_5_the_round_ends_when_every_hand_is_empty(start):
    game = start(repeats="free")
    for player in "AB":
        assert game.deadline is not None
        for word, card in zip(("긴수염고래", "망고스틴", "미국"), CARDS, strict=True):
            say(game, player, word, card)
    assert game.deadline is None
    assert game.scores == {"A": 0, "B": 0}


def test_6_ties_cancel_and_an_unwon_card_is_discarded(start):
    game = start(players="ABC", repeats="free")
    for player, word in zip("ABC", ("원숭이", "원숭이", "고양이"), strict=True):
        say(game, player, word, "동물")
    for player in "AB":
        say(game, player, "사과", "과일")
    end = game.push(EndRound())[0]
    assert (end["how"], end["cards"]) == ("agreed", {"동물": "C", "과일": None, "나라": None})
    assert game._deck.discards == ("과일", "나라")


def test_7_tokens_return_and_all_cards_are_replaced():
    game, seen = MostJamo(4, seed=2), []
    while not game.over:
        game.push(Deal())
        assert set(game.hands.values()) == {12}
        seen += game.cards
        game.push(game.hints("P3")[0])
        game.push(EndRound())
    assert len(set(seen)) == 25
    assert (game.round, game.winners) == (5, ("P3",))
    assert "over" in str(refused(game, Deal()))


@pytest.mark.parametrize(
    ("first", "last", "winners"),
    [
        (["A 고양이 동물", "A 사과 과일"], ["B 고양이 동물"], ("A",)),
        (["A 고양이 동물"], ["B 고양이 동물"], ("B",)),
        ([], ["A 원숭이 동물", "B 사과 과일"], ("A",)),
        ([], ["A 고양이 동물", "B 사과 과일"], ("A", "B")),
    ],
    ids=["most cards", "last round's cards", "last round's tokens", "shared"],
)
def test_7_tie_breaks(start, first, last, winners):
    game = start()
    for number, lines in enumerate((first, [], [], [], last)):
        if number:
            game.push(Deal(dice=DICE, cards=CARDS))
        for line in lines:
            say(game, *line.split())
        game.push(EndRound())
    assert game.winners == winners


def test_most_words_places_one_token_and_never_moves_any(start):
    game = start(MostWords, repeats="free")
    assert [say(game, "A", "원숭이", "동물")["tokens"] for _ in range(12)] == [1] * 12
    assert reason(game, "A", "사과", "과일") == "no_tokens"
    assert reason(game, "A", "고냥이", "동물", overrule=True) == "no_tokens"
    assert game.hints("A") == []
    refused(game, Declare("B", "사과", "과일", move={"동물": 1}))


@pytest.mark.parametrize(
    ("repeats", "same_round", "next_round"),
    [
        ("round", "already_used", None),
        ("game", "already_used", "already_used"),
        ("free", None, None),
    ],
)
def test_repeats(start, repeats, same_round, next_round):
    game, again = start(repeats=repeats), Declare("B", "고 양이", "동물")
    say(game, "A", "고양이", "동물")
    assert game.judge(again).reason == same_round
    game.push(EndRound())
    game.push(Deal(dice=DICE, cards=CARDS))
    assert game.judge(again).reason == next_round


def test_a_cards_own_name_is_no_answer(start):
    assert "own name" in str(refused(start(), Declare("A", "동물", "동물", overrule=True)))


@pytest.mark.parametrize(
    ("word", "objection"),
    [("고냥이", "not_a_word"), ("사과", "off_topic"), ("고구마", "topic_unknown")],
)
def test_the_table_may_overrule_the_lexicon_but_not_the_arithmetic(start, word, objection):
    game = start()
    assert reason(game, "A", word, "동물") == objection
    assert say(game, "A", word, "동물", overrule=True)["overruled"] == objection
    assert reason(game, "B", word, "동물", overrule=True) == "already_used"
    assert reason(game, "B", "소", "동물", overrule=True) == "too_few_jamo"


def test_the_split_level_is_an_option():
    for split, accepted in (("basic", True), ("none", False)):
        game = MostJamo(2, cards=["새"], split=split)
        game.push(Deal(dice="ㄱㄹㅁㅅㅇ"))
        assert game.judge(Declare("P1", "닭", "새")).ok is accepted


def test_an_owner_of_the_box_gives_the_real_faces_and_cards():
    game = MostJamo(2, cards=["우리 동네"], consonants=["ㄱ", "ㅇ", "ㅎ", "ㅎ", "ㅋ"], first="P2")
    assert game.push(Deal())[0]["player"] == "P2"
    assert (game.dice, game.cards, game.hints("P1")) == ("ㄱㅇㅎㅎㅋ", ("우리 동네",), [])
    assert reason(game, "P1", "고양이", "우리 동네") == "topic_unknown"


def test_outside_rolls_and_deals_are_checked():
    game = MostJamo(2)
    for dice in ("ㄱㄴ", "ㄱㄴㅁㅅㅏ", "abcde", 5):
        refused(game, Deal(dice=dice))
    for cards in (["동물"], ["동물", "동물", "새"], ["동물", "새", "공룡"], "동물"):
        refused(game, Deal(cards=cards))


def test_the_same_seed_gives_the_same_game():
    assert MostJamo(2, 7).push(Deal()) == MostJamo(2, 7).push(Deal()) != MostJamo(2, 8).push(Deal())


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": ["A"]},
        {"players": 5},
        {"players": ["A", "A"]},
        {"players": ["A", " "]},
        {"players": "AB"},
        {"seed": "x"},
        {"seconds": 0},
        {"repeats": "never"},
        {"cards": []},
        {"first": "Z"},
        {"lexicon": Lexicon.build(["사과"])},
    ],
)
def test_bad_options(arguments):
    with pytest.raises(RaonError):
        MostJamo(**{"players": 2} | arguments)


def test_bad_faces():
    with pytest.raises(DiceError):
        MostJamo(2, consonants=["ㄱ", "ㄴ", "ㄷ", "ㄹ", "ㅏ"])
