"""The example host in docs/chat_bot.py."""

import re
import runpy
from types import SimpleNamespace

import pytest

from raon import games
from raon.bots import WordBots
from tests.support import ROOT

bot = SimpleNamespace(**runpy.run_path(str(ROOT / "docs" / "chat_bot.py")))


@pytest.fixture
def room():
    game = games.MostWords(["민수", "영희"], seed=1, cards=["동물", "음식", "나라"], seconds=60)
    game.push(games.Deal(0, dice="ㄱㄴㅁㅅㅇ"))
    return bot.Room(game, WordBots({}))


@pytest.mark.parametrize("text", ["ㅋㅋㅋ", "나도", "이거", "해요", "하다", "밥 먹고 올게"])
def test_chatter_gets_no_reply(room, text):
    assert bot.on_message(room, "민수", text, 1) == []
    assert not room.game.said


def test_someone_who_is_not_playing_is_ignored(room):
    assert bot.on_message(room, "손님", "고양이", 1) == []


def test_a_particle_earns_nothing(room):
    bot.on_message(room, "민수", "정답 고양이입니다!", 1)
    assert [e["matched"] for e in room.game.history.events() if e["event"] == "word"] == ["ㄱㅇ"]


def test_answers_that_arrive_out_of_order_both_count(room):
    bot.on_message(room, "민수", "고양이", 5)
    bot.on_message(room, "영희", "몽구스", 4)
    assert room.game.said == {"고양이", "몽구스"}


def test_a_late_answer_is_not_played_on_the_next_roll(room):
    bot.on_timer(room, 61)
    assert bot.on_message(room, "영희", "몽구스", 59) == [
        "영희: 몽구스 came after its round had ended."
    ]


@pytest.mark.parametrize("mode", [games.MostJamo, games.MostWords, games.MostDice, games.TakeCards])
def test_no_reply_shows_a_python_value(mode):
    room = bot.Room(mode(["민수", "봇"], seed=1, seconds=30), WordBots({"봇": "hard"}, seed=1))
    replies = []
    for now in range(0, 200, 20):
        for text in ("고양이", "승리"):
            replies += bot.on_message(room, "민수", text, now)
    assert any(reply.startswith("Scores: 민수 ") for reply in replies)
    assert [reply for reply in replies if re.search(r"None|[{}\[\]]|Cards: $", reply)] == []
