import importlib
import inspect
import subprocess
import sys
import unicodedata

import hgtk
import jamo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raon import DiceError, RaonError
from raon.hangul import _native
from raon.hangul.letters import LETTERS, SPLITS
from tests.support import environment, nfd

SYLLABLES = "".join(map(chr, range(0xAC00, 0xD7A4)))
EDGES = "\0\xff\u0100\u10ff\u1113\u1160\u1176\u11a7\u11c3\u3130\u3164\uabff\ud7a4\ud800\uffff😀"
TEXT = st.text(
    st.sampled_from(SYLLABLES)
    | st.sampled_from(LETTERS + EDGES)
    | st.characters(min_codepoint=0x1100, max_codepoint=0x11FF)
    | st.characters(),
    max_size=90,
)


@pytest.fixture(params=["_speedups", "_native"], scope="module")
def kernel(request):
    return pytest.importorskip(f"raon.hangul.{request.param}")


@pytest.mark.parametrize(
    ("text", "none", "keys", "basic"),
    [
        ("닭", "ㄷㅏㄺ", "ㄷㅏㄹㄱ", "ㄷㅏㄹㄱ"),
        ("괘", "ㄱㅙ", "ㄱㅗㅐ", "ㄱㅗㅏㅣ"),
        ("까", "ㄲㅏ", "ㄲㅏ", "ㄱㄱㅏ"),
        ("값", "ㄱㅏㅄ", "ㄱㅏㅂㅅ", "ㄱㅏㅂㅅ"),
        ("얘 a", "ㅇㅒ a", "ㅇㅒ a", "ㅇㅑㅣ a"),
        ("ㄺㅞ😀", "ㄺㅞ😀", "ㄹㄱㅜㅔ😀", "ㄹㄱㅜㅓㅣ😀"),
        ("漢ㆍ", "漢ㆍ", "漢ㆍ", "漢ㆍ"),
        ("", "", "", ""),
    ],
)
def test_decompose(kernel, text, none, keys, basic):
    for form in (text, nfd(text)):
        assert kernel.decompose(form) == none
        assert [kernel.decompose(form, split=split) for split in SPLITS] == [none, keys, basic]


def test_every_syllable_agrees_with_unicodedata_jamo_and_hgtk(kernel):
    def named(conjoining):
        return unicodedata.lookup("HANGUL LETTER " + unicodedata.name(conjoining).split()[-1])

    assert len(SYLLABLES) == 11_172
    for syllable in SYLLABLES:
        letters = kernel.decompose(syllable)
        assert letters == "".join(map(named, nfd(syllable)))
        assert letters == jamo.j2hcj(jamo.h2j(syllable))
        assert letters == "".join(hgtk.letter.decompose(syllable))


@pytest.mark.parametrize("length", [1, 63, 64, 65, 5000])
@pytest.mark.parametrize("tail", ["", "😀"])
def test_the_longest_spelling_fits_at_any_length(kernel, length, tail):
    assert kernel.decompose("꽭" * length + tail, "basic") == "ㄱㄱㅗㅏㅣㄹㄱ" * length + tail


