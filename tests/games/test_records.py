import json
import pickle

import pytest

from raon import Lexicon, RecordError
from raon.engine import migration
from raon.games import Deal, Declare, MostJamo, Tick, replay


@pytest.fixture
def game(small):
    game = MostJamo(["민수", '\x1b[2J"\n\x9b'], 3, lexicon=small, cards=["동물"])
    game.push(Deal(0, "ㄱㄴㅁㅅㅇ"))
    game.push(Declare("민수", "고양이", "동물", 1.5, rolled="ㄱ"))
    game.push(Declare(game.players[1], "고냥이", "동물", 2, overrule=True))
    return game


def as_version_1(game):
    record = game.record() | {"version": 1}
    for step in record["log"]:
        step["events"] = migration.as_recorded(1, step["events"])
    return record


def test_a_record_replays_after_the_lexicon_has_changed_and_plays_on(game, tmp_path):
    game.save(tmp_path / "기록.json")
    again = replay(tmp_path / "기록.json", lexicon=Lexicon.build({"고냥이": "동물"}))
    assert again == game == pickle.loads(pickle.dumps(game))
    assert again.judge(Declare("민수", "사슴", "동물")).reason == "not_a_word"


def test_names_stay_text_in_the_file(game, tmp_path):
    game.save(tmp_path / "x.json")
    text = (tmp_path / "x.json").read_text(encoding="utf-8")
    assert "민수" in text
    assert text.replace("\n", "").isprintable()
    assert json.loads(text)["players"] == list(game.players)


def test_idle_ticks_do_not_swell_the_record(game):
    for at in range(3, 300):
        game.push(Tick(at))
    assert [entry["action"]["at"] for entry in game.record()["log"][3:]] == [179, 180, 299]
    assert replay(game.record()) == game


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(version=4), "newer"),
        (lambda r: r.update(version="1"), "no format version"),
        (lambda r: r.update(format="x"), "not a raon game record"),
        (lambda r: r.update(game="chess"), "no game 'chess'"),
        (lambda r: r.update(players=["A"]), "2 to 4 players"),
        (lambda r: r.update(winners=["민수"]), "winners"),
        (lambda r: r.pop("seed"), "seed"),
        (lambda r: r["options"].update(lexicon="x"), "options"),
        (lambda r: r["options"].pop("split"), "options"),
        (lambda r: r["options"].update(seconds=None), "seconds"),
        (lambda r: r["log"].append(7), "action 4"),
        (lambda r: r["log"].pop(0), "action 1"),
        (lambda r: r["log"][1]["action"].update(colour=1), "action 2"),
        (lambda r: r["log"][1]["events"][0].update(tokens=5), "action 2.*result"),
        (lambda r: r["log"][2]["action"].pop("overrule"), "action 3"),
    ],
)
def test_a_damaged_record(game, change, message):
    record = game.record()
    change(record)
    with pytest.raises(RecordError, match=message):
        replay(record)


def test_an_option_that_a_version_1_record_lacks_takes_its_default(game):
    record = as_version_1(game)
    del record["options"]["split"]
    assert replay(record) == game
    record["options"]["colour"] = "green"
    with pytest.raises(RecordError, match="options"):
        replay(record)


def test_version_1_is_excused_only_the_keys_that_are_declared_new(game, monkeypatch):
    record = as_version_1(game)
    del record["log"][0]["events"][0]["round"]
    with pytest.raises(RecordError, match=r"action 1.*result"):
        replay(record)
    new = migration.KEYS_SINCE_2
    monkeypatch.setitem(new, "deal", {"round", *new.get("deal", ())})
    assert replay(record) == game
    with pytest.raises(RecordError, match=r"action 1.*result"):
        replay(game.record() | {"log": record["log"]})
    record["log"][1]["events"][0]["tokens"] += 1
    with pytest.raises(RecordError, match=r"action 2.*result"):
        replay(record)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not JSON"),
        (b'{"format": "raon-rec', "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[1]", "not a raon game record"),
        (b"[" * 50 + b"]" * 50, "nested too deeply"),
        (b"[" * 200_000, "nested too deeply"),
        (b'{"format": "raon-rec\t', "not JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record(tmp_path, content, message):
    (tmp_path / "x.json").write_bytes(content)
    with pytest.raises(RecordError, match=message):
        replay(tmp_path / "x.json")
