"""At a live game: disputes, vetoes, undo by name, the clock, /end, handicaps and bots' names."""

import json
import os
from pathlib import Path

import pytest

from raon.cli.game_registry import GAMES
from raon.cli.live.saving import Host, SavedGame
from raon.cli.output import width
from raon.games import Deal, MostJamo, replay

STILL = ["--consonants", "ㄱ,ㄴ,ㅁ,ㅅ,ㅇ", "--vowels", "ㅏ,ㅕ,ㅗ,ㅣ", "--cards", "동물,과일,나라"]
ROLL, DEAL = "ㄱㄴㅁㅅㅇ", "동물 과일 나라"


@pytest.fixture
def play(cli):
    """Play a new game through a pipe, skipping the opening challenge."""

    def call(*lines, game="most-jamo", players="서준,엄마", options=()):
        Path("g.json").unlink(missing_ok=True)
        arguments = ["--players", players, "--seed", 1, "--record", "g.json", *options]
        arguments += [] if game == "bingo" else STILL
        done = cli("play", game, *arguments, stdin="\n".join(["", *lines, ""]))
        assert (done.status, done.err) == (0, "")
        assert max(map(width, done.out.splitlines())) <= 80
        return done.out, replay("g.json")

    return call


def resumed_in_a_terminal(**host):
    """A round that has just begun, whose clock the test moves."""
    game = MostJamo(["서준", "엄마"], 1, cards=DEAL.split())
    game.push(Deal(0, ROLL))
    return GAMES[game.name].live(game, Host(**host), SavedGame(os.devnull), in_terminal=True)


def said(game):
    return [word.word for word in game.words]


def test_a_dispute_waits_while_others_score_and_is_settled_by_name(play):
    lines = ["서준 몽실냥", "서준 몽실멍", "엄마 사과", "/ok", "/ok 몽실냥 동물", "/no 몽실멍"]
    out, game = play(*lines, "/ok 몽실멍 동물")
    assert "For /ok or /no: 몽실냥 (서준), 몽실멍 (서준)" in out
    assert "Name a word that is waiting, and then any card: 몽실냥, 몽실멍" in out
    assert (said(game), game.piles["동물"]["서준"]) == (["몽실냥", "사과"], 4)


def test_a_disputed_word_counts_on_the_dice_that_it_was_said_for(play):
    lines = [ROLL, DEAL, "서준 몽실냥", "엄마 사슴", "ㅁ ㅎ", "/인정 몽실냥 1"]
    _, game = play(*lines, options=["--manual"])
    assert (game.piles["동물"]["서준"], game.dice) == (4, "ㄱㄴㅎㅅㅇ")


def test_the_bots_words_stand_after_a_dispute(play):
    _, game = play("몽실냥", "/wait 60", "/ok", "동물", players="나,hard")
    assert (said(game)[0], game.now) == ("몽실냥", 60)
    assert game.hands["Bot2"] < 12


def test_a_dispute_lapses_with_its_round_and_is_open_again_after_an_undo(play):
    assert "refused no word" in play("1 몽실냥", "/end", "/ok 몽실냥 동물")[0]
    _, game = play("1 몽실냥", "/ok 과일", "/undo", "/end", "/undo", "/ok 동물")
    assert [(word.word, word.card) for word in game.words] == [("몽실냥", "동물")]


def test_a_slip_that_is_typed_again_rightly_is_no_dispute(play):
    assert "refused no word" in play("1 원숭히", "1 원숭이", "/ok 동물")[0]


def test_a_dispute_survives_leaving_the_game(play, cli):
    play("1 몽실냥", "2 사과")
    cli("play", "--resume", "g.json", stdin="/ok 몽실냥 동물\n")
    assert said(replay("g.json")) == ["몽실냥", "사과"]
    record = json.loads(Path("g.json").read_bytes())
    record["host"]["disputes"] = [{"word": "몽실냥"}]
    Path("g.json").write_text(json.dumps(record))
    assert "damaged" in cli("play", "--resume", "g.json").err


@pytest.mark.parametrize("decision", ["/ok 동물", "/no", "", "엄마 사과"])
def test_the_clock_stands_still_while_the_table_decides(decision):
    live = resumed_in_a_terminal()
    live.enter("서준 몽실냥")
    live.advance(500)
    assert "3:00" in live.view()[0]
    live.enter(decision)
    live.advance(10)
    assert "2:50" in live.view()[0]


