"""A list's verbs, adjectives and adverbs are kept as such."""

import pytest

from raon import Lexicon, WordList
from raon.lexicon import index_of
from raon.lexicon.pos import PARTS_OF_SPEECH
from tests.wordlists.makers import krdict

ROWS = [
    ("사과", "명사"),
    ("굽다", "동사"),
    ("슬프다", "형용사"),
    ("빨리", "부사"),
    ("이것", "대명사"),
]
FORMS = {
    "a column": "단어,품사,주제\n" + "".join(f"{word},{pos},부엌\n" for word, pos in ROWS),
    "brackets": "".join(f"{word}({pos}),부엌\n" for word, pos in ROWS),
    "a dictionary": krdict([(word, pos, "단어", "부엌") for word, pos in ROWS]),
}


def by_part(lexicon):
    return [index_of(lexicon).words(part=part) for part in PARTS_OF_SPEECH]


@pytest.mark.parametrize("form", FORMS)
def test_each_word_keeps_its_part_and_only_nouns_are_in_the_lexicon(read, form):
    assert read(FORMS[form]) == {"사과": {"부엌"}}
    assert by_part(read.lexicon) == [["사과"], ["굽다"], ["슬프다"], ["빨리"]]
    assert index_of(read.lexicon).words("부엌", part="verb") == ["굽다"]
    assert (len(read.lexicon), "굽다" in read.lexicon) == (1, False)
    assert (read.summary.taken, read.summary.skipped) == (4, {"part_of_speech": 1})
    assert read.summary.doubted["not_a_noun"] == ["굽다", "슬프다", "빨리"]


def test_a_word_may_have_several_parts_and_a_bare_stem_is_no_verb(read):
    read("단어,품사\n오늘,명사/부사\n크다,동사·형용사\n먹,VV\n")
    assert by_part(read.lexicon) == [["오늘"], ["크다"], ["크다"], ["오늘"]]


def test_the_parts_that_pos_names_count_as_words_too(read):
    assert list(read(FORMS["a column"], pos="동사")) == ["굽다"]
    assert by_part(read.lexicon) == [["굽다"], ["굽다"], [], []]
    assert len(read(FORMS["a column"], pos="all")) == 5


def test_they_come_through_a_house_and_an_export(read, small, tmp_path):
    read(FORMS["a column"])
    housed = small.with_words(WordList(tmp_path / "list.csv"))
    assert "굽다" in index_of(housed).words("부엌", part="verb")
    read.lexicon.export(tmp_path / "out.csv")
    assert Lexicon.build(WordList(tmp_path / "out.csv")) == read.lexicon
