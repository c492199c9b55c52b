"""The answer to "does this word count?"."""

from collections.abc import Iterable
from enum import Enum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn, Protocol

from raon.errors import one_of, require_type
from raon.hangul import matched_jamo
from raon.hangul.letters import Split

Basis = Literal["listed", "spelling", "name", "compound"]
FIELDS = ("ok", "word", "reason", "tokens", "_dice", "_split", "_minimum", "_details", "_after")
MOST_SUGGESTIONS = 5


class Reason(str, Enum):
    """Why a word was refused. When several apply, the first in this order is given."""

    BAD_DICE = "bad_dice"
    UNKNOWN_CARD = "unknown_card"
    TOO_LONG = "too_long"
    NOT_HANGUL = "not_hangul"
    TOO_FEW_JAMO = "too_few_jamo"
    NO_LINK = "no_link"
    WRONG_LENGTH = "wrong_length"
    NOT_HIGHER = "not_higher"
    OWN_BID = "own_bid"
    NO_TOKENS = "no_tokens"
    ALREADY_USED = "already_used"
    VULGAR = "vulgar"
    NOT_A_WORD = "not_a_word"
    TOO_RARE = "too_rare"
    OFF_TOPIC = "off_topic"
    TOPIC_UNKNOWN = "topic_unknown"
    DEAD_END = "dead_end"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return repr(self.value)


OVERRULABLE = (Reason.NOT_A_WORD, Reason.TOO_RARE, Reason.OFF_TOPIC, Reason.TOPIC_UNKNOWN)


class Link(NamedTuple):
    """What a word chain asks of its next word. Pickles hold the fields by position.

    Attributes:
        after: The word before, or None for the first word.
        dueum: Whether 두음 법칙 applies, so that 역사 may follow 기력.
        backwards: Whether the word must end as the word before starts (앞말잇기).
        length: The number of syllables that the word must have, or None for two or more.
    """

    after: str | None = None
    dueum: bool = True
    backwards: bool = False
    length: int | None = None


After = Link | str | None  # A plain string is the word that `check` was given as `after`.


class Description(NamedTuple):
    """What a word is, whether or not it was accepted. Pickles hold the fields by position."""

    basis: Basis | None = None
    parts: tuple[str, ...] = ()
    familiarity: int | None = None
    vulgar: bool = False
    meaning: str | None = None
    gloss: str | None = None
    pos: str | None = None


class Details(Protocol):
    """The source of a verdict's costly attributes, which are worked out only if they are read."""

    @property
    def own_name(self) -> str | None:
        """The card's name as a word. 동물 is no answer on the card 동물."""

    @property
    def restorer(self) -> tuple[object, object] | None:
        """A function that unpickles a verdict, and its first argument.

        None if the lexicon is not the shipped one. Then the pickle holds every attribute.
        """

    def topics(self, word: str) -> tuple[str, ...]: ...
    def describe(self, word: str) -> Description: ...
    def suggestions(self, word: str, reason: Reason | None, limit: int) -> tuple[str, ...]: ...
    def sentences(self, verdict: "Verdict", minimum: int, after: After) -> tuple[str, str]: ...


class Stated(NamedTuple):
    """`Details` that are stored as plain values, for a verdict that has no lexicon to ask.

    Pickles hold the fields by position.
    """

    given_topics: tuple[str, ...] = ()
    given_suggestion: str | None = None
    description: Description = Description()
    given_sentences: tuple[str, str] | None = None
    own_name: str | None = None
    restorer: None = None
    further_suggestions: tuple[str, ...] = ()

    def topics(self, word: str) -> tuple[str, ...]:
        return self.given_topics

    def describe(self, word: str) -> Description:
        return self.description

    def suggestions(self, word: str, reason: Reason | None, limit: int) -> tuple[str, ...]:
        first = self.given_suggestion
        return () if first is None else (first, *self.further_suggestions)[:limit]

    def sentences(self, verdict: "Verdict", minimum: int, after: After) -> tuple[str, str]:
        return self.given_sentences or (f"{verdict.word}: {verdict.reason}",) * 2