def test_no_takes_back_a_word_and_undo_restores_it(play):
    lines = ["1 고양이", "2 사과", "/거절 고양이"]
    out, game = play(*lines)
    assert "Refused by the table: 고양이 (서준)" in out
    assert (said(game), game.hands) == (["사과"], {"서준": 12, "엄마": 10})
    assert said(play(*lines, "/undo")[1]) == ["고양이", "사과"]
    assert said(play("1 고양이", "2 사과", "/no", "사과")[1]) == ["고양이"]


def test_no_reaches_the_word_that_ended_a_round(play):
    out, game = play("1 소", "2 긴수염고래", "/no 긴수염고래", game="most-dice")
    assert "The round goes on" in out
    assert (game.round, game.bids, game.scores["엄마"]) == (1, {"서준": 2}, 0)
    _, game = play("2 나라", "/no 나라", "1 나라", game="take-cards")
    assert game.scores == {"서준": 1, "엄마": 0}


def test_a_veto_of_a_word_that_was_never_said_takes_back_no_deal(play):
    out, game = play("1 고양이", "/end", "/no 사과")
    assert "not an accepted word" in out
    assert game.round == 2


def test_a_veto_takes_an_overruled_word_out_of_the_house(play):
    play("1 몽실냥", "/ok 동물", "2 사과", "/no 몽실냥", options=["--house", "house.csv"])
    assert "몽실냥" not in Path("house.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("command", ["/ok 몽실냥 동물", "/no 사과"])
def test_a_ruling_never_drops_a_word_that_is_half_entered(play, command):
    lines = [ROLL, DEAL, "1 사과", "ㄱ", "1 몽실냥", "2 고양이", command, "ㄱ"]
    out, game = play(*lines, options=["--manual"])
    assert "Answer the question first" in out
    assert said(game) == ["사과", "고양이"]


@pytest.mark.parametrize("undo", ["서준 /undo", "1 /취소", "/undo 서준"])
def test_undo_by_name_takes_back_only_that_players_entry(play, undo):
    assert said(play("엄마 사과", "서준 고양이", undo)[1]) == ["사과"]
    out, game = play("서준 고양이", "엄마 사과", undo)
    assert said(game) == ["고양이", "사과"]
    assert "The last entry is not 서준's: 사과 (엄마)" in out
    assert "/no 고양이" in out


def test_undo_by_name_in_bingo(play):
    out, game = play("GGYW", "엄마 /undo", game="bingo")
    assert ("not 엄마's" in out, len(game.history) > 0) == (True, True)
    assert len(play("GGYW", "서준 /undo", game="bingo")[1].history) == 0


@pytest.mark.parametrize("closing", [["", ROLL], [ROLL], ["/end", ROLL], ["/wait", ROLL]])
def test_the_last_call_takes_one_word_each(play, closing):
    lines = [ROLL, DEAL, "/wait", "서준 고양이", "서준 미국", "엄마 몽실냥", "/ok 과일"]
    out, game = play(*lines, *closing, DEAL, options=["--manual"])
    assert "Last call" in out
    assert "서준 has had a last word" in out
    assert (game.scores, game.round, game.dice) == ({"서준": 1, "엄마": 1}, 2, ROLL)


def test_the_last_call_waits_and_comes_back_after_an_undo():
    live = resumed_in_a_terminal(manual=True)
    live.enter("")
    for _ in range(3):
        live.advance(100)
    assert "0:00" in live.view()[0]
    for line in ("", "/undo", "서준 고양이", ""):
        live.enter(line)
    assert live.game.scores == {"서준": 1, "엄마": 0}


def test_an_earlier_dispute_is_not_a_players_last_word(play):
    lines = [ROLL, DEAL, "서준 몽실냥", "/wait", "/ok 동물", "서준 사과"]
    assert said(play(*lines, options=["--manual"])[1]) == ["몽실냥", "사과"]


def test_a_veto_of_the_last_word_goes_back_to_the_last_call(play):
    lines = [ROLL + "ㅏㅕㅗㅣ", "/wait", "엄마 긴수염고래", "/no 긴수염고래", "서준 소", ""]
    assert play(*lines, game="most-dice", options=["--manual"])[1].scores == {"서준": 2, "엄마": 0}


def test_a_resumed_round_waits_for_enter():
    live = resumed_in_a_terminal(bots={"엄마": "hard"})
    live.advance(100)
    assert ("3:00" in live.view()[0], live.game.words) == (True, ())
    live.enter("")
    live.advance(100)
    assert "1:20" in live.view()[0]


@pytest.mark.parametrize("game", ["most-jamo", "most-words", "most-dice", "take-cards"])
def test_end_lets_the_bots_use_their_time(play, game):
    waited = play("/wait", game=game, players="나,hard")[1]
    ended = play("/end", game=game, players="나,hard")[1]
    assert ended.scores == waited.scores
    assert ended.scores["Bot2"] > 0


def test_undoing_end_goes_back_to_when_it_was_typed(play):
    _, game = play("/wait 2", "/end", "/undo", players="나,hard")
    assert (game.round, game.now, game.words) == (1, 2, ())


@pytest.mark.parametrize(
    "typed", ["/hint 과일", "서준 /힌트 과일", "/hint 엄마 과일", "/hint fruit"]
)
def test_a_hint_for_one_card(play, typed):
    hints = play(typed)[0].partition("Hint: ")[2].splitlines()[0].split(", ")
    assert [hint.split()[1] for hint in hints] == ["과일"] * 3


def test_a_hint_for_a_card_that_is_not_there(play):
    assert "not a face-up card" in play("/hint 꽃")[0]
    assert "no card in this mode" in play("/hint 꽃", game="most-dice")[0]


@pytest.mark.parametrize("named", [["서준,Bot3"], ["1", "3"], ["서준", "쉬움"]])
def test_handicaps_by_name_seat_or_strength(play, named):
    options = [part for name in named for part in ("--handicap", name)]
    out, game = play("서준 소", players="서준,엄마,easy", options=options)
    assert "Handicap for 서준, Bot3" in out
    assert (game.options["handicaps"], said(game)) == (("서준", "Bot3"), ["소"])


def test_simulate_takes_a_handicap_a_deck_and_korean_bots(cli):
    options = ["--bots", "초보,보통", "--handicap", "beginner", "--deck", "child", "--records", "."]
    (figures,) = cli("simulate", "take-cards", "--games", 1, *options, "--json").rows
    game = replay(os.listdir()[0])
    assert figures["bots"] == ["beginner", "normal"]
    assert (game.options["handicaps"], "정치" in game.deck) == (("P1",), False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("most-jamo --handicap 아빠", "not one of the players"),
        ("bingo --handicap 1", "does not apply"),
        ("bingo --deck child", "does not apply"),
        ("bingo --players 나,쉬움", "no bot of bingo"),
        ("most-jamo --players 나,나", "different names"),
    ],
)
def test_a_bad_seating(cli, arguments, cause):
    done = cli("play", *arguments.split())
    assert (done.status, cause in done.err, os.listdir()) == (2, True, [])


