"""Ways to write a lexicon, {topic: words}, as a file. Each says whether it keeps the topics."""

import json
from itertools import zip_longest

from tests.wordlists.makers import delimited, ods, xls, xlsx

SHAPES = {}
_GLOSSES = "lantern|a small boat|hill, slope|to wander|river bank|thread (for sewing)|echo".split(
    "|"
)
_MEANINGS = [
    "멀리서 보이는 것",
    "손에 들고 쓰는 물건.",
    "아주 작고 가벼운 것",
    "옛날부터 내려오는 놀이",
]


def shape(keeps_topics):
    def register(write):
        SHAPES[write.__name__] = write, keeps_topics
        return write

    return register


def pairs(lexicon):
    return [(word, topic) for topic, words in lexicon.items() for word in words]


def glossed(lexicon):
    return [
        (word, f"{_GLOSSES[n % 7]} {'abcdefghij'[n // 7 % 10]}x", topic)
        for n, (word, topic) in enumerate(pairs(lexicon))
    ]


def lines(items):
    return "".join(f"{item}\n" for item in items)


def saved(rows, chance):
    """Save rows in any kind of file, perhaps under a title."""
    rows = [list(row) for row in rows]
    if chance.random() < 0.3:
        rows = [[chance.choice(["2학기 낱말 모음", "우리 반 단어장", "Week 3 words"])], [], *rows]
    if chance.random() < 0.08:
        return chance.choice([xlsx, xls, ods])(rows)
    text = delimited(rows, chance.choice(",,\t;|"))
    return text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp949"]))


@shape(True)
def headed(lexicon, chance):
    headings = [
        chance.choice(["단어", "낱말", "korean", "용어", "Word", "제시어", "한국어", "정답"]),
        chance.choice(["뜻", "english", "Translation", "비고", "영어"]),
        chance.choice(["주제", "category", "분류", "Topic"]),
        chance.choice(["번호", "id", "rank"]),
    ]
    order = chance.sample(range(4), 4)
    rows = [headings, *([*row, n] for n, row in enumerate(glossed(lexicon), 1))]
    return saved(([row[n] for n in order] for row in rows), chance)


@shape(True)
def unheaded(lexicon, chance):
    order = chance.choice([[0, 2], [2, 0], [0, 1, 2], [3, 0, 2], [2, 0, 1], [1, 0, 2]])
    rows = [[*row, n] for n, row in enumerate(glossed(lexicon), 1)]
    return saved(([row[n] for n in order] for row in rows), chance)


@shape(True)
def topic_written_once(lexicon, chance):
    ditto = chance.choice(["〃", "", "상동", '"', "''"])
    rows = [[ditto if n else t, w] for t, words in lexicon.items() for n, w in enumerate(words)]
    return saved([["주제", "단어"]] * chance.randint(0, 1) + rows, chance)


@shape(True)
def merged(lexicon, chance):
    rows, merges = [["분류", "낱말"]], []
    for topic, words in lexicon.items():
        merges.append((len(rows), 0, len(rows) + len(words) - 1, 0))
        rows += [["" if n else topic, word] for n, word in enumerate(words)]
    return chance.choice([xlsx, xls, ods])(rows, merges)


@shape(True)
def words_in_a_cell(lexicon, chance):
    between = chance.choice([", ", "\n", "/", " · ", ";"])
    rows = [[topic, between.join(words)] for topic, words in lexicon.items()]
    return saved([["주제", "낱말"]] * chance.randint(0, 1) + rows, chance)


@shape(True)
def rightwards(lexicon, chance):
    rows = [[topic, *words] for topic, words in lexicon.items()]
    return saved([["주제", "낱말"]] * chance.randint(0, 1) + rows, chance)


@shape(True)
def topic_columns(lexicon, chance):
    return saved([lexicon, *zip_longest(*lexicon.values(), fillvalue="")], chance)


@shape(True)
def side_by_side(lexicon, chance):
    tables = [[[word, topic, ""] for word in words] for topic, words in lexicon.items()]
    rows = [[c for part in row for c in part] for row in zip_longest(*tables, fillvalue=[""] * 3)]
    return saved([["단어", "주제", ""] * len(tables)] * chance.randint(0, 1) + rows, chance)


