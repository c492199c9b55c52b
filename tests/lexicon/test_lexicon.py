import csv
import multiprocessing
import os
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import marisa_trie
import pytest
from hypothesis import given
from hypothesis import strategies as st

import raon
from raon import Lexicon, LexiconError, TopicError, WordList, check
from raon.lexicon import DEFAULT_PATH, index_of
from raon.lexicon import format as file_format
from raon.lexicon.entries import NO_TOPIC, clean_topic
from tests.support import WORDS, nfd


def test_look_ups(small):
    assert len(small) == len(WORDS)
    assert list(small) == sorted(WORDS)
    assert small.topics == ("동물", "과일", "나라", "탈것")
    assert small.topics_of(nfd("배")) == ("과일", "탈것")
    assert small.topics_of("고구마") == small.topics_of("없는말") == ()
    assert nfd("사과") in small
    assert not any(word in small for word in ("사", "", "\ud800", None, 3))
    assert small.words(topic="과일", prefix="망") == ["망고", "망고스틴"]
    assert small.words(prefix=nfd("사")) == ["사과", "사슴"]
    assert small.words(prefix="\ud800") == []
    with pytest.raises(TopicError):
        small.words("채소")


def test_building_from_plain_words_and_from_nothing():
    assert Lexicon.build(["사과", nfd("사과"), "배"]).words() == ["배", "사과"]
    assert Lexicon.build({"사과": "과일"}).topics == ("과일",)
    assert (
        check("배", topic="과일", lexicon=Lexicon.build({"사과": "과일", "배": []})).reason
        == "topic_unknown"
    )
    empty = Lexicon.build({})
    assert check("사과", lexicon=empty).reason == "not_a_word"
    assert raon.solve("ㄱㅅ", lexicon=empty) == []


@pytest.mark.parametrize(
    "words", [["apple"], [""], [3], {"사과": [""]}, {"사과": [1]}, {"사과": "\ud800"}, 7], ids=ascii
)
def test_bad_entries(words):
    with pytest.raises(LexiconError, match="cannot be a"):
        Lexicon.build(words)


@pytest.mark.slow
def test_extending_the_shipped_lexicon():
    base = Lexicon.default()
    words = {"피카츄": ["포켓몬"], "사과": ["1주차"], "뷁새": ["새"], "케익": ["간식"]}
    mine = Lexicon.build(words, base=base, remove=["바보"])
    assert len(mine) == len(base) + 3 - 1
    assert mine.topics == (*base.topics, "포켓몬", "1주차")
    assert mine.topics_of("사과") == (*base.topics_of("사과"), "1주차")
    assert mine.topics_of("뷁새") == ("동물", "새")
    assert "바보" not in mine
    assert check("케익", lexicon=mine)
    assert check("설겆이", lexicon=mine).suggestion == "설거지"


def test_the_same_words_give_the_same_bytes():
    words = {"사과": "과일", "배": "과일", "감": None}
    assert Lexicon.build(words) == Lexicon.build({"사과": "과일"} | dict(reversed(words.items())))
    assert Lexicon.build(words) != Lexicon.build(["사과"])


def test_every_flipped_byte_and_truncation_is_refused_before_marisa_trie(small, monkeypatch):
    data = index_of(small).compiled()
    monkeypatch.setattr(marisa_trie, "Trie", lambda: pytest.fail("marisa-trie saw the file"))
    for at in range(len(data)):
        flipped = data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]
        for damaged in (flipped, data[:at], data + b"\0"):
            with pytest.raises(LexiconError):
                Lexicon(damaged)


SECTIONS = b"LABL LBTP LBST LBRD RANK FLAG TOPC MISS BITS HASH TEXT RUNS".split()


@pytest.mark.parametrize("name", SECTIONS)
def test_tables_that_point_outside_each_other_are_refused(small, name):
    sections = {
        k: bytes(v) for k, v in file_format.unpack(index_of(small).compiled(), "")[1].items()
    }
    sections[name] = b"\x7f" * (len(sections.get(name, b"")) + (name in (b"MISS", b"BITS")))
    with pytest.raises(LexiconError, match="damaged"):
        Lexicon(file_format.pack(sections))


