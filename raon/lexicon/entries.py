"""The items that a lexicon is built from. `Index.items` gives them back."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from raon.lexicon.pos import NOUN

NO_TOPIC = "(없음)"  # Stands for "labelled, and fits no topic" wherever topics are listed.
AS_EXTRA = " (추가)"  # In a list, 공룡 (추가) is the extra topic and 공룡 a user's own topic.
MAX_TOPIC = 200
MAX_MEANING = 30_000  # A cell of Excel holds a little more.
UNRATED = 6  # Familiarity runs from 1 to 5; this comes after them all.
RARE_SENSE = 5  # The familiarity of a word on a topic that it fits only in a rare sense.


class Entry(NamedTuple):
    """One listed word as one part of speech. 하다 has an entry as a noun, and one as a verb.

    Attributes:
        topics: None if it was never labelled.
        misspellings: Wrong spellings, such as 설겆이 for 설거지. They are always refused, and this
            word is suggested.
        spellings: Everyday spellings, such as 돈까스 for 돈가스, which lenient judging accepts.
        own: Whether a user added it to another lexicon. Hints offer such words first.
        unread: The batches of topics that the word was not labelled for. On those topics it is
            `topic_unknown`, and not `off_topic`.
        pos: Its part of speech, one of `PARTS_OF_SPEECH`.
        gloss: Its meaning in English.
        unoffered: Whether searches leave it out as they do a vulgar word, though it is not one.
        rare_topics: Those of `topics` that it fits only in a rare sense.
        extra_topics: The extra topics that it is a member of.
    """

    word: str
    topics: tuple[str, ...] | None = None
    familiarity: int | None = None
    vulgar: bool = False
    misspellings: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()
    meaning: str = ""
    own: bool = False
    unread: tuple[int, ...] = ()
    pos: str = NOUN
    gloss: str = ""
    unoffered: bool = False
    rare_topics: tuple[str, ...] = ()
    extra_topics: tuple[str, ...] = ()


class Topic(NamedTuple):
    """One topic. Its words also fit every topic that it is `within`.

    Attributes:
        batch: Which build added the topic: 0 for a lexicon's first build, 1 for the first extension
            that adds topics, and so on.
        is_kind: Whether its words are things of that kind, as on 나무, and not whatever has to do
            with it, as on 바다. The phrase 나무에 있는 것 therefore does not name the topic 나무.
        is_extra: Whether it is an extra topic, such as 공룡, which is never dealt by default. Its
            list of members is incomplete, so a word that is not on the list may still fit. Being a
            member does not add the outer topic (동물) to a word's topics.
    """

    name: str
    english: str = ""
    within: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    batch: int = 0
    is_kind: bool = False
    is_extra: bool = False


class Name(NamedTuple):
    """A brand, product, character or title, which lenient judging accepts."""

    word: str
    topics: tuple[str, ...] = ()
    familiarity: int = 3
    vulgar: bool = False
    unoffered: bool = False
    extra_topics: tuple[str, ...] = ()


class Rule(NamedTuple):
    """One line that defines a kind of word or a compound pattern; see patterns.py."""

    text: str


Item = Entry | Topic | Name | Rule
Words = Mapping[str, str | Iterable[str] | None] | Iterable[str | Item]


def clean_topic(name: str) -> str:
    """Return a topic's name in NFC, with single spaces and none at either end."""
    name = " ".join(name.replace("\u200b", "").replace("\ufeff", "").split())
    return unicodedata.normalize("NFC", name) if len(name) <= 4 * MAX_TOPIC else name


def is_topic(name: str) -> bool:
    """Say whether a cleaned name can be stored."""
    return 0 < len(name) <= MAX_TOPIC and not any("\ud800" <= c <= "\udfff" for c in name)


def join_meaning(meaning: str, gloss: str) -> str:
    """Return a meaning and its gloss as a lexicon stores them. Neither may hold a tab."""
    return f"{meaning}\t{gloss}" if gloss else meaning


def split_meaning(stored: str) -> tuple[str, str]:
    """The reverse of `join_meaning`."""
    meaning, _, gloss = stored.partition("\t")
    return meaning, gloss


def as_label(names: tuple[str, ...]) -> tuple[str, ...] | None:
    """Return `Entry.topics` for the names that a user listed: no name at all is unlabelled."""
    return tuple(name for name in names if name != NO_TOPIC) if names else None
