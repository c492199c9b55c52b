"""The answer to "does this word count?"."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple, NoReturn, Protocol

from raon.hangul import matched_jamo


class Reason(str, Enum):
    """Why a word was refused. When several apply, the first in this order is given."""

    TOO_LONG = "too_long"
    NOT_HANGUL = "not_hangul"
    TOO_FEW_JAMO = "too_few_jamo"
    NOT_HIGHER = "not_higher"
    OWN_BID = "own_bid"
    NO_TOKENS = "no_tokens"
    ALREADY_USED = "already_used"
    NOT_A_WORD = "not_a_word"
    OFF_TOPIC = "off_topic"
    TOPIC_UNKNOWN = "topic_unknown"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return repr(self.value)


OVERRULABLE = (Reason.NOT_A_WORD, Reason.OFF_TOPIC, Reason.TOPIC_UNKNOWN)


class Details(Protocol):
    """Where a verdict gets what is worked out only if it is read."""

    def topics(self, word: str) -> tuple[str, ...]: ...
    def suggestion(self, word: str, reason: Reason | None) -> str | None: ...
    def is_own_name(self, word: str) -> bool: ...


class _Stated(NamedTuple):
    given_topics: tuple[str, ...]
    given_suggestion: str | None

    def topics(self, word: str) -> tuple[str, ...]:
        return self.given_topics

    def suggestion(self, word: str, reason: Reason | None) -> str | None:
        return self.given_suggestion

    def is_own_name(self, word: str) -> bool:
        return False


class Verdict:
    """An immutable ruling on one word. It is true when the word is accepted.

    Attributes:
        ok: Whether the word is accepted.
        word: The word as judged: NFC, without white space.
        reason: Why it was refused, or None.
        tokens: What it earns; 0 when refused.
    """

    __slots__ = ("_details", "_dice", "_split", "ok", "reason", "tokens", "word")

    ok: bool
    word: str
    reason: Reason | None
    tokens: int
    _dice: str | None
    _split: str | None
    _details: Details

    def __init__(
        self,
        word: str,
        reason: Reason | str | None = None,
        matched: str = "",
        tokens: int = 0,
        topics: Iterable[str] = (),
        suggestion: str | None = None,
    ) -> None:
        reason = None if reason is None else Reason(reason)
        stated = _Stated(tuple(topics), suggestion)
        _fill(self, word, reason, 0 if reason else tokens, matched, None, stated)

    @property
    def matched(self) -> str:
        """The distinct dice letters that the word contains, in dice order."""
        if self._dice is None or self._split is None:
            return self._dice or ""
        return matched_jamo(self.word, self._dice, self._split)

    @property
    def overrulable(self) -> bool:
        """Whether the table may accept the word: only the lexicon stands against it."""
        return self.reason in OVERRULABLE and not self._details.is_own_name(self.word)

    @property
    def count(self) -> int:
        """How many distinct dice letters the word contains."""
        return len(self.matched)

    @property
    def topics(self) -> tuple[str, ...]:
        """Every topic that the lexicon gives the word."""
        return self._details.topics(self.word)

    @property
    def suggestion(self) -> str | None:
        """The word probably meant, when the lexicon lacks this one. Worked out on demand."""
        return self._details.suggestion(self.word, self.reason)

    def to_dict(self) -> dict[str, Any]:
        """Return the attributes as JSON-ready values, as `--json` prints them."""
        return {
            "ok": self.ok,
            "word": self.word,
            "reason": self.reason and self.reason.value,
            "matched": self.matched,
            "count": self.count,
            "tokens": self.tokens,
            "topics": list(self.topics),
            "suggestion": self.suggestion,
        }

    def __bool__(self) -> bool:
        return self.ok

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return _arguments(self) == _arguments(other)

    def __hash__(self) -> int:
        return hash((self.word, self.reason, self.matched, self.tokens))

    def __reduce__(self) -> tuple[object, ...]:
        return Verdict, _arguments(self)

    def __repr__(self) -> str:
        return (
            "Verdict(word={!r}, reason={!r}, matched={!r}, tokens={!r}, topics={!r}, "
            "suggestion={!r})"
        ).format(*_arguments(self))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Verdict cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Verdict cannot be changed")


def _arguments(v: Verdict) -> tuple[object, ...]:
    return v.word, v.reason, v.matched, v.tokens, v.topics, v.suggestion


def _fill(
    verdict: Verdict,
    word: str,
    reason: Reason | None,
    tokens: int,
    dice: str | None,
    split: str | None,
    details: Details,
) -> Verdict:
    put = object.__setattr__
    put(verdict, "ok", reason is None)
    put(verdict, "word", word)
    put(verdict, "reason", reason)
    put(verdict, "tokens", tokens)
    put(verdict, "_dice", dice)
    put(verdict, "_split", split)
    put(verdict, "_details", details)
    return verdict


def make_verdict(
    word: str, reason: Reason | None, tokens: int, dice: str | None, split: str, details: Details
) -> Verdict:
    """Make a verdict that works out its matched letters and its details only if they are read."""
    return _fill(object.__new__(Verdict), word, reason, tokens, dice, split, details)
