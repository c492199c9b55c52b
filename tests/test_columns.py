"""`check_column` gives `check`'s verdicts, whatever holds the words."""

import gc
import inspect
import pickle
import random
import select
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import raon
from raon import Lexicon, RaonError, check, check_column, check_many
from raon.hangul.words import clean
from raon.judge.columns import verdicts
from tests.fuzz.arrow_producer import Chunk, Producer, indices, pack, strings
from tests.fuzz.leaks import MEMORY_ALLOWED
from tests.support import RAON, environment, nfd

DICE = "ㄱㄴㅁㅅㅇ"
WORDS = [
    *"고양이 소 사과 긴수염고래 동물 돈까스 콜라비튀김 씨발 고냥이 이구아나 cat ㄱㄴ 猫 😀".split(),
    *(None, "", " ", " 고양이\n", "고\u200b양이", nfd("원숭이"), "가" * 200, "가" * 201, "사슴"),
]
CAT, DEER = "고양이".encode(), "긴수염고래".encode()

in_c = pytest.mark.skipif(raon.KERNEL != "c", reason="it is about the C kernel")


def assert_judged_as(column, words, *arguments, **options):
    arguments = arguments or (DICE, "동물")
    expected = [check(word, *arguments, **options) for word in words]
    result = check_column(column, *arguments, **options)
    assert len(result) == len(expected)
    assert result.ok.tolist() == [v.ok for v in expected]
    assert result.count.tolist() == [v.count for v in expected]
    assert result.tokens.tolist() == [v.tokens for v in expected]
    assert list(result) == [result[row] for row in range(len(result))] == expected
    assert list(check_many(column, *arguments, **options)) == expected


def by_hand(words, code="u"):
    return Producer([strings(code, [w if w is None else w.encode() for w in words])], code)


@pytest.fixture
def numpy():
    return pytest.importorskip("numpy")


@pytest.fixture
def pandas():
    return pytest.importorskip("pandas")


@pytest.fixture
def polars():
    return pytest.importorskip("polars")


@pytest.fixture
def pyarrow():
    return pytest.importorskip("pyarrow")


def test_a_list():
    result = check_column(["고양이", "소", None, "사과", "긴수염 고래"], DICE, "동물")
    assert result.ok.tolist() == [True, False, False, False, True]
    assert (result.count.tolist(), result.tokens.tolist()) == ([2, 1, 0, 2, 5], [2, 0, 0, 0, 5])
    assert [v.reason for v in result[1:4]] == ["too_few_jamo", "not_hangul", "off_topic"]
    assert result[-1].word == "긴수염고래"
    assert repr(result) == "<ColumnVerdicts: 2 of 5 accepted>"
    for row in (5, -6):
        with pytest.raises(IndexError, match="no row"):
            result[row]


@pytest.mark.parametrize("source", [list, by_hand])
@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ((None, None), {}),
        ((DICE, "animals"), {"minimum": 3}),
        ((DICE, None), {"minimum": 10**30}),
        ((None, "음식"), {"minimum": 9, "lenient": True}),
        ((["ㅅ", "ㅂ", "ㅗ"], None), {"split": "none", "vulgar": False, "minimum": 1}),
        ((DICE, None), {"after": "사고"}),
        ((DICE, None), {"after": "오리"}),
    ],
)
def test_each_option(source, arguments, options):
    assert_judged_as(source(WORDS * 2), WORDS * 2, *arguments, **options)


def test_it_takes_the_options_of_check():
    theirs, ours = (list(inspect.signature(f).parameters.values()) for f in (check, check_column))
    assert [(p.name, p.default) for p in ours[1:]] == [(p.name, p.default) for p in theirs[1:]]


def test_a_house_lexicon():
    ours = Lexicon.default().with_words({"꼬부기": ["동물"], "사과": ["동물"]}, remove=["고양이"])
    words = ["꼬부기", "사과", "고양이", "사슴"]
    assert check_column(words, None, "동물", lexicon=ours).ok.tolist() == [True, True, False, True]
    assert_judged_as(by_hand(words + WORDS), words + WORDS, lexicon=ours)


