"""The C path gives what the route in Python gives, and is really taken."""

import gc
import inspect
import pickle
import random
import subprocess
import sys
import weakref
from contextlib import contextmanager
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import raon
from raon import Lexicon, check, scoring
from raon.hangul.letters import CONSONANTS, LETTERS, SPLITS
from raon.judge.kernel import IN_PYTHON
from raon.lexicon import index_of
from raon.lexicon.entries import Entry, Name, Topic
from tests.support import ROOT, WORDS, environment, nfd

DICE = "ㄱㄴㅁㅅㅇ"
in_c = pytest.mark.skipif(raon.KERNEL != "c", reason="there is no C path to take")
FUNCTIONS = [check, scoring.most_jamo, scoring.most_words, scoring.most_dice, scoring.take_cards]

EXTRAS = [
    Topic("과일", "fruit", aliases=("열매",)),
    Entry("열매", ("과일",)),
    Entry("바보", ("동물",), vulgar=True, spellings=("빠보",)),
    Name("피카츄", ("동물",)),
]
BUILT = Lexicon.build(EXTRAS, Lexicon.build(WORDS))
HOUSE = {"꼬부기": ["동물"], "사과": ["장소"], "긴수염고래상어": ["장소"]}
LEXICONS = [BUILT, Lexicon.build(HOUSE, BUILT), BUILT.with_words(HOUSE, remove=["곰", "망고스틴"])]
SAID = [
    *WORDS,
    *HOUSE,
    "열매",
    "바보",
    "빠보",
    "피카츄",
    "바보사과",
    "사과빠보",
    "고 양이",
    nfd("닭"),
]
FLAGS = {
    "lenient": st.booleans(),
    "vulgar": st.booleans(),
    "familiarity": st.sampled_from([None, 1, 2, 6]),
    "pos": st.sampled_from(["noun", "any"]),
}


@settings(max_examples=600)
@given(
    word=st.sampled_from(SAID) | st.text("고양이사슴 ㄱa", max_size=6),
    dice=st.text(LETTERS, min_size=1, max_size=30) | st.text(CONSONANTS, min_size=9, max_size=30),
    number=st.integers(0, 3) | st.just(10**30),
    split=st.sampled_from(SPLITS),
    lexicon=st.sampled_from(LEXICONS),
    flags=st.fixed_dictionaries({}, optional=FLAGS),
    after=st.sampled_from([None, "사고", "소라", "기 사"]),
    data=st.data(),
)
def test_both_routes_agree(word, dice, number, split, lexicon, flags, after, data):
    topic = data.draw(st.sampled_from([None, *lexicon.topics, "열매", "fruit"]))
    options = {"split": split, "lexicon": lexicon, **flags}
    overrule = data.draw(st.sampled_from([{}, {"overrule": False}, {"overrule": True}]))
    for function, arguments, keywords in [
        (check, (dice, topic), {"minimum": number, **options}),
        (check, (None, topic), {"after": after, **options}),
        (scoring.most_jamo, ("ㄱ" + dice, topic, number), options | overrule),
        (scoring.most_words, ("ㄱ" + dice, topic), options | overrule),
        (scoring.most_dice, (dice, number), options | overrule),
        (scoring.take_cards, (dice,), {"split": split}),
    ]:
        verdicts = [
            IN_PYTHON[function.__name__](word, *arguments, **keywords),
            function(word, *arguments, **keywords),
            *(raon.check_many([word], *arguments, **keywords) if function is check else ()),
        ]
        expected, *others = [(v.to_dict(), v.explain()) for v in verdicts]
        assert others == [expected] * len(others)


