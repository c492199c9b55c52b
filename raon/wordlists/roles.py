"""Giving a role to every column of a table, once a layout has said which hold the words."""

from itertools import pairwise
from typing import NamedTuple

from raon.wordlists import evidence, labels
from raon.wordlists.content import MOST, Content, share
from raon.wordlists.evidence import weigh
from raon.wordlists.headings import Role, Roles, key_of, role_headed
from raon.wordlists.sample import Sample

_MAY_HEAD_EXAMPLES = frozenset("explanation description 설명 문제 question".split())


class Block(NamedTuple):
    """The columns of one table that has a word a row.

    Attributes:
        score: The evidence for the roles that had to be guessed.
        leads: For each guessed column, the gap between its scores as topics and as anything else.
    """

    roles: Roles
    score: float
    topics: list[Content]
    leads: dict[Content, float]
    fills_down: list[int]


def _text_role(column: Content, words: Content, roles: Roles, is_last: bool) -> Role:
    """Return the role of a column that holds neither words nor topics."""
    if column.echoes(words) or (column.is_foreign and not is_last and column.romanizes(words)):
        return Role.SOUND
    if column.quotes(words) >= MOST and not column.is_foreign:
        return Role.EXAMPLE
    if Role.MEANING in roles.values():
        # In 배,pear,boat under 눈,eye, the commas of a meaning were not quoted.
        follows = roles.get(column.number - 1) is Role.MEANING and not column.heading
        runs_on = follows and column.is_foreign and not (all(column.cells) or column.repeats)
        return Role.MEANING if runs_on else Role.OTHER
    is_label = column.repeats > MOST and not column.phrases
    if column.heading and role_headed(column.heading) is not Role.WORD:
        is_code = share(any(map(str.isdigit, text)) for text in column.texts) > MOST
        is_meaning = column.is_foreign and not (is_code or column.romanizes(words))
    else:
        is_meaning = column.is_foreign or bool(column.phrases)
    return Role.MEANING if is_meaning and not is_label else Role.OTHER


def _fills_down(column: Content, words: Content) -> bool:
    """Return True if a topic is written only where it changes, as CSV saves merged cells."""
    if column.number > words.number or all(column.cells) or not column.cells[0]:
        return False
    below, topic = [], ""
    for word, cell in zip(words.words, column.cells, strict=True):
        topic = cell or topic
        below += [] if cell else [(word, topic)]
    is_likely = 3 * len(below) >= len(column.cells) or labels.fit(below) > 0
    return is_likely and all(a != b for a, b in pairwise(column.texts))


def block_around(
    sample: Sample, columns: list[Content], words: list[Content], given: Roles | None = None
) -> Block:
    """Return the likeliest roles of `columns`, if `words` hold the words and some are `given`."""
    roles = {c.number: sample.roles[c.number] for c in columns if c.number in sample.roles}
    roles |= (given or {}) | {column.number: Role.WORD for column in words}
    meanings = [c for c in columns if roles.get(c.number) is Role.MEANING]
    for column in (c for c in meanings if c.number not in sample.chosen):
        heading, first = key_of(column.heading), key_of(meanings[0].heading)
        if heading in _MAY_HEAD_EXAMPLES and column.quotes(words[0]) >= MOST:
            roles[column.number] = Role.EXAMPLE
        elif heading != first and len({key_of(c.heading) for c in meanings}) > 2:
            roles[column.number] = Role.OTHER  # Of many languages, only the first is kept.

    score, leads = sum(weigh(evidence.WORDS, column) for column in words), {}
    free = [column for column in columns if column.number not in roles]
    foreign = [column for column in free if column.is_foreign]
    for column in free:
        pair = sample.pair(column, words[0])
        topics, neither = weigh(evidence.TOPICS, pair), weigh(evidence.NEITHER, pair)
        # If the user gave flags, guess topics only on clear evidence, and never beside
        # --topic-column.
        needed = evidence.CLEAR if sample.is_flagged else 0
        if topics - neither > needed and not sample.flags.topic_column:
            roles[column.number] = Role.TOPICS
        else:
            role = _text_role(column, words[0], roles, is_last=column in foreign[-1:])
            roles[column.number] = Role.MEANING if pair.is_gloss and role is Role.OTHER else role
        score += topics if roles[column.number] is Role.TOPICS else neither
        if not sample.is_flagged:
            leads[column] = abs(topics - neither)

    last = columns[-1]
    are_lessons = not last.heading and all(map(labels.is_lesson, last.texts))
    if len(columns) == 2 and are_lessons and last not in words and not sample.is_flagged:
        roles[last.number] = Role.TOPICS  # In 사과,1과 the lesson is all there is to group by.
    topical = [column for column in columns if roles[column.number] is Role.TOPICS]
    fills_down = [column.number for column in topical if _fills_down(column, words[0])]
    return Block(dict(sorted(roles.items())), score, topical, leads, fills_down)
