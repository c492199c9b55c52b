"""The mistakes that a search may undo, and what each one costs.

A keystroke is written as the letter on its key, so 과 is the three keys ㄱㅗㅏ.
"""

import struct
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from raon.hangul.letters import LETTERS, TWO_KEYS

KEYS = "".join(letter for letter in LETTERS if letter not in TWO_KEYS)
EDGE = "$"  # Stands for the start or the end of a word, where there is no key.
MAX_KEYS = 63  # Longer text gets no results, and longer words are never found.

_PACKED_EDIT = struct.Struct("=7Q")  # `Edit` in _speedups.c.


class Edit(NamedTuple):
    """One kind of mistake. Each string is a choice of keys, any one of which will do.

    추카 is 축하 with the mistake `Edit(typed=("ㅋ",), meant=("ㄱ", "ㅎ"), cost=3)`.

    Attributes:
        typed: Up to two keys in a row that were typed.
        meant: Up to two keys that should have been typed in their place.
        cost: How unlikely the mistake is; at least 1.
        after: The edit applies only after one of these typed keys.
        before: The edit applies only before one of these typed keys.
    """

    typed: tuple[str, ...]
    meant: tuple[str, ...]
    cost: int
    after: str = KEYS + EDGE
    before: str = KEYS + EDGE


@cache
def _mask(keys: str) -> int:
    return sum(1 << (LETTERS + EDGE).index(key) for key in set(keys))


def _pack(edit: Edit) -> bytes:
    typed, meant = (*edit.typed, "", "")[:2], (*edit.meant, "", "")[:2]
    return _PACKED_EDIT.pack(*map(_mask, (*typed, *meant, edit.after, edit.before)), edit.cost)


class Edits(bytes):
    """A table of edits for either kernel. Its bytes are what C reads: `swap_cost`, then each edit.

    Attributes:
        cheapest_first: The edits.
        swap_cost: The cost of typing two keys in the wrong order, which no `Edit` can express.
    """

    cheapest_first: list[Edit]
    swap_cost: int

    def __new__(cls, edits: Iterable[Edit], swap_cost: int) -> "Edits":
        """Sort and pack some edits."""
        ordered = sorted(edits, key=lambda edit: edit.cost)
        table = super().__new__(cls, b"".join([struct.pack("=Q", swap_cost), *map(_pack, ordered)]))
        table.cheapest_first, table.swap_cost = ordered, swap_cost
        return table
