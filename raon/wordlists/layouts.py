"""The layouts. Each is a function in `LAYOUTS`, which yields its guesses if it applies to a table.

A guess has a score from `evidence.py`, the flags that ask for it, and a `TablePlan` for the reader.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from raon.wordlists import evidence, labels
from raon.wordlists.content import MOST, CellKind, Content, contents, share
from raon.wordlists.evidence import Grid, weigh
from raon.wordlists.flags import Flags
from raon.wordlists.header import PLAIN_HEADERS, Top, header_at
from raon.wordlists.headings import (
    Role,
    Roles,
    describes_words,
    heads_words,
    is_heading,
    key_of,
    role_headed,
)
from raon.wordlists.roles import Block, block_around
from raon.wordlists.sample import Sample

_CERTAIN = 1000  # The score of a guess that flags or headings have settled.
_WIDEST = 8  # With more candidate columns than this, `word_a_row` tries only the first.
_SOME = 0.2  # A share of cells that is more than a stray one or two.


@dataclass(frozen=True)
class TablePlan:
    """How the reader is to read a table.

    Attributes:
        blocks: The roles of the columns. Tables that stand side by side have a block each.
        kind: "rows" has a word a row, "columns" a topic atop each column, "words" only words.
        rest: The role of any column to the right of the blocks.
        fills_down: The columns of topics in which an empty cell repeats the one above.
        two_way: Whether a word and its meaning may change places.
        spaced: Whether spaces stand between words, and not inside them.
    """

    top: Top
    blocks: list[Roles]
    kind: str = "rows"
    rest: Role = Role.OTHER
    fills_down: tuple[int, ...] = ()
    two_way: bool = False
    spaced: bool = False


class Guess(NamedTuple):
    """One way to read a table. `flags` are the options that select it, or None if none do."""

    score: float
    flags: Flags | None
    plan: TablePlan


def _flags(words: Content | None, topics: Content | None = None) -> Flags:
    word, topic = (str(column.number + 1) if column else None for column in (words, topics))
    return Flags(word_column=word, topic_column=topic)


def _by_rows(sample: Sample, *blocks: Block) -> TablePlan:
    """Return the plan for blocks that have a word a row."""
    roles = [block.roles for block in blocks]
    plan = TablePlan(sample.top, roles, fills_down=tuple(n for b in blocks for n in b.fills_down))
    if sample.top.headings or sample.chosen:
        return plan
    if {role for block in roles for role in block.values()} <= {Role.WORD, Role.NUMBER}:
        return replace(plan, kind="words", rest=Role.WORD)
    is_open = roles[-1][max(roles[-1])] is Role.TOPICS  # People type 사과,과일,음식 for two topics.
    return replace(plan, rest=Role.TOPICS) if is_open else plan


def _by_cells(top: Top, kind: str, columns: list[Content]) -> TablePlan:
    """Return a plan with a block for each column of words, and any translations to its right."""
    blocks: list[Roles] = []
    for column in columns:
        role = Role.NUMBER if column.evident_role is Role.NUMBER else Role.WORD
        if (
            column.is_foreign
            and not column.share_of(CellKind.WORD)
            and blocks
            and kind == "columns"
        ):
            role = Role.OTHER if column.repeats else Role.MEANING
        elif column.share_of(CellKind.PROSE) > MOST:
            role = role_headed(column.heading) or role
        if not blocks or (role is Role.WORD and role in blocks[-1].values()):
            blocks.append({})
        blocks[-1][column.number] = role
    return TablePlan(top, blocks, kind, rest=Role.WORD)


def _as_words(columns: list[Content]) -> float:
    return sum(weigh(evidence.WORDS, column) for column in columns)


def _texts(sample: Sample) -> list[Content]:
    return [column for column in sample.columns if column.evident_role is not Role.NUMBER]


def _names_a_role(heading: str) -> bool:
    return is_heading(heading) and not labels.is_level(heading)


def settled_plan(sample: Sample) -> TablePlan | None:
    """Return the plan that --layout gives, or the headings of a dictionary, export or house."""
    top, flags = sample.top, sample.flags
    if sample.is_exact:
        roles = {n: role_headed(text) or Role.OTHER for n, text in enumerate(top.headings)}
        rest = Role.TOPICS if top.headings in PLAIN_HEADERS else Role.OTHER
        return TablePlan(top, [roles], sample.table.dictionary or "rows", rest)
    if flags.layout in ("columns", "words"):
        return replace(_by_cells(top, flags.layout, sample.columns), spaced=flags.delimiter == " ")
    texts = [column for column in _texts(sample) if column.number not in sample.chosen]
    if flags.layout != "rows" or top.headings or flags.word_column or not texts:
        return None if sample.candidates else TablePlan(top, [])
    rest = Role.OTHER if flags.topic_column else Role.TOPICS
    roles = {c.number: rest for c in texts[1:] if c.evident_role is not Role.PART_OF_SPEECH}
    block = block_around(sample, sample.columns, texts[:1], roles)
    return replace(_by_rows(sample, block), rest=rest)


def word_a_row(sample: Sample) -> Iterator[Guess]:
    """사과,apple,과일: one column has the words, and the others are about them."""
    width = len(sample.top.headings) if sample.top.height else 0
    past = [column for column in sample.open_words if 0 < width <= column.number]
    for words in sample.candidates[: 1 if len(sample.candidates) > _WIDEST else None]:
        block = block_around(sample, sample.columns, [words])
        plan, last = _by_rows(sample, block), block.roles.get(width - 1)
        if last in (Role.WORD, Role.TOPICS) and any(c.number < width for c in block.topics):
            # Cells past the header continue its last column: 과일,사과,포도 under 주제,단어.
            block = block_around(sample, sample.columns, [words], {c.number: last for c in past})
            plan = replace(_by_rows(sample, block), rest=last)
        guess = Guess(block.score, _flags(words, next(iter(block.topics), None)), plan)
        yield guess
        yield from _variants(sample, words, block, guess)


def _variants(sample: Sample, words: Content, block: Block, guess: Guess) -> Iterator[Guess]:
    """Yield rivals of `guess` that differ in one column's role, or that split cells at spaces."""
    for column, lead in block.leads.items():
        is_topical = column in block.topics
        yield Guess(guess.score - lead, _flags(words, None if is_topical else column), guess.plan)
        if is_topical and column.holds_words and column not in sample.candidates:
            yield Guess(guess.score - lead - evidence.CLEAR, _flags(column, words), guess.plan)
    if len(evidence.spaced_lines(words)) > MOST * len(words.texts) and not sample.flags.layout:
        score = guess.score + weigh(evidence.SPACED, words) - evidence.CLEAR * sample.names_words
        has_flags = sample.table.is_text and len(_texts(sample)) == 1
        flags = Flags("words", delimiter=" ") if has_flags else None
        yield Guess(score, flags, replace(guess.plan, spaced=True))


