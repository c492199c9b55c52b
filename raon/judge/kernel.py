"""Connects the judging functions to the C extension, or to its Python twin."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from raon._kernel import compiled
from raon.judge.chain import AT_THE_START
from raon.judge.contract import Arithmetic, Card, CardKey, Contract, Parameter, StandIn
from raon.judge.options import Function, Signature, takes_options
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import Index, Lexicon, index_of
from raon.lexicon.entries import UNRATED
from raon.verdict import Reason, Verdict

if TYPE_CHECKING:
    from raon.rules import Rules

# The extension reads the lexicon's index in place, so it needs the lexicon's extension too.
if compiled("raon.lexicon._speedups") and compiled("raon.judge._speedups"):
    from raon.judge._speedups import clue_table, connect, has_clues, prepare, stand_in_for
else:
    from raon.judge._native import clue_table, connect, has_clues, prepare, stand_in_for

__all__ = ["IN_PYTHON", "card_of", "has_twin", "prepare"]

# The Python version of each judging function, by name. Tests compare it with the C version.
IN_PYTHON: dict[str, Callable[..., Verdict]] = {}


def _clues(index: Index) -> bytes:
    from raon.judge.clues import shared_table  # A plain `raon check` starts sooner without it.

    return shared_table(index, clue_table)


def _clue_test(index: Index) -> Callable[[str], bool]:
    return partial(has_clues, index.word_table, _clues(index))


def card_of(terms: Terms) -> Card:
    """Return the `Card` that C needs to judge on these terms. The lexicon must have their topic."""
    grounds, index = terms.grounds(), terms.index
    grounds.screen_with(_clue_test)
    return Card(
        grounds,
        lambda word: judge_word(word, terms, grounds).reason,
        terms.topic is not None,
        grounds.own_name,
        terms.lenient,
        terms.vulgar,
        terms.familiarity or UNRATED,
        _clues(index) if terms.lenient or not terms.vulgar else b"",
        *(index.topic_fit(grounds.card_topics[0]) if grounds.card_topics else ()),
    )


def _card_for(lexicon: Lexicon, key: CardKey) -> Card | None:
    """Return the `Card` for C to cache, or None to have Python judge the call.

    Only a topic's exact name, English name or alias gets a `Card`. Otherwise C's cache would grow
    by one entry for each way of typing a topic, such as "동 물".
    """
    index, (topic, lenient, vulgar, familiarity) = index_of(lexicon), key
    if topic is not None and not index.topics.answers_to(topic):
        return None
    return card_of(
        Terms(index, topic=topic, lenient=lenient, vulgar=vulgar, familiarity=familiarity)
    )


connect(
    Contract(
        card_for=_card_for,
        initial_changes="".join(map("".join, AT_THE_START.items())),
        reasons={reason.value: reason for reason in Reason},
    )
)


def _arithmetic(rules: "Rules") -> Arithmetic:
    return Arithmetic(
        needs_dice=True,
        counts_vowels=rules.vowel_dice > 0,
        minimum=rules.minimum,
        outbid_by=rules.outbid_by,
        tokens_per_word=-1 if rules.tokens_per_word is None else rules.tokens_per_word,
        tops_up=rules.tops_up,
        looks_up=rules.looks_up,
    )


def has_twin(rules: "Rules | None" = None, **roles: str) -> Callable[[Function], Function]:
    """Let C answer the usual calls of a judging function that takes `**options`.

    Args:
        rules: The mode that the function scores, if any.
        roles: Maps a parameter to the name that calls.h knows it by, where the two differ:
            `on_card="tokens_down"`.
    """

    def decorate(function: Function) -> Function:
        name, signature = function.__name__, Signature(function)
        defaults = signature.defaults
        IN_PYTHON[name] = takes_options(function)
        stand_in = StandIn(
            function=function,
            module=function.__module__,
            name=name,
            doc=f"{name}{signature}\n--\n\n{function.__doc__ or ''}",
            parameters=tuple(
                Parameter(each, roles.get(each, each), each not in defaults, defaults.get(each))
                for each in signature.names
            ),
            positional=signature.positional,
            arithmetic=Arithmetic() if rules is None else _arithmetic(rules),
        )
        return cast(Function, stand_in_for(stand_in))

    return decorate