def test_bots_have_korean_names(play):
    play(players="서준,쉬움,봇:어려움,초보")
    bots = json.loads(Path("g.json").read_bytes())["host"]["bots"]
    assert bots == {"Bot2": "easy", "Bot3": "hard", "Bot4": "beginner"}


def test_bingo_ends_with_the_final_boards(play, cli):
    out, game = play(game="bingo", players="무작위,random")
    for story in (out, cli("replay", "g.json").out, cli("play", "--resume", "g.json").out):
        rows = story.partition("Game over")[0].strip().splitlines()[-7:]
        shown = "".join(rows).replace("[", " ").replace("]", " ").split()
        for board in game.boards.values():
            assert set(str(board).split()) - {"/"} <= set(shown)


def test_play_and_simulate_take_every_judging_option(play, cli):
    options = ["--pos", "noun,verb", "--familiarity", 2]
    out, game = play("1 먹이다", "2 긴수염고래", "/ok", game="most-dice", options=options)
    assert "What counts: nouns, verbs, up to familiarity 2" in out
    assert game.scores["엄마"] == 9
    cli("simulate", "most-dice", "--games", 1, "--records", "games", *options)
    recorded = replay("games/most-dice-0-000001.json").options
    assert (recorded["pos"], recorded["familiarity"]) == (("noun", "verb"), 2)
    assert "does not apply" in cli("play", "--resume", "g.json", "--pos", "any").err
    assert "does not apply" in cli("play", "bingo", "--familiarity", 1).err
