"""Pickles of `WordList` that each release wrote. The kept files are never remade."""

import pickle
from pathlib import Path

import pytest

PICKLES = Path(__file__).parent / "pickles"


@pytest.mark.parametrize("release", ["fa31467", "7baaeba"])
def test_a_word_list_keeps_its_options_and_its_summary(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text("닭,x,받침\n흙,y,받침\napple,z,받침\n", encoding="utf-8")
    by_column, by_cell = pickle.loads((PICKLES / release / "word-lists.pickle").read_bytes())
    summary = by_column.summary
    assert (summary.taken, summary.skipped, summary.warnings) == (2, {"not_hangul": 1}, [])
    for words in (by_column, pickle.loads(pickle.dumps(by_column))):
        assert [e[:2] for e in words] == [("닭", ("받침", "1주차")), ("흙", ("받침", "1주차"))]
    assert {entry.word for entry in by_cell} == {"닭", "흙", "받침"}
