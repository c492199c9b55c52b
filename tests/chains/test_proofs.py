"""`Chain` against an exhaustive search that is written from the rules alone."""

from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raon import Chain, Lexicon
from raon.chains import proofs
from raon.lexicon.entries import Entry

CHANGES = {"력": "역", "녁": "역", "라": "나"}
SYLLABLES = "역력녁가나라"
TOPICS = ("동물", "과일")


class Search:
    """Plays every game to its end."""

    def __init__(self, entries, dueum, backwards, manner, length=None, **options):
        self.dueum, self.backwards, self.manner = dueum, backwards, manner
        self.words = frozenset(
            entry.word
            for entry in entries
            if (len(entry.word) == length if length else len(entry.word) > 1)
            and (entry.own or entry.familiarity <= (options.get("familiarity") or 6))
            and (options.get("vulgar", True) or not entry.vulgar)
            and options.get("topic") in (None, *entry.topics)
        )
        self.wins = cache(self._wins)

    def follows(self, word, before):
        if before is None:
            return True
        last, first = (word[-1], before[0]) if self.backwards else (before[-1], word[0])
        return first == last or (self.dueum and CHANGES.get(last) == first)

    def legal(self, before, left):
        return {
            word
            for word in left
            if self.follows(word, before)
            and not (self.manner and not any(self.follows(each, word) for each in left - {word}))
        }

    def _wins(self, before, left):
        return any(not self.wins(word, left - {word}) for word in self.legal(before, left))

    def outlook(self, before, said):
        return "win" if self.wins(before, self.words - set(said)) else "lose"


@st.composite
def plain_entries(draw):
    """Few syllables give many loops and pairs. The middle syllable tells the words apart."""
    ends = st.sampled_from(draw(st.lists(st.sampled_from(SYLLABLES), min_size=2, unique=True)))
    pairs = draw(st.lists(st.tuples(ends, ends), min_size=4, max_size=9))
    return [
        Entry(f"{first}{chr(0xD558 + number)}{last}", TOPICS, 1)
        for number, (first, last) in enumerate(pairs)
    ]


@st.composite
def varied_entries(draw):
    """Most words are plain, so that enough of them count under any options."""

    def mostly(usual, *others):
        return draw(st.sampled_from([usual] * 4 + list(others)))

    entries = {}
    for entry in draw(plain_entries()):
        word = mostly(entry.word, entry.word[::2], entry.word[0])
        topics = mostly(TOPICS, TOPICS[1:])
        entries[word] = Entry(
            word,
            topics,
            mostly(1, 2, 4),
            vulgar=mostly(False, True),
            unoffered=mostly(False, True),
            own=mostly(False, True),
            rare_topics=mostly((), topics[:1]),
        )
    return list(entries.values())


def lexicon_of(entries):
    listed = [Entry("바보", TOPICS, 1), *(entry for entry in entries if not entry.own)]
    return Lexicon.build(listed).with_words([e for e in entries if e.own], remove=["바보"])


def play_through(entries, opening, choose, **options):
    """Check every answer of a chain at each turn of one game."""
    search, chain = (
        Search(entries, **options),
        Chain(opening, lexicon=lexicon_of(entries), **options),
    )
    offered = {entry.word for entry in entries if not (entry.vulgar or entry.unoffered)}
    while True:
        said = chain.said
        before = said[-1] if said else None
        legal = search.legal(before, search.words - set(said))
        assert {entry.word for entry in entries if chain.check(entry.word)} == legal
        assert sorted(chain.moves(None)) == sorted(legal & offered)
        for syllable in SYLLABLES:
            assert chain.outlook(syllable) in (None, search.outlook(syllable, said))
        outlook, best = chain.outlook(), chain.best()
        assert outlook in (None, search.outlook(before, said))
        assert best in (legal & offered or {None})
        if outlook == "win" and legal <= offered:
            assert search.outlook(best, (*said, best)) == "lose"
        if not legal:
            assert outlook == "lose"
            return
        word = choose(sorted(legal))
        assert chain.play(word)
        # A proof that is lost on the way would leave `best` unable to finish a win.
        if outlook == "lose":
            assert chain.outlook() == "win"
        elif outlook == "win" and word == best and legal <= offered:
            assert chain.outlook() == "lose"


OPENINGS = st.sampled_from([[], *([syllable] for syllable in SYLLABLES)])
EVERY_RULE = pytest.mark.parametrize(
    "rules",
    [
        pytest.param(dict(zip(("dueum", "backwards", "manner"), on, strict=True)), id=str(on))
        for on in product((True, False), repeat=3)
    ],
)


@pytest.mark.slow
@EVERY_RULE
@settings(max_examples=40)
@given(entries=plain_entries(), opening=OPENINGS, chance=st.randoms(use_true_random=False))
def test_no_outlook_is_wrong(rules, entries, opening, chance):
    play_through(entries, opening, chance.choice, **rules)


@EVERY_RULE
@settings(max_examples=25)
@given(
    entries=varied_entries(),
    opening=OPENINGS,
    chance=st.randoms(use_true_random=False),
    options=st.fixed_dictionaries(
        {
            "length": st.sampled_from([None, None, 3, 3, 2, 1]),
            "familiarity": st.sampled_from([None, 1, 3]),
            "vulgar": st.booleans(),
            "topic": st.sampled_from([None, "동물"]),
        }
    ),
)
def test_no_outlook_is_wrong_under_any_option(rules, entries, opening, chance, options):
    play_through(entries, opening, chance.choice, **rules, **options)


@pytest.mark.slow
@EVERY_RULE
@pytest.mark.parametrize("limit", ["_SMALL_CORE", "_LARGEST_CORE"])
@settings(max_examples=10)
@given(entries=plain_entries(), opening=OPENINGS, chance=st.randoms(use_true_random=False))
def test_no_outlook_is_wrong_in_a_large_core(rules, limit, entries, opening, chance):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(proofs, limit, 0)
        play_through(entries, opening, chance.choice, **rules)


@EVERY_RULE
@pytest.mark.parametrize(
    ("opening", "words"),
    [
        pytest.param(
            "녁", "역하녁 력하력", id="backwards, 역 is no twin of 녁 while 력 has a move"
        ),
        pytest.param("나", "역하나 나하라", id="twins must agree on whether they can run out"),
        pytest.param("녁", "녁하녁 녁학녁 역하녁", id="a win goes on by a loop"),
    ],
)
def test_shapes_that_chance_seldom_finds(rules, opening, words, monkeypatch):
    monkeypatch.setattr(proofs, "_SMALL_CORE", 0)
    entries = [Entry(word, TOPICS, 1) for word in words.split()]
    for choose in (min, max):
        play_through(entries, [opening], choose, **rules)
