"""A family at the table: --family, --house, --box, and being forgiven."""

import os
import re
from pathlib import Path

import pytest

import raon
from raon.cli.live.game import LiveGame
from raon.games import Deal, replay

DICE = ["--consonants", "ㄱ,ㄴ,ㅁ,ㅅ,ㅇ"]
FIXED = [*DICE, "--cards", "동물,과일,나라"]
HOUSE, BOX = ["--house", "house.csv"], ["--box", "box.txt"]
MANUAL = ["--manual"]
ROLL = "ㄱㄴㅁㅅㅇ"


@pytest.fixture
def play(cli):
    """Play a new game, skipping the opening challenge."""

    def call(options, *lines, game="most-words"):
        Path("g.json").unlink(missing_ok=True)
        arguments = ["--players", "민수,영희", "--seed", 1, "--record", "g.json", *options]
        done = cli("play", game, *arguments, stdin="\n".join(["", *lines, ""]))
        assert (done.status, done.err) == (0, "")
        return done.out, replay("g.json")

    return call


def text_of(path):
    return Path(path).read_text(encoding="utf-8-sig")


def test_an_overruled_word_is_accepted_in_this_game_and_in_later_ones(play, cli):
    out, game = play(FIXED + HOUSE + ["--repeats", "free"], "1 몽실냥", "/ok 동물", "2 몽실냥")
    assert "Written in house.csv: 몽실냥" in out
    assert game.piles["동물"] == {"민수": 1, "영희": 1}
    assert text_of("house.csv") == "낱말,주제\n몽실냥,동물\n"
    assert play(FIXED + HOUSE, "2 몽실냥")[1].piles["동물"]["영희"] == 1
    assert cli("check", "몽실냥", "-t", "동물", *HOUSE).status == 0
    assert cli("check", "몽실냥", "-t", "과일", *HOUSE).status == 1


def test_an_overruled_word_keeps_the_cards_that_it_fitted(play, cli):
    play(FIXED + HOUSE + ["--family"], "1 돈까스", "/ok 동물", "1 사과 나라", "/ok")
    for word, topic in [("돈까스", "음식"), ("돈까스", "동물"), ("사과", "과일"), ("사과", "나라")]:
        assert cli("check", word, "-t", topic, *HOUSE).status == 0


def test_a_spelling_that_the_house_has_listed_is_still_one_word_with_its_standard(play):
    said = ["1 돈까스 나라", "/ok", "2 돈까스 음식", "2 돈가스 음식"]
    options = [*DICE, "--cards", "음식,과일,나라", *HOUSE, "--family"]
    out, game = play(options, *said)
    assert game.piles["음식"] == {"민수": 0, "영희": 0}
    assert (out.count("has been said already"), out.count("Did you mean")) == (2, 0)
    assert play(options, *said[2:])[1].piles["음식"] == {"민수": 0, "영희": 1}


def test_a_card_may_be_named_by_an_alias(play):
    assert play([*DICE, "--cards", "운동,과일,나라"], "1 농구 스포츠")[1].piles["운동"]["민수"] == 1


def test_a_topic_that_a_card_covers_is_an_answer_to_it(play):
    _, game = play(
        [*DICE, "--cards", "자라는 것,운동,나라"], "/card 자라는 것 = 꽃, 나무", "1 나무 자라는 것"
    )
    assert game.piles["자라는 것"]["민수"] == 1


def test_a_word_overruled_with_no_card(play, cli):
    play(DICE + HOUSE, "1 몽실냥", "/ok", game="most-dice")
    assert cli("check", "몽실냥", *HOUSE).status == 0


