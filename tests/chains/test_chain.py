"""`Chain` as a host uses it. test_proofs.py checks its outlooks against exhaustive search."""

import copy
import gc
import pickle
import random
import unicodedata
import weakref

import pytest

import raon
from raon import Chain, Lexicon, RaonError
from raon.chains import vocabulary
from raon.lexicon import index_of
from raon.lexicon.entries import Entry


def lexicon(words, *entries):
    """Each word is rarer than the one before, up to a point."""
    rated = [Entry(word, None, min(rank, 5)) for rank, word in enumerate(words.split(), 1)]
    return Lexicon.build([*rated, *entries])


REFEREE = [
    (["기차"], {}, "차표", None),
    (["기차"], {}, " 차 표\n", None),
    ([], {}, "사과", None),
    (["기차"], {}, "사과", "no_link"),
    (["기차"], {}, "차", "wrong_length"),
    (["기차"], {}, "차뷁", "not_a_word"),
    (["기차"], {}, "car", "not_hangul"),
    (["기차"], {}, None, "not_hangul"),
    (["기러기"], {}, "기러기", "already_used"),
    (["기력"], {}, "역사", None),
    (["기력"], {"dueum": False}, "역사", "no_link"),
    (["차표"], {"backwards": True}, "기차", None),
    (["차표"], {"backwards": True}, "표범", "no_link"),
    (["역사"], {"backwards": True}, "기력", None),
    (["역사"], {"backwards": True}, "저녁", None),
    (["역사"], {"backwards": True, "dueum": False}, "기력", "no_link"),
    (["력"], {"backwards": True}, "지역", "no_link"),
    (["고"], {"length": 3}, "고양이", None),
    (["고"], {"length": 3}, "고래", "wrong_length"),
    (["고"], {"topic": "동물"}, "고래", None),
    (["고"], {"topic": "동물"}, "고추", "off_topic"),
    (["동"], {"topic": "동물"}, "동물", "off_topic"),
    (["관"], {"familiarity": 1}, "관념", "too_rare"),
    (["날씨"], {}, "씨발", None),
    (["날씨"], {"vulgar": False}, "씨발", "vulgar"),
    (["기"], {"familiarity": 2}, "기쁨", None),
    (["기"], {"familiarity": 2, "manner": True}, "기쁨", "dead_end"),
    (["기"], {"familiarity": 2, "manner": True}, "기뷁", "not_a_word"),
]


@pytest.mark.parametrize(("said", "options", "word", "reason"), REFEREE)
def test_the_referee(said, options, word, reason):
    chain = Chain(said, **options)
    verdict = chain.check(word)
    assert (verdict.reason, chain.said) == (reason, tuple(said))
    assert chain.play(word) == verdict
    assert chain.said == (tuple(said) if reason else (*said, verdict.word))


@pytest.mark.parametrize("house", [False, True])
def test_verdicts_pickle_with_their_explanations(house):
    words = Lexicon.default().with_words(["꼬부기"]) if house else None
    for said, options, word, _ in REFEREE:
        verdict = Chain(said, lexicon=words, **options).check(word)
        restored = pickle.loads(pickle.dumps(verdict))
        assert restored.to_dict() == verdict.to_dict()
        for language in ("en", "ko"):
            assert restored.explain(language) == verdict.explain(language)


@pytest.mark.parametrize(
    ("options", "word", "english", "korean"),
    [
        (
            {"dueum": False},
            "역사",
            "역사 cannot follow 역기력: the next word starts with 력.",
            "역사는 역기력 다음에 올 수 없어요. 력으로 시작해야 해요.",
        ),
        (
            {"backwards": True},
            "역사",
            "역사 cannot follow 역기력: the next word ends with 역 or 녁 or 력.",
            "역사는 역기력 다음에 올 수 없어요. 역이나 녁이나 력으로 끝나야 해요.",
        ),
        (
            {},
            "역",
            "역 has 1 syllable, and it needs 2 or more.",
            "역은 1글자예요. 2글자 이상이어야 해요.",
        ),
        (
            {"length": 3},
            "역사",
            "역사 has 2 syllables, and it needs exactly 3.",
            "역사는 2글자예요. 3글자여야 해요.",
        ),
        (
            {"manner": True, "lexicon": lexicon("역사")},
            "역사",
            "역사 is a dead end: no word is left that could follow it.",
            "역사는 이어 갈 낱말이 없는 한방 단어라서 쓸 수 없어요.",
        ),
    ],
)
def test_explanations(options, word, english, korean):
    verdict = Chain(["역기력"], **options).check(word)
    assert (verdict.explain(), verdict.explain("ko")) == (english, korean)
    assert not verdict.overrulable


