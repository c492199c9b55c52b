"""Telling a row of totals from a row whose word happens to be 합계."""

from collections import Counter
from collections.abc import Iterable

from raon.wordlists.rows import Row

_NAMES = frozenset("계 소계 합계 총계 총합 총합계 누계 전체 총점 총수".split())
_MOST_DIGITS = 18


class Totals:
    """The running sums of a table's columns of numbers."""

    def __init__(self, columns: Iterable[int]) -> None:
        self._columns = list(columns)
        self._whole: Counter[int] = Counter()
        self._since_total: Counter[int] = Counter()
        self._above: dict[int, int] = {}

    def is_total(self, row: Row) -> bool:
        """Say whether a row is named as a total and sums those above. Give it every row in turn."""
        if not self._columns:
            return False
        numbers = {}
        for column in self._columns:
            digits = row.at(column).replace(",", "")
            if digits.isdecimal() and len(digits) <= _MOST_DIGITS:
                numbers[column] = int(digits)
        is_named = any(cell.replace(" ", "") in _NAMES for cell in row.cells)
        if is_named and any(self._is_a_sum(*pair) for pair in numbers.items()):
            self._since_total.clear()
            return True
        for column, number in numbers.items():
            self._whole[column] += number
            self._since_total[column] += number
        self._above = numbers
        return False

    def _is_a_sum(self, column: int, number: int) -> bool:
        # A tie with the only row above, or the 3 after 1 and 2, would be a sum by chance.
        stands_out = number > self._above.get(column, 0) + 1
        return stands_out and number in (self._whole[column], self._since_total[column])