@in_c
@pytest.mark.parametrize("options", [{"lenient": True}, {"vulgar": False}])
def test_the_clues_miss_no_reading(options):
    index, chance = index_of(None), random.Random(0)
    vulgar = (ROOT / "lexicon/vulgar.txt").read_text(encoding="utf-8").split("\n")[1:]
    heads = sorted(index.patterns.by_head)
    pools = [vulgar, heads, list(index.spellings), list(index.names), raon.find(limit=3000)]
    words = ["".join(chance.choice(pool) for pool in chance.sample(pools, n)) for n in [1, 2] * 500]
    respelled = {standard: spelling for spelling, standard in index.spellings.items()}
    for head in chance.sample(heads, 500):
        pattern = chance.choice(index.patterns.by_head[head])
        kind = pattern.modifiers
        members = [*sorted(kind.named_words()), *(w for t in sorted(kind.topics) for w in on(t))]
        parts = [*chance.choices(members or heads, k=pattern.most_modifiers), head]
        words += ["".join(parts), "".join(respelled.get(part, part) for part in parts)]
    for topic in (None, "음식"):
        in_python = [IN_PYTHON["check"](word, topic=topic, **options).reason for word in words]
        assert [check(word, topic=topic, **options).reason for word in words] == in_python


def on(topic):
    return raon.find(topic=topic, limit=30)


@contextmanager
def python_calls():
    """Collect the names of the Python functions of raon that run."""
    names = []

    def watch(frame, event, argument):
        if event == "call" and frame.f_globals["__name__"].startswith("raon"):
            names.append(frame.f_code.co_name)

    sys.setprofile(watch)
    try:
        yield names
    finally:
        sys.setprofile(None)


@in_c
@pytest.mark.parametrize("house", [False, True])
@pytest.mark.parametrize("word", ["고양이", "사과", "소", "고먕이", "긴수염고래", "꼬부깃"])
def test_the_usual_calls_run_no_python(word, house):
    lexicon = Lexicon.default().with_words(HOUSE) if house else Lexicon.default()
    ours = {"lexicon": lexicon} if house else {}
    many = raon.check_many([word] * 2, DICE, "동물", **ours)
    calls = [
        partial(check, word, **ours),
        partial(check, word, DICE, "동물", **ours),
        partial(check, word=word, dice=DICE, topic="animals", minimum=1, split="keys", **ours),
        partial(check, word, DICE, "동물", lenient=True, vulgar=False, familiarity=3, **ours),
        partial(check, f" {nfd(word)}", after="창고", pos="noun", **ours),
        partial(scoring.most_jamo, word, DICE, "동물", 1, **ours),
        partial(scoring.most_words, word, DICE, "동물", **ours),
        partial(scoring.most_dice, word, DICE + "ㅏ", to_beat=2, **ours),
        partial(scoring.take_cards, word, DICE),
        partial(next, many),
        lambda: word in lexicon,
    ]
    for call in calls:
        call()  # C asks Python for each card once.
        with python_calls() as names:
            call()
        assert names == []


def test_an_unusual_call_is_seen_to_run_python():
    with python_calls() as names:
        check("고\u200b양이")
    assert "judge_word" in names


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_twin_looks_and_pickles_like_its_function(function):
    def parameters(f):
        return [(p.name, p.kind, p.default) for p in inspect.signature(f).parameters.values()]

    original = IN_PYTHON[function.__name__]
    assert parameters(function) == parameters(original)
    assert function.__doc__ == original.__doc__
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).__name__)"
    command, data = [sys.executable, "-c", code], pickle.dumps(function)
    done = subprocess.run(command, input=data, capture_output=True, env=environment())
    assert done.stdout.split() == [function.__name__.encode()]


def test_a_verdict_that_is_kept_is_never_filled_again():
    words, kept = ["고양이", "사과", "소", "사슴", "뷁"] * 3, []
    for word in words:
        kept.append(check(word, DICE, "동물"))
        assert check("기린", DICE, "동물").ok
    assert [v.word for v in kept] == words
    assert [v.ok for v in kept] == [True, False, False, True, False] * 3


def test_a_lexicon_that_has_judged_is_freed_and_its_verdicts_outlive_it():
    gc.disable()
    try:
        lexicon = Lexicon.build(WORDS)
        verdict, index = (
            check("사과", topic="과일", lexicon=lexicon),
            weakref.ref(index_of(lexicon)),
        )
        del lexicon
        assert verdict.topics == ("과일",)
        del verdict
        assert index() is None
    finally:
        gc.enable()
