"""`raon sheet`, and the round trip through `raon mark`."""

import csv
from html.parser import HTMLParser
from pathlib import Path

import openpyxl
import pytest

import raon
from raon.lexicon.entries import Entry

LESSON = """\
낱말,주제,뜻
고양이,1과,야옹 하고 우는 동물
아이,1과,나이가 어린 사람
꼬부기,1과,꼬부기는 물을 뿜는 거북이에요
소,1과,음매 하고 우는 동물
수박,과일,속이 빨간 여름 과일
포도,과일,=송이로 열리는 과일
과일,과일,나무에 열리는 먹을거리
"""
WORDS = {line.split(",")[0] for line in LESSON.splitlines()[1:]}


@pytest.fixture
def lesson(cli):
    Path("lesson.csv").write_text(LESSON, encoding="utf-8")
    return "lesson.csv"


def answers_of(done):
    return {word for question in done.rows for word in question["answers"]}


def fill_in(name, words):
    """Type some words down the last column of a blank answer file."""
    if name.endswith(".xlsx"):
        book = openpyxl.load_workbook(name)
        for row, word in zip(list(book.active.rows)[1:], words, strict=True):
            row[-1].value = word
        book.save(name)
        return
    with open(name, encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    with open(name, "w", encoding="utf-8", newline="") as file:
        filled = [[*row[:-1], word] for row, word in zip(rows, words, strict=True)]
        csv.writer(file).writerows([header, *filled])


def can_differ(choices, used=frozenset()):
    return not choices or any(can_differ(choices[1:], used | {w}) for w in {*choices[0]} - used)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("split", ["basic", "none"])
def test_the_rolls_can_be_answered_from_the_lesson_and_cover_it(cli, lesson, seed, split):
    done = cli("sheet", lesson, "--seed", seed, "--split", split, "--json")
    lexicon = raon.Lexicon.default().with_words(raon.WordList(lesson))
    for question in done.rows:
        terms = question["dice"], question["topic"]
        right = {w for w in WORDS if raon.check(w, *terms, split=split, lexicon=lexicon)}
        assert set(question["answers"]) == right
        assert len(set(question["dice"])) == 5
    assert (answers_of(done), done.err) == (WORDS, "")
    assert can_differ([question["answers"] for question in done.rows])


def test_a_long_list_gets_as_many_questions_as_it_needs(cli):
    words = {w: t for t in raon.Lexicon.default().topics[:15] for w in raon.find(topic=t, limit=5)}
    lines = ["낱말,주제", *map(",".join, words.items())]
    Path("long.csv").write_text("\n".join(lines), encoding="utf-8")
    done = cli("sheet", "long.csv", "--json", "--seed", 0)
    assert answers_of(done) == set(words)
    assert 10 < len(done.rows) < len(words) / 2
    assert "answer no question" in cli("sheet", "long.csv", "--json", "--count", 2).err


def test_what_falls_short_is_announced(cli, lesson):
    assert "on any roll: 아이, 소" in cli("sheet", lesson, "--json", "--minimum", 4).err
    assert "too few words for 9" in cli("sheet", lesson, "--json", "--count", 9).err
    assert "no word to ask about" in cli("sheet", lesson, "--minimum", 30).err


def test_one_topic_of_a_list_or_of_a_built_lexicon(cli, lesson):
    cli("lexicon", "build", lesson, "-o", "lesson.raon")
    for source in (lesson, "lesson.raon"):
        done = cli("sheet", source, "--topic", "1과", "--json")
        assert answers_of(done) == {"고양이", "아이", "꼬부기", "소"}


def test_a_lists_verbs_are_asked_only_with_pos(cli):
    Path("a.csv").write_text("낱말,품사\n먹다,동사\n사과,명사\n", encoding="utf-8")
    assert "먹다" in cli("sheet", "a.csv", "--json").err
    assert answers_of(cli("sheet", "a.csv", "--json", "--pos", "any")) == {"먹다", "사과"}


def test_cards_of_the_shipped_lexicon(cli):
    done = cli("sheet", "--seed", 3, "--json")
    assert len({question["topic"] for question in done.rows}) == 10
    for question in done.rows:
        verdicts = [raon.check(w, question["dice"], question["topic"]) for w in question["answers"]]
        assert verdicts and all(v.ok and v.familiarity <= 2 and not v.vulgar for v in verdicts)
    assert cli("sheet", "--seed", 3, "--json").rows == done.rows
    assert cli("sheet", "--seed", 4, "--json").rows != done.rows
    chosen = cli("sheet", "-t", "animals", "-t", "과일", "-n", 4, "--initials", "--json").rows
    assert sorted(question["topic"] for question in chosen) == ["과일", "과일", "동물", "동물"]


@pytest.mark.parametrize(("name", "language"), [("a.csv", "en"), ("a.xlsx", "ko")])
@pytest.mark.parametrize("kind", [[], ["--initials"]])
def test_the_round_trip(cli, lesson, name, language, kind):
    flags = "--answer-file", name, "--pupils", "민준, 서연", "--lang", language, "--seed", 0
    questions = cli("sheet", lesson, *flags, *kind, "--json").rows
    right = [question["answers"][0] for question in questions]
    fill_in(name, [*right, *["뷁뷁"] * len(right)])
    totals = cli("mark", name, "--house", lesson, "--json").rows[-1]["totals"]
    assert [(t["pupil"], t["accepted"]) for t in totals] == [("민준", len({*right})), ("서연", 0)]


def test_an_initials_question_takes_only_the_word_of_its_clue(cli, lesson):
    questions = cli("sheet", lesson, "--initials", "--json").rows
    assert all(q["answers"][0] not in q["clue"] for q in questions)
    assert {q["initials"] for q in questions} == set(map(raon.initials, WORDS))
    rows = [f"민준,ㅅ ㅂ,속이 빨간 여름 과일,{word}" for word in ("신발", "포도", "수박")]
    Path("a.csv").write_text("\n".join(["이름,초성,뜻,답", *rows]), encoding="utf-8")
    done = cli("mark", "a.csv", "--house", lesson, "--json")
    assert [row["reason"] for row in done.rows[:3]] == ["wrong_meaning", "wrong_initials", None]
    assert done.err == ""
    assert "no word has this clue" in cli("mark", "a.csv").err


def test_the_page_loads_nothing_and_users_text_stays_text(cli):
    markup = "<img src=x onerror=alert(1)>&amp;"
    entry = Entry("사과", ("<i>과일",), meaning="1 < 2 <script>")
    raon.Lexicon.build([entry]).save("a.raon")
    page, tags, texts = HTMLParser(), [], []
    page.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    page.handle_data = texts.append
    html = cli("sheet", "a.raon", "--initials", "--title", markup).out
    page.feed(html)
    assert not {"img", "script", "link", "src", "href"} & set(tags)
    assert {markup, "<i>과일", entry.meaning} <= set(texts)
    questions, key = html.split('<section class="key">')
    assert "사과" in key and "사과" not in questions


def test_no_file_is_lost(cli, lesson):
    assert cli("sheet", lesson, "-o", "a.html", "--answer-file", "a.csv").status == 0
    assert cli("sheet", lesson, "-o", "a.html").status == 0
    kept = {path: path.read_bytes() for path in Path().iterdir()}
    for flags in (
        ["-o", lesson, "--force"],
        ["--answer-file", lesson, "--force"],
        ["-o", "a.html", "--answer-file", "a.csv"],
        ["-o", "a.csv"],
        ["-o", "b.csv", "--answer-file", "b.csv"],
    ):
        assert cli("sheet", lesson, *flags).status == 2
    assert {path: path.read_bytes() for path in Path().iterdir()} == kept