def test_a_later_release_may_add_sections(small):
    sections = {
        k: bytes(v) for k, v in file_format.unpack(index_of(small).compiled(), "")[1].items()
    }
    assert list(Lexicon(file_format.pack(sections | {b"MORE": b"?"}))) == list(small)


def test_files_that_are_no_lexicon(tmp_path, small):
    data = index_of(small).compiled()
    for content, message in (
        (b"", "empty"),
        ("사과\n배\n".encode() * 9, "not a raon lexicon"),
        (data[:8] + b"\4" + data[9:], "newer raon"),
    ):
        (tmp_path / "x").write_bytes(content)
        with pytest.raises(LexiconError, match=message):
            Lexicon.open(tmp_path / "x")
    for path in (tmp_path / "missing", tmp_path):
        with pytest.raises(LexiconError, match="cannot open"):
            Lexicon.open(path)


def test_a_missing_shipped_lexicon_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr("raon.lexicon.opening.DEFAULT_PATH", str(tmp_path / "default.raon"))
    with pytest.raises(LexiconError, match="pip install -e"):
        Lexicon.open(tmp_path / "default.raon")


def test_replacing_a_file_does_not_disturb_its_reader(tmp_path, small):
    path = tmp_path / "우리 반.raon"
    small.save(path)
    opened = Lexicon.open(path)
    Lexicon.build(["피카츄"]).save(path)
    assert list(opened) == list(pickle.loads(pickle.dumps(opened))) == list(small)
    assert list(Lexicon.open(path)) == ["피카츄"]


def test_a_failed_save_leaves_the_old_file_and_no_other(tmp_path, small, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    small.save(tmp_path / "x")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        Lexicon.build(["피카츄"]).save(tmp_path / "x")
    assert os.listdir(tmp_path) == ["x"]
    assert Lexicon.open(tmp_path / "x") == small


def test_threads_and_worker_processes_share_a_lexicon():
    lexicon, words = Lexicon.build(WORDS), sorted(WORDS) * 8
    judge = partial(check, dice="ㄱㄴㅁㅅㅇ", topic="동물", lexicon=lexicon)
    with ThreadPoolExecutor(8) as threads:
        threaded = list(threads.map(judge, words))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as workers:
        assert list(workers.map(judge, words, chunksize=100)) == threaded == list(map(judge, words))
    assert pickle.loads(pickle.dumps(Lexicon.default())) is Lexicon.default()


@pytest.mark.slow
def test_the_shipped_lexicon_exports_and_builds_back_byte_for_byte(tmp_path):
    Lexicon.default().export(tmp_path / "all.csv")
    assert (tmp_path / "all.csv").read_bytes().startswith("\ufeff단어,주제,".encode())
    assert Lexicon.build(WordList(tmp_path / "all.csv")) == Lexicon.default()


NAMES = st.text(
    st.sampled_from("=+-@,;/|\\\"' 가U0\x1b\x00\u202e『") | st.characters(codec="utf-8")
)
NAMES = NAMES.map(clean_topic).filter(lambda name: name and name != NO_TOPIC)


@pytest.mark.slow
@given(st.dictionaries(st.sampled_from(["단어", "주제", "사과"]), st.lists(NAMES, max_size=3)))
def test_any_topic_survives_export_and_is_never_a_formula(tmp_path, words):
    lexicon = Lexicon.build(words)
    lexicon.export(tmp_path / "out.csv")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@")) or not cell.isprintable()]
    assert Lexicon.build(WordList(tmp_path / "out.csv")) == lexicon


def test_the_shipped_file_is_verified_a_section_at_a_time(small):
    """Its name spares a file the audit, but no damaged section is ever read."""
    data = index_of(small).compiled()
    at = data.index(file_format.unpack(data, "")[1][b"TRIE"])
    lexicon = Lexicon(data[:at] + b"?" + data[at + 1 :], DEFAULT_PATH)
    assert "사과" in lexicon
    with pytest.raises(LexiconError, match="checksum is wrong"):
        lexicon.words()
