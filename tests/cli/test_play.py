import json
import os

import pytest

from raon.cli.game_registry import GAMES
from raon.cli.output import width
from raon.games import Deal, replay

FIXED = ["--consonants", "ㄱ,ㄴ,ㅁ,ㅅ,ㅇ", "--cards", "동물,과일,나라"]


@pytest.fixture
def play(cli, small):
    small.save("small.raon")

    def call(game, *lines, players="민수,영희", options=(*FIXED, "--lexicon", "small.raon")):
        arguments = ["--players", players, "--seed", 1, "--record", "g.json", *options]
        done = cli("play", game, *arguments, stdin="\n".join(lines) + "\n")
        assert (done.status, done.err) == (0, "")
        return done.out, replay("g.json")

    return call


@pytest.mark.parametrize(
    ("game", "right", "wrong"),
    [
        ("most-jamo", "가나다라 마바사 아자차카타파하", "가나다"),
        ("most-words", "10월 9일", "10월 3일"),
        ("most-dice", "이도", "이방원"),
        ("take-cards", "1446년", "1443"),
    ],
)
def test_the_opening_challenge_picks_the_first_player(play, game, right, wrong):
    out, played = play(game, f"민수 {wrong}", f"2 {right}")
    assert GAMES[game].challenge.question() in out
    assert played.record()["log"][0]["events"][0]["player"] == "영희"


def test_words_hints_undo_and_missed_words(play):
    out, game = play(
        "most-jamo",
        "",
        "민수 고양이",
        "2 사과 과일 ㅅ",
        "1 미국",
        "/undo",
        "원숭이",
        "/hint",
        "/end",
    )
    assert game.scores == {"민수": 1, "영희": 1}
    assert "ㅅ > ㅅ" in out
    assert "Start with your name" in out
    assert "긴수염고래 동물" in out.partition("Hint:")[2]
    assert "망고스틴 5" in out.partition("Missed")[2]


def test_a_cards_own_name_cannot_be_overruled_and_the_bots_words_stand(play):
    options = ["--consonants", "ㄷ,ㄴ,ㅁ,ㅅ,ㅇ", "--cards", "동물,과일,나라"]
    lines = ["", "동물 동물", "/wait 60", "/ok"]
    out, game = play("most-words", *lines, players="나,hard", options=options)
    assert "If the table accepts it" not in out
    assert "refused no word" in out
    assert (len(game.said), game.hands["Bot2"]) == (4, 8)


@pytest.mark.parametrize(
    ("word", "overruling", "complaint"),
    [
        ("고냥이", ["/ok 꽃"], "Name a word that is waiting"),
        ("고냥이", ["/ok 고냥이 꽃"], "not a face-up card"),
        ("고냥이", ["/ok", "9"], "not a face-up card"),
        ("고냥이", ["/ok", "/undo"], "Taken back"),
        ("동물", ["/ok 동물 동물"], "own name"),
    ],
)
def test_an_overruling_that_fails_changes_nothing(play, word, overruling, complaint):
    lines = ["", "사슴", word, "/wait 60"]
    _, before = play("most-words", *lines, "/wait 30", players="나,hard", options=FIXED)
    os.remove("g.json")
    out, after = play(
        "most-words", *lines, *overruling, "/wait 30", players="나,hard", options=FIXED
    )
    assert complaint in out
    assert before.hands["Bot2"] < 12
    assert after == before


@pytest.mark.parametrize("answer", ["꽃", "/undo", "/quit"])
def test_an_overruling_dropped_at_its_last_question_keeps_the_bots_words(play, answer):
    lines = ["", "긴수염고래", "망고스틴", "미국", "감나무섬 나라", "/wait 60", "/ok", answer]
    out, game = play("most-jamo", *lines, players="나,hard")
    assert "You are 2 short" in out
    assert game.hands["나"] == 0
    assert game.hands["Bot2"] < 12


