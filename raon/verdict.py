"""The answer to "does this word count?"."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import Any, NoReturn

from raon.lexicon import Lexicon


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


class Verdict:
    """An immutable ruling on one word. It is true when the word is accepted.

    Attributes:
        ok: Whether the word is accepted.
        word: The word as judged: NFC, without white space.
        reason: Why it was refused, or None.
        matched: The distinct dice letters that it contains, in dice order.
        tokens: What it earns; 0 when refused.
    """

    # _fastcheck.c fills these slots directly.
    __slots__ = ("_lexicon", "_stated", "_topic", "matched", "ok", "reason", "tokens", "word")

    ok: bool
    word: str
    reason: Reason | None
    matched: str
    tokens: int
    # `topics` and `suggestion` are either stated, or looked up in the lexicon when asked for.
    _stated: tuple[tuple[str, ...], str | None]
    _lexicon: Lexicon | None
    _topic: str | None

    def __init__(
        self,
        word: str,
        reason: Reason | str | None = None,
        matched: str = "",
        tokens: int = 0,
        topics: Iterable[str] = (),
        suggestion: str | None = None,
    ) -> None:
        _fill(self, word, None if reason is None else Reason(reason), matched, tokens, None, None)
        object.__setattr__(self, "_stated", (tuple(topics), suggestion))

    @property
    def count(self) -> int:
        """How many distinct dice letters the word contains."""
        return len(self.matched)

    @property
    def topics(self) -> tuple[str, ...]:
        """Every topic that the lexicon gives the word."""
        return self._stated[0] if self._lexicon is None else self._lexicon.topics_of(self.word)

    @property
    def suggestion(self) -> str | None:
        """The word probably meant, when the lexicon lacks this one. Worked out on demand."""
        if self._lexicon is None:
            return self._stated[1]
        return None if self.ok else self._lexicon._suggest(self.word, self._topic)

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

    def _arguments(self) -> tuple[object, ...]:
        return self.word, self.reason, self.matched, self.tokens, self.topics, self.suggestion

    def __bool__(self) -> bool:
        return self.ok

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash((self.word, self.reason, self.matched, self.tokens))

    def __reduce__(self) -> tuple[object, ...]:
        return Verdict, self._arguments()

    def __repr__(self) -> str:
        return (
            "Verdict(word={!r}, reason={!r}, matched={!r}, tokens={!r}, topics={!r}, "
            "suggestion={!r})"
        ).format(*self._arguments())

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Verdict cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Verdict cannot be changed")


def _fill(
    verdict: Verdict,
    word: str,
    reason: Reason | None,
    matched: str,
    tokens: int,
    lexicon: Lexicon | None,
    topic: str | None,
) -> Verdict:
    put = object.__setattr__
    put(verdict, "ok", reason is None)
    put(verdict, "word", word)
    put(verdict, "reason", reason)
    put(verdict, "matched", matched)
    put(verdict, "tokens", 0 if reason else tokens)
    put(verdict, "_lexicon", lexicon)
    put(verdict, "_topic", topic)
    return verdict


def rule(
    word: str,
    reason: Reason | None,
    matched: str,
    tokens: int,
    lexicon: Lexicon,
    topic: str | None,
) -> Verdict:
    """Make a verdict that asks the lexicon for its topics and suggestion only if they are read."""
    return _fill(object.__new__(Verdict), word, reason, matched, tokens, lexicon, topic)
