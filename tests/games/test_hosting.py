"""What a game declares to hosts and bots."""

import dataclasses
from itertools import islice

import pytest

from raon import IllegalAction, RaonError
from raon.bots.registry import usual_bot
from raon.cli.game_registry import GAMES
from raon.games import Deal, Declare, EndRound, MostDice, MostJamo, MostWords, TakeCards, replay
from raon.games.catalogue import new_game
from raon.simulation.runner import Plan


@pytest.fixture(scope="module", params=GAMES)
def finished(request):
    return Plan(request.param, (usual_bot(request.param),) * 2, 1).play(1)


@pytest.fixture
def game(small):
    game = MostJamo(["민수", "영희"], 1, lexicon=small, cards=["동물", "과일", "우리 반"])
    game.push(Deal(0, "ㄱㄴㅁㅅㅇ"))
    return game


def empty_out(value):
    """Clear every list and dict inside a value."""
    if dataclasses.is_dataclass(value):
        value = tuple(vars(value).values())
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            empty_out(item)
    if isinstance(value, dict | list):
        value.clear()


def test_nothing_that_a_game_hands_out_is_shared_with_its_log(finished):
    game = finished.rewound(0)
    for step in finished.history:
        empty_out(game.push(step.action))
    empty_out([*game.history, *game.history[1:], *game.history.events(), game.options])
    assert game.record() == finished.record()
    assert replay(game.record()) == game


def test_the_tokens_moved_in_a_history_are_a_copy(game):
    for word, card in [("긴수염고래", "동물"), ("망고스틴", "과일")]:
        game.push(Declare("민수", word, card, reroll="ㄱ", rolled="ㄱ"))
    game.push(Declare("민수", "김선생", "우리 반", move={"동물": 1}, overrule=True))
    empty_out(game.history[-1])
    assert game.history[-1].action.move == {"동물": 1}


def test_a_rewound_game_is_the_game_as_it_was(finished):
    record, half = finished.record(), len(finished.history) // 2
    game = new_game(finished.name, list(finished.players), finished.seed, finished.options)
    for action, events in finished.history[:half]:
        assert game.push(action) == events
    assert finished.rewound(half) == game
    assert game.history == finished.history[:half]
    assert finished.record() == record


@pytest.mark.parametrize("steps", [-1, 2, "1", None])
def test_a_game_rewinds_only_to_where_it_has_been(game, steps):
    with pytest.raises(RaonError, match="from 0 to 1"):
        game.rewound(steps)


def test_a_rewound_game_keeps_its_lexicon_and_its_overruled_words(game, small):
    game.push(Declare("민수", "고냥이", "동물", overrule=True))
    game.push(Declare("영희", "망고스틴", "과일", overrule=True))
    assert game.said == {"고냥이", "망고스틴"}
    assert game.rewound(2).said == {"고냥이"}
    assert game.rewound(2).lexicon is small


@pytest.mark.parametrize(
    ("kind", "dice", "cards"),
    [(MostJamo, 5, 4), (MostWords, 5, 4), (MostDice, 9, 0), (TakeCards, 5, 3)],
)
def test_a_mode_deals_what_its_rules_declare(kind, dice, cards):
    deal, rules = kind(3, 1).push(Deal())[0], kind.rules
    assert len(deal["dice"]) == rules.consonant_dice + rules.vowel_dice == dice
    assert len(deal["cards"]) == rules.cards + 3 * rules.cards_per_player == cards


def test_ideas_are_words_that_would_be_accepted(game):
    game.push(Declare("영희", "긴수염고래", "동물", reroll="ㄱ", rolled="ㄱ"))
    ideas = list(game.ideas("민수", "동물", familiarity=None))
    assert ideas[0] == Declare("민수", "염소", "동물")
    assert all(map(game.judge, ideas))
    narrow = game.ideas("민수", "동물", familiarity=None, letters="ㅁㅅ")
    assert [idea.word for idea in islice(narrow, 9)] == ["사슴", "염소"]
    assert not list(game.ideas("영희", "동물", familiarity=None))
    assert not list(game.ideas("민수", "우리 반"))
    with pytest.raises(IllegalAction, match="not a face-up card"):
        game.ideas("민수", "꽃")


def test_missed_words_leave_out_what_was_said():
    game = MostWords(2, 1, cards=["동물", "우리 반"])
    game.push(Deal(0, "ㄱㄴㅁㅅㅇ"))
    first, second, third = game.missed()["동물"]
    game.push(Declare("P1", first.word, "동물", rolled=first.matched[0]))
    assert list(game.missed()) == ["동물"]
    assert game.missed(besides=[second.word])["동물"][0] == third
    game.push(EndRound())
    assert game.missed() == {}
