"""The types catch mistakes, can be read at run time, and are true."""

import importlib.util
import inspect
import re
import subprocess
import sys
from pathlib import Path
from types import UnionType
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

import raon
from raon import bingo, games
from raon.bots.registry import usual_bot
from raon.games.catalogue import WORD_GAMES
from raon.simulation.runner import Plan
from tests.support import ROOT

SAMPLE = Path(__file__).with_name("sample.py")


@pytest.mark.skipif(not importlib.util.find_spec("mypy"), reason="needs mypy")
def test_mypy_finds_each_mistake_in_the_sample_and_nothing_else():
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", SAMPLE]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    found = set(re.findall(r":(\d+): error: .*\[([\w-]+)\]$", report, re.MULTILINE))
    lines = enumerate(SAMPLE.read_text(encoding="utf-8").splitlines(), 1)
    marked = {(str(at), line.split()[-1]) for at, line in lines if "  # error: " in line}
    assert found == marked, report


def annotated():
    """Yield every public function and class, and each class's methods and properties."""
    for module in (raon, raon.scoring, games, bingo, raon.bots):
        for short in module.__all__:
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            if inspect.isclass(value) or inspect.isroutine(value):
                yield name, value
            for key, member in inspect.getmembers(value) if inspect.isclass(value) else ():
                function = member.fget if isinstance(member, property) else member
                function = getattr(function, "func", function)
                public = not key.startswith("_") or key.endswith("__")
                if public and (inspect.isfunction(function) or inspect.ismethod(function)):
                    yield f"{name}.{key}", function


def test_every_public_annotation_can_be_read_at_run_time():
    public, unreadable = dict(annotated()), {}
    for name, value in public.items():
        try:
            get_type_hints(value)
        except (NameError, TypeError) as error:
            unreadable[name] = error
    assert {"raon.Lexicon.build", "raon.games.MostJamo.history", "raon.check"} <= public.keys()
    assert unreadable == {}


def fits(value, kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in arguments
    if origin is UnionType:
        return any(fits(value, choice) for choice in arguments)
    if origin is list:
        return type(value) is list and all(fits(item, *arguments) for item in value)
    if origin is dict:
        key, item = arguments
        return type(value) is dict and all(fits(k, key) and fits(v, item) for k, v in value.items())
    return type(value) is kind


def check_events(played, union):
    """Every event is as declared, and every declared key is in some event."""
    kinds = {get_args(get_type_hints(kind)["event"])[0]: kind for kind in get_args(union)}
    hints = {name: get_type_hints(kind) for name, kind in kinds.items()}
    seen = {name: set() for name in kinds}
    for event in (event for game in played for event in game.history.events()):
        name = event["event"]
        assert type(event) is dict
        assert kinds[name].__required_keys__ <= event.keys() <= hints[name].keys(), event
        assert all(fits(value, hints[name][key]) for key, value in event.items()), event
        seen[name] |= event.keys()
    assert seen == {name: set(keys) for name, keys in hints.items()}


def test_the_events_of_word_games_are_as_declared():
    played = [Plan(name, (usual_bot(name),) * 3, 1).play(n) for name in WORD_GAMES for n in (1, 2)]
    house = games.MostWords(2, 1, cards=["동물"], lenient=True)
    house.push(games.AddCard("먹을 것", ["음식", "음료"]))
    house.push(games.Deal(dice="ㄱㄴㄷㅅㅇ", cards=["동물", "먹을 것"]))
    house.push(games.Declare("P1", "돈까스"))
    house.push(games.Declare("P2", "냥냥동", "동물", overrule=True))
    house.push(games.Veto("돈까스"))
    idle = games.MostDice(2, 1)
    idle.push(games.Deal())
    idle.push(games.EndRound())
    check_events([*played, house, idle], games.Event)


@pytest.mark.slow
def test_the_events_of_bingo_are_as_declared():
    changed = {"unlimited_pool": True, "ending": "end_of_round", "tie_breaks": ["later_seat"]}
    plans = [Plan("bingo", ("greedy", "greedy", "random"), 1, rules) for rules in ({}, changed)]
    check_events([plan.play(n) for plan in plans for n in range(20)], bingo.Event)


@pytest.mark.parametrize(
    ("union", "kinds"), [(games.Action, WORD_GAMES.values()), (bingo.Action, [bingo.Game])]
)
def test_the_declared_actions_are_those_that_the_games_take(union, kinds):
    assert set(get_args(union)) == {action for kind in kinds for action in kind.action_types}
