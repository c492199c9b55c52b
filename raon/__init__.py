"""Judge and score Korean words.

The public names are those in `__all__` here and in `raon.scoring`, `raon.games`,
`raon.bingo` and `raon.bots`. Every other module is internal.
"""

from raon.errors import (
    BoardError,
    DiceError,
    LexiconError,
    RaonError,
    RecordError,
    TopicError,
)
from raon.hangul import count_many, count_matches, decompose, matched_jamo

__version__ = "0.1.0"

__all__ = [
    "FINALS",
    "INITIALS",
    "KERNEL",
    "MEDIALS",
    "BoardError",
    "Chain",
    "ColumnVerdicts",
    "DiceError",
    "IllegalAction",
    "Lexicon",
    "LexiconError",
    "RaonError",
    "Reason",
    "RecordError",
    "Syllable",
    "TopicError",
    "Verdict",
    "WordList",
    "attach",
    "bingo",
    "bots",
    "check",
    "check_column",
    "check_many",
    "check_rows",
    "compose",
    "count_many",
    "count_matches",
    "decompose",
    "extract",
    "find",
    "games",
    "has_final",
    "initials",
    "is_hangul",
    "matched_jamo",
    "retype",
    "scoring",
    "solve",
    "syllables",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from raon import bingo, bots, games, scoring
    from raon.chains import Chain
    from raon.engine.errors import IllegalAction
    from raon.hangul.blocks import (
        FINALS,
        INITIALS,
        MEDIALS,
        Syllable,
        has_final,
        initials,
        is_hangul,
        syllables,
    )
    from raon.hangul.keyboard import compose, retype
    from raon.hangul.particles import attach
    from raon.judge import check, check_many
    from raon.judge.columns.verdicts import ColumnVerdicts, check_column, check_rows
    from raon.judge.extract import extract
    from raon.lexicon import Lexicon
    from raon.solver import solve
    from raon.solver.find import find
    from raon.verdict import Reason, Verdict
    from raon.wordlists import WordList

    KERNEL: str
else:
    # Loaded on first use, so that splitting letters never pays for the lexicon or the games.
    _HOMES = {
        "Chain": "chains",
        "FINALS": "hangul.blocks",
        "INITIALS": "hangul.blocks",
        "ColumnVerdicts": "judge.columns.verdicts",
        "IllegalAction": "engine.errors",
        "Lexicon": "lexicon",
        "MEDIALS": "hangul.blocks",
        "Reason": "verdict",
        "Syllable": "hangul.blocks",
        "Verdict": "verdict",
        "WordList": "wordlists",
        "attach": "hangul.particles",
        "check": "judge",
        "check_column": "judge.columns.verdicts",
        "check_many": "judge",
        "check_rows": "judge.columns.verdicts",
        "compose": "hangul.kernel",
        "extract": "judge.extract",
        "find": "solver.find",
        "has_final": "hangul.blocks",
        "initials": "hangul.kernel",
        "is_hangul": "hangul.blocks",
        "retype": "hangul.keyboard",
        "solve": "solver",
        "syllables": "hangul.kernel",
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'raon' has no attribute {name!r}")
        if name == "KERNEL":  # To tell the truth, it must load every extension.
            return import_module("raon._kernel").kernel_name()
        if name not in _HOMES:
            return import_module(f"raon.{name}")
        value = globals()[name] = getattr(import_module(f"raon.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