def test_many_real_words_of_every_length():
    words = random.Random(0).sample(Lexicon.default().words(prefix="고"), 1000)
    for source in (list, by_hand):
        result = check_column(source(words), "ㅇㄴㄹㅏㅣ")
        assert result.tokens.tolist() == [check(word, "ㅇㄴㄹㅏㅣ").tokens for word in words]


@pytest.mark.parametrize("source", [list, by_hand])
def test_the_characters_beside_the_syllables_are_not_syllables(source):
    edges = "\u0800\u2c00\uabff가힣\ud7a4\uffff"
    words = ["힣" * at + edge + "가" * (4 - at) for edge in edges for at in range(5)]
    assert_judged_as(source(words), words, "ㄱㅎ", None)


def test_any_iterable_and_any_object():
    class Unhashable(str):
        __hash__ = None

    words = [Unhashable("고양이"), 3, float("nan"), b"cat", ["사슴"], "\ud800", "사슴"]
    assert_judged_as(words, words)
    assert check_column(iter(words)).ok.tolist() == [True, *[False] * 5, True]
    assert_judged_as([], [])


def test_a_bare_string_is_one_word():
    assert_judged_as("고양이", ["고양이"])
    assert_judged_as("", [""])


def test_check_many_stays_lazy():
    words = iter(["고양이", "사슴"])
    assert next(check_many(words)).word == "고양이"
    assert list(words) == ["사슴"]


def test_the_result_outlives_changes_to_its_list_and_pickles():
    words = ["고양이", "소"]
    result = check_column(words, DICE)
    words.clear()
    assert [v.word for v in result] == ["고양이", "소"]
    result = check_column(by_hand(WORDS), DICE, "동물")
    copy = pickle.loads(pickle.dumps(result))
    assert (list(copy), copy.tokens) == (list(result), result.tokens)


def test_results_go_to_numpy_with_no_copy(numpy):
    result = check_column(["고양이", "소"], DICE)
    for name, kind, values in (
        ("ok", "?", [1, 0]),
        ("count", "b", [2, 1]),
        ("tokens", "b", [2, 0]),
    ):
        array = numpy.asarray(getattr(result, name))
        assert (array.dtype, array.tolist(), array.flags.writeable) == (kind, values, False)
        assert numpy.shares_memory(array, numpy.asarray(getattr(result, name)))
    assert result[numpy.int64(1)].word == "소"
    assert numpy.asarray(check_column([]).ok).dtype == bool


def test_numpy(numpy):
    texts = list(filter(None, WORDS))
    assert_judged_as(numpy.array(texts)[::-2], texts[::-2])
    assert_judged_as(numpy.array(WORDS, object), WORDS)
    assert_judged_as(numpy.array(WORDS, numpy.dtypes.StringDType(na_object=None)), WORDS)
    assert_judged_as(numpy.ma.array(["고양이", "사슴"], mask=[True, False]), [None, "사슴"])
    assert_judged_as(numpy.array([]), [])


@pytest.mark.parametrize("kind", ["object", "string[python]", "string[pyarrow]", "category", None])
def test_pandas(pandas, kind):
    if kind == "string[pyarrow]":
        pytest.importorskip("pyarrow")
    column = pandas.Series(WORDS, index=range(len(WORDS), 0, -1), dtype=kind)
    for holder in (column, column.array, pandas.Index(column)):
        assert_judged_as(holder, WORDS)
    assert_judged_as(column.iloc[3::2], WORDS[3::2])
    assert_judged_as(column.iloc[:0], [])


def test_pandas_with_mixed_or_only_missing_values(pandas):
    assert_judged_as(pandas.Series(["고양이", 3, pandas.NA]), ["고양이", None, None])
    for kind in ("float", "category"):
        assert_judged_as(pandas.Series([float("nan")] * 2, dtype=kind), [None, None])


