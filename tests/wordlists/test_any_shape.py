"""A random lexicon in a random shape is read rightly, or else we name flags that would read it."""

import csv
import io
import random
import re
from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raon import Lexicon, LexiconError, WordList, check
from raon.wordlists.labels import is_topic_name
from tests.wordlists.makers import delimited
from tests.wordlists.shapes import SHAPES, pairs
from tests.wordlists.test_published import LISTS

pytestmark = pytest.mark.filterwarnings("ignore::raon.wordlists.summary.WordListWarning")

OWN_TOPICS = "포켓몬 공룡 우리동네 마법 캠핑 보물 받침 바다생물 전래동화 간판".split()
MAY_BE_REFUSED = {"grid", "words_between_spaces"}


@cache
def words_on(topic):
    words = Lexicon.default().words(topic)
    return words if topic is None else [w for w in words if check(w).familiarity <= 3]


def random_lexicon(chance, kind):
    """Everyday words on our topics; any words on any topics; or made-up words on a user's."""
    topics = {"everyday": Lexicon.default().topics, "made up": OWN_TOPICS}
    lexicon, seen = {}, set()
    for topic in chance.sample(topics.get(kind, [*OWN_TOPICS, "과일", "집"]), chance.randint(2, 4)):
        if kind == "made up":
            words = ["".join(chance.choices("꼬부피카츄뽀롱잠또치쿠루", k=4)) for _ in range(8)]
        else:
            words = chance.sample(words_on(topic if kind == "everyday" else None), 8)
        lexicon[topic] = [w for w in dict.fromkeys(words) if w not in seen][: chance.randint(3, 8)]
        seen.update(words)
    return lexicon


def topics_by_word(words):
    found = defaultdict(set)
    for entry in words:
        found[entry.word].update(entry.topics or ())
    return found


def flags_named_in(error):
    for named in re.findall(r"(?:--[a-z-]+ \w+ )+(?=\()", str(error)):
        flags = {k.replace("-", "_"): v for k, v in re.findall(r"--(\S+) (\w+)", named)}
        yield flags | ({"delimiter": " "} if "delimiter" in flags else {})


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32), kind=st.sampled_from(["everyday", "rare", "made up"]))
def test_right_or_refused_with_flags_that_read_it_rightly(tmp_path, shape, seed, kind):
    chance, path = random.Random(seed), tmp_path / "list"
    lexicon, (write, keeps_topics) = random_lexicon(chance, kind), SHAPES[shape]
    if shape in MAY_BE_REFUSED:  # A grid that starts 과학, 가정 is a table of two topics.
        lexicon = {t: [w for w in ws if not is_topic_name(w)] for t, ws in lexicon.items()}
    content = write(lexicon, chance)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    expected = {word: {topic} if keeps_topics else set() for word, topic in pairs(lexicon)}
    try:
        if topics_by_word(words := WordList(path)) == expected:
            return
        assert shape in MAY_BE_REFUSED  # Only these may be misread, and never in silence.
        advice = " ".join(words.summary.warnings)
    except LexiconError as refusal:
        assert kind != "everyday" or shape in MAY_BE_REFUSED
        advice = refusal
    readings = [topics_by_word(WordList(path, **flags)) for flags in flags_named_in(advice)]
    assert all(readings)
    assert expected in readings


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["headed", "unheaded", "rightwards", "cards", "side_by_side"])
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32))
def test_every_cell_is_used_or_counted(tmp_path, monkeypatch, shape, seed):
    chance, filled = random.Random(seed), []

    def with_junk(rows, chance):
        rows = [list(row) for row in rows]
        rows.insert(
            -1, chance.choice([["-님"], ["# note"], ["", "", "?", "?"], [*rows[-1], "", "x"]])
        )
        filled.extend(cell for row in rows for cell in row if cell)
        return delimited(rows)

    monkeypatch.setattr("tests.wordlists.shapes.saved", with_junk)
    content = SHAPES[shape][0](random_lexicon(chance, "everyday"), chance)
    (tmp_path / "list").write_bytes(content.encode())
    words = WordList(tmp_path / "list", layout=chance.choice([None, "rows", "columns", "words"]))
    try:
        list(words)
    except LexiconError:
        return
    assert words.summary.cells.total() + words.summary.cells_left_out.total() == len(filled)


def test_cells_in_columns_that_start_below_the_sample_are_counted(read):
    read("단어,,뜻\n" + "사과,,apple\n" * 500 + "배,x,pear,y\n")
    assert read.summary.cells_left_out["other_column"] == 2
    assert read.summary.cells.total() + read.summary.cells_left_out.total() == 1006


@pytest.mark.parametrize(
    "name", ["many english headings", "topics between the rows of a table", "quiz with choices"]
)
def test_the_cells_of_real_shapes_add_up(read, name):
    read(content := LISTS[name][0])
    filled = sum(map(bool, (cell for row in csv.reader(io.StringIO(content)) for cell in row)))
    assert read.summary.cells.total() + read.summary.cells_left_out.total() == filled


@pytest.mark.slow
@given(
    st.lists(
        st.tuples(
            st.sampled_from(
                "단어 낱말 과일 동물 상동 명사 뜻 쀍쀍 학교에가요 이번주낱말 가".split()
            ),
            st.lists(
                st.sampled_from(["과일", "명사", "초급", "방언", "1주차", "a > b", "#", "사과"])
            ),
        ),
        max_size=6,
    )
)
@pytest.mark.parametrize("heading", ["단어", "낱말"])
def test_a_list_headed_word_and_topic_is_read_exactly(tmp_path, heading, rows):
    content = delimited([[heading, "주제"], *([word, ", ".join(topics)] for word, topics in rows)])
    (tmp_path / "house.csv").write_bytes(content.encode("utf-8-sig"))
    read = [(entry.word, entry.topics or ()) for entry in WordList(tmp_path / "house.csv")]
    assert read == [(word, tuple(dict.fromkeys(topics))) for word, topics in rows]
