"""The judging options: the keywords that `check`, the columns, scoring and the games all take.

To add an option, declare it in `Options`, give `Terms` a field of that name, and use the field in
refusals.py. Its default must leave verdicts as they were, because C ignores an option that it does
not know while that option has its default, and otherwise hands the call to Python.
"""

import sys
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Annotated, Any, TypedDict, TypeVar

from raon.errors import whole_number
from raon.hangul.letters import SPLITS, Split, split_level
from raon.lexicon.entries import UNRATED
from raon.lexicon.pos import NOUN, read_pos

if sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:

    class Unpack:
        """Python 3.10 lacks this, and only type checkers read it."""

        def __class_getitem__(cls, options):
            return Any


Function = TypeVar("Function", bound=Callable[..., Any])
USUAL_MINIMUM = 2  # The dice letters that a word must match outside a game.


class Option:
    """An option's default, and the function that checks a value and normalises it.

    For `pos`, `read` turns "verb" into ("verb",).
    """

    def __init__(self, default: Any, read: Callable[[Any], Any]) -> None:
        self.default, self.read = default, read


def _read_split(split: object) -> Split:
    return SPLITS[split_level(split)]


def _read_familiarity(limit: object) -> int | None:
    return None if limit is None else whole_number("familiarity", limit, 1, UNRATED)


class Options(TypedDict, total=False):
    """The judging options.

    Attributes:
        split: How compound letters count: with "basic", 닭 has ㄹ and ㄱ.
        lenient: Also accept everyday spellings, well-known names and pattern compounds.
        vulgar: Accept vulgar words.
        pos: The parts of speech that count: "noun", "verb", "adjective", "adverb", a collection
            of those, or "any".
        familiarity: Refuse words that are rarer than this, from 1 (a child's words) to 6 (all).
    """

    split: Annotated[Split, Option("basic", _read_split)]
    lenient: Annotated[bool, Option(False, bool)]
    vulgar: Annotated[bool, Option(True, bool)]
    pos: Annotated[str | Collection[str], Option(NOUN, read_pos)]
    familiarity: Annotated[int | None, Option(None, _read_familiarity)]


_DECLARED: dict[str, Option] = {
    name: annotation.__metadata__[0] for name, annotation in Options.__annotations__.items()
}
DEFAULTS = {name: option.default for name, option in _DECLARED.items()}
PLAIN_DEFAULTS = {name: option.read(option.default) for name, option in _DECLARED.items()}


def read_options(given: Mapping[str, object]) -> dict[str, Any]:
    """Check the options that a caller gave, and return them in the form that `Terms` holds."""
    for name in given:
        if name not in _DECLARED:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
    return {name: _DECLARED[name].read(value) for name, value in given.items()}


class Signature:
    """The parameters of a function that takes `**options`, with each option spelled out.

    Importing `inspect` for this would slow `raon check` down.

    Attributes:
        names: Every parameter, in order.
        positional: How many of them may be given by position.
        defaults: The default of each parameter that has one.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        code = function.__code__
        own = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        self.names, self.positional = (*own, *DEFAULTS), code.co_argcount
        last_first = reversed(own[: self.positional]), reversed(function.__defaults__ or ())
        by_position = dict(zip(*last_first, strict=False))
        self.defaults: dict[str, object] = by_position | (function.__kwdefaults__ or {}) | DEFAULTS

    def __str__(self) -> str:
        shown = [f"{n}={self.defaults[n]!r}" if n in self.defaults else n for n in self.names]
        return f"({', '.join([*shown[: self.positional], '*', *shown[self.positional :]])})"


def takes_options(function: Function) -> Function:
    """Make `help()` and `inspect.signature()` list each option in place of `**options`."""
    vars(function)["__text_signature__"] = str(Signature(function))
    return function
