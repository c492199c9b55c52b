"""Finding the best words for a roll."""

from collections.abc import Sequence

from raon._kernel import compiled
from raon.errors import whole_number
from raon.hangul import matched_jamo
from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import split_level
from raon.judge import read_terms
from raon.lexicon import Lexicon
from raon.lexicon.format import UNRATED
from raon.verdict import Verdict, rule


def best_ranks(columns: Sequence[bytes], allowed: bytes, minimum: int, limit: int) -> list[int]:
    """Return the allowed bit positions that are set in the most columns, lowest first on a tie."""
    size = len(allowed)
    # at_least[n] holds the positions set in n or more of the columns so far.
    at_least = [int.from_bytes(allowed, "little")]
    for column in columns:
        bits = int.from_bytes(column[:size], "little")
        at_least.append(0)
        for count in range(len(at_least) - 1, 0, -1):
            at_least[count] |= at_least[count - 1] & bits
    ranks: list[int] = []
    higher = 0
    for reached in reversed(at_least[minimum:]):
        if len(ranks) == limit:
            break
        digits = f"{reached ^ higher:b}"
        at = len(digits)
        while len(ranks) < limit and (at := digits.rfind("1", 0, at)) >= 0:
            ranks.append(len(digits) - 1 - at)
        higher = reached
    return ranks


best_ranks_in_python = best_ranks
if compiled("raon._fastsolve"):
    from raon import _fastsolve

    best_ranks = _fastsolve.best_ranks


def solve(
    dice: Dice,
    topic: str | None = None,
    limit: int | None = 10,
    *,
    minimum: int = 2,
    split: str = "basic",
    lexicon: Lexicon | None = None,
    familiarity: int | None = None,
    vulgar: bool = False,
) -> list[Verdict]:
    """Return the best accepted words: highest count, then most familiar, shortest, 가나다 order.

    `limit=None` gives all of them. `familiarity`, from 1 (a child's words) to 6 (all), leaves
    out anything rarer. Vulgar words and slurs are left out unless `vulgar` is true.
    """
    letters = read_dice(dice)
    _, topic, _, _, lexicon = read_terms(None, topic, minimum, split, lexicon)
    words = len(lexicon)
    limit = words if limit is None else min(whole_number("limit", limit, 0), words)
    rarest = (
        UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)
    )
    if minimum > len(letters):
        return []
    tables, bitsets, level = lexicon._tables, lexicon._bitsets, split_level(split)
    columns = [bitsets.holding(letter, level) for letter in letters]
    allowed = bitsets.offered(lexicon._fits(topic) if topic else None, rarest, bool(vulgar))
    verdicts = []
    for rank in best_ranks(columns, allowed, minimum, limit):
        word = tables.trie.restore_key(tables.ranked[rank])
        matched = matched_jamo(word, letters, split)
        verdicts.append(rule(word, None, matched, len(matched), lexicon, topic))
    return verdicts
