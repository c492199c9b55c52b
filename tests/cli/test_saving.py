"""The record of a live game: one process has it, and it follows the game."""

import json
import os
import subprocess
from contextlib import closing, contextmanager

import pytest

from raon import RecordError
from raon.cli.live.saving import Host, claim, load
from raon.engine import records
from raon.games import Deal, EndRound, MostJamo, replay
from tests.support import PIPES, RAON, WINDOWS, environment, read_until

PLAY = ["play", "most-jamo", "--players", "민수,영희", "--seed", "1"]


@contextmanager
def playing(folder, *arguments):
    """Another process, in its first round."""
    with subprocess.Popen([*RAON, *arguments], cwd=folder, env=environment(), **PIPES) as child:

        def enter(line, awaited):
            child.stdin.write(f"{line}\n".encode())
            child.stdin.flush()
            read_until(child.stdout.fileno(), awaited)

        try:
            enter("", "Round 1/5")
            yield enter
        finally:
            child.kill()


def test_a_second_game_on_one_record_is_refused_until_the_first_dies(cli, tmp_path):
    def refused(*arguments):
        before = {path: path.read_bytes() for path in tmp_path.iterdir() if path.exists()}
        second = cli(*arguments)
        assert (second.status, second.out) == (2, "")
        assert {path: path.read_bytes() for path in tmp_path.iterdir() if path.exists()} == before
        return second.err

    with playing(tmp_path, *PLAY, "--record", "g.json") as enter:
        assert "g.json is in use by another raon play" in refused("play", "--resume", "g.json")
        assert "쓰고 있는" in refused("play", "--resume", "g.json", "--lang", "ko")
        assert "in use" in refused(*PLAY, "--record", "g.json")
        enter("/end", "Round 2/5")
        enter("/undo", "Taken back")  # This replaces the file.
        assert "in use" in refused("play", "--resume", "g.json")
        assert cli("replay", "g.json").status == 0
    assert cli("play", "--resume", "g.json", stdin="/end\n").status == 0
    assert replay("g.json").round == 2


@pytest.mark.skipif(WINDOWS, reason="Windows cannot rename or delete an open file")
def test_a_record_is_held_under_any_name(cli, tmp_path):
    with playing(tmp_path, *PLAY, "--record", "g.json") as enter:
        os.symlink("g.json", "link.json")
        assert "in use" in cli("play", "--resume", "link.json").err
        os.rename("g.json", "moved.json")
        enter("/end", "Round 2/5")
        assert "in use" in cli("play", "--resume", "moved.json").err
    assert cli("play", "--resume", "moved.json", stdin="/end\n").status == 0
    assert replay("moved.json").round == 3


def test_a_killed_game_can_be_undone_after_it_resumes(cli, tmp_path):
    with playing(tmp_path, *PLAY, "--record", "g.json") as enter:
        enter("/end", "Round 2/5")
        enter("/end", "Round 3/5")
    cli("play", "--resume", "g.json", stdin="/undo\n")
    record = json.loads((tmp_path / "g.json").read_bytes())
    assert record.pop("host")["entries"] == [1]
    assert record == replay("g.json").record()
    assert replay("g.json").round == 2


def test_a_save_with_entries_adds_to_the_file(tmp_path):
    path, game, host = str(tmp_path / "g.json"), MostJamo(2, 1), Host()
    game.push(Deal())
    with closing(claim(path, resumed=False)) as file:
        file.save(game, host)
        inode = os.stat(path).st_ino
        game.push(EndRound())
        host.entries.append(1)
        file.save(game, host)
        assert os.stat(path).st_ino == inode
        assert load(path, None) == (game, host)


@pytest.mark.skipif(WINDOWS, reason="Windows cannot rename or delete an open file")
def test_a_record_that_is_deleted_in_play_comes_back_and_is_held(tmp_path):
    path, game = str(tmp_path / "g.json"), MostJamo(2, 1)
    game.push(Deal())
    with closing(claim(path, resumed=False)) as file:
        file.save(game, Host())
        os.unlink(path)
        file.save(game, Host())
        assert replay(path) == game
        with pytest.raises(RecordError, match="in use"):
            claim(path, resumed=True)


def test_a_refused_start_leaves_no_file(cli):
    assert "cannot open" in cli("play", "--resume", "none.json").err
    assert "cannot open" in cli("play", "--resume", "none.json", "--record", "new.json").err
    assert os.listdir() == []


def test_play_goes_on_at_the_size_limit_and_its_record_opens(cli, monkeypatch):
    monkeypatch.setattr(records, "MAX_BYTES", 3000)
    played = cli(*PLAY, "--record", "g.json", stdin="\n" + "/end\n" * 5)
    assert (played.status, played.err.count("too large")) == (2, 1)
    assert 0 < replay("g.json").round < 5