def test_pandas_without_pyarrow(pandas):
    code = """if True:
        import sys
        import raon
        raon.check_column(["a"])
        assert not {"numpy", "pandas", "polars", "pyarrow"} & set(sys.modules)
        sys.modules["pyarrow"] = None
        import pandas
        for kind in (None, "object", "string", "category"):
            print(raon.check_column(pandas.Series(["\\uc18c", None], dtype=kind)).ok.tolist())
    """
    shown = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert shown.splitlines() == ["[True, False]"] * 4


def test_polars(polars):
    for kind in (
        polars.String,
        polars.Categorical,
        polars.Enum([w for w in WORDS if w is not None]),
    ):
        column = polars.Series(WORDS, dtype=kind)
        assert_judged_as(column, WORDS)
        assert_judged_as(
            polars.concat([column[9:], column[:3]], rechunk=False), WORDS[9:] + WORDS[:3]
        )
        assert_judged_as(column[:0], [])
    assert_judged_as(polars.Series([None, None]), [None, None])


@pytest.mark.parametrize("kind", ["string", "large_string", "string_view"])
def test_pyarrow(pyarrow, kind):
    column = pyarrow.array(WORDS, getattr(pyarrow, kind)())
    for array in (column, column.dictionary_encode()):
        assert_judged_as(array, WORDS)
        assert_judged_as(array[11:17], WORDS[11:17])
        assert_judged_as(array[:0], [])
        pieces = pyarrow.chunked_array([array[9:], array[:0], array[:3], array[3:4], array])
        assert_judged_as(pieces, WORDS[9:] + WORDS[:4] + WORDS)
        assert_judged_as(pyarrow.chunked_array([], array.type), [])
    assert_judged_as(pyarrow.nulls(3), [None] * 3)


@pytest.mark.parametrize("kind", [f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)])
def test_a_dictionary_with_any_index(pyarrow, kind):
    entries = ["소"] * 200 + WORDS
    entries = entries[100:] if kind == "int8" else entries
    rows = [None, *range(len(entries)), len(entries) - 1]
    column = pyarrow.DictionaryArray.from_arrays(
        pyarrow.array(rows, kind), pyarrow.array(["skipped", *entries])[1:]
    )
    assert_judged_as(column, column.to_pylist())
    assert_judged_as(column[-9:], column.to_pylist()[-9:])


@pytest.mark.parametrize("function", [check_column, check_many])
def test_what_is_not_a_column_of_text(function, numpy, pandas, polars, pyarrow):
    data = {"word": ["고양이"]}
    tables = [pandas.DataFrame(data), polars.DataFrame(data), numpy.array([["고양이"]])]
    for table in (*tables, polars.LazyFrame(data), pyarrow.table(data), pyarrow.record_batch(data)):
        with pytest.raises(RaonError, match="not a whole table"):
            function(table)
    for name, column in (
        ("int64", numpy.arange(3, dtype="int64")),
        ("float64", pandas.Series([1.5, None])),
        ("boolean", pandas.Series([True, None], dtype="boolean")),
        ("int64", pandas.Series([1], dtype="category")),
        ("period.D.", pandas.period_range("2020", periods=2, freq="D")),
        ("integer", polars.Series([1])),
        ("binary", pyarrow.array([CAT])),
        ("integer", pyarrow.array([1]).dictionary_encode()),
        ("nested", pyarrow.array([["고양이"]])),
        ("bytes", CAT),
    ):
        with pytest.raises(RaonError, match=f"must be text, but their type is '{name}'") as caught:
            function(column)
        assert "문자열" in caught.value.korean