@shape(True)
def sections(lexicon, chance):
    heading = chance.choice(["[{}]", "# {}", "■ {}", "{}:", "<{}>", "## {}", "주제: {}"])
    line = chance.choice(["{0}", "- {0}", "{0} - {1}", "{0}\t{1}"])
    return lines(
        heading.format(topic)
        + "\n"
        + lines(line.format(*r) for r in glossed(lexicon) if r[2] == topic)
        for topic in lexicon
    )


@shape(True)
def topic_then_words_on_a_line(lexicon, chance):
    line = chance.choice(["{}: {}", "{} - {}", "{}\t{}", "- {} : {}"])
    return lines(line.format(topic, ", ".join(words)) for topic, words in lexicon.items())


@shape(True)
def topic_after_the_word(lexicon, chance):
    line = chance.choice(["{} - {}", "{}: {}", "{}   {}", "{} | {}"])
    return lines(line.format(*pair) for pair in pairs(lexicon))


@shape(True)
def nested_json(lexicon, chance):
    records = [{"word": w, "meaning": g, "category": t} for w, g, t in glossed(lexicon)]
    document = chance.choice(
        [
            lexicon,
            records,
            {"version": 3, "data": records},
            {"categories": [{"name": t, "words": words} for t, words in lexicon.items()]},
            [{"id": 7, "category": t, "items": words} for t, words in lexicon.items()],
            {t: [{"ko": w, "en": g} for w, g, _ in glossed({t: ws})] for t, ws in lexicon.items()},
            {word: [topic] for word, topic in pairs(lexicon)},
            {"topics": lexicon},
        ]
    )
    return json.dumps(document, ensure_ascii=chance.random() < 0.3, indent=chance.choice([None, 2]))


@shape(False)
def flat_json(lexicon, chance):
    rows = glossed(lexicon)
    words = [word for word, *_ in rows]
    document = chance.choice(
        [
            words,
            {"words": words},
            {"name": "Korean", "language": "ko", "words": words},
            {word: gloss for word, gloss, _ in rows},
            {word: n for n, word in enumerate(words)},
            [[word, gloss] for word, gloss, _ in rows],
            [{"front": gloss, "back": word} for word, gloss, _ in rows],
            {"easy": words[::2], "hard": words[1::2]},
            {str(size): [w for w in words if len(w) == size] for size in set(map(len, words))},
        ]
    )
    return json.dumps(document, ensure_ascii=False)


@shape(False)
def a_word_a_line(lexicon, chance):
    line = chance.choice(
        "{0}|{2}. {0}|({2}) {0}|{2} {0}|• {0}|{0} ({1})|{0} - {1}|{0}: {3}|{0} {2}|{1} = {0}|"
        "{2}) {0} {1}|{0}/NNG\t{2}|{0} [명사] - {3}|{0}({3})".split("|")
    )
    rows = enumerate(glossed(lexicon), 1)
    title = chance.choice(["", "", "받아쓰기 7급\n", "# from class\n", "이번 주 낱말\n\n"])
    plainly = lambda gloss: gloss.replace("(", "").replace(")", "")  # noqa: E731
    return title + lines(line.format(w, plainly(g), n, _MEANINGS[n % 4]) for n, (w, g, _) in rows)


@shape(False)
def cards(lexicon, chance):
    rows = [
        [
            word,
            gloss,
            _MEANINGS[n % 4],
            f"{word} 이야기를 들었어요.",
            "명사",
            "중급",
            f"[sound:{n}.mp3]",
            n,
        ]
        for n, (word, gloss, _) in enumerate(glossed(lexicon), 1)
    ]
    order = [0, *chance.sample(range(1, 8), chance.randint(1, 4))]
    chance.shuffle(order)
    return saved(([row[n] for n in order] for row in rows), chance)


@shape(False)
def two_way_cards(lexicon, chance):
    rows = [
        card for w, g, _ in glossed(lexicon) for card in ([w, f"<b>{g}</b>"], [g, f"<b>{w}</b>"])
    ]
    return saved(rows, chance)


@shape(False)
def grid(lexicon, chance):
    words, width = [word for word, _ in pairs(lexicon)], chance.randint(2, 9)
    chance.shuffle(words)
    return saved((words[at : at + width] for at in range(0, len(words), width)), chance)


@shape(False)
def words_between_spaces(lexicon, chance):
    return lines(" ".join(words) for words in lexicon.values())
