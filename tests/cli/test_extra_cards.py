"""Extra topics and phrases are cards when a player asks for them, and never otherwise."""

from pathlib import Path

import pytest

from raon.games import MostJamo, replay
from tests.lexicon.test_extra_topics import BUILT

CARDS = ["공룡", "바다에 사는 동물", "교실에 있는 것"]
WORDS = ["--lexicon", "x.raon"]


@pytest.fixture
def play(cli):
    BUILT.save("x.raon")

    def call(options, *lines):
        Path("g.json").unlink(missing_ok=True)
        table = ["--players", "민수,영희", "--record", "g.json", "--consonants", "ㄱ,ㄹ,ㅂ,ㅅ,ㅇ"]
        done = cli("play", "most-words", *table, *WORDS, *options, stdin="\n".join(["", *lines]))
        assert (done.status, done.err) == (0, "")
        return done.out, {word.word: word.card for word in replay("g.json").words}

    return call


def test_they_are_not_dealt_by_default():
    assert set(MostJamo(2, lexicon=BUILT).deck) == {"동물", "바다", "음식", "과일", "나무", "여름"}


@pytest.mark.parametrize(
    ("options", "deal"),
    [
        (["--cards", ",".join(CARDS)], []),
        (["--box", "box.txt"], []),
        (["--manual"], ["ㄱㄹㅂㅅㅇ", ", ".join(CARDS)]),
    ],
)
def test_they_are_judged_and_hinted_when_asked_for(play, options, deal):
    Path("box.txt").write_text("\n".join(CARDS), encoding="utf-8")
    words = ["1 랩터", "", "2 고래", "", "1 책상 교실", "", ""]
    out, cards = play(options, *deal, "/hint 교실에 있는 것", *words)
    assert cards == dict(zip(["랩터", "고래", "책상"], CARDS, strict=True))
    assert "Hint: 책상 (교실에 있는 것)" in out
    assert "the table decides" not in out


@pytest.mark.parametrize(("card", "listed"), [("공룡", "랩터"), ("바다에 사는 동물", "고래")])
def test_a_word_accepted_on_one_joins_its_words(play, cli, card, listed):
    house = ["--house", "house.csv"]
    play(["--cards", card, *house], "1 몽실냥", "/ok")
    assert play(["--cards", card, *house], "1 몽실냥", f"2 {listed}")[1].keys() == {
        "몽실냥",
        listed,
    }
    play(house)
    assert card not in replay("g.json").deck
    (row,) = cli("card", card, *WORDS, *house, "--json").rows
    assert row["words"] == len(BUILT.words(card)) + 1


def test_a_card_may_stand_for_them(play):
    Path("box.txt").write_text("센 것 = 공룡, 바다에 사는 동물\n", encoding="utf-8")
    out, cards = play(["--box", "box.txt"], "/card", "1 랩터", "2 고래", "1 호랑이")
    assert cards == {"랩터": "센 것", "고래": "센 것"}
    assert "(3 words)" in out


def test_a_joint_topic_is_written_into_the_box_and_read_back(play):
    play(["--cards", "센 것", "--box", "box.txt"], "/card 센 것 = 바다에 사는 동물")
    assert play(["--box", "box.txt"], "1 고래", "2 호랑이")[1] == {"고래": "센 것"}