@pytest.mark.parametrize("code", ["u", "U", "vu"])
def test_invalid_utf8_is_a_refusal(code):
    spoiled = [CAT[:-1], CAT[1:], b"\xff", b"\xed\xa0\x80", b"\xe0\x80\xa0" + CAT]
    spoiled += [CAT[:at] + bytes([CAT[at] ^ 0x40]) + CAT[at + 1 :] for at in range(len(CAT))]
    result = check_column(Producer([strings(code, [*spoiled, CAT])], code))
    gc.collect()  # Only the result holds the data.
    assert result.ok.tolist() == [False] * len(spoiled) + [True]
    assert {v.reason for v in result[:-1]} == {"not_hangul"}


def view(*numbers):
    return Chunk(1, [None, pack("i", numbers), DEER, pack("q", [len(DEER)])])


@pytest.mark.parametrize(
    ("chunk", "codes"),
    [
        (Chunk(2, [None, pack("i", [0, 18, 9]), CAT]), ["u"]),
        (Chunk(1, [None, pack("q", [-3, 9]), CAT]), ["U"]),
        (Chunk(1, [None, pack("i", [0, 9]), None]), ["u"]),
        (Chunk(1, [None, None, CAT]), ["u"]),
        (Chunk(-1, []), ["n"]),
        (view(15, 0, 1, 0), ["vu"]),
        (view(15, 0, 0, 3), ["vu"]),
        (view(15, 0, 0, -3), ["vu"]),
        (view(-1, 0, 0, 0), ["vu"]),
        (indices("c", [0, -1], strings("u", [CAT])), ["u", "c"]),
        (indices("L", [1], Chunk(1, [None, pack("i", [0, 9, 9]), CAT])), ["u", "L"]),
        (indices("i", [0], None), ["u", "i"]),
    ],
)
def test_a_damaged_column_is_an_error_and_is_released(chunk, codes):
    producer = Producer([chunk], *codes)
    with pytest.raises(RaonError, match="damaged"):
        check_column(producer)
    assert (producer.held, producer.released_twice) == ({}, False)


@pytest.mark.parametrize("step", range(4))
def test_a_stream_that_fails_is_an_error_and_is_released(step):
    producer = Producer([strings("u", [CAT])] * 2, "u", fails_at=step)
    with pytest.raises(RaonError, match="could not be read: 'the disk is on fire'"):
        check_column(producer)
    assert (producer.held, producer.released_twice) == ({}, False)


def test_arrow_memory_is_released_with_the_result(pyarrow):
    before = pyarrow.total_allocated_bytes()
    result = check_column(pyarrow.array(WORDS * 100))
    assert (pyarrow.total_allocated_bytes() > before) == (raon.KERNEL == "c")
    assert result[0].word == "고양이"
    del result
    assert pyarrow.total_allocated_bytes() == before


