"""Everything that the C path is told about Python. C imports nothing, and reads these by name."""

from collections.abc import Callable
from typing import NamedTuple

from raon.judge.grounds import Grounds, NoLexicon
from raon.lexicon import Lexicon
from raon.lexicon.kernel import WordTable
from raon.verdict import Reason, Verdict

# The key under which C caches a `Card`: the topic, `lenient`, `vulgar` and `familiarity`.
CardKey = tuple[str | None, bool, bool, int]


class Card(NamedTuple):
    """All that C needs to judge words with one lexicon, one topic (or none) and some options.

    C asks Python for each `Card` once, and caches it on the `Lexicon` object.

    Attributes:
        second_look: Judges, in Python, a clean word that C cannot decide. It returns the reason for
            refusing the word, or None to accept it.
        familiarity: The highest familiarity number that is accepted.
        clues: From `clue_table`, or empty if judging is strict and vulgar words are accepted.
        fits: This and the fields after it are those of `TopicFit`.
    """

    grounds: Grounds
    second_look: Callable[[str], Reason | None]
    has_topic: bool
    own_name: str | None
    lenient: bool
    vulgar: bool
    familiarity: int
    clues: bytes
    fits: bytes = b""
    was_read: bytes = b""
    house_fits: bytes = b""
    house_was_read: bytes = b""


class Parameter(NamedTuple):
    """A parameter of a judging function.

    `role` is the name by which calls.h knows the parameter: `on_card` has the role "tokens_down".
    """

    name: str
    role: str
    is_required: bool
    default: object


class Arithmetic(NamedTuple):
    """The numbers of a mode's `Rules`. The defaults are for `check`, which has no mode.

    `tokens_per_word` is -1 where a word earns a token for each letter.
    """

    needs_dice: bool = False
    counts_vowels: bool = True
    minimum: int = 0
    outbid_by: int = 0
    tokens_per_word: int = -1
    tops_up: bool = False
    looks_up: bool = True


class StandIn(NamedTuple):
    """A description of a Python judging function, from which C makes a faster version.

    `doc` starts with the signature, so that `inspect.signature` works on the C version.
    """

    function: Callable[..., Verdict]
    module: str
    name: str
    doc: str
    parameters: tuple[Parameter, ...]
    positional: int
    arithmetic: Arithmetic


class Contract(NamedTuple):
    """What C is given once, before any call.

    Attributes:
        card_for: Returns a card, or None to have Python judge.
        reasons: Each reason by its value.
        initial_changes: 두음 법칙, as pairs of syllables: "녀여뇨요" and so on.
    """

    card_for: Callable[[Lexicon, CardKey], Card | None]
    initial_changes: str
    reasons: dict[str, Reason]
    verdict_type: type[Verdict] = Verdict
    lexicon_type: type[Lexicon] = Lexicon
    table_type: type[WordTable] = WordTable
    default_lexicon: Callable[[], Lexicon] = Lexicon.default
    no_lexicon: NoLexicon = NoLexicon()
