"""`check_rows` gives `check`'s verdict on each row's own dice and card."""

import inspect
import pickle
import random
import re

import pytest

import raon
from raon import DiceError, Lexicon, RaonError, TopicError, check, check_column, check_many
from raon.judge.columns import outcomes, row_judge, verdicts
from raon.judge.columns.verdicts import check_rows
from tests.fuzz.arrow_producer import Producer, strings
from tests.support import ROOT, nfd

WORDS = "고양이 소 사과 긴수염고래 동물 돈까스 씨발 고냥이 먹다 티라노사우루스 cat 猫 😀".split()
WORDS += [None, "", " 고 양이\n", "고\u200b양이", nfd("원숭이"), "가" * 201, "a" * 201, "ㄱ" * 99]
ROLLS = ["ㄱㄴㅁㅅㅇ", "ㄱ, ㅅ/ㅏ", "ㄷㄹㅂㅌㅣ", "ㄲㅗ", "\u1100\u110b", None, "", "abc", "ㄱ가"]
UNKNOWN_TOPICS = ["", "없는카드"]
TOPICS = [
    "동물",
    "과일",
    "음식",
    "꽃",
    "animals",
    "공룡",
    "바다에 사는 동물",
    None,
    *UNKNOWN_TOPICS,
]


def drawn(count=600):
    chance = random.Random(0)
    return [chance.choices(cells, k=count) for cells in (WORDS, ROLLS, TOPICS)]


def expected(word, dice, topic, **options):
    is_unknown = topic in UNKNOWN_TOPICS  # Raising a TopicError on each row would be slow.
    try:
        verdict = check(word, dice, None if is_unknown else topic, **options)
    except DiceError:
        return False, "bad_dice", 0, 0
    if is_unknown:
        return False, "unknown_card", 0, 0
    return verdict.ok, verdict.reason, verdict.count, verdict.tokens


def assert_agrees(result, columns, **options):
    wanted = [expected(*row, **options) for row in zip(*columns, strict=True)]
    table = result.to_dict()
    assert list(table) == ["word", "ok", "reason", "count", "tokens"]
    assert list(zip(*list(table.values())[1:], strict=True)) == wanted
    assert [(v.ok, v.reason, v.count, v.tokens) for v in result] == wanted
    assert table["word"] == [verdict.word for verdict in result]


def arrow(cells, code="u"):
    """Two chunks, cut at a place that depends on the format, so that columns do not line up."""
    data, cut = [cell and cell.encode() for cell in cells], ord(code[0]) % 50
    data = [b"" if cell == "" else cell for cell in data]
    return Producer([strings(code, data[:cut]), strings(code, data[cut:])], code)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"minimum": 3, "split": "none"},
        {"minimum": 0, "after": "사고"},
        {"lenient": True, "vulgar": False},
        {"familiarity": 1},
        {"pos": "any"},
    ],
)
def test_every_row_agrees_with_check(options):
    columns = drawn()
    assert_agrees(check_rows(*columns, **options), columns, **options)
    producers = list(map(arrow, columns, ["u", "vu", "U"]))
    assert_agrees(check_rows(*producers, **options), columns, **options)


@pytest.mark.parametrize("kind", ["object", "string", "category"])
def test_pandas(kind):
    pandas, columns = pytest.importorskip("pandas"), drawn(200)
    result = check_rows(*(pandas.Series(cells, dtype=kind) for cells in columns))
    assert_agrees(result, columns)
    assert pandas.DataFrame(result.to_dict())["tokens"].sum() == sum(result.tokens) > 0
    assert check_rows(["소", "소"], [pandas.NA, float("nan")], [float("nan"), pandas.NA]).ok[1]


def test_polars_and_dictionaries():
    polars, pyarrow = pytest.importorskip("polars"), pytest.importorskip("pyarrow")
    columns = drawn(200)
    assert_agrees(check_rows(*map(polars.Series, columns)), columns)
    assert_agrees(check_rows(*(pyarrow.array(c).dictionary_encode() for c in columns)), columns)


def test_a_chunked_nanoarrow_array():
    nanoarrow = pytest.importorskip("nanoarrow")
    words = nanoarrow.Array.from_chunks([["고양이"], ["소", "사슴"]], nanoarrow.string())
    assert check_column(words, "ㄱㄴㅁㅅㅇ").ok.tolist() == [True, False, True]


@pytest.mark.parametrize("dice", ["ㄱㄴㅁㅅㅇ", None])
@pytest.mark.parametrize("topic", ["동물", None])
def test_one_value_serves_every_row(dice, topic):
    words, rolls, topics = drawn(100)
    assert_agrees(check_rows(words, dice, topics), [words, [dice] * 100, topics])
    assert_agrees(check_rows(words, rolls, topic), [words, rolls, [topic] * 100])
    assert list(check_rows(words, dice, topic)) == list(check_column(words, dice, topic))


