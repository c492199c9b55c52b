"""`find` against a plain scan, on the kernel in use; the fuzz target compares the two kernels."""

import enum
import random
import struct
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import raon
from raon import Lexicon, LexiconError, RaonError, TopicError, check, find
from raon.lexicon import index_of
from raon.lexicon.entries import Entry
from raon.lexicon.search.kernel import words_shaped
from raon.lexicon.search.shape import Shape
from tests.support import environment, nfd

# Few enough to collide often: both ends of the block, 두음 pairs, and two to seven basic letters.
SYLLABLES = "가각간까깎과괘꽦개나라역력녀여이리닭달기힣"
TOPICS = ("가", "나라")  # Each is also a word that may be drawn.


def basic(word):
    return raon.decompose(word, "basic")


def matches(pattern, letters):
    return len(pattern) == len(letters) and all(
        wanted in ("?", letter) for wanted, letter in zip(pattern, letters, strict=True)
    )


def is_made_of(letters, tiles):
    return len(letters) <= len(tiles) and Counter(letters) <= Counter(tiles)


def scan(lexicon, *, limit=10, familiarity=6, vulgar=False, topic=None, after=None, **shape):
    tests = {
        "initials": lambda word, value: matches(value, raon.initials(word)),
        "spelled": lambda word, value: matches(basic(value), basic(word)),
        "tiles": lambda word, value: is_made_of(basic(word), basic(value)),
        "prefix": str.startswith,
        "suffix": str.endswith,
        "length": lambda word, value: len(word) == value,
    }
    places = []
    for word in lexicon:
        if all(tests[name](word, value) for name, value in shape.items()):
            if index_of(lexicon).find(word).unoffered and not vulgar:
                continue
            verdict = check(word, topic=topic, after=after, vulgar=vulgar, lexicon=lexicon)
            if verdict.ok and verdict.familiarity <= familiarity:
                places.append((verdict.familiarity, len(word), word))
    return [word for _, _, word in sorted(places)][:limit]


def draw_entries(chance, count):
    return [
        Entry(
            "".join(chance.choices(SYLLABLES, k=chance.choice([1, 2, 2, 2, 3, 4]))),
            chance.choice([None, TOPICS[:1], TOPICS[1:], TOPICS]),
            chance.choice([1, 2, 5, 6]),
            chance.random() < 0.15,
        )
        for _ in range(count)
    ]


def draw_query(chance, word, topics):
    """Return conditions that are taken from one word, so that they often have an answer."""

    def hidden(letters):
        share = chance.choice([0, 0.3, 0.7, 1])
        return "".join("?" if chance.random() < share else letter for letter in letters)

    tiles = [*basic(word), *basic(chance.choice(SYLLABLES))]
    conditions = {
        "initials": hidden(raon.initials(word)),
        "spelled": hidden(basic(word)),
        "tiles": "".join(chance.sample(tiles, len(tiles) - chance.randrange(2))),
        "prefix": word[: chance.randrange(3)],
        "suffix": word[chance.randrange(3) :],
        "length": len(word),
        "after": chance.choice([word[0], "기력", "나라", "소녀", "오리"]),
        "topic": chance.choice(topics),
    }
    query = dict(chance.sample(list(conditions.items()), chance.randint(0, 5)))
    query["limit"] = chance.choice([None, None, 0, 1, 3, 10])
    return query | {"familiarity": chance.choice([1, 5, 6, 6]), "vulgar": chance.random() < 0.5}


@pytest.mark.slow
@pytest.mark.parametrize("with_house", [False, True])
@settings(max_examples=40)
@given(seed=st.integers(0, 2**32), size=st.sampled_from([0, 1, 7, 60, 300]))
def test_it_equals_a_scan(with_house, seed, size):
    chance = random.Random(seed)
    lexicon = Lexicon.build([Entry("가", TOPICS), *draw_entries(chance, size)])
    if with_house:
        struck = chance.sample(lexicon.words(), len(lexicon) // 5)
        added = [*draw_entries(chance, 20), Entry("기가", ("새것",))]
        lexicon = lexicon.with_words(added, remove=struck)
    for _ in range(25):
        query = draw_query(chance, chance.choice(lexicon.words()), lexicon.topics)
        assert find(lexicon=lexicon, **query) == scan(lexicon, **query), query


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        {"initials": "ㅅ?ㄱ"},
        {"spelled": "?ㅏ??ㅣ"},
        {"tiles": "ㄱㄴㅁㅅㅇㅏㅏㅣ"},
        {"suffix": "기", "after": "기력"},
    ],
)
def test_it_equals_a_scan_of_the_shipped_words(query):
    expected = scan(Lexicon.default(), limit=None, **query)
    assert len(expected) > 10
    assert find(limit=None, **query) == expected