def test_check_file_repeats_the_line_of_a_repeated_word(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("raon.cli.render.verdicts._LINES_KEPT", 3)
    words = ["고양이", "cat", "고양이", "소", "cat", "사과", "가" * 21, "고 양이", "소", "가" * 22]
    for options in (["-d", DICE], ["--json"]):
        alone = [cli("check", "-", *options, stdin=word).out for word in words]
        (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
        together = cli("check", "--file", "words.txt", *options)
        assert (together.status, together.out) == (1, "".join(alone))
    lines = cli("check", "-", stdin="소\n고양이\ncat\n猫").out.splitlines()
    assert [line.split("  accepted")[0].split("  refused")[0] for line in lines] == [
        word + " " * spaces for word, spaces in (("소", 10), ("고양이", 6), ("cat", 9), ("猫", 10))
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs /dev/stdin")
def test_check_file_answers_a_named_pipe_at_once():
    command = [*RAON, "check", "--file", "/dev/stdin", "--lang", "en"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, env=environment(PYTHONUNBUFFERED=""), **pipes) as child:
        for word, mark in (("cat", b"refused"), ("고양이", b"accepted"), ("사과", b"accepted")):
            child.stdin.write(f"{word}\n".encode())
            assert select.select([child.stdout], [], [], 30)[0]
            assert mark in child.stdout.readline()


@pytest.fixture
def asked(monkeypatch):
    """The words that a column hands to the Python route."""
    words, word_judge = [], verdicts.word_judge

    def spy(*arguments):
        judge = word_judge(*arguments)
        return lambda word: words.append(word) or judge(word)

    monkeypatch.setattr(verdicts, "word_judge", spy)
    return words


@in_c
@pytest.mark.parametrize("source", [list, by_hand])
def test_python_is_asked_once_a_word_and_only_if_need_be(asked, source):
    words = ["고양이", "cat", "猫", "고양이!", "ㄱㄴ", "😀", "", None, "고 양이", "고냥이"]
    words = [*words, nfd("고양이"), "고\u200b양이", "고구마돈까스"] * 70
    check_column(source(words), lenient=True, after="사고")
    assert asked == ["고\u200b양이", "고구마돈까스"]


@in_c
@pytest.mark.parametrize("source", [list, by_hand])
def test_c_gives_up_on_no_character_that_cleaning_removes(source):
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    removed = [c for at in range(0, len(everything), 500) for c in lost(everything[at : at + 500])]
    assert {" ", "\u200b", "\U000e0001"} <= set(removed)
    assert all(check_column(source([f"고{c}양이" for c in removed])).ok)


def lost(characters):
    return [] if clean(characters) == characters else [c for c in characters if not clean(c)]


@in_c
def test_other_threads_run_meanwhile():
    words, go, interval = ("고양이",) * 200_000, Event(), sys.getswitchinterval()
    check_column(words)
    with ThreadPoolExecutor(1) as pool:
        sys.setswitchinterval(1000)  # So the GIL changes hands only when it is let go.
        try:
            other = pool.submit(go.wait)
            go.set()
            assert any(check_column(words) and other.done() for _ in range(200))
        finally:
            sys.setswitchinterval(interval)


def test_threads_while_a_list_changes():
    words, done = ["고양이", "소"] * 400, Event()

    def change():
        while not done.wait(0.0001):
            words[:] = " ".join(["고양이", "소"] * random.randrange(300, 500)).split()

    def judge(_):
        result = check_column(words, DICE, "동물")
        return result.tokens.tolist() == [2, 0] * (len(result) // 2) and result[-1].word == "소"

    with ThreadPoolExecutor(4) as pool:
        pool.submit(change)
        try:
            assert all(pool.map(judge, range(200)))
        finally:
            done.set()


@pytest.mark.slow
@in_c
def test_the_kernels_agree_on_random_columns_and_c_leaks_nothing():
    from tests.fuzz import columns

    for seed in range(150):
        columns.run(random.Random(seed))
    memory, references = columns.leaks(10_000)
    assert references == 0
    assert memory < MEMORY_ALLOWED


@pytest.mark.parametrize("topic", ["동물", "food", "장소"])
@pytest.mark.parametrize("lenient", [False, True])
def test_a_long_column_loses_no_word_of_its_topic(topic, lenient):
    """Long columns are sieved by their topic first."""
    house = {"꼬부기": ["동물"], "우리동네놀이터": ["장소"], "사과": ["장소"]}
    ours = raon.Lexicon.default().with_words(house, remove=["고양이"])
    words = [*ours.words(topic), *house, "고양이", "돈까스", "동물", *["책상"] * 10_000]
    options = {"topic": topic, "lexicon": ours, "lenient": lenient}
    expected = {word: raon.check(word, **options).ok for word in set(words)}
    for column in (words, pytest.importorskip("pyarrow").array(words)):
        assert raon.check_column(column, **options).ok.tolist() == [expected[w] for w in words]


@pytest.mark.parametrize("topic", ["탈 것", "Vehicles", "스 포츠", "스포츠"])
def test_a_topic_may_be_spelled_as_check_takes_it(topic):
    words = ["버스", "축구", "스포츠", "운동", "탈것"]
    expected = [raon.check(word, topic=topic).ok for word in words]
    assert any(expected)
    assert raon.check_column(words, topic=topic).ok.tolist() == expected
