"""Telling a row of totals from a row whose word happens to be 합계."""

import math
from collections import defaultdict
from collections.abc import Iterable

from raon.wordlists.cells import plain
from raon.wordlists.formats.rows import Row

_NAMES = frozenset("계 소계 합계 총계 총합 총합계 누계 전체 총점 총수".split())


def _number_in(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", ""))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


class Totals:
    """The running sums of a table's columns of numbers."""

    def __init__(self, columns: Iterable[int]) -> None:
        self._columns = list(columns)
        self._whole: dict[int, float] = defaultdict(float)
        self._since_total: dict[int, float] = defaultdict(float)
        self._above: dict[int, float] = {}

    def is_total(self, row: Row) -> bool:
        """Say whether a row is named as a total and sums those above. Give it every row in turn."""
        if not self._columns:
            return False
        numbers = {}
        for column in self._columns:
            if (number := _number_in(row.at(column))) is not None:
                numbers[column] = number
        is_named = any(plain(cell).replace(" ", "") in _NAMES for cell in row.cells)
        if is_named and any(self._is_a_sum(*pair) for pair in numbers.items()):
            self._since_total.clear()
            return True
        for column, number in numbers.items():
            self._whole[column] += number
            self._since_total[column] += number
        self._above = numbers
        return False

    def _is_a_sum(self, column: int, number: float) -> bool:
        # A tie with the only row above, or the 3 after 1 and 2, would be a sum by chance.
        stands_out = number > self._above.get(column, 0) + 1
        sums = (self._whole[column], self._since_total[column])
        return stands_out and any(math.isclose(number, total) for total in sums)