@pytest.mark.parametrize("command", ["/ok", "/claim", "/end"])
def test_a_refused_command_leaves_the_question_open(play, command):
    lines = ["", "ㄱㄴㅁㅅㅏ", command, "새 동물 과일"]
    _, game = play("take-cards", *lines, options=["--manual"])
    assert game.history[0].action == Deal(0, "ㄱㄴㅁㅅㅏ", ("새", "동물", "과일"))


def test_a_claim_among_bots_alone_is_refused(play):
    assert "takes 20" in play("most-dice", "/claim", players="easy,easy", options=["--manual"])[0]


def test_an_empty_hand_is_asked_where_to_move_from(play):
    words = ["1 긴수염고래", "1 망고스틴", "1 미국", "1 몽골", "과일"]
    out, game = play("most-jamo", "", *words)
    assert "You are 1 short" in out
    assert [game.piles[card]["민수"] for card in ("동물", "과일", "나라")] == [5, 4, 3]


def test_physical_rolls(play):
    lines = ["", "ㄱㄴ", "", "ㄱ ㄴ ㅁ ㅅ ㅇ", "새 동물 꽃", "1 고양이 동물 ㅇ", "ㅏ", "ㅋ"]
    out, game = play("most-words", *lines, options=["--manual"])
    assert "Give 5 consonant" in out
    assert (game.dice, game.cards) == ("ㄱㄴㅁㅅㅋ", ("새", "동물", "꽃"))


def test_a_win_is_claimed(play):
    options = [*FIXED, "--vowels", "ㅏ,ㅕ,ㅗ,ㅣ"]
    out, game = play("most-dice", "", "/claim", *["2 긴수염고래"] * 3, "/claim", options=options)
    assert "takes 20 points" in out
    assert game.winners == ("영희",)


def test_resuming_keeps_the_clock_the_bots_the_lexicon_and_undo(play, cli):
    play("most-jamo", "", "고양이", "/wait 2", "/quit", "사슴", players="나,easy")
    done = cli("play", "--resume", "g.json", stdin="고구마 동물\n/undo\n" + "/wait\n" * 5)
    assert "2:58" in done.out
    assert "can't tell" in done.out
    assert replay("g.json").winners == ("Bot2",)
    assert "Winner: Bot2" in cli("play", "most-jamo", "--resume", "g.json").out
    assert "not bingo" in cli("play", "bingo", "--resume", "g.json").err


def test_a_damaged_host_section(play, cli, tmp_path):
    record = play("most-jamo", "")[1].record()
    host = {"bots": {"민수": "greedy"}, "manual": False, "lexicon": None, "entries": []}
    (tmp_path / "g.json").write_text(json.dumps(record | {"host": host}))
    assert "damaged" in cli("play", "--resume", "g.json").err


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_bots_alone_play_to_the_end_within_80_columns(cli, game):
    done = cli("play", game, "--players", "bot,bot,bot,bot", "--seed", 1)
    assert replay(os.listdir()[0]).over
    assert max(map(width, done.out.splitlines())) <= 80


def test_bingo(play):
    lines = ["녹녹녹녹", "Y3 g3 G1 B6", "6", "3", "Y3 11", "22", "/undo", "23", "bwyg", "/hint"]
    out, game = play("bingo", *lines, options=[])
    assert str(game.boards["민수"]).startswith("Y3 . . . / . . G3 .")
    assert out.count("Not allowed now") == 2
    assert (game.turn, "Hint:" in out) == (2, True)


@pytest.mark.slow
def test_every_bingo_hint_can_be_typed(play, cli):
    play("bingo", players="나,random,random", options=[])
    while not replay("g.json").over:
        hint = cli("play", "--resume", "g.json", stdin="/hint\n").out.partition("Hint: ")[2]
        done = cli("play", "--resume", "g.json", stdin=hint.splitlines()[0] + "\n")
        assert "Not allowed" not in done.out
        assert max(map(width, done.out.splitlines())) <= 80


def test_a_bots_physical_roll(play):
    out, game = play("bingo", "G1", "", players="greedy,나", options=["--manual"])
    assert "not the dice asked for" in out
    assert game.to_move == "나"
