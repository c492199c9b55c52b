"""Checking and cleaning the words that a caller gives to `build` and `with_words`."""

from collections.abc import Iterable, Iterator, Mapping

from raon.errors import LexiconError, quote
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.lexicon.entries import (
    MAX_TOPIC,
    Entry,
    Item,
    Name,
    Words,
    as_label,
    clean_topic,
    is_topic,
)


def _word(value: object) -> str:
    word = clean(value) if isinstance(value, str) else ""
    if not is_word(word):
        raise LexiconError(
            f"{quote(value)} cannot be a word: it must be 1 to {MAX_WORD} modern Hangul syllables",
            f"낱말은 {MAX_WORD}자 이하의 한글이어야 해요: {quote(value)}",
        )
    return word


def _topic(value: object) -> str:
    name = clean_topic(value) if isinstance(value, str) else ""
    if not is_topic(name):
        raise LexiconError(
            f"{quote(value)} cannot be a topic: it must be text of 1 to {MAX_TOPIC} characters",
            f"주제 이름은 {MAX_TOPIC}자 이하의 글이어야 해요: {quote(value)}",
        )
    return name


def _several(value: object) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def read_items(words: Words) -> Iterator[Item]:
    """Check and clean `words`, which may be in any form that `Lexicon.build` takes."""
    if isinstance(words, Mapping):
        for word, topics in words.items():
            if isinstance(topics, Mapping):
                raise LexiconError(
                    f"the topics of {quote(word)} must be a name or a list of names, as in "
                    f"{{'사과': ['과일']}}, not the mapping {quote(topics)}",
                    f"{quote(word)}의 주제는 {{'사과': ['과일']}}처럼 이름이나 그 목록이어야 해요: "
                    f"{quote(topics)}",
                )
            names = () if topics is None else tuple(map(_topic, _several(topics)))
            yield Entry(_word(word), as_label(names))
    else:
        for item in _several(words):
            yield item if isinstance(item, Item) else Entry(_word(item))


def read_words(words: Words) -> list[str]:
    """As `read_items`, but return only the words, without their topics."""
    return [item.word for item in read_items(words) if isinstance(item, Entry | Name)]
