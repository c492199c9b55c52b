import csv

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from raon import Lexicon, WordList
from raon.lexicon.entries import NO_TOPIC, Entry, Name, Rule, Topic, clean_topic
from raon.lexicon.pos import PARTS_OF_SPEECH

TEXT = st.text(
    st.sampled_from("=+-@＝＋－＠,;/|\\\"'〃<b>& 가U0\x1b\n『") | st.characters(codec="utf-8")
)
TOPICS = (TEXT | st.sampled_from(["상동", "방언", "명사", "1주차"])).map(clean_topic)
TOPICS = TOPICS.filter(lambda name: name and name != NO_TOPIC)
SIGNS = dict(zip("가나다라마바사아", "=+-@＝＋－＠", strict=True))
WORDS = st.sampled_from(["단어", "주제", "상동", "사과"])
EXTRA = st.lists(TOPICS, max_size=2).map(tuple)
ITEMS = st.lists(
    st.builds(
        lambda word, topics, meaning: Entry(word, topics, meaning=meaning),
        WORDS,
        st.none() | st.lists(TOPICS, max_size=2).map(tuple),
        TEXT,
    )
    | st.builds(
        Entry,
        WORDS,
        st.just(("미술", "1주차")),
        st.integers(1, 6),
        misspellings=st.just(()),
        spellings=st.just(()),
        meaning=TEXT,
        unread=st.sampled_from([(), (0,)]),
        pos=st.sampled_from(PARTS_OF_SPEECH),
        gloss=TEXT,
        rare_topics=st.sampled_from([(), ("미술",)]),
        extra_topics=EXTRA,
    )
    | st.builds(lambda name, alias: Topic(name, aliases=(alias,)), TOPICS, TOPICS)
    | st.builds(Name, st.just("뽀로로"), st.tuples(TOPICS), st.integers(1, 5), extra_topics=EXTRA)
    | st.just(Entry("케이크", misspellings=("캐이크",), spellings=("케익", "케잌")))
    | st.just(Rule("@열매 : 사과")),
    max_size=5,
)


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(ITEMS, min_size=1, max_size=3))
@example([[Entry(word, (f"{sign}1",), meaning=f"{sign}A1") for word, sign in SIGNS.items()]])
@example([[Entry("쉼표", meaning=",")]])
def test_any_lexicon_and_its_extensions_build_back_and_hold_no_formula(tmp_path, layers):
    lexicon = None
    for items in layers:
        lexicon = Lexicon.build(items, base=lexicon)
    lexicon.export(tmp_path / "out.csv")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple(SIGNS.values()))]
    assert Lexicon.build(WordList(tmp_path / "out.csv")) == lexicon
