from collections.abc import Callable

from raon.hangul.dice import Dice
from raon.lexicon import Lexicon
from raon.verdict import Verdict

def check(
    word: str,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = 2,
    split: str = "basic",
    lexicon: Lexicon | None = None,
) -> Verdict: ...
def prepare(
    fallback: Callable[[str], Verdict],
    dice: str | None,
    topic: str | None,
    minimum: int,
    split: str,
    lexicon: Lexicon,
    /,
) -> Callable[[str], Verdict]: ...
