"""Exports of every version keep opening whole, and keep their columns in place."""

import csv
from pathlib import Path

import pytest

from raon import Lexicon, LexiconError, WordList
from raon.lexicon import index_of
from tests.wordlists.makers import delimited, xlsx

HERE = Path(__file__).parent
OLD, NEW = HERE / "v2" / "export-of-version-1.csv", HERE / "v3" / "export.csv"
EXPORTS = [(OLD, "v1"), (HERE / "v2" / "export.csv", "v2"), (NEW, "v3")]


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize(("export", "folder"), EXPORTS)
def test_an_export_builds_its_lexicon_and_keeps_its_columns(tmp_path, export, folder):
    lexicon = Lexicon.open(HERE / folder / "lexicon.raon")
    assert list(WordList(export)) == list(index_of(lexicon).items())
    lexicon.export(tmp_path / "again.csv")
    kept = rows_of(export)
    width = len([heading for heading in kept[0] if not heading.startswith("raon")])
    assert [r[:width] for r in rows_of(tmp_path / "again.csv")] == [r[:width] for r in kept]


@pytest.mark.parametrize("save", [xlsx, lambda rows: delimited(rows, ";").encode("cp949")])
def test_an_export_that_excel_saved_again_is_the_same(tmp_path, save):
    (tmp_path / "saved").write_bytes(save(rows_of(NEW)))
    assert Lexicon.build(WordList(tmp_path / "saved")) == Lexicon.build(WordList(NEW))


def test_a_newer_export_is_refused(tmp_path):
    (tmp_path / "x.csv").write_bytes(NEW.read_bytes().replace("형식 3".encode(), "형식 4".encode()))
    with pytest.raises(LexiconError, match="version 4, from a newer raon"):
        list(WordList(tmp_path / "x.csv"))