def test_a_bad_cell_refuses_only_its_row():
    result = check_rows(["고양이"] * 5, ["ㄱㅇ", "gn", 7, ["ㄱ", "ㅇ"], "ㄱㅇ"], ["동물"] * 4 + [3])
    assert result.to_dict()["reason"] == [None, "bad_dice", "bad_dice", None, "unknown_card"]
    assert "'gn'" in result[1].explain()
    assert result[-1].reason == "unknown_card"
    with pytest.raises(DiceError):
        check_rows(["고양이"], "gn")


def test_more_topics_than_c_numbers_and_names_that_differ_only_in_the_middle():
    names = [f"우리 반의 {number:04} 번째 낱말 묶음" for number in range(2100)]
    lexicon = Lexicon.build({"사과": names[0:1] + names[-1:], "배": names[1:2]})
    result = check_rows(["사과"] * len(names), None, names, lexicon=lexicon)
    reasons = [None, "off_topic", *["unknown_card"] * 2097, None]
    assert result.to_dict()["reason"] == reasons


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["ㄱㅇ"],), "words has 2 rows, and dice has 1"),
        ((None, ["동물"] * 3), "words has 2 rows, and topics has 3"),
        ((5,), "dice must be a column, one string or None"),
        ((None, Producer([], "i")), "topics: the cells must be text"),
    ],
)
def test_columns_that_do_not_go_with_the_words(arguments, message):
    with pytest.raises(RaonError, match=message):
        check_rows(["고양이", "소"], *arguments)


def test_it_takes_the_options_of_check():
    theirs, ours = (list(inspect.signature(f).parameters.values()) for f in (check, check_rows))
    assert [(p.name, p.default) for p in ours[3:]] == [(p.name, p.default) for p in theirs[3:]]


def test_a_pickle_keeps_each_rows_terms():
    columns = drawn(50)
    producers = list(map(arrow, columns))
    assert_agrees(pickle.loads(pickle.dumps(check_rows(*producers))), columns)


def test_to_dict_explains_the_rows_that_the_topic_filter_refused(monkeypatch):
    monkeypatch.setattr(verdicts, "_WORTH_FILTERING", 0)
    columns = [WORDS, ["ㄱㄴㅁㅅㅇ"] * len(WORDS), ["동물"] * len(WORDS)]
    assert_agrees(check_column(WORDS, "ㄱㄴㅁㅅㅇ", "동물"), columns)


def test_outcomes_are_numbered_as_in_c():
    header = (ROOT / "raon/judge/refusals.h").read_text(encoding="utf-8")
    names = re.findall(r"\w+", re.search(r"ACCEPTED,(.*?)ASK_PYTHON", header, re.DOTALL)[1])
    assert names == [reason.name for reason in outcomes.REASONS_IN_C[1:]]


def test_to_dict_with_suggestions():
    table = check_rows(["고양이가", "소"], ["ㄱㅇ", "ㅅㅗ"]).to_dict(suggestions=True)
    assert table["suggestion"] == ["고양이", None]


@pytest.mark.skipif(raon.KERNEL != "c", reason="it is about the C kernel")
def test_c_judges_the_usual_rows_with_no_verdict(monkeypatch):
    monkeypatch.delattr(row_judge.RowJudge, "__call__")
    columns = ["고양이", "사 과", "고냥이", None], ["ㄱㅇ", "ㄱ ㅅ", None, "ㄱ"], ["animals"] * 4
    for given in (columns, list(map(arrow, columns))):
        reasons = check_rows(*given).to_dict()["reason"]
        assert reasons == [None, "off_topic", "not_a_word", "not_hangul"]


@pytest.mark.parametrize("function", [check_column, check_many, raon.count_many])
def test_a_column_of_rolls_is_not_merged_into_one(function):
    rolls = ["ㄱㄷㄹ", "ㅇㅈㅊ"]
    for column in (rolls, iter(rolls), ["ㄱ", None], arrow(rolls)):
        with pytest.raises(DiceError, match="check_rows") as caught:
            function(["고양이", "소"], column)
        assert "check_rows" in caught.value.korean
    assert list(function(["고양이"], iter(["ㄱ,", "ㅇ"]))) == list(function(["고양이"], "ㄱㅇ"))


@pytest.mark.parametrize("function", [check_column, check_many])
def test_a_column_of_topics_names_check_rows(function):
    for column in (["동물", "과일"], arrow(["동물", "과일"])):
        with pytest.raises(TopicError, match="check_rows"):
            function(["고양이", "사과"], "ㄱㅇ", column)
