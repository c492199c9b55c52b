"""The language of compound patterns. docs/lexicon.md teaches it.

    @name : members
    heads : members that may stand before them : topics that result [: 2]

A member is a word, an earlier `@name`, a `[topic]`, or one of those after `-`, which strikes it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from raon.errors import LexiconError, quote
from raon.lexicon.entries import Rule
from raon.lexicon.listing import Listing

RAREST_ON_TOPIC = 3  # `[topic]` stands for the words on it that any adult knows.
MAX_NESTING = 8


class Kind:
    """A set of words: its `words`, the words of its `topics` and `kinds`, minus `struck`."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        self.topics: set[str] = set()
        self.kinds: list[Kind] = []
        self.struck: Kind | None = None

    def holds(self, word: str, listing: Listing) -> bool:
        """Say whether a listed word is of this kind."""
        if self.struck is not None and self.struck.holds(word, listing):
            return False
        if word in self.words or any(kind.holds(word, listing) for kind in self.kinds):
            return True
        everyday = len(word) > 1 and listing.familiarity <= RAREST_ON_TOPIC and not listing.vulgar
        return everyday and not self.topics.isdisjoint(listing.topics)

    def named_words(self) -> set[str]:
        """Return the words that are named one by one, and not through a `[topic]`."""
        words = self.words.union(*(kind.named_words() for kind in self.kinds))
        return words - self.struck.named_words() if self.struck else words

    def reaches(self, other: "Kind", steps: int = MAX_NESTING) -> bool:
        """Say whether `other` is nested in this kind, or kinds are nested too deeply to tell."""
        inner = [*self.kinds, *(self.struck.kinds if self.struck else ())]
        return self is other or not steps or any(k.reaches(other, steps - 1) for k in inner)


class Pattern(NamedTuple):
    """What may stand before a head, how many of them, and the topics of the compound."""

    modifiers: Kind
    most_modifiers: int
    topics: tuple[str, ...]


def _mistake(rule: Rule, english: str, korean: str) -> LexiconError:
    return LexiconError(
        f"{english} in the pattern line {quote(rule.text)}",
        f"합성 규칙 {quote(rule.text)}: {korean}",
    )


class Patterns:
    """A lexicon's patterns, by head. `topics` holds the names that they may use."""

    def __init__(self, topics: Iterable[str], rules: Iterable[Rule] = ()) -> None:
        self.by_head: dict[str, list[Pattern]] = {}
        self._topics = frozenset(topics)
        self._kinds: dict[str, Kind] = {}
        for rule in rules:
            self.add(rule)

    def add(self, rule: Rule) -> None:
        """Take one line, or raise a LexiconError that says what is wrong with it."""
        fields = [field.split() for field in rule.text.split(":")]
        match fields:
            case [[name], [_, *_] as members] if name.startswith("@"):
                self._extend(self._kinds.setdefault(name, Kind()), members, rule)
            case [[_, *_], [_, *_], _] | [[_, *_], [_, *_], _, ["2"]]:
                heads, modifiers = (self._extend(Kind(), members, rule) for members in fields[:2])
                if heads.topics:
                    raise _mistake(rule, "a topic as a head", "끝말 자리에 주제가 있어요")
                topics = tuple(self._topic(name, rule) for name in fields[2])
                pattern = Pattern(modifiers, 2 if len(fields) == 4 else 1, topics)
                for head in heads.named_words():
                    self.by_head.setdefault(head, []).append(pattern)
            case _:
                raise _mistake(rule, "wrong or empty fields", "칸이 틀리거나 비었어요")

    def _topic(self, name: str, rule: Rule) -> str:
        if name not in self._topics:
            raise _mistake(rule, f"unknown topic {quote(name)}", f"없는 주제 {quote(name)}")
        return name

    def _extend(self, kind: Kind, members: list[str], rule: Rule) -> Kind:
        for member in members:
            target = kind
            if member.startswith("-"):
                target = kind.struck = kind.struck or Kind()
                member = member[1:]
            if "가" <= member < "\ud7a4":  # Most members are words, so test for that first.
                target.words.add(member)
            elif member.startswith("[") and member.endswith("]"):
                target.topics.add(self._topic(member[1:-1], rule))
            elif member not in self._kinds:
                raise _mistake(rule, f"unknown kind {quote(member)}", f"없는 갈래 {quote(member)}")
            elif self._kinds[member].reaches(kind):
                raise _mistake(rule, "kinds nested without end", "갈래가 끝없이 겹쳐요")
            else:
                target.kinds.append(self._kinds[member])
        return kind


def words_in(rule: Rule) -> Iterator[str]:
    """Yield each word that a line names as a head or a member."""
    for field in rule.text.split(":")[:2]:
        yield from (member for member in field.split() if member[0] not in "@[-")
