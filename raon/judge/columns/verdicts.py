"""`check_column` and its result."""

from collections.abc import Iterator
from functools import cache
from operator import index
from typing import TYPE_CHECKING, SupportsIndex, overload
from weakref import WeakKeyDictionary

from raon.hangul.dice import Dice
from raon.judge.checking import word_judge
from raon.judge.columns._native import judge_rows as judge_rows_in_python
from raon.judge.columns.kernel import judge_rows, sieve_for
from raon.judge.columns.sources import Words, read_rows
from raon.judge.columns.terms import ColumnTerms, column_terms, is_known_to_c
from raon.judge.options import USUAL_MINIMUM, Options, Unpack, takes_options
from raon.judge.terms import Terms, read_terms
from raon.lexicon import Index, Lexicon, lexicon_or_default
from raon.verdict import Verdict

if TYPE_CHECKING:
    _Booleans = memoryview[bool]
else:
    _Booleans = memoryview  # It takes a subscript only from Python 3.14.

_WORTH_SIEVING = 10_000  # Rows. Making a sieve reads the whole index once.
_sieves: WeakKeyDictionary[Index, dict[str, bytes]] = WeakKeyDictionary()


def _kernel_terms(terms: Terms, rows: int) -> ColumnTerms:
    """Under leniency a word off the topic may still be accepted, so nothing is sieved out."""
    plain = column_terms(terms)
    if terms.topic is None or terms.lenient or rows < _WORTH_SIEVING:
        return plain
    sieves, topic = _sieves.setdefault(terms.index, {}), terms.index.topics.resolve(terms.topic)
    if topic not in sieves:
        sieves[topic] = sieve_for(plain)
    return plain._replace(sieve=sieves[topic])


class ColumnVerdicts:
    """What `check_column` returns. `len`, indexing and iteration give each row's `Verdict`.

    `ok`, `count` and `tokens` are read-only buffers, which `numpy.asarray` takes with no copy.
    """

    __slots__ = ("_counts", "_judge", "_lexicon", "_ok", "_terms", "_tokens", "_words")

    def __init__(self, words: Words, terms: Terms, lexicon: Lexicon) -> None:
        self._words, self._terms, self._lexicon = read_rows(words), terms, lexicon
        self._judge = judge = word_judge(terms, lexicon)

        @cache
        def answer_for(word: str) -> tuple[bool, int]:
            verdict = judge(word)
            return verdict.ok, verdict.count

        judge_all = judge_rows if is_known_to_c(terms) else judge_rows_in_python
        self._ok, self._counts, self._tokens = judge_all(
            self._words, _kernel_terms(terms, len(self._words)), answer_for
        )

    @property
    def ok(self) -> _Booleans:
        """Whether each word is accepted, as booleans."""
        return memoryview(self._ok).cast("?")

    @property
    def count(self) -> memoryview:
        """How many distinct dice letters each word contains, as 8-bit integers."""
        return memoryview(self._counts).cast("b")

    @property
    def tokens(self) -> memoryview:
        """What each word earns, as 8-bit integers; 0 when it is refused."""
        return memoryview(self._tokens).cast("b")

    def __len__(self) -> int:
        return len(self._ok)

    @overload
    def __getitem__(self, row: SupportsIndex) -> Verdict: ...
    @overload
    def __getitem__(self, row: slice) -> list[Verdict]: ...
    def __getitem__(self, row: SupportsIndex | slice) -> Verdict | list[Verdict]:
        if isinstance(row, slice):
            return [self[number] for number in range(len(self))[row]]
        if not -len(self) <= (number := index(row)) < len(self):
            raise IndexError(f"there is no row {number} in a column of {len(self):,}")
        return self._judge(self._words[number])

    def __iter__(self) -> Iterator[Verdict]:
        return map(self._judge, self._words)

    def __reduce__(self) -> tuple[object, ...]:
        words = [word if isinstance(word, str) else None for word in self._words]
        return ColumnVerdicts, (words, self._terms, self._lexicon)

    def __repr__(self) -> str:
        return f"<ColumnVerdicts: {self._ok.count(1):,} of {len(self):,} accepted>"


@takes_options
def check_column(
    words: Words,
    dice: Dice | None = None,
    topic: str | None = None,
    *,
    minimum: int = USUAL_MINIMUM,
    lexicon: Lexicon | None = None,
    after: str | None = None,
    **options: Unpack[Options],
) -> ColumnVerdicts:
    """Judge every word at once, as `check` would. A missing value is a refusal.

    `words` is any iterable, a numpy array, or a column of pandas, polars or pyarrow.
    A column that is not text, or a whole table, raises RaonError.
    """
    terms = read_terms(dice, topic, options, minimum=minimum, lexicon=lexicon, after=after)
    return ColumnVerdicts(words, terms, lexicon_or_default(lexicon))
