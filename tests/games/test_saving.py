"""Saving again and again: what it costs, and what a crash or a full disk leaves."""

import errno
import json
import os
import threading

import pytest

from raon import RecordError
from raon.engine import records, writer
from raon.games import Claim, Deal, Declare, EndRound, MostDice, MostWords, Tick, replay


@pytest.fixture
def path(tmp_path):
    return tmp_path / "기록.json"


@pytest.fixture
def game(small):
    game = MostWords(["민수", "영희"], 3, lexicon=small, cards=["동물"], repeats="free")
    game.push(Deal(0, "ㄱㄴㅁㅅㅇ"))
    game.push(Declare("민수", "고양이", "동물", 1, rolled="ㄱ"))
    return game


@pytest.fixture
def writes(monkeypatch):
    """Every write in place, as (the file before it, its offset, its bytes)."""
    seen, put = [], writer._put

    def watched(file, offset, data):
        file.seek(0)
        seen.append((file.read(), offset, data))
        put(file, offset, data)

    monkeypatch.setattr(writer, "_put", watched)
    return seen


def say(game):
    game.push(Declare("영희", "고양이", "동물", rolled="ㄱ"))


def long_game(small, rounds):
    game = MostDice(2, 1, lexicon=small)
    for _ in range(rounds):
        game.push(Deal(dice="ㄱㄴㅁㅅㅇㅏㅗㅜㅣ"))
        game.push(Declare("P1", "고양이"))
        game.push(EndRound())
    return game


def test_the_file_is_the_record_after_every_kind_of_change(game, path):
    def saved(game):
        game.save(path)
        assert json.loads(path.read_bytes()) == game.record()
        assert path.read_bytes().endswith(b"}\n")

    twin = game.copy()
    for action in (Tick(100.125), Tick(101), Tick(102), Declare("영희", "사슴", "동물"), Tick(103)):
        game.push(action)
        saved(game)
        saved(game)
    saved(game.rewound(3))
    saved(game)
    say(twin)
    saved(twin)
    while not game.over:
        game.push(EndRound() if game.deadline else Deal())
        saved(game)


def test_a_save_does_the_same_work_at_any_length(small, path, writes, monkeypatch):
    encoded, to_json = [], records.to_json
    monkeypatch.setattr(records, "to_json", lambda value: encoded.append(1) or to_json(value))
    work = []
    for rounds in (100, 300):
        game = long_game(small, rounds)
        game.save(path)
        inode = path.stat().st_ino
        writes.clear(), encoded.clear()
        for action in (Tick(1), Tick(2), Deal(3, "ㄱㄴㅁㅅㅇㅏㅗㅜㅣ")):
            game.push(action)
            game.save(path)
            assert path.stat().st_ino == inode
        work.append((len(encoded), sum(len(data) for _, _, data in writes)))
        assert replay(path) == game
    assert work[0] == work[1]


def crashes(writes):
    """Yield each file that a crash could leave: a write's start is on the disk, or its end."""
    for before, offset, data in writes:
        for cut in range(len(data) + 1):
            yield before[:offset] + data[:cut] + before[offset + cut :]
            yield (
                before[: offset + cut].ljust(offset + cut, b"\0")
                + data[cut:]
                + before[offset + len(data) :]
            )


@pytest.mark.slow
@pytest.mark.parametrize("last", [Declare("영희", "고양이", "동물", 2), EndRound(2)])
def test_a_crash_at_any_byte_loses_nothing_that_was_saved(game, small, path, writes, last):
    game.save(path)
    before = game.copy()
    game.push(last)
    game.save(path)
    lengths = set()
    for content in crashes(writes):
        path.write_bytes(content)
        opened = replay(path, lexicon=small)
        assert opened in (before, game)
        lengths.add(len(opened.history))
    assert lengths == {2, 3}


def test_a_crash_never_splices_two_ticks(game, small, path, writes):
    game.push(Tick(99))
    game.save(path)
    game.push(Tick(100))
    game.save(path)
    times = set()
    for content in crashes(writes):
        path.write_bytes(content)
        times.add(replay(path, lexicon=small).now)
    assert times == {1, 99, 100}


def test_a_crash_after_the_last_step_keeps_the_winner(small, path, writes):
    game = long_game(small, 8)
    game.save(path)
    game.push(Claim("P1"))
    game.save(path)
    before, offset, data = writes[-1]
    cut = data.index(b"\n]") + 3
    path.write_bytes(before[:offset] + data[:cut] + before[offset + cut :])
    assert replay(path).winners == ("P1",)


def test_a_file_cut_short_by_anything_else_is_damaged(game, path):
    game.save(path)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(RecordError, match="not JSON"):
        replay(path)


def test_a_full_disk_leaves_the_file_as_it_was_and_the_next_save_catches_up(
    game, path, monkeypatch
):
    def full(file, offset, data):
        file.seek(offset)
        file.write(data[:5])
        raise OSError(errno.ENOSPC, "No space left on device")

    game.save(path)
    before = path.read_bytes()
    say(game)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="기록"):
        patch.setattr(writer, "_put", full)
        game.save(path)
    assert path.read_bytes() == before
    say(game)
    game.save(path)
    assert replay(path) == game


@pytest.mark.parametrize("meddle", [os.unlink, lambda path: path.write_bytes(b"{}")])
def test_a_file_that_someone_else_changed_is_written_whole(game, path, meddle):
    game.save(path)
    meddle(path)
    say(game)
    game.save(path)
    assert replay(path) == game


def test_a_thread_that_saves_waits_for_one_that_is_saving(game, path, monkeypatch):
    game.save(path)
    say(game)
    later = game.copy()
    say(later)
    other, put = threading.Thread(target=later.save, args=[path]), writer._put

    def interrupted(*arguments):
        monkeypatch.setattr(writer, "_put", put)
        other.start()
        other.join(0.2)
        assert other.is_alive()
        put(*arguments)

    monkeypatch.setattr(writer, "_put", interrupted)
    game.save(path)
    other.join()
    assert json.loads(path.read_bytes()) == later.record()


def test_nothing_is_saved_that_would_not_open(game, path, monkeypatch):
    monkeypatch.setattr(records, "MAX_BYTES", 2000)
    with pytest.raises(RecordError, match="too large"):
        for _ in range(12):
            game.save(path)
            saved = game.copy()
            say(game)
    with pytest.raises(RecordError, match="too large"):
        game.save(path.with_name("new.json"))
    assert os.listdir(path.parent) == [path.name]
    assert replay(path) == saved
    path.write_bytes(path.read_bytes().ljust(2001))
    with pytest.raises(RecordError, match="too large"):
        replay(path)


def test_a_history_stays_as_it_was_when_the_game_goes_on(game):
    game.push(Tick(5))
    history = game.history
    game.push(Tick(6))
    say(game)
    assert [step.action.at for step in history] == [0, 1, 5]
    assert history[-1].action == Tick(5) != game.history[2].action
    assert history[:2] == game.history[:2] != history