@pytest.mark.parametrize(
    "command",
    [
        "solve ㅁㄴㅅㅇㄹ -t 우리집",
        "score most-words 몽실냥 -d ㅁㅅ -t 우리집",
        "lexicon topics",
        "lexicon topics small.raon",
        "lexicon export --lexicon small.raon",
        "card 우리집",
        "simulate most-words --games 1 --cards 우리집 --json",
    ],
)
def test_every_command_that_takes_a_lexicon_takes_a_house(cli, small, command):
    small.save("small.raon")
    Path("house.csv").write_text("낱말,주제\n몽실냥,우리집\n", encoding="utf-8")
    with_house = cli(*command.split(), *HOUSE)
    assert (with_house.status, with_house.err) == (0, "")
    assert with_house.out != cli(*command.split()).out
    assert "nowhere.csv" in cli(*command.split(), "--house", "nowhere.csv").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        "꼬부기,동물",
        "꼬부기\r\n피카츄\r\n",
        "꼬부기\t동물\n",
        "주제;낱말\n동물;꼬부기\n",
        "번호,낱말,뜻,주제\r\n1,꼬부기,거북 포켓몬,동물\r\n",
    ],
)
def test_a_parents_list_is_only_added_to(play, cli, text, encoding):
    before = text.encode(encoding)
    Path("house.csv").write_bytes(before)
    known = cli("check", "꼬부기", "--json", *HOUSE).rows
    play(FIXED + HOUSE, "1 몽실냥", "/ok 동물")
    assert Path("house.csv").read_bytes().startswith(before)
    assert cli("check", "꼬부기", "--json", *HOUSE).rows == known
    assert cli("check", "몽실냥", "-t", "동물", *HOUSE).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", ["꼬부기\n", "과일,나라\n사과,미국\n수박,영국\n", "[과일]\n감\n[꽃]\n장미"]
)
def test_a_list_with_no_place_for_the_card_gets_a_second_list(play, cli, text):
    Path("house.csv").write_text(text, encoding="cp949")
    before = set(cli("lexicon", "topics", *HOUSE).out.split())
    play([*DICE, "--cards", "우리 반", *HOUSE], "1 몽실냥", "/ok", "1 선생님", "/ok")
    written = Path("house.csv").read_text(encoding="cp949")
    assert written.startswith(text)
    assert written.endswith("\n# raon play\n낱말,주제\n몽실냥,우리 반\n선생님,우리 반\n")
    assert cli("check", "몽실냥", "선생님", "-t", "우리 반", *HOUSE).status == 0
    assert set(cli("lexicon", "topics", *HOUSE).out.split()) >= before


@pytest.mark.parametrize(
    ("name", "text", "card", "cause"),
    [
        ("house.json", '["꼬부기"]'.encode(), "동물", "not plain text"),
        ("house.csv", "낱말,주제\n".encode("cp949"), "café", "Save "),
    ],
)
def test_a_file_that_cannot_take_the_word_is_left_alone(play, name, text, card, cause):
    Path(name).write_bytes(text)
    options = [*DICE, "--cards", card, "--house", name, "--repeats", "free"]
    out, game = play(options, "1 몽실냥", "/ok", "2 몽실냥")
    assert cause in out.partition("Kept for this game only: 몽실냥")[2]
    assert (Path(name).read_bytes(), game.piles[card]["영희"]) == (text, 1)


def test_undo_takes_the_word_out_of_the_house(play):
    _, game = play(FIXED + HOUSE, "1 몽실냥", "/ok 동물", "/undo", "1 몽실냥")
    assert (text_of("house.csv"), game.said) == ("낱말,주제\n", set())


def test_undo_leaves_a_file_that_was_edited_meanwhile(play, monkeypatch):
    enter = LiveGame.enter

    def edit_then_enter(table, line):
        if "undo" in line:
            with open("house.csv", "a", encoding="utf-8") as file:
                file.write("꼬부기,동물\n")
        enter(table, line)

    monkeypatch.setattr(LiveGame, "enter", edit_then_enter)
    out, _ = play(FIXED + HOUSE, "1 몽실냥", "/ok 동물", "/undo")
    assert "몽실냥 stays in house.csv" in out
    assert text_of("house.csv").endswith("꼬부기,동물\n")


def test_resuming_keeps_the_house_the_box_and_the_family(play, cli):
    play([*DICE, "--cards", "동물,먹을 것", *HOUSE, *BOX, "--family"], "1 몽실냥", "/ok 동물")
    Path("box.txt").write_text("동물\n먹을 것 = 음식\n", encoding="utf-8")
    lines = "/undo\n1 돈까스\n1 몽실멍\n/ok 동물\n/hint\n"
    out = cli("play", "--resume", "g.json", stdin=lines).out
    assert "몽실냥 stays in house.csv" in out
    assert "again gives the answer" in out
    assert replay("g.json").piles["먹을 것"]["민수"] == 1
    assert text_of("house.csv").endswith("몽실멍,동물\n")
    os.remove("house.csv")
    assert "going on without" in cli("play", "--resume", "g.json").err


def test_the_boxs_cards_and_dice_are_entered_once(play, cli):
    lines = [ROLL, "먹을 것 동물 우리동네", "/card 먹을것 = 음식, 음료", "1 냉면", ""]
    out, game = play(MANUAL + BOX + DICE, *lines)
    assert "New, so the table decides: 우리동네" in out
    assert game.piles["먹을 것"]["민수"] == 1
    written = [line for line in text_of("box.txt").splitlines() if line[0] != "#"]
    assert written == ["자음 = ㄱ, ㄴ, ㅁ, ㅅ, ㅇ", "먹을 것 = 음식, 음료", "동물", "우리동네"]
    out, game = play(BOX, "1 생수", "1 병원")
    assert (game.dice, game.piles["먹을 것"]["민수"]) == (ROLL, 1)
    assert "can't tell whether it fits 우리동네" in out
    assert cli("simulate", "most-words", "--games", 1, *BOX).status == 0


