"""Parts of speech, rare senses, unoffered words and meanings, in files and among house words."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import raon
from raon import Lexicon, LexiconError, RaonError
from raon.hangul import count_matches
from raon.lexicon import Offer, hashing, index_of
from raon.lexicon.entries import Entry, Topic
from raon.lexicon.pos import PARTS_OF_SPEECH, read_pos
from raon.lexicon.search.shape import Shape

WORDS = st.text("가나다", min_size=1, max_size=2)
ENTRIES = st.lists(
    st.builds(
        lambda word, topics, level, pos, mark, rare: Entry(
            word, topics, level, mark == 1, pos=pos, unoffered=mark == 2, rare_topics=rare
        ),
        WORDS,
        st.sampled_from([None, ("미술",), ("미술",), ("법",)]),
        st.integers(1, 6),
        st.sampled_from(PARTS_OF_SPEECH[:2]),
        st.integers(0, 5),
        st.sampled_from([(), ("미술",)]),
    ),
    max_size=14,
)
OFFERS = st.builds(
    Offer,
    st.sampled_from([None, "미술", "미술"]),
    st.integers(3, 6),
    st.booleans(),
    st.just(False),
    st.sampled_from([("noun",), ("verb",), PARTS_OF_SPEECH]),
)


def allowed(index, offer):
    """Return the familiarity of each word that an offer allows, by reading every entry."""
    words = {}
    for entry in index.entries():
        level = entry.familiarity
        if offer.topic in entry.rare_topics:
            level = max(level, 5)
        if (
            entry.pos in offer.pos
            and offer.topic in (None, *(entry.topics or ()))
            and level <= offer.rarest
            and (offer.vulgar or not (entry.vulgar or entry.unoffered))
        ):
            words[entry.word] = min(level, words.get(entry.word, 6))
    return words


@pytest.mark.slow
@settings(max_examples=150)
@given(ENTRIES, st.lists(st.tuples(ENTRIES, st.lists(WORDS, max_size=2)), max_size=2), OFFERS)
def test_searches_agree_with_reading_every_entry(entries, layers, offer):
    lexicon = built = Lexicon.build([Topic("미술"), Topic("법"), *entries])
    for added, struck in layers:
        lexicon = lexicon.with_words(added, remove=struck)
        built = Lexicon.build(added, built, remove=struck)
    assert lexicon == built
    index = index_of(pickle.loads(pickle.dumps(lexicon)) if offer.vulgar else lexicon)
    levels = allowed(index, offer)
    by_place = sorted(levels, key=lambda word: (levels[word], len(word), word))
    by_count = sorted(by_place, key=lambda word: -count_matches(word, "ㄱㄴ"))
    for limit in (0, 1, 3, 99):
        assert index.words_shaped(Shape(), limit, offer) == by_place[:limit]
        assert index.best_words("ㄱㄴ", 0, 0, limit, offer) == by_count[:limit]
    for part in PARTS_OF_SPEECH:
        listed = [word for word in "가 나 다 가나 다다".split() if index.table_of(part).get(word)]
        assert listed == [
            word for word in "가 나 다 가나 다다".split() if index.find_as(word, part)
        ]
        assert index.count(part) == len(index.words(part=part))


def test_only_nouns_are_in_a_lexicon():
    lexicon = Lexicon.build([Entry("먹다", pos="verb"), Entry("밥")])
    assert (list(lexicon), len(lexicon), "먹다" in lexicon) == (["밥"], 1, False)
    assert raon.find(lexicon=lexicon) == ["밥"]
    assert raon.find(pos="any", limit=None, lexicon=lexicon) == ["밥", "먹다"]


@pytest.mark.parametrize("extend", [Lexicon.with_words, lambda base, w: Lexicon.build(w, base)])
def test_what_a_user_says_of_a_word_wins(extend):
    base = Lexicon.build(
        [Entry("농담", ("미술",), 1, meaning="웃기는 말", gloss="joke", rare_topics=("미술",))]
    )
    on_topic = extend(base, {"농담": "미술"})
    assert raon.find(topic="미술", familiarity=4, lexicon=base) == []
    assert raon.find(topic="미술", familiarity=4, lexicon=on_topic) == ["농담"]
    assert (index_of(on_topic).meaning("농담"), index_of(on_topic).gloss("농담")) == (
        "웃기는 말",
        "joke",
    )
    mine = index_of(extend(on_topic, [Entry("농담", meaning=text) for text in ("짙음", "옅음")]))
    assert (mine.meaning("농담"), mine.gloss("농담")) == ("짙음; 옅음", "")


def test_a_chain_of_additions_hashes_each_word_only_a_few_times(monkeypatch):
    lexicons, hashed = [Lexicon.build(["사과"])], []
    words = [chr(0xAC00 + n) * (1 + n % 6) for n in range(200)]
    monkeypatch.setattr(
        hashing, "home_bucket", lambda *a, f=hashing.home_bucket: hashed.append(a) or f(*a)
    )
    for word in words:
        lexicons.append(lexicons[-1].with_words([word]))
    assert len(hashed) < 10 * len(words)
    for count in (0, 7, 100, 200):  # No addition disturbs an earlier lexicon.
        branch = lexicons[count].with_words(["사과나무"])
        for lexicon in (lexicons[count], branch):
            assert [word for word in words if word in lexicon] == words[:count]


@pytest.mark.parametrize("make", [Lexicon.build, Lexicon.default().with_words])
def test_a_mapping_is_no_list_of_topics(make):
    with pytest.raises(LexiconError, match="topics of '몽실냥' must be a name or a list"):
        make({"몽실냥": {"topics": ["동물"]}})


def test_reading_pos():
    assert read_pos("any") == read_pos({"any", "verb"}) == PARTS_OF_SPEECH
    assert read_pos(["adverb", "동사", "verb"]) == ("verb", "adverb")


@pytest.mark.parametrize("pos", ["verbs", "", [], None, 3, b"noun", [["noun"]], ["noun", None]])
def test_a_wrong_pos_is_named(pos):
    with pytest.raises(RaonError, match="pos must be one or more of noun, verb"):
        raon.find(pos=pos)


def test_each_word_has_its_own_meaning_before_and_after_the_trie_is_used():
    words = [chr(0xAC00 + 37 * n) * (1 + n % 3) for n in range(80)]
    entries = [Entry(word, None, 1 + n % 2, meaning=str(n)) for n, word in enumerate(words)]
    index = index_of(Lexicon.build(entries))
    for _ in range(2):
        assert list(map(index.meaning, ["없는말", *words])) == ["", *map(str, range(80))]


def test_houses_share_what_is_worked_out_about_their_file():
    base = Lexicon.build({"사과": "과일"})
    one, other = (index_of(base.with_words({word: "과일"})) for word in ("배", "감"))
    assert one.topic_fit("과일").fits is other.topic_fit("과일").fits
    asked = Offer("과일", 6), one.topics.test("과일"), "verb"
    assert one.pools(*asked) is other.pools(*asked)
