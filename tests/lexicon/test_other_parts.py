"""The rules that derive verbs, adjectives and adverbs from the base dictionary."""

import pytest

from lexicon.other_parts import base_other_parts

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def base():
    return base_other_parts()


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("먹다", "verb"),
        ("공부하다", "verb"),
        ("향상되다", "verb"),
        ("중얼대다", "verb"),
        ("슬프다", "adjective"),
        ("똑똑하다", "adjective"),
        ("괴상스럽다", "adjective"),
        ("천천히", "adverb"),
        ("그러나", "adverb"),
    ],
)
def test_a_word_has_its_part_of_speech_and_no_other(base, word, part):
    assert [name for name, words in base.items() if word in words] == [part]


@pytest.mark.parametrize(
    "text", ["먹었다", "갔다", "빠르게", "일반적으로", "고양이하다", "중얼하다", "사랑되다"]
)
def test_conjugated_forms_and_free_coinages_are_left_out(base, text):
    assert not any(text in words for words in base.values())
