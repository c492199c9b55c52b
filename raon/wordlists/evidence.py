"""All the evidence that a layout is chosen by, and its weights.

A clue is a weight and a feature. Most features are shares, from 0 to 1. A guess at a layout scores
the sum of its own clues and of the clues for the role that it gives each column.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from raon.wordlists import labels
from raon.wordlists.cells import plain, read_cell
from raon.wordlists.content import MOST, CellKind, Content, kind_of, share
from raon.wordlists.grammar import is_noun
from raon.wordlists.headings import heads_words_usually, is_heading

CLOSE = 2  # If the best score leads by less, the user is asked, or the file is refused.
CLEAR = 4  # If the best score leads by less, that layout is used with a warning.

_Subject = TypeVar("_Subject")
Clues = list[tuple[float, Callable[[_Subject], float]]]


def weigh(clues: Clues[_Subject], subject: _Subject) -> float:
    """Return the sum of some clues."""
    return sum(weight * feature(subject) for weight, feature in clues)


class Pair(NamedTuple):
    """A column whose role is being guessed, and the column that is assumed to hold the words."""

    column: Content
    words: Content
    was_cut: bool  # Both come from plain lines, such as 가람 : 강.
    has_meanings: bool  # Another column holds translations or descriptions.

    @property
    def is_left(self) -> bool:
        """Whether the column stands to the left of the words."""
        return self.column.number < self.words.number

    @property
    def is_gloss(self) -> bool:
        """Whether it is one Korean word after each word on a plain line, as in 가람 : 강."""
        column = self.column
        return self.was_cut and column.holds_words and not (self.is_left or column.lists_words)


class Grid(NamedTuple):
    """Several columns of Korean words, and the table's other columns."""

    columns: list[Content]
    others: Sequence[Content] = ()
    has_sections: bool = False

    @property
    def heads(self) -> list[str]:
        """The headings of the columns of words."""
        return [plain(column.heading) for column in self.columns]

    @property
    def rows(self) -> list[list[str]]:
        """The words in each row."""
        rows = zip(*(column.words for column in self.columns), strict=True)
        return [list(filter(None, row)) for row in rows]


def _are_peers(names: list[str]) -> bool:
    return labels.are_peers(list(dict.fromkeys(filter(None, names[:20])))[:3])


def _is_one_word_topic(name: str) -> bool:
    return " " not in name and labels.is_topic_name(name)


def _seen(column: Content) -> float:
    """Return how far to trust a column's features: 0.5 with one name, and near 1 with many."""
    return 1 - 1 / (1 + len(column.names))


def _stands_out(column: Content) -> bool:
    return labels.stands_out(plain(column.heading), list(filter(None, column.words)))


def _is_a_phrase_above_words(column: Content) -> bool:
    """Return True for the heading 여름 캠핑 above 텐트 and 침낭."""
    are_words = len(column.texts) > 1 and not any(" " in text for text in column.texts)
    return are_words and " " in column.heading and not is_heading(column.heading)


def _is_ragged(grid: Grid) -> bool:
    """Return True if the columns' lengths are too uneven for one grid of words."""
    lengths = [len(column.texts) for column in grid.columns]
    is_tall = lengths[0] >= len(lengths)  # In a wide table, it may be the rows that are uneven.
    return any(a < b for a, b in pairwise(lengths)) or (is_tall and lengths[0] > lengths[-1] + 1)


def _has_uneven_rows(grid: Grid) -> bool:
    """Return True if any row except the last has fewer words than the table has columns."""
    return any(len(row) < len(grid.columns) for row in grid.rows[:-1])


def _has_holes(column: Content) -> bool:
    return not all(column.cells[: len(column.texts)])


def spaced_lines(column: Content) -> list[list[str]]:
    """Return the cells that may be several words between spaces: 사과 포도, but not 된장 찌개."""
    lines = [text.split() for text in column.texts if len(read_cell(text)) == 1]
    lines = [line for line in lines if len(line) > 1 and not is_noun("".join(line))]
    return [line for line in lines if not any(read_cell(token)[0].fault for token in line)]


