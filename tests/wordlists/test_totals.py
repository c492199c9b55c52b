"""A row of totals is no word, but 합계 is one."""

import unicodedata

import pytest

from tests.wordlists.makers import xlsx


@pytest.mark.parametrize(
    ("content", "totals"),
    [
        ("단어,횟수\n우산,5\n지갑,4\n열쇠,3\n수첩,2\n합계,14\n", 1),
        ("우산 5\n지갑 4\n열쇠 3\n수첩 2\n총계 14\n", 1),
        ('번호,낱말,빈도\n1,우산,900\n2,지갑,400\n3,열쇠,30\n4,수첩,2\n,합 계,"1,332"\n', 1),
        ("단어,횟수\n우산,5\n지갑,4\n소계,9\n열쇠,3\n수첩,2\n소계,5\n합계,14\n", 3),
        ("단어,횟수\n우산,5.1\n지갑,4.2\n열쇠,3.0\n수첩,2.0\n합계,14.3\n", 1),
        (unicodedata.normalize("NFD", "단어,횟수\n우산,5\n지갑,4\n열쇠,3\n수첩,2\n합계,14\n"), 1),
        (
            xlsx(
                {
                    "낱말": [
                        ["단어", "빈도"],
                        ["우산", 5],
                        ["지갑", 4],
                        ["열쇠", 3],
                        ["수첩", 2],
                        ["계", 14],
                    ]
                }
            ),
            1,
        ),
    ],
    ids=["csv", "spaces", "numbered", "subtotals", "decimals", "nfd", "workbook"],
)
def test_a_row_that_sums_those_above_is_left_out(read, content, totals):
    assert set(read(content)) == {"우산", "지갑", "열쇠", "수첩"}
    assert read.summary.skipped["total"] == totals


@pytest.mark.parametrize(
    "content",
    [
        "단어,횟수\n우산,50\n지갑,40\n합계,30\n",
        "단어,횟수\n우산,5\n합계,5\n지갑,4\n",
        "번호,단어\n1,우산\n2,지갑\n3,합계\n",
        "우산\n지갑\n합계\n",
    ],
    ids=["no sum", "a tie", "numbering", "no numbers"],
)
def test_the_word_for_a_total_is_kept(read, content):
    assert set(read(content)) == {"우산", "지갑", "합계"}


def test_a_word_whose_count_is_a_sum_by_chance_is_kept(read):
    assert set(read("단어,횟수\n우산,5\n지갑,4\n열쇠,9\n")) == {"우산", "지갑", "열쇠"}