def test_real_words():
    assert find(initials="ㅅㄱ", topic="과일")[0] == "사과"
    assert find(spelled="ㅌㅗㄱㄱㅣ")[0] == "토끼"
    assert "가시" in find(tiles="ㄱㄴㅁㅅㅇㅏㅏㅣ", limit=None)
    assert "가구" not in find(tiles="ㄱㅏㅜ", limit=None)
    assert {word[0] for word in find(after="기력", limit=None)} == {"력", "역"}
    assert {word[0] for word in find(after="지역", limit=None)} == {"역"}
    assert "토끼" in find(initials="ㅌㄲ", limit=None)
    assert "토끼" not in find(initials="ㅌㄱ", limit=None)
    assert "씨발" not in find(prefix="씨발")
    assert "씨발" in find(prefix="씨발", vulgar=True)


def test_it_orders_as_solve_does_among_equal_counts():
    solved = [verdict.word for verdict in raon.solve("ㅃ", minimum=1, limit=None)]
    expected = [word for word in solved if word.startswith("뽀")]
    assert len(expected) > 10
    assert find(prefix="뽀", limit=None) == expected


def test_a_cards_own_name_is_left_out_and_takes_no_place(small):
    everything = find(topic="동물", limit=None, lexicon=small)
    assert set(small.words("동물")) - set(everything) == {"동물"}
    for limit in range(len(everything) + 2):
        assert find(topic="동물", limit=limit, lexicon=small) == everything[:limit]


def test_a_topic_answers_to_its_other_names():
    aliases = [(a, t.name) for t in index_of(None).topics for a in (*t.aliases, t.english)]
    for alias, name in [("fruit", "과일"), *aliases[:3]]:
        found = find(topic=alias)
        assert all(check(word, topic=alias).ok for word in found)
        assert len(set(found) & set(find(topic=name))) >= 9


def test_a_house_searches_the_shipped_words_and_its_own():
    ours = Lexicon.default().with_words({"꼬부기": ["동물", "포켓몬"]}, remove=["사과"])
    assert find(initials="ㄲㅂㄱ", topic="동물", lexicon=ours) == ["꼬부기"]
    assert find(topic="포켓몬", lexicon=ours) == ["꼬부기"]
    shipped = find(initials="ㅅㄱ", topic="과일", limit=None)
    assert find(initials="ㅅㄱ", topic="과일", limit=1, lexicon=ours) == shipped[1:2]


def test_the_longest_word_and_conditions_longer_still():
    word = "꽦" * 200
    lexicon = Lexicon.build([word])
    for name, value in {"spelled": "?" * 1400, "initials": "ㄲ" * 200, "prefix": word}.items():
        assert find(lexicon=lexicon, **{name: value}) == [word]
        assert find(lexicon=lexicon, **{name: value + value[0]}) == []
    assert find(tiles=word, length=200, limit=10**30, lexicon=lexicon) == [word]
    assert find(tiles=basic(word)[1:], lexicon=lexicon) == []
    assert find(length=10**30, lexicon=lexicon) == []


@pytest.mark.parametrize(
    ("name", "plain", "forms"),
    [
        ("initials", "ㅅㄱ", ["ㅅ ㄱ", "\u1109\u1100", "ﾵﾡ", ["ㅅ", "ㄱ"], "ㅅ,\u200bㄱ"]),
        ("initials", "ㅂㅅㅇ", ["ㅄㅇ"]),
        ("initials", "?ㄱ", ["？ㄱ"]),
        ("spelled", "ㅅㅏㄱㅗㅏ", ["ㅅㅏㄱㅘ", "사과", nfd("사과"), "ㅅㅏ ㄱㅘ", ("사", "ㄱㅘ")]),
        ("spelled", "ㄷㅏ??", ["다??", nfd("다") + " ？?"]),
        ("tiles", "ㄷㅏㄹㄱ", ["ㄺㄷㅏ", "닭", nfd("닭"), "ㄱ/ㄹ/ㅏ/ㄷ", list("ㄷㅏㄹㄱ")]),
        ("prefix", "망고", [nfd("망고"), " 망 고\n"]),
        ("suffix", "이", [nfd("이"), "이 "]),
        ("after", "창고", [nfd("창고"), "창 고 "]),
        ("topic", "과일", [nfd("과일"), " 과일"]),
    ],
)
def test_other_ways_to_write_a_condition(small, name, plain, forms):
    expected = find(lexicon=small, limit=None, **{name: plain})
    assert 0 < len(expected) < len(small)
    member = enum.Enum("Condition", {"IT": plain}, type=str).IT
    for form in [*forms, member]:
        assert find(lexicon=small, limit=None, **{name: form}) == expected, form


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("initials", "사과", "'사'"),
        ("initials", nfd("사과"), "'사'"),
        ("initials", "ㅅㅏ", "'ㅏ'"),
        ("initials", "", "initials"),
        ("initials", {"ㅅ", "ㄱ"}, "initials"),
        ("spelled", "ㅅㅏ*", "'*'"),
        ("spelled", "ㅅ.ㄱ", "'.'"),
        ("spelled", "ㅅㆍ", "'ㆍ'"),
        ("spelled", " ", "spelled"),
        ("spelled", ["ㅅ", None], "None"),
        ("tiles", "ㄱㅏ?", "'?'"),
        ("tiles", "\ud800", r"'\ud800'"),
        ("tiles", [], "tiles"),
        ("tiles", 5, "5"),
        ("prefix", "ㅅ", "'ㅅ'"),
        ("suffix", "사?", "'사?'"),
        ("suffix", b"x", "b'x'"),
        ("after", "cat", "'cat'"),
        ("after", "", "after"),
        ("length", 0, "length"),
        ("length", "2", "length"),
        ("length", True, "length"),
        ("limit", -1, "limit"),
        ("familiarity", 7, "familiarity"),
    ],
)
def test_anything_else_is_refused_in_both_languages(name, value, named):
    with pytest.raises(RaonError) as caught:
        find(**{name: value})
    english, korean = str(caught.value), caught.value.korean
    assert named in english and name in english
    assert named in korean and "요" in korean


