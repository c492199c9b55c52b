"""A line that says where a list came from holds no word, but 출처 is one."""

import unicodedata

import pytest

WORDS = {"우산", "지갑", "열쇠", "수첩"}
LINES = "우산\n지갑\n열쇠\n수첩\n"
PAIRS = "단어,뜻\n우산,umbrella\n지갑,wallet\n열쇠,key\n수첩,notebook\n"


@pytest.mark.parametrize(
    ("content", "credits"),
    [
        (LINES + "출처: 국립국어원\n", 1),
        ("※ 출처 : 국립국어원\n" + LINES, 1),
        (unicodedata.normalize("NFD", LINES + "\n만든 이: 담임\n"), 1),
        ("우산 - umbrella\n지갑 - wallet\n열쇠 - key\n수첩 - notebook\n출처: 교과서\n", 1),
        (PAIRS + "\n작성자,담임\n작성일,2024-03-04\n", 2),
        ("번호,단어\n1,우산\n2,지갑\n3,열쇠\n4,수첩\n작성자,담임\n", 1),
    ],
    ids=["last", "first", "nfd", "dashes", "footer", "numbered"],
)
def test_a_credit_is_left_out_and_counted(read, content, credits):
    assert set(read(content)) == WORDS
    assert read.summary.skipped["credit"] == credits


@pytest.mark.parametrize(
    "content",
    [
        LINES + "\n출처\n",
        PAIRS + "출처,source\n",
        PAIRS.replace("지갑", "\n출처,source\n지갑"),
        "우산: umbrella\n지갑: wallet\n열쇠: key\n수첩: notebook\n출처: source\n",
    ],
    ids=["alone", "last row", "after a gap", "colons"],
)
def test_the_word_for_a_credit_is_kept(read, content):
    assert set(read(content)) == WORDS | {"출처"}
    assert "credit" not in read.summary.skipped