def test_no_sentence_repeats_a_vulgar_word():
    words = lexicon("날씨", Entry("씨발", vulgar=True))
    verdicts = [
        Chain(["날씨"], lexicon=words, manner=True).check("씨발"),
        Chain(["날씨"], lexicon=words, length=3).check("씨발"),
        Chain(["날씨"], lexicon=words, backwards=True).check("씨발"),
        Chain(["씨발"], lexicon=words, dueum=False).check("날씨"),
    ]
    assert [each.reason for each in verdicts] == ["dead_end", "wrong_length", "no_link", "no_link"]
    with pytest.raises(RaonError) as caught:
        Chain(["기차", "씨발"])
    sentences = [each.explain(language) for each in verdicts for language in ("en", "ko")]
    assert "씨발" not in "".join([*sentences, str(caught.value), caught.value.korean])


def test_a_dead_end_depends_on_the_words_used_and_on_house_words():
    words = lexicon("사기 기차 기사 사과")
    assert Chain(["기"], lexicon=words, manner=True).check("기사")
    assert Chain(["사과", "과기", "기사", "사기"], lexicon=words, manner=True).moves() == []
    assert Chain(["기"], lexicon=words, manner=True).check("기차").reason == "dead_end"
    assert Chain(["기"], lexicon=words.with_words(["차표"]), manner=True).check("기차")


@pytest.mark.parametrize(
    ("said", "options", "message"),
    [
        ("기차", {}, "list of words"),
        ({"기차", "차표"}, {}, "list of words"),
        (None, {}, "list of words"),
        (["기차", 3], {}, r"said\[1\]"),
        (["기차", "사과"], {}, "word 2: 사과 cannot follow 기차"),
        (["기차", "차표"], {"backwards": True}, "word 2: .* ends with 기"),
        (["기력", "역사"], {"dueum": False}, "word 2: 역사 cannot follow"),
        (["기사", "사기", "기사"], {}, "word 3: 기사 has been said"),
        (["기차", "차표"], {"length": 3}, "word 2: 차표 has 2"),
        (["train"], {}, "word 1: 'train' is not written"),
        ([""], {}, "word 1: No word"),
        ([], {"length": 0}, "length"),
        ([], {"length": True}, "length"),
        ([], {"familiarity": 7}, "familiarity"),
        ([], {"manner": "no"}, "manner"),
        ([], {"topic": "없는주제"}, "없는주제"),
        ([], {"lexicon": "words.raon"}, "Lexicon"),
    ],
)
def test_bad_arguments(said, options, message):
    with pytest.raises(RaonError, match=message) as caught:
        Chain(said, **options)
    assert caught.value.korean != str(caught.value)


@pytest.mark.parametrize(
    ("method", "name", "value"),
    [
        *(("outlook", "syllable", value) for value in ("", "기차", "ㄱ", "a", 3)),
        *(("moves", "limit", value) for value in (-1, "3", 1.5)),
        *(("best", "familiarity", value) for value in (0, 7, "1")),
    ],
)
def test_bad_arguments_of_methods(method, name, value):
    with pytest.raises(RaonError, match=name):
        getattr(Chain(["기차"]), method)(value)


def test_a_stored_chain_opens_after_its_lexicon_has_changed():
    chain = Chain(["기차", "차표", "표기"], lexicon=lexicon("기차 기표"), manner=True, vulgar=False)
    assert chain.said == ("기차", "차표", "표기")
    assert chain.check("기차").reason == "already_used"
    assert chain.outlook() == "lose"


def test_decomposed_hangul_is_read():
    chain = Chain([unicodedata.normalize("NFD", "기차")], lexicon=lexicon("차표"))
    assert (chain.said, chain.outlook(unicodedata.normalize("NFD", "차"))) == (("기차",), "win")


@pytest.mark.parametrize("clone", [copy.copy, lambda chain: pickle.loads(pickle.dumps(chain))])
def test_a_copy_keeps_the_rules_and_goes_its_own_way(clone):
    chain = Chain(["차표"], backwards=True, lexicon=lexicon("기차 전기"))
    other = clone(chain)
    assert other.moves() == ["기차"] and other.play("기차")
    assert (chain.said, other.said) == (("차표",), ("차표", "기차"))


def test_moves_are_in_the_order_of_find():
    found = raon.find(after="기력", familiarity=3, limit=None)
    legal = [word for word in found if len(word) > 1 and word != "역사"]
    chain = Chain(["역사", "사기", "기력"], familiarity=3)
    assert (chain.moves(None), chain.moves(), chain.moves(0)) == (legal, legal[:10], [])
    backwards = Chain(["역사"], backwards=True, lexicon=lexicon("기력 지역 저녁 노력"))
    assert backwards.moves() == ["기력", "지역", "저녁", "노력"]


def test_best_takes_the_quickest_win_and_then_the_most_familiar_word():
    words = lexicon("가지 가방 가위 가슴 지도 도시 방울")
    assert Chain(["가"], lexicon=words).best() == "가위"
    assert Chain(["가"], lexicon=words).best(familiarity=2) == "가지"
    assert Chain(["지"], lexicon=words).best(familiarity=2) is None