def test_an_unknown_topic_and_a_path_for_a_lexicon():
    with pytest.raises(TopicError, match="과일"):
        find(topic="과읠")
    with pytest.raises(LexiconError):
        find(lexicon="words.raon")


def test_a_run_of_empty_lines_in_a_file_is_passed_over():
    text, runs = "\n가\n".encode("utf-16-le"), struct.pack("<4I", 0, 1, 1, 1)
    assert words_shaped(text, runs, b"\xff", Shape(), 10) == ["가"]


def test_solve_does_not_load_the_search():
    code = "import raon, sys; raon.solve('ㄱㅅ'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert "raon.solver.best" in loaded.split()
    assert not {"raon.solver.find", "raon.lexicon.search"} & set(loaded.split())


@pytest.fixture
def fruit(tmp_path):
    entries = [
        Entry("사과", ("과일",), 1, meaning="둥글고 \x1b[31m붉은 열매"),
        Entry("살구", ("과일",), 2),
        Entry("사기", (), 3, vulgar=True),
        Entry("산굴", None, 6),
    ]
    Lexicon.build(entries).save(tmp_path / "fruit.raon")
    return "--lexicon", tmp_path / "fruit.raon"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("-i ㅅㄱ", "사과 살구"),
        ("-i ㅅㄱ -n 1", "사과"),
        ("-i ㅅㄱ --all", "사과 살구 산굴"),
        ("-i ㅅㄱ --all --familiarity 5 --vulgar", "사과 살구 사기"),
        ("--familiarity 6 --length 2 --after 등산", "산굴"),
        ("--spelled ???ㄱㅜ", "살구"),
        ("--tiles ㅘㅏㄱㅅ", "사과"),
        ("--prefix 살 --suffix 구 -t 과일", "살구"),
    ],
)
def test_the_command(cli, fruit, arguments, words):
    done = cli("find", *arguments.split(), *fruit)
    assert (done.status, [line.split()[0] for line in done.out.splitlines()]) == (0, words.split())


def test_the_command_takes_house_words(cli, fruit, tmp_path):
    (tmp_path / "house.txt").write_text("사곰\n", encoding="utf-8")
    rows = cli("find", "-i", "ㅅㄱ", "--house", "house.txt", "--json", *fruit).rows
    assert {row["word"] for row in rows} == {"사과", "살구", "사곰"}


def test_the_command_shows_meanings_as_text(cli, fruit):
    shown = cli("find", "--prefix", "사", *fruit).out
    assert shown.startswith("사과  과일  둥글고") and "붉은 열매" in shown and "\x1b" not in shown
    (row,) = cli("find", "--prefix", "살", "--json", *fruit).rows
    assert row == {"word": "살구", "topics": ["과일"], "familiarity": 2, "vulgar": False} | {
        "meaning": None,
        "gloss": None,
        "pos": "noun",
    }


def test_the_commands_take_parts_of_speech(cli):
    for command in (["find", "-i", "ㅅㅍㄷ"], ["solve", "ㅅㅍㄷ"]):
        assert "슬프다" not in cli(*command, "-t", "감정").out
        first = cli(*command, "-t", "감정", "--pos", "verb,adjective", "--json").rows[0]
        assert (first["word"], first["pos"]) == ("슬프다", "adjective")
        assert "pos must be" in cli(*command, "--pos", "verbs").err


def test_the_command_says_why_it_shows_nothing(cli, fruit):
    assert "--all" in cli("find", "--prefix", "산", *fruit).err
    assert cli("find", "--prefix", "배", *fruit).err == "No word fits.\n"
    refused = cli("find", "--initials", "sg", *fruit)
    assert (refused.status, refused.out) == (2, "")
    assert "'s'" in refused.err
