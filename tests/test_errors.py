"""The manual's promise: whatever a caller gives, the error is a RaonError or a failed write."""

import inspect
from collections.abc import Iterator

import pytest

import raon
from raon import bingo, games, scoring

LEXICON = raon.Lexicon.build({"사과": "과일"})
JUNK = [None, 0, -1, 1.5, True, b"x", "", "\0", "\ud800", object()]
JUNK += [[], [None], [{"a": 3}], {"a": None}, {"가": {"x": "y"}}]
WORD = {"word": "사과", "dice": "ㄱㅅ"}
CALLS = [
    (raon.check, WORD),
    (raon.check_many, {"words": ["사과"]}),
    (raon.check_column, {"words": ["사과"]}),
    (raon.solve, {"dice": "ㄱㅅ"}),
    (raon.find, {}),
    (raon.decompose, {"text": "사과"}),
    (raon.compose, {"text": "ㅅㅏ"}),
    (raon.count_matches, WORD),
    (raon.Verdict, {"word": "사과"}),
    (raon.check("cat").explain, {}),
    (scoring.most_jamo, WORD | {"topic": "과일"}),
    (scoring.most_words, WORD | {"topic": "과일"}),
    (scoring.most_dice, WORD),
    (scoring.take_cards, {"card": "사과", "dice": "ㄱㅅ"}),
    (scoring.card_winner, {"piles": {"민수": 1}}),
    (scoring.game_winners, {"players": ["민수"], "rounds": [{"과일": {"민수": 1}}]}),
    (raon.Lexicon.open, {"path": "x"}),
    (raon.Lexicon.build, {"words": ["사과"]}),
    (raon.WordList, {}),
    (LEXICON.with_words, {}),
    (LEXICON.words, {}),
    (LEXICON.topics_of, {"word": "사과"}),
    (LEXICON.save, {"path": "x"}),
    (LEXICON.export, {"path": "x.csv"}),
    (games.replay, {"record": "x"}),
    (games.MostJamo, {"players": 2}),
    (games.MostJamo(2).save, {"path": "x.json"}),
    (games.MostJamo(2).push, {"action": games.Deal()}),
    (bingo.Game, {"players": 2}),
    (bingo.evaluate, {"board": "G1 G1 G1 G1" + "/. . . ." * 3}),
]


@pytest.mark.parametrize(("function", "usual"), CALLS, ids=lambda f: getattr(f, "__name__", ""))
def test_any_argument_gives_a_result_or_a_promised_error(function, usual, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    others = []
    for parameter in inspect.signature(function).parameters.values():
        for junk in JUNK if parameter.kind is not parameter.VAR_POSITIONAL else ():
            try:
                if isinstance(result := function(**usual | {parameter.name: junk}), Iterator):
                    list(result)
            except (raon.RaonError, OSError):
                pass
            except Exception as error:
                others.append((parameter.name, junk, error))
    assert others == []