@pytest.mark.parametrize("card", ["먹을 것", "입에 넣는 것"])
def test_a_word_overruled_on_a_card_of_several_topics(play, card):
    Path("box.txt").write_text(f"{card} = 음식, 음료\n", encoding="utf-8")
    play(DICE + BOX + HOUSE, "1 몽실냥", "/ok")
    out, game = play(DICE + BOX + HOUSE, "/hint", "1 몽실냥", "1 냉면", "1 냉장고")
    assert f"Hint: 몽실냥 ({card})" in out
    assert game.said == {"몽실냥", "냉면"}
    assert "냉장고 does not fit" in out


def test_a_mistyped_card_is_undone_in_the_box_too(play):
    _, game = play(MANUAL + BOX, ROLL, "동믈 과일 나라", "동믈", "/undo", ROLL, "동물 과일 나라")
    assert "동믈" not in (*game.deck, *text_of("box.txt").split())
    assert game.cards == ("동물", "과일", "나라")


def test_setting_a_card_changes_its_line_alone(play):
    before = "# 우리 상자\r\n먹을 것: 음식  # 파란 카드\r\n동물\r\n"
    Path("box.txt").write_bytes(before.encode("cp949"))
    play(BOX, "/card 먹을 것 = 음식, 음료")
    after = before.replace(": 음식", " = 음식, 음료")
    assert Path("box.txt").read_bytes() == after.encode("cp949")


@pytest.mark.parametrize(
    "text",
    [
        "자음 = ㄱㄴ ㄷㄹ ㅁㅂ ㅅㅇ ㅈㅊ\n먹을 것 = 음식, 음료\n동물",
        "ㄱ ㄴ\nㄷ ㄹ\nㅁ ㅂ\nㅅ ㅇ\nㅈ ㅊ\n\n1. 먹을 것: 음식+drinks\n2. 동물\n",
        '자음\tㄱㄴ\tㄷㄹ\tㅁㅂ\tㅅㅇ\tㅈㅊ\r\n먹을 것\t"음식, 음료"\t\r\n동물\t\t\r\n',
    ],
)
def test_a_box_as_people_write_it(cli, text):
    Path("box.txt").write_bytes(text.encode("utf-16"))
    lines = [line for line in cli("card", *BOX).out.splitlines() if line[0] != " "]
    names = [re.sub(r" \(.*", "", line) for line in lines]
    assert names == ["자음 = ㄱㄴ, ㄷㄹ, ㅁㅂ, ㅅㅇ, ㅈㅊ", "먹을 것 = 음식, 음료", "동물"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("동물\n과일, 나라\n", "box.txt:2: '과일, 나라' may be several cards"),
        ("먹을 것 = 음싣\n", "box.txt:1: there is no topic '음싣'; the nearest are 음식"),
        ("집 = 가구\n집 = 건물\n", "box.txt:2: 집 is on an earlier line"),
        ("자음 = ㄱㄴ ㄷㄹ\n", "5 dice"),
    ],
)
def test_a_box_that_is_unclear_is_refused(cli, text, cause):
    Path("box.txt").write_text(text, encoding="utf-8")
    done = cli("play", "most-jamo", *BOX)
    assert (done.status, cause in done.err) == (2, True), done.err


def test_a_command_shows_what_a_card_covers(play, cli):
    (row,) = cli("card", "스포츠", "--json").rows
    assert row["words"] == len(set(raon.Lexicon.default().words("스포츠")) - {"스포츠"})
    assert all(raon.check(word, topic="스포츠") for word in row["examples"])
    assert re.search(r"동물 \([\d,]+ words\)\n +includes .*새", play(FIXED, "/card 동물")[0])
    assert cli("card", "우리 반").status == 1


def test_family_is_lenient_and_polite_and_nudges_before_it_tells(play):
    options = [*DICE, "--cards", "음식", "--family"]
    out, game = play(options, "1 돈까스", "1 개새끼", "/hint", "/hint", "/end")
    assert "usually spelled 돈가스" in out
    assert "Vulgar words do not count" in out
    nudge, answer = re.findall(r"Hint: (\S+)", out)
    assert nudge == raon.initials(answer)
    missed = re.findall(r"([가-힣]+) \d", out.partition("Missed")[2].splitlines()[1])
    assert {raon.check(word).familiarity for word in (answer, *missed)} == {1}
    assert (game.options["lenient"], game.options["vulgar"]) == (True, False)


def test_a_new_round_starts_with_a_nudge_again(play):
    out, _ = play([*DICE, "--cards", "음식", "--family"], "/hint", "/end", "/hint")
    assert out.count("again gives the answer") == 2