# Each list is the evidence for one claim. First: that a column holds the words.
WORDS: Clues[Content] = [
    (-5, lambda c: c.topic_names * _seen(c)),
    (-4, lambda c: c.repeats),
    (-9, lambda c: c.phrases * _seen(c)),
    (+3, lambda c: heads_words_usually(c.heading)),  # 용어 says more than 정답 or 이름 does.
]
# That a column holds the topics of the words beside it.
TOPICS: Clues[Pair] = [
    (-9, lambda p: 1),
    (+8, lambda p: p.column.topic_names * (not p.column.is_foreign)),  # 과일, 바다 동물
    (+5, lambda p: p.column.share_named(_is_one_word_topic)),
    (+5, lambda p: p.column.fit(p.words)),
    (-8, lambda p: max(0, p.words.fit(p.column))),  # `words` has the topics, and `column` words.
    (+18, lambda p: p.column.repeats * _seen(p.column) * (1 - p.column.share_of(CellKind.PROSE))),
    (+4, lambda p: p.column.is_foreign * p.has_meanings * p.column.repeats),
    (+6, lambda p: p.is_left * p.words.lists_words),  # 마법: 주문, 부적
    (+3, lambda p: p.is_left * (1 - share(map(bool, p.column.cells)))),  # Only atop each group.
    (-8, lambda p: p.column.share_of(CellKind.PROSE) > 0 and not p.column.repeats),  # 달콤한 과일
    (-8, lambda p: (not p.is_left) * p.column.share_named(labels.is_level)),
    (-10, lambda p: p.column.share_named(labels.is_person)),
    (-9, lambda p: bool(p.column.heading)),  # A heading such as 주제 would have settled it.
    (-6, lambda p: bool(p.column.heading) and p.column.is_foreign),
    (-8, lambda p: _are_peers(p.column.names) * (1 - p.column.topic_names)),  # 사과, 포도
]
# That a column is something else, such as meanings. Plain Korean words seldom are.
NEITHER: Clues[Pair] = [
    (-9, lambda p: p.column.holds_words),
    (-5, lambda p: p.column.holds_words * p.column.repeats),
    (+5, lambda p: p.column.holds_words * p.column.phrases * (not p.is_left)),
    (+4, lambda p: p.column.holds_words and bool(p.column.heading)),
    (+12, lambda p: p.is_gloss * (1 - p.column.repeats)),
    (-12, lambda p: p.was_cut * p.column.resembles(p.words)),  # In 찌게 → 찌개, which is the word?
    (+14, lambda p: p.column.indexes(p.words) or (p.column.echoes(p.words) and not p.is_left)),
]
# That each row has a topic and then only words: 과일,사과,포도. The topic is weighed too.
WORD_RUN: Clues[Grid] = [
    (+3, lambda g: share(map(_are_peers, g.rows))),
    (+2, _has_uneven_rows),
]
# That several tables stand side by side. Their columns of topics are weighed too.
SIDE_BY_SIDE: Clues[list[list[Content]]] = [
    (+5, lambda tables: not any(all(c.holds_words for c in table) for table in tables)),
    (+4, lambda tables: all(b[0].number > a[-1].number + 1 for a, b in pairwise(tables))),
]
# That a topic heads each column.
TOPIC_COLUMNS: Clues[Grid] = [
    (-9, lambda g: 1),
    (+10, lambda g: share(map(labels.is_topic_name, g.heads))),
    (+6, lambda g: share(map(_is_a_phrase_above_words, g.columns))),
    (+2, lambda g: len(g.columns) > 2 and not g.others and labels.is_topic_name(g.heads[0])),
    (+2, lambda g: labels.fit((w, plain(c.heading)) for c in g.columns for w in c.words[:5])),
    (+12, lambda g: labels.are_a_series(g.heads) and not labels.are_a_series(g.rows[0])),
    (+1, lambda g: share(map(_stands_out, g.columns))),
    (+4, lambda g: (len(g.columns) > 2) * share(map(_stands_out, g.columns))),
    (+6, _is_ragged),
    (-8, lambda g: any(map(_has_holes, g.columns))),
    (-3, lambda g: share(map(is_heading, g.heads))),
    # The first row is like the rest: it has a number above numbers, or English above English.
    (-7, lambda g: any(c.share_of(kind_of(c.heading)) for c in g.others)),
    (-4, lambda g: any(c.lists_words and len(read_cell(c.heading)) > 1 for c in g.columns)),
]
# That every cell is a word.
ONLY_WORDS: Clues[Grid] = [
    (-8, lambda g: 1),
    (+9, lambda g: len(g.columns) > 2 and share(map(_are_peers, g.rows)) > MOST),
    (+3, lambda g: len(g.columns) > 2 and share(_are_peers(c.words) for c in g.columns) > MOST),
    (+3, lambda g: len(g.columns) > 2 and len(g.rows) == 1),
    (+4, lambda g: len(g.columns) > 7 and len(g.rows) > 3),
    (+9, lambda g: g.has_sections),
    (-4, lambda g: len(g.rows) > 1 and share(map(labels.is_topic_name, g.rows[0]))),
    (-6, lambda g: _has_uneven_rows(g) and not g.has_sections),
]
# That spaces stand between words, and not inside them.
SPACED: Clues[Content] = [
    (-14, lambda c: 1),
    (+8, lambda c: len(spaced_lines(c)) / len(c.texts)),
    (+1, lambda c: share(is_noun(word) for line in spaced_lines(c) for word in line)),
    (+2, lambda c: share(min(len(line), 6) for line in spaced_lines(c))),
    (+8, lambda c: share(map(_are_peers, spaced_lines(c)))),
]