def word_then_topics(sample: Sample) -> Iterator[Guess]:
    """몽몽이,친구,노랑: everything to the right of the word is a topic."""
    texts = _texts(sample)
    if len(texts) > 2 and texts == sample.candidates and sample.is_open:
        later = {column.number: Role.TOPICS for column in texts[2:]}
        block = block_around(sample, sample.columns, texts[:1], later)
        if texts[1] in block.topics:  # The first of the topics has to look like one.
            yield Guess(block.score, Flags("rows"), _by_rows(sample, block))


def topic_then_words(sample: Sample) -> Iterator[Guess]:
    """과일,사과,포도: everything to the right of the topic is a word."""
    texts = _texts(sample)
    if sample.top.headings or sample.is_settled or not texts:
        return
    chosen = [column for column in texts if sample.chosen.get(column.number) is Role.TOPICS]
    topics = (chosen or texts)[0]
    words = [column for column in sample.candidates if column.number > topics.number]
    if len(words) > 1 and (chosen or not topics.evident_role):
        block = block_around(sample, sample.columns, words, {topics.number: Role.TOPICS})
        score = weigh(evidence.TOPICS, sample.pair(topics, words[0])) + block.score
        score = _CERTAIN if chosen else score + weigh(evidence.WORD_RUN, Grid(words))
        yield Guess(score, _flags(None, topics), replace(_by_rows(sample, block), rest=Role.WORD))


def numbered_word_columns(sample: Sample) -> Iterator[Guess]:
    """주제,단어1,단어2 or 주제,쉬움,어려움: the headings say that several columns have words."""
    words = sample.candidates
    headings = [column.heading for column in words]
    if len(words) < 2 or not all(headings):
        return
    block = block_around(sample, sample.columns, words)
    are_alike = len(set(map(key_of, headings))) == 1 and role_headed(headings[0]) is Role.WORD
    if words == _texts(sample) and all(map(heads_words, headings)):
        yield Guess(_CERTAIN, None, _by_cells(sample.top, "words", sample.columns))
    elif are_alike or sample.flags.word_column or (labels.are_a_series(headings) and block.topics):
        yield Guess(_CERTAIN - evidence.CLEAR, None, _by_rows(sample, block))


