"""Each rule is stated once, and Python, C and the command line all follow that statement."""

import inspect
import subprocess
import sys
from dataclasses import replace

import pytest

import raon
from raon import Reason, check, scoring
from raon.cli import quick_check
from raon.cli.judging_options import FLAGS
from raon.hangul.letters import FINALS, INITIALS, VOWELS, put_together
from raon.judge.explain import Circumstances, explain
from raon.judge.options import DEFAULTS
from raon.judge.terms import Terms
from raon.rules import MOST_DICE
from tests.support import environment

# 한글 맞춤법, articles 10 to 12.
DUEUM = {
    **{("ㄴ", vowel): "ㅇ" for vowel in "ㅕㅛㅠㅣ"},
    **{("ㄹ", vowel): "ㅇ" for vowel in "ㅑㅕㅖㅛㅠㅣ"},
    **{("ㄹ", vowel): "ㄴ" for vowel in "ㅏㅐㅗㅚㅜㅡ"},
}


@pytest.mark.parametrize("final", [FINALS[0], "ㄱ", "ㅎ"])
def test_the_whole_table_of_initials_that_change(final):
    links = {
        (initial, vowel, other)
        for initial in INITIALS
        for vowel in VOWELS
        for other in INITIALS
        if other != initial
        and check(
            put_together(other, vowel, final), after=put_together(initial, vowel, final)
        ).reason
        != "no_link"
    }
    assert links == {(*pair, changed) for pair, changed in DUEUM.items()}


def test_python_and_c_share_the_table():
    for (initial, vowel), changed in DUEUM.items():
        after = put_together(initial, vowel, "ㄴ")
        assert f"or {put_together(changed, vowel, 'ㄴ')}." in check("쀍", after=after).explain()


def test_every_reason_has_its_own_explanation():
    circumstances = Circumstances(minimum=2, card="동물", after="기차")
    sentences = [explain(raon.Verdict("사과", reason), circumstances) for reason in Reason]
    for language in zip(*sentences, strict=True):
        assert len(set(language)) == len(Reason)


@pytest.mark.parametrize(
    "function",
    [check, raon.check_many, raon.check_column, scoring.most_jamo, scoring.take_cards],
)
def test_a_function_shows_and_checks_every_option(function):
    parameters = inspect.signature(function).parameters
    assert {name: parameters[name].default for name in DEFAULTS} == DEFAULTS
    arguments = ["사과", "ㄱㅅ", None][: 2 + (function is scoring.most_jamo)]
    with pytest.raises(TypeError, match="lenint"):
        function(*arguments, lenint=True)
    with pytest.raises(raon.RaonError, match="familiarity"):
        function(*arguments, familiarity=0)
    with pytest.raises(raon.RaonError, match="pos"):
        function(*arguments, pos="particle")


def test_every_option_has_a_field_and_a_flag():
    assert set(FLAGS) == set(DEFAULTS) <= set(Terms._fields)


def test_scoring_takes_its_numbers_from_the_rules():
    code = """
import dataclasses, raon.rules as rules
rules.MOST_DICE = dataclasses.replace(rules.MOST_DICE, minimum=4)
rules.MOST_JAMO = dataclasses.replace(rules.MOST_JAMO, outbid_by=2, tops_up=False)
rules.MOST_WORDS = dataclasses.replace(rules.MOST_WORDS, tokens_per_word=3)
from raon.scoring import *
print(most_dice("사과", "ㄱㅅ").reason, most_dice("사과", "ㄱㅅㅏㅗ").tokens)
print(most_jamo("사과", "ㄱㅅ", None, 1).reason, most_jamo("고슴도치", "ㄱㅅㅁㄷ", None, 2).tokens)
print(most_words("사과", "ㄱㅅ", None).tokens)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=environment())
    assert done.stdout.split() == b"too_few_jamo 4 not_higher 4 3".split(), done.stderr


def test_a_game_takes_its_numbers_from_its_rules():
    class Harder(raon.games.MostDice):
        rules = replace(MOST_DICE, minimum=9)

    reasons = []
    for kind in (raon.games.MostDice, Harder):
        game = kind(["가", "나"], seed=1)
        game.push(raon.games.Deal(dice="ㄱㅅㄴㅁㅇㅏㅓㅜㅡ"))
        reasons.append(game.judge(raon.games.Declare("가", "사과")).reason)
    assert reasons == [None, "too_few_jamo"]


def test_both_parsers_of_raon_check_give_the_same(cli, monkeypatch):
    # Each word would be judged otherwise if one option had another default.
    words = "사과 소 닭 돈까스 씨발 먹다 하다".split()
    arguments = ["check", *words, "--json", "-d", "ㄱㄹㅅㅂㅎㄷㄴㅁ"]
    quick = cli(*arguments).rows
    monkeypatch.setattr(quick_check, "run", lambda arguments: None)
    assert cli(*arguments).rows == quick
    assert [row["ok"] for row in quick] == [True, False, True, False, True, False, True]