def test_rounds_of_one_second_are_played_to_the_end(cli):
    assert (
        cli("simulate", "take-cards", "--games", 1, "--seconds", 1, "--json").rows[0]["games"] == 1
    )


def test_simulate_takes_lenient_and_no_vulgar(cli):
    cli("simulate", "most-dice", "--games", 1, "--records", ".", "--lenient", "--no-vulgar")
    options = replay(os.listdir()[0]).options
    assert (options["lenient"], options["vulgar"]) == (True, False)


def test_hints_and_missed_words_show_meanings(play):
    Path("house.csv").write_text("낱말,주제,뜻\n가오리,동물,납작한 물고기\n", encoding="utf-8")
    out, _ = play(FIXED + HOUSE, "/hint", "/end")
    hint, _, missed = out.partition("Hint: ")[2].partition("Missed")
    assert hint.startswith("가오리 동물")
    assert all("가오리: 납작한 물고기" in part for part in (hint, missed))


def test_pause_stops_the_clock(play):
    out, game = play(FIXED, "/wait 10", "/pause", "/wait 60", "", "/wait 5", "1 사슴")
    assert "Paused" in out
    assert game.now == 15


@pytest.mark.parametrize("line", ["영희 /힌트", "2 /hint", "영희: /힌트", "영희/힌트"])
def test_a_command_may_follow_a_name(play, line):
    options = [*DICE, "--vowels", "ㅏ,ㅕ,ㅗ,ㅣ"]
    out, _ = play(options, "영희 소", line, "민수 /힌트", game="most-dice")
    hers, his = re.findall("Hint: (.*)", out)
    assert hers == "nothing helps now"
    assert raon.check(his)


@pytest.mark.parametrize(
    "lines",
    [
        ["ㄱㄴ", ROLL, "새 동물 꽃"],
        [ROLL, "새 동물", "꽃"],
        [ROLL, "새 동믈", "동물 꽃"],
        [ROLL, "새 동물 ㄲㅗㅊ", "꽃"],
        [ROLL, "새 동물 동물", "새, 동물, 꽃"],
        [ROLL, "새 동물 꽃 과일", "새 동물 꽃"],
        ["ㄱㄴㅁㅅㅎ", ROLL, "새 동물 꽃"],
    ],
)
def test_a_wrong_answer_in_a_deal_is_asked_again_alone(play, lines):
    assert play(MANUAL, *lines)[1].history[0].action == Deal(0, ROLL, ("새", "동물", "꽃"))


@pytest.mark.parametrize(("answer", "reshuffled"), [("집", False), ("새", True)])
def test_a_card_that_was_played_is_doubted_once(play, answer, reshuffled):
    out, game = play(MANUAL, ROLL, "새 동물 꽃", "/end", ROLL, "과일 나라 새", answer)
    assert "Played already: 새" in out
    assert game.history[-1].action == Deal(0, ROLL, ("과일", "나라", answer), reshuffled)


def test_a_card_is_set_while_a_bots_reroll_is_being_asked_for(cli):
    lines = ["", ROLL, "새 동물 꽃", "/wait", "/card 새 = 새, 곤충", "ㅋ", ""]
    options = ["--players", "나,hard", "--seed", 1, "--record", "g.json", *MANUAL]
    cli("play", "most-words", *options, stdin="\n".join(lines))
    assert "ㅋ" in replay("g.json").dice


def test_a_typo_in_moving_tokens_keeps_the_word(play):
    words = ["1 긴수염고래", "1 망고스틴", "1 미국", "1 몽골"]
    out, game = play(FIXED, *words, "과알", "과일:9", "과일", game="most-jamo")
    assert out.count("You are 1 short") == 3
    assert [game.piles[card]["민수"] for card in ("동물", "과일", "나라")] == [5, 4, 3]


@pytest.mark.parametrize("answer", [["ㅇ ㅋ"], ["ㅇ>ㅋ"], ["ㅁ ㅋ", "ㅇㅋ"]])
def test_the_player_says_which_die_was_rerolled(play, answer):
    assert play(MANUAL, ROLL, "새 동물 꽃", "1 고양이", *answer)[1].dice == "ㄱㄴㅁㅅㅋ"


@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_piped_text_in_a_windows_encoding(cli, encoding):
    typed = "\r\n민수 고양이\r\n".encode(encoding)
    cli("play", "most-jamo", "--players", "민수,영희", "--record", "g.json", *FIXED, stdin=typed)
    assert replay("g.json").said == {"고양이"}


def test_the_korean_counts_no_dice_that_are_not_there(play):
    out, _ = play([*MANUAL, "--lang", "ko"], "ㄱㄴ", ROLL, "새 동물 꽃", "1 고양이", "ㅏ")
    assert "자음 5개가 필요해요" in out
    assert not re.search(r"\b0개|\d번째", out)