def test_best_takes_the_longest_defence():
    chain = Chain(["가"], lexicon=lexicon("가방 가지 방울 지도 도시 시계"))
    assert (chain.outlook(), chain.best()) == ("lose", "가지")


def test_best_prefers_an_open_position_to_a_lost_one():
    chain = Chain(["가"], lexicon=lexicon("가방 가지 방울 지도 도시 시지 지구 구시"))
    assert (chain.outlook(), chain.best()) == (None, "가지")


@pytest.mark.parametrize(
    ("words", "outlook"),
    [
        ("기사 사기", "lose"),
        ("기사 사기 기념사", "win"),
        ("기러기", "win"),
        ("기러기 기중기", "lose"),
        ("기력 역기", "lose"),
    ],
)
def test_pairs_and_loops_are_proven_without_a_search(words, outlook):
    assert Chain(lexicon=lexicon(words)).outlook("기") == outlook


@pytest.mark.parametrize("mark", ["vulgar", "unoffered"])
def test_an_offensive_word_counts_in_the_proof_but_is_never_volunteered(mark):
    words = lexicon("촌장 장미 농촌", Entry("촌놈", None, 1, **{mark: True}))
    chain = Chain(["농촌"], lexicon=words)
    assert chain.check("촌놈") and chain.outlook() == "win"
    assert (chain.moves(), chain.best()) == (["촌장"], "촌장")
    polite = Chain(["농촌"], lexicon=words, vulgar=False)
    assert polite.outlook() == ("lose" if mark == "vulgar" else "win")
    alone = Chain(["농촌"], lexicon=words.with_words(remove=["촌장"]))
    assert (alone.outlook(), alone.moves(), alone.best()) == ("win", [], None)


def test_a_house_word_is_never_too_rare():
    base = lexicon("차표 표범")
    assert Chain(["기차"], lexicon=base, familiarity=2).outlook() == "lose"
    rare = [Entry("차뷁", None, 5)]
    for house in (base.with_words(rare), Lexicon.build(rare, base)):
        chain = Chain(["기차"], lexicon=house, familiarity=2)
        assert chain.check("차뷁") and chain.moves() == ["차표", "차뷁"]
        assert (chain.outlook(), chain.best(familiarity=1)) == ("win", "차뷁")


def test_chains_share_tables_that_go_with_their_lexicon(monkeypatch):
    built, make = [], vocabulary.SharedGraph
    monkeypatch.setattr(vocabulary, "SharedGraph", lambda *given: built.append(1) or make(*given))
    words = lexicon("기차 차표")
    outlooks = [Chain(said, lexicon=words).outlook() for said in (["기"], ["기차"], ["차표"])]
    assert (outlooks, built) == (["lose", "win", "lose"], [1])
    index = weakref.ref(index_of(words))
    del words
    gc.collect()
    assert index() is None


@pytest.mark.slow
@pytest.mark.parametrize("topic", [None, "미술", "animals"])
def test_the_proof_counts_exactly_the_words_that_check_accepts(topic):
    chain = Chain(familiarity=2, vulgar=False, topic=topic)
    words = raon.find(limit=None, familiarity=3, vulgar=True)
    heads = {word[0] for word in words if len(word) > 1 and chain.check(word)}
    accepted = sum(chain.check(word).ok for word in words)
    moves = chain._vocabulary.tables.graph.moves
    assert (set(moves), sum(sum(tails.values()) for tails in moves.values())) == (heads, accepted)


def last_syllables(familiarity):
    words = raon.find(familiarity=familiarity, vulgar=True, limit=None)
    return sorted({word[-1] for word in words if len(word) > 1})


@pytest.mark.slow
@pytest.mark.parametrize("familiarity", [3, None])
def test_under_one_percent_of_last_syllables_are_undecided(familiarity):
    outlooks = list(map(Chain(familiarity=familiarity).outlook, last_syllables(familiarity)))
    assert outlooks.count(None) < len(outlooks) / 100


def needs_an_offensive_word(chain):
    """Say whether none of the words that `moves` gives would keep the win."""
    outlooks = (Chain([*chain.said, word], familiarity=3).outlook() for word in chain.moves(None))
    return "lose" not in outlooks


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["best", "random"])
def test_best_wins_from_every_winning_syllable(opponent):
    chance, start, given_up = random.Random(0), Chain(familiarity=3), []
    winning = [syllable for syllable in last_syllables(3) if start.outlook(syllable) == "win"]
    for syllable in winning:
        chain = Chain([syllable], familiarity=3)
        while True:
            before = copy.copy(chain)
            if not chain.play(chain.best()) or chain.outlook() != "lose":
                assert needs_an_offensive_word(before), chain.said
                given_up.append(syllable)
                break
            if not (replies := chain.moves(None)):
                break
            assert chain.play(chain.best() if opponent == "best" else chance.choice(replies))
    assert len(given_up) < len(winning) / 50
