"""What a lexicon is built from, and what it can be taken apart into."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

NO_TOPIC = "(없음)"  # Stands for "labelled, and fits no topic" wherever topics are listed.
MAX_TOPIC = 200
MAX_MEANING = 30_000  # A cell of Excel holds a little more.
UNRATED = 6  # Familiarity runs from 1 to 5; this comes after them all.


class Entry(NamedTuple):
    """One listed word.

    Attributes:
        topics: None if it was never labelled.
        misspellings: Slips, which only get this word as a suggestion.
        spellings: Everyday spellings, which lenient judging accepts.
        own: Whether a user laid it over another lexicon. Hints offer such words first.
        unread: The batches of topics that a labelled word was never read against.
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


class Topic(NamedTuple):
    """One topic. Its words also fit every topic that it is `within`.

    The topics that one build brings are a `batch`: 0 at first, and one more for each extension.
    """

    name: str
    english: str = ""
    within: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    batch: int = 0


class Name(NamedTuple):
    """A brand, product, character or title, which lenient judging accepts."""

    word: str
    topics: tuple[str, ...] = ()
    familiarity: int = 3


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


def as_label(names: tuple[str, ...]) -> tuple[str, ...] | None:
    """Return `Entry.topics` for the names that a user listed: no name at all is unlabelled."""
    return tuple(name for name in names if name != NO_TOPIC) if names else None