@pytest.mark.parametrize(
    ("word", "dice", "split", "matched"),
    [
        ("고양이", "ㄱㄴㅁㅅㅇ", "basic", "ㄱㅇ"),
        ("고양이", "ㅇㅅㄱㄱㄴ", "basic", "ㅇㄱ"),
        ("아이", "ㅇㄱ", "basic", "ㅇ"),
        ("괘", "ㄱㅙㅗㅐㅏㅣㅘㅚ", "basic", "ㄱㅙㅗㅐㅏㅣ"),
        ("괘", "ㄱㅙㅗㅐㅏㅣ", "keys", "ㄱㅙㅗㅐ"),
        ("괘", "ㄱㅙㅗㅐㅏㅣ", "none", "ㄱㅙ"),
        ("가구", "ㄲ", "basic", ""),
        ("닭", "ㄹ, ㄱ / ㄺ", "basic", "ㄹㄱㄺ"),
        ("닭", ["ㄷ", "ㅏ"], "none", "ㄷㅏ"),
        ("각", "\u1100\u1161\u11a8", "none", "ㄱㅏ"),
        ("각", "\uffa1\u3000\uffc2\uffdc", "none", "ㄱㅏ"),
        ("ㄱㄴ😀a", "ㄴㄷ", "basic", "ㄴ"),
    ],
)
def test_matching(kernel, word, dice, split, matched):
    for form in (word, nfd(word)):
        assert kernel.matched_jamo(form, dice, split=split) == matched
        assert kernel.count_matches(form, dice, split) == len(matched)
        assert kernel.count_many(iter([form, ""]), dice, split) == [len(matched), 0]


def test_every_half_width_letter_is_its_full_width_one(kernel):
    for letter in LETTERS:
        half = unicodedata.lookup("HALFWIDTH " + unicodedata.name(letter))
        assert kernel.matched_jamo(LETTERS, half) == letter


@pytest.mark.parametrize("dice", ["", " ,/", "가", "ㄱa", "ㆍ", None, 5, [], ["ㄱ", 1], b"ab"])
def test_bad_dice(kernel, dice):
    with pytest.raises(DiceError):
        kernel.count_matches("사과", dice)
    with pytest.raises(DiceError):
        kernel.count_many([], dice)


@pytest.mark.parametrize("split", ["all", "", None, 1, []])
def test_bad_split(kernel, split):
    with pytest.raises(RaonError, match="none, keys, basic"):
        kernel.decompose("사과", split)
    with pytest.raises(RaonError, match="none, keys, basic"):
        kernel.matched_jamo("사과", "ㄱ", split)


def test_bad_calls(kernel):
    for call in (
        lambda: kernel.decompose(b"a"),
        lambda: kernel.decompose(),
        lambda: kernel.decompose("a", text="b"),
        lambda: kernel.decompose("a", level="none"),
        lambda: kernel.count_matches(None, "ㄱ"),
        lambda: kernel.count_many(["가", 1], "ㄱ"),
        lambda: kernel.count_many(1, "ㄱ"),
    ):
        with pytest.raises(TypeError):
            call()


def test_an_error_inside_the_iterable_comes_through(kernel):
    with pytest.raises(ZeroDivisionError):
        kernel.count_many(("가" * (1 // n) for n in (1, 0)), "ㄱ")


@settings(max_examples=400)
@given(TEXT | st.text(), st.text(LETTERS, min_size=1), st.sampled_from(SPLITS))
def test_the_kernels_agree(text, dice, split):
    c = pytest.importorskip("raon.hangul._speedups")
    for name, arguments in (("decompose", (text, split)), ("matched_jamo", (text, dice, split))):
        ours, twin = getattr(c, name)(*arguments), getattr(_native, name)(*arguments)
        # A string stored wider than it needs would be unequal, or hash otherwise.
        assert (ours, hash(ours), ours.isascii()) == (twin, hash(twin), twin.isascii())
    assert c.count_many([text], dice, split) == _native.count_many([text], dice, split)


def test_the_kernels_have_the_same_signatures():
    c = pytest.importorskip("raon.hangul._speedups")
    for name in importlib.import_module("raon.hangul").__all__[1:]:
        ours, twin = (inspect.signature(getattr(k, name)).parameters.values() for k in (c, _native))
        assert [(p.name, p.default) for p in ours] == [(p.name, p.default) for p in twin]


def test_raon_pure_chooses_the_twin_and_import_stays_light():
    code = "import raon, sys; print(raon.KERNEL, {'marisa_trie', 'click'} & set(sys.modules))"
    out = subprocess.check_output([sys.executable, "-c", code], env=environment(RAON_PURE="1"))
    assert out.split() == [b"python", b"set()"]