class _Fields:
    """A verdict while it is being filled in. C fills the same slots, and finds them by name."""

    __slots__ = FIELDS

    def __init__(
        self,
        word: str,
        reason: Reason | None,
        tokens: int,
        dice: str | None,
        split: Split | None,
        minimum: int,
        details: Details,
        after: After,
    ) -> None:
        self.ok = reason is None
        self.word = word
        self.reason = reason
        self.tokens = tokens
        self._dice = dice  # If `split` is None, `dice` holds just the matched letters.
        self._split = split
        self._minimum = minimum
        self._details = details
        self._after = after


def make_verdict(
    word: str,
    reason: Reason | None,
    tokens: int,
    dice: str | None,
    split: Split | None,
    minimum: int,
    details: Details,
    after: After = None,
) -> "Verdict":
    """Make a verdict that works out its matched letters and its details only if they are read."""
    verdict: Any = _Fields(word, reason, tokens, dice, split, minimum, details, after)
    # Verdict forbids assignment. Filling in a `_Fields` and changing its class is several times
    # quicker than calling `object.__setattr__` for each field.
    verdict.__class__ = Verdict
    return verdict  # type: ignore[no-any-return]


class Verdict(_Fields):
    """An immutable ruling on one word. It is true when the word is accepted."""

    __slots__ = ()

    # At run time these are slots. Properties tell type checkers that they are read-only.
    if TYPE_CHECKING:

        @property
        def ok(self) -> bool:  # type: ignore[override]
            """Whether the word is accepted."""

        @property
        def word(self) -> str:  # type: ignore[override]
            """The word as judged: NFC, without white space."""

        @property
        def reason(self) -> Reason | None:  # type: ignore[override]
            """Why it was refused, or None."""

        @property
        def tokens(self) -> int:  # type: ignore[override]
            """What it earns; 0 when refused."""

    def __init__(
        self,
        word: str,
        reason: Reason | str | None = None,
        matched: str = "",
        tokens: int = 0,
        topics: Iterable[str] = (),
        suggestion: str | None = None,
    ) -> None:
        if reason is not None:
            reason = Reason(one_of("reason", reason, tuple(Reason)))
        require_type("topics", topics, Iterable)
        stated = Stated(tuple(topics), suggestion)
        fields = _Fields(word, reason, 0 if reason else tokens, matched, None, 0, stated, None)
        for name in FIELDS:
            object.__setattr__(self, name, getattr(fields, name))

    @property
    def matched(self) -> str:
        """The distinct dice letters that the word contains, in dice order."""
        if self._dice is None or self._split is None:
            return self._dice or ""
        return matched_jamo(self.word, self._dice, self._split)

    @property
    def count(self) -> int:
        """How many distinct dice letters the word contains."""
        return len(self.matched)

    @property
    def topics(self) -> tuple[str, ...]:
        """The word's topics, without extra topics such as 공룡, which games never deal."""
        return self._details.topics(self.word)

    @property
    def suggestion(self) -> str | None:
        """The word probably meant when the lexicon lacks this one, or its standard spelling."""
        best = self._details.suggestions(self.word, self.reason, 1)
        return best[0] if best else None

    @property
    def suggestions(self) -> tuple[str, ...]:
        """Up to five words that may have been meant, best first. `suggestion` is the first."""
        return self._details.suggestions(self.word, self.reason, MOST_SUGGESTIONS)

    @property
    def pos(self) -> str | None:
        """Its part of speech: "noun", "verb", "adjective" or "adverb"; None if it is no word."""
        return self._details.describe(self.word).pos

    @property
    def basis(self) -> Basis | None:
        """Why it is a word: "listed", "spelling", "name" or "compound"; None if it is none.

        It is set even under strict judging, which refuses the last three.
        """
        return self._details.describe(self.word).basis

    @property
    def parts(self) -> tuple[str, ...]:
        """The listed words that make up an unlisted one: 고양이 and 탕 for 고양이탕.

        They are given whether or not lenient judging accepts the compound.
        """
        return self._details.describe(self.word).parts

    @property
    def familiarity(self) -> int | None:
        """From 1, a child's word, to 5, a rare one; 6 if it is unrated, and None if no word."""
        return self._details.describe(self.word).familiarity

    @property
    def vulgar(self) -> bool:
        """Whether it is a vulgar word or a slur, or is made with one."""
        return self._details.describe(self.word).vulgar

    @property
    def meaning(self) -> str | None:
        """A short Korean clue that does not contain the word, or the meaning in a user's list."""
        return self._details.describe(self.word).meaning

    @property
    def gloss(self) -> str | None:
        """The word in English, if the lexicon knows it: "umbrella" for 우산."""
        return self._details.describe(self.word).gloss

    @property
    def overrulable(self) -> bool:
        """Whether only the lexicon objects to the word, so that the players may overrule."""
        return self.reason in OVERRULABLE and self.word != self._details.own_name

    def explain(self, language: Literal["en", "ko"] = "en") -> str:
        """Say why the word was refused, as a child could follow it; "" if it was accepted."""
        korean = one_of("language", language, ("en", "ko")) == "ko"
        return "" if self.ok else self._details.sentences(self, self._minimum, self._after)[korean]

    def to_dict(self) -> dict[str, Any]:
        """Return the attributes as JSON-ready values, as `--json` prints them."""
        matched, description = self.matched, self._details.describe(self.word)
        suggestions = self.suggestions
        return {
            "ok": self.ok,
            "word": self.word,
            "reason": self.reason and self.reason.value,
            "matched": matched,
            "count": len(matched),
            "tokens": self.tokens,
            "topics": list(self.topics),
            "suggestion": suggestions[0] if suggestions else None,
            "basis": description.basis,
            "parts": list(description.parts),
            "familiarity": description.familiarity,
            "vulgar": description.vulgar,
            "meaning": description.meaning,
            "overrulable": self.overrulable,
            "suggestions": list(suggestions),
            "pos": description.pos,
            "gloss": description.gloss,
        }

    def __bool__(self) -> bool:
        return self.ok

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return _arguments(self) == _arguments(other)

    def __hash__(self) -> int:
        return hash((self.word, self.reason, self.matched, self.tokens))

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        details, word, reason, tokens = self._details, self.word, self.reason, self.tokens
        if restorer := details.restorer:
            restore, key = restorer
            return restore, (
                key,
                word,
                _PLAIN[reason],
                tokens,
                self._dice,
                self._split,
                self._minimum,
                self._after,
            )
        # The lexicon is too large to pickle with a verdict, so the details are worked out now.
        sentences = None if self.ok else details.sentences(self, self._minimum, self._after)
        description = details.describe(word)
        suggestions = self.suggestions
        first, further = next(iter(suggestions), None), suggestions[1:]
        stated = Stated(self.topics, first, description, sentences, details.own_name, None, further)
        return make_verdict, (word, reason, tokens, self.matched, None, 0, stated)

    def __repr__(self) -> str:
        return (
            "Verdict(word={!r}, reason={!r}, matched={!r}, tokens={!r}, topics={!r}, "
            "suggestion={!r})"
        ).format(*_arguments(self))

    if not TYPE_CHECKING:  # To a type checker, a __setattr__ would allow any attribute.

        def __setattr__(self, name: str, value: object) -> NoReturn:
            raise AttributeError("a Verdict cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Verdict cannot be changed")


_PLAIN = {None: None} | {reason: reason.value for reason in Reason}  # Quicker to pickle.


def _arguments(v: Verdict) -> tuple[object, ...]:
    return v.word, v.reason, v.matched, v.tokens, v.topics, v.suggestion
