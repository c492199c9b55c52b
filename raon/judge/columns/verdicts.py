"""`check_column`, `check_rows` and their result."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex, overload
from weakref import WeakKeyDictionary

from raon.hangul.dice import Dice
from raon.hangul.words import clean
from raon.judge.checking import check, word_judge
from raon.judge.columns._native import judge_rows as judge_rows_in_python
from raon.judge.columns.kernel import judge_rows, topic_filter_for
from raon.judge.columns.outcomes import OUTCOME_OF, REASON_OF, UNEXPLAINED
from raon.judge.columns.row_judge import RowJudge
from raon.judge.columns.sources import Words, read_beside, read_rows, shared_by_all
from raon.judge.columns.terms import OwnTerms, column_terms, is_known_to_c
from raon.judge.contract import Card
from raon.judge.kernel import card_of
from raon.judge.options import USUAL_MINIMUM, Options, Unpack, takes_options
from raon.judge.terms import Terms, read_terms
from raon.lexicon import Index, Lexicon, lexicon_or_default
from raon.verdict import Verdict

if TYPE_CHECKING:
    _Booleans = memoryview[bool]
else:
    _Booleans = memoryview  # It takes a subscript only from Python 3.14.

_WORTH_FILTERING = 10_000  # Rows. Making a topic filter reads the whole word table once.
_topic_filters: WeakKeyDictionary[Index, dict[str, bytes]] = WeakKeyDictionary()


def _topic_filter(terms: Terms) -> bytes:
    """Return the topic's Bloom filter, cached for each lexicon, or b"" for no filter.

    Lenient judging gets none, because it may accept a word that the topic does not list.
    """
    if terms.topic is None or terms.lenient:
        return b""
    filters, topic = (
        _topic_filters.setdefault(terms.index, {}),
        terms.index.topics.resolve(terms.topic),
    )
    if topic not in filters:
        filters[topic] = topic_filter_for(column_terms(terms))
    return filters[topic]


def _row_judge(terms: Terms, lexicon: Lexicon) -> RowJudge:
    options: dict[str, Any] = terms.changed_options()
    judge = partial(check, minimum=terms.minimum, lexicon=lexicon, after=terms.after, **options)
    return RowJudge(judge, terms.index)


def _answer(verdict: Verdict) -> tuple[int, int]:
    return OUTCOME_OF[verdict.reason], verdict.count


def _text(word: object) -> str:
    """Return a cell as a plain `str`, or "" if not text. A subclass could override `__hash__`."""
    return str.__str__(word) if isinstance(word, str) else ""


class ColumnVerdicts:
    """What `check_column` and `check_rows` return: a sequence of each row's `Verdict`.

    `ok`, `count` and `tokens` are read-only buffers, which `numpy.asarray` takes with no copy.
    """

    __slots__ = (
        "_counts",
        "_dice",
        "_judge_row",
        "_judge_word",
        "_lexicon",
        "_ok",
        "_outcomes",
        "_terms",
        "_tokens",
        "_topics",
        "_words",
    )

    def __init__(
        self,
        words: Words,
        terms: Terms,
        lexicon: Lexicon,
        dice: Words | None = None,
        topics: Words | None = None,
    ) -> None:
        """Pickles call this, so a new parameter goes last and has a default."""
        self._words, self._terms, self._lexicon = read_rows(words), terms, lexicon
        self._dice = read_beside(self._words, dice, "dice")
        self._topics = read_beside(self._words, topics, "topics")
        self._judge_word = word_judge(terms, lexicon)
        self._judge_row = None if dice is None and topics is None else _row_judge(terms, lexicon)
        self._outcomes, self._ok, self._counts, self._tokens = self._run_kernel(
            use_filter=self._judge_row is None and len(self._words) >= _WORTH_FILTERING
        )

    def _verdict_at(self, row: int) -> Verdict:
        if self._judge_row is None:
            return self._judge_word(self._words[row])
        dice = self._terms.dice if self._dice is None else self._dice[row]
        topic = self._terms.topic if self._topics is None else self._topics[row]
        return self._judge_row(self._words[row], dice, topic)

    def _own_terms(self) -> OwnTerms | None:
        if (judge := self._judge_row) is None:
            return None
        topics: Sequence[object] = self._topics or ()

        def card_at(row: int) -> Card | None:
            topic = judge.topic_named(topics[row])
            return None if topic is None else card_of(self._terms._replace(topic=topic))

        return OwnTerms(self._dice, self._topics, card_at)

    def _answerer(self) -> Callable[[int], tuple[int, int]]:
        """Return the kernel's `answer_at`. On shared terms, it judges a repeated word once."""
        if self._judge_row is not None:
            return lambda row: _answer(self._verdict_at(row))
        answer_for = cache(lambda word: _answer(self._judge_word(word)))
        return lambda row: answer_for(_text(self._words[row]))

    def _run_kernel(self, *, use_filter: bool) -> tuple[bytes, bytes, bytes, bytes]:
        terms = column_terms(self._terms, has_dice_column=self._dice is not None)
        if use_filter:
            terms = terms._replace(topic_filter=_topic_filter(self._terms))
        judge = judge_rows if is_known_to_c(self._terms) else judge_rows_in_python
        return judge(self._words, terms, self._own_terms(), self._answerer())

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

    def _reasons(self) -> list[str | None]:
        outcomes = self._outcomes
        if UNEXPLAINED in outcomes:
            outcomes = self._run_kernel(use_filter=False)[0]
        answer_at = self._answerer()
        return [
            REASON_OF[answer_at(row)[0] if outcome == UNEXPLAINED else outcome]
            for row, outcome in enumerate(outcomes)
        ]

    def to_dict(self, *, suggestions: bool = False) -> dict[str, list[Any]]:
        """Return the lists `word`, `ok`, `reason`, `count` and `tokens`, for a data frame.

        No `Verdict` is made for a row that C could judge. `suggestions=True` adds `suggestion`,
        which does need each row's verdict, and a search for each unknown word.
        """
        columns: dict[str, list[Any]] = {
            "word": list(map(cache(clean), map(_text, self._words))),
            "ok": self.ok.tolist(),
            "reason": self._reasons(),
            "count": self.count.tolist(),
            "tokens": self.tokens.tolist(),
        }
        if suggestions:
            columns["suggestion"] = [verdict.suggestion for verdict in self]
        return columns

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
        return self._verdict_at(number)

    def __iter__(self) -> Iterator[Verdict]:
        if self._judge_row is None:
            return map(self._judge_word, self._words)
        return map(self._verdict_at, range(len(self)))

    def __reduce__(self) -> tuple[object, ...]:
        words = [word if isinstance(word, str) else None for word in self._words]
        own = [None if column is None else list(column) for column in (self._dice, self._topics)]
        return ColumnVerdicts, (words, self._terms, self._lexicon, *own)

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
    """Judge every word on one roll and one card, as `check` would. A missing word is a refusal.

    `words` is any iterable, a numpy array, or a column of pandas, polars or pyarrow.
    A column that is not text, or a whole table, raises RaonError.
    """
    dice, topic = shared_by_all(dice, topic)
    terms = read_terms(dice, topic, options, minimum=minimum, lexicon=lexicon, after=after)
    return ColumnVerdicts(words, terms, lexicon_or_default(lexicon))


@takes_options
def check_rows(
    words: Words,
    dice: Words | None = None,
    topics: Words | None = None,
    *,
    minimum: int = USUAL_MINIMUM,
    lexicon: Lexicon | None = None,
    after: str | None = None,
    **options: Unpack[Options],
) -> ColumnVerdicts:
    """Judge each word on its own roll and card, as `check` would.

    `dice` and `topics` are columns as long as `words`. Either may instead be one string for all
    the rows, or None. A missing cell is `check`'s None: no dice, or no card.

    A row whose dice cannot be read is refused as `bad_dice`, and a row whose topic the lexicon
    lacks as `unknown_card`. Columns of different lengths raise RaonError.
    """
    roll, dice = (dice, None) if isinstance(dice, str) else (None, dice)
    topic, topics = (topics, None) if isinstance(topics, str) else (None, topics)
    terms = read_terms(roll, topic, options, minimum=minimum, lexicon=lexicon, after=after)
    return ColumnVerdicts(words, terms, lexicon_or_default(lexicon), dice, topics)
