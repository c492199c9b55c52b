"""The Python twin of _speedups.c."""

from collections.abc import Sequence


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