def side_by_side(sample: Sample) -> Iterator[Guess]:
    """1,가게,store,3,가구,furniture: several tables stand across the page."""
    columns, words = sample.columns, sample.candidates
    is_headed = len({column.heading for column in words}) == 1 and bool(words[0].heading)
    if not is_headed:
        words = [c for c in words if c.repeats < _SOME and c.topic_names < 1 and not c.heading]
    places = list(map(columns.index, words))
    groups = [
        columns[start - places[0] : end - places[0]]
        for start, end in pairwise([*places, len(columns) + sum(places[:1])])
    ]
    sizes = set(map(len, groups))
    if len(groups) > 1 and min(sizes) > max(1, places[0]) and (is_headed or len(sizes) == 1):
        blocks = [block_around(sample, group, [group[places[0]]]) for group in groups]
        score = sum(block.score for block in blocks) + weigh(evidence.SIDE_BY_SIDE, groups)
        yield Guess(_CERTAIN if is_headed else score, None, _by_rows(sample, *blocks))


def two_way_cards(sample: Sample) -> Iterator[Guess]:
    """사과,apple and then apple,사과: a deck that has each card in both directions."""
    sides = [
        c for c in sample.columns if min(map(c.share_of, (CellKind.WORD, CellKind.FOREIGN))) > _SOME
    ]
    if len(sides) == 2 and not sample.is_settled:
        cards = zip(sides[0].words, sides[1].words, strict=True)
        if share(bool(front) != bool(back) for front, back in cards) > MOST:
            block = block_around(sample, sample.columns, sides)
            yield Guess(_CERTAIN, None, TablePlan(sample.top, [block.roles], two_way=True))


def topic_columns(sample: Sample) -> Iterator[Guess]:
    """과일,동물 above 사과,사자: a topic heads each column."""
    top, columns = sample.top, sample.columns
    if sample.is_flagged or sample.table.headings is not None:
        return
    if not top.headings:
        if len(sample.body) < 2 or sample.was_cut or sample.has_sections:
            return
        top = header_at(sample.table, sample.rows, top.titles)
        columns = contents(top.body(sample.rows), top.headings)
    words = [column for column in columns if column.holds_words and not column.evident_role]
    if len(words) == 1:  # The column under 과일 in 과일,동물 may still be empty.
        words = [
            c for c in columns if c in words or (not c.texts and labels.is_topic_name(c.heading))
        ]
    heads = [column.heading for column in words]
    are_roles = all(map(_names_a_role, heads)) or any(map(heads_words, heads))
    if len(words) > 1 and all(heads) and not (are_roles or any(map(describes_words, heads))):
        others = [c for c in columns if c.heading and c not in words]
        others = [column for column in others if not _names_a_role(column.heading)]
        score = weigh(evidence.TOPIC_COLUMNS, Grid(words, others)) + _as_words(words)
        yield Guess(score, Flags("columns"), _by_cells(top, "columns", columns))


def only_words(sample: Sample) -> Iterator[Guess]:
    """사과,포도,수박 in row after row: every cell is a word."""
    words, plan = sample.candidates, _by_cells(sample.top, "words", sample.columns)
    others = [c for c in _texts(sample) if c not in words and c.evident_role is not Role.LEVEL]
    is_bare = all(share(map(bool, column.cells)) <= MOST for column in others)
    if len(words) > 1 and is_bare and sample.is_open:
        score = weigh(evidence.ONLY_WORDS, Grid(words, others, sample.has_sections))
        yield Guess(score := score + _as_words(words), Flags("words"), plan)
        if _texts(sample)[0].evident_role is Role.LEVEL:  # Only the user knows if 1주차 is a topic.
            yield Guess(score, _flags(None, _texts(sample)[0]), plan)


LAYOUTS: tuple[Callable[[Sample], Iterator[Guess]], ...] = (
    word_a_row,
    word_then_topics,
    topic_then_words,
    numbered_word_columns,
    side_by_side,
    two_way_cards,
    topic_columns,
    only_words,
)
