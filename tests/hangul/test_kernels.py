import inspect
import random
import unicodedata
from enum import Enum
from pathlib import Path

import hgtk
import jamo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raon import DiceError, RaonError
from raon.hangul import _native
from raon.hangul.kernel import __all__ as CHOSEN
from raon.hangul.letters import LETTERS, SPLITS
from tests.fuzz.leaks import MEMORY_ALLOWED
from tests.support import nfd

SYLLABLES = "".join(map(chr, range(0xAC00, 0xD7A4)))
EDGES = "\0\xff\u0100\u10ff\u1113\u1160\u1176\u11a7\u11c3\u3130\u3164\uabff\ud7a4\ud800\uffff😀"
TEXT = st.text(
    st.sampled_from(SYLLABLES)
    | st.sampled_from(LETTERS + EDGES)
    | st.characters(min_codepoint=0x1100, max_codepoint=0x11FF)
    | st.characters(),
    max_size=90,
)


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
        lambda: kernel.decompose(),
        lambda: kernel.decompose("a", text="b"),
        lambda: kernel.decompose("a", level="none"),
        lambda: kernel.compose("a", "b"),
        lambda: kernel.initials(word="a"),
        lambda: kernel.syllables(),
    ):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize("value", [None, 1, b"a"])
def test_what_is_not_text_is_both_our_error_and_a_type_error(kernel, value):
    for call in (
        kernel.decompose,
        kernel.compose,
        kernel.initials,
        kernel.syllables,
        lambda word: kernel.matched_jamo(word, "ㄱ"),
        lambda word: kernel.count_matches(word, "ㄱ"),
        lambda word: kernel.count_many(["가", word], "ㄱ"),
        lambda words: kernel.count_many(words, "ㄱ"),
    ):
        with pytest.raises(RaonError, match="string") as caught:
            call(value)
        assert isinstance(caught.value, TypeError)
        assert "문자열" in caught.value.korean


def test_a_bare_string_is_one_word(kernel):
    assert kernel.count_many("고양이", "ㄱㄴㅇ") == [2]


def test_an_enum_member_is_its_value(kernel):
    class Text(str, Enum):
        WORD, LETTERS, LATIN, DICE, SPLIT = "닭", "ㄷㅏㄺ", "cat", "ㄱㄹ", "keys"

    for function in (kernel.decompose, kernel.compose, kernel.initials, kernel.syllables):
        for member in Text:
            assert repr(function(member)) == repr(function(member.value))
    assert kernel.decompose(Text.WORD, Text.SPLIT) == "ㄷㅏㄹㄱ"
    assert kernel.matched_jamo(Text.WORD, Text.DICE, Text.SPLIT) == "ㄱㄹ"
    assert kernel.count_many([Text.WORD], [Text.DICE], Text.SPLIT) == [2]


def test_an_error_inside_the_iterable_comes_through(kernel):
    with pytest.raises(ZeroDivisionError):
        kernel.count_many(("가" * (1 // n) for n in (1, 0)), "ㄱ")


@settings(max_examples=400)
@given(TEXT | st.text(), st.text(LETTERS, min_size=1), st.sampled_from(SPLITS))
def test_the_kernels_agree(c, text, dice, split):
    for name, *arguments in (
        ("decompose", text, split),
        ("matched_jamo", text, dice, split),
        ("compose", text),
        ("initials", text),
    ):
        ours, twin = getattr(c, name)(*arguments), getattr(_native, name)(*arguments)
        # A string stored wider than it needs would be unequal, or hash otherwise.
        assert (ours, hash(ours), ours.isascii()) == (twin, hash(twin), twin.isascii())
    assert c.syllables(text) == _native.syllables(text)
    assert c.count_many([text], dice, split) == _native.count_many([text], dice, split)


def test_the_kernels_agree_on_every_pair_of_keys_wherever_it_stands(c):
    pairs = [first + second for first in LETTERS for second in LETTERS]
    for before in ("", "ㄱ", "ㄱㅗ", "ㄱㅏㄹ", "가"):
        for after in ("", "ㅏ", "ㅅ"):
            text = " ".join(before + pair + after for pair in pairs)
            assert c.compose(text) == _native.compose(text)


@pytest.mark.parametrize("name", ["decompose", "initials"])
def test_vectors_and_the_portable_loop_agree_with_the_twin_on_every_character(c, name):
    characters = [chr(code) for code in range(0x10000)]
    random.Random(0).shuffle(characters)
    everything = "".join(characters)
    plain = everything.translate(dict.fromkeys(range(0x1100, 0x1200)))  # Nothing to compose first.
    for text in (everything, plain, *(SYLLABLES[start : 2 * start + 64] for start in range(9))):
        expected = getattr(_native, name)(text)
        assert getattr(c, name)(text) == getattr(c, f"portable_{name}")(text) == expected


def test_vectors_are_used_where_the_processor_has_them(c):
    processor = Path("/proc/cpuinfo")
    if not processor.exists():
        pytest.skip("the processor's features are not listed here")
    assert ("sse4_1" in processor.read_text()) == c.VECTORS


def test_the_kernels_have_the_same_signatures(c):
    for name in CHOSEN[1:]:
        ours, twin = (inspect.signature(getattr(k, name)).parameters.values() for k in (c, _native))
        assert [(p.name, p.default) for p in ours] == [(p.name, p.default) for p in twin]


@pytest.mark.slow
def test_a_short_fuzz_finds_nothing_and_nothing_leaks(c):
    from tests.fuzz import letters

    for seed in range(1000):
        letters.run(random.Random(seed))
    memory, references = letters.leaks(5000)
    assert references == 0
    assert memory < MEMORY_ALLOWED
