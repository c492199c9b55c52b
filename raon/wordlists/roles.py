"""Telling each column's role from its content, with its heading as evidence."""

import re

from raon.wordlists import labels
from raon.wordlists.cells import read_cell
from raon.wordlists.content import Content, Kind, share
from raon.wordlists.doubt import Doubt, Reading
from raon.wordlists.grammar import is_noun
from raon.wordlists.headings import Role, heads_words, key_of, role_headed

Roles = dict[int, Role]

_TRANSLATION = re.compile(r"[^\d_]+$")
_REPEATS = 1.25
_FEW_TOPICS = 12
_LOOSE_MEANING_HEADINGS = frozenset("explanation description 설명 문제 question".split())


def _role_alone(column: Content) -> Role | None:
    """Return the role that a column's own heading or content settles."""
    headed = role_headed(column.heading) if column.heading else None
    evident = column.evident_role
    if headed is Role.WORD:
        holds_words = column.share_of(Kind.WORD, Kind.PROSE) >= 0.1 or not column.texts
        return Role.WORD if heads_words(column.heading) and holds_words else evident
    if headed is Role.TOPICS and evident in (Role.PART_OF_SPEECH, Role.UNIT, Role.REGISTER):
        return headed if key_of(column.heading) == "주제" else evident
    if headed is Role.TOPICS and evident is Role.NUMBER and column.heading.isascii():
        return evident  # A database's codes for its topics.
    if headed is Role.MEANING and evident in (Role.NUMBER, Role.MARKUP, Role.OTHER):
        return evident
    if headed is Role.NUMBER and evident is None and column.share_of(Kind.WORD) >= 0.8:
        return None  # A database may key its rows by the word.
    if headed is Role.LEVEL and evident is None and labels.is_level(column.heading):
        return None  # Under 1단계 stand the words of that level.
    return headed or evident


def _holds_words(column: Content) -> bool:
    return column.share_of(Kind.WORD) >= 0.5


def _phrases(column: Content) -> dict[int, bool]:
    """Return whether each filled cell is a phrase, by its row."""
    cells = enumerate(zip(column.cells, column.words, column.kinds, strict=True))
    return {
        row: kind is Kind.PROSE or (" " in read_cell(cell)[0].text and not is_noun(word))
        for row, (cell, word, kind) in cells
        if kind
    }


def _looseness(column: Content) -> float:
    """Return the share of cells that are phrases, which a column of words has few of."""
    return share(list(_phrases(column).values()))


def _is_tight(column: Content, columns: list[Content]) -> bool:
    """Say whether a column has few phrases, apart from what may be its heading or a title."""
    others = [other for other in columns if other is not column]
    phrases = [
        is_phrase
        for row, is_phrase in _phrases(column).items()
        if any(other.cells[row] for other in others)
    ]
    may_be_headed = len(phrases) > 2 and not any(" " in text for text in column.texts[1:])
    return share(phrases[1:] if may_be_headed else phrases) < 0.25


def _foreign_topics(column: Content, words: Content, alone: bool) -> bool | None:
    fit = column.fit_of(words)
    if column.named_kinds > 0.5 and fit is not None and fit >= 0.5:
        return True
    often = 2 if column.number < words.number else 2.5
    if column.heading or not alone or column.repetition < often:
        return False
    return True if column.named_kinds else None


def _may_be_backwards(left: Content, right: Content) -> bool:
    """Say whether a name beside many kinds may be their topic: 우리 동네: 학교, 병원."""
    return (
        left.number < right.number
        and not right.heading
        and right.repetition < _REPEATS
        and right.named_kinds > max(0.5, left.named_kinds)
        and left.repetition >= 2
        and (left.repetition > 2 or left.named_kinds > 0 or _looseness(left) > 0)
        and not right.fit_of(left)
    )


def _are_a_few_labels(column: Content, words: Content) -> bool | None:
    """Say whether phrases that do not repeat are topics. 우리 동네 may be one, or a meaning."""
    names = list(column.names)
    if column.number < words.number or _looseness(column) < 0.25:
        return False
    bare_kinds = share([" " not in name and labels.names_a_kind(name) for name in names])
    if len(names) > _FEW_TOPICS or not all(labels.is_label(n) and "의 " not in n for n in names):
        return None if bare_kinds >= 0.3 else False
    return True if bare_kinds >= 0.5 and column.fit_of(words) != 0 else None


def _are_words_with_clues(column: Content, beside: Content) -> bool:
    """Say whether names are things of one kind, and what stands beside them is not of that kind."""
    names = list(column.names)
    if len(names) < 2:
        return False
    shared = set.intersection(*map(labels.topics_of, names))
    alike = [bool(shared & topics) for topics in map(labels.topics_of, beside.words) if topics]
    return bool(shared and alike) and share(alike) < 0.5


def _are_topics(column: Content, words: Content, alone: bool = False) -> bool | None:
    """Say whether a column holds the topics of some words; None if that cannot be told.

    `alone` is whether the table has no other text, so that nothing else could be a translation.
    """
    if column.share_of(Kind.FOREIGN) > 0.5:
        return _foreign_topics(column, words, alone)
    kinds, repetition, distinct = column.named_kinds, column.repetition, len(column.names)
    if column.heading:
        return kinds > 0.5 and (repetition >= _REPEATS or (column.fit_of(words) or 0) >= 0.5)
    if _may_be_backwards(column, words) or _may_be_backwards(words, column):
        return None
    if kinds > 0.5 and kinds >= words.named_kinds:
        # Many everyday words name a topic, so a few that do may well be words.
        if repetition >= _REPEATS or words.lists_words:
            return True
        are_phrases = share([" " in name for name in column.names]) > 0.5
        describes = are_phrases and column.number > words.number
        if not describes and (kinds == 1 or column.fit_of(words) != 0):
            return True
        return _are_a_few_labels(column, words)
    if column.indexes(words):
        return False
    names = list(column.names.elements())
    if (
        share(list(map(labels.is_label, names))) < 0.6
        or share(list(map(labels.is_person, names))) > 0.5
    ):
        return None if repetition >= 2.5 and column.share_of(Kind.PROSE) < 0.5 else False
    if column.number < words.number and words.lists_words:
        lists = [[word.word for word in read_cell(text)][:3] for text in words.texts]
        return kinds > 0 or share(list(map(labels.are_peers, lists))) >= 0.5 or repetition >= 2
    if column.number < words.number and words.heading and not column.echoes(words):
        # The names of groups in JSON, unless they are words with their own keywords.
        is_unclear = words.fit_of(column) or (not kinds and _are_words_with_clues(column, words))
        return True if repetition >= 1.5 and not is_unclear else None
    if repetition < _REPEATS or repetition <= words.repetition:
        return _are_a_few_labels(column, words)
    if column.number < words.number:
        if not kinds and _are_words_with_clues(column, words):
            return None
        return repetition >= 2 and (distinct <= _FEW_TOPICS or kinds >= 0.1)
    return True if distinct <= _FEW_TOPICS or kinds >= 0.1 or repetition >= 4 else None


def _nearest(column: Content, others: list[Content]) -> Content:
    """Return the column of words that another is about: the last to its left, or the first."""
    return next((c for c in reversed(others) if c.number < column.number), others[0])


def _without_topics(candidates: list[Content]) -> list[Content]:
    """Return the columns of short Korean text that are not the topics of another."""
    first, *later = candidates
    left = [first, *(c for c in later if not (c.indexes(first) or c.echoes(first)))]
    if len(left) > 1 and first.indexes(left[1]):
        del left[0]
    for column in sorted(left, key=lambda c: (-c.named_kinds, -c.repetition, -c.number)):
        others = [other for other in left if other is not column]
        beside = [c for c in others if c.number > column.number][:1]
        if others and any(_are_topics(column, c) for c in [_nearest(column, others), *beside]):
            left = others
    tight = [column for column in left if _is_tight(column, left)]
    return tight or left


def _word_columns(columns: list[Content], roles: Roles) -> list[Content]:
    """Return the columns that may hold the words."""
    if settled := [column for column in columns if roles.get(column.number) is Role.WORD]:
        return settled
    free = [column for column in columns if column.number not in roles]
    headed = [column for column in free if role_headed(column.heading) is Role.WORD]
    for group in (headed, free):
        if candidates := list(filter(_holds_words, group)):
            return candidates if group is headed else _without_topics(candidates)
    # A list for learners of English has its Korean words under 뜻.
    glosses = [column for column in columns if roles.get(column.number) is Role.MEANING]
    if candidates := [c for c in glosses if _holds_words(c) and _looseness(c) < 0.25]:
        return candidates
    if headed := [column for column in headed if heads_words(column.heading)]:
        return headed
    # Words may be few among things that are no words: the affixes that open a dictionary, say.
    # Or they may look like something else, as the names of the parts of speech do.
    some = [c for c in columns if c in free or not c.heading]
    some = [column for column in some if column.share_of(Kind.WORD, Kind.PROSE)]
    if prose := [c for c in some if c.share_of(Kind.PROSE) > 0.5 and c.share_of(Kind.WORD)]:
        raise Doubt(*(Reading(column) for column in prose))
    return sorted(some, key=lambda column: column.share_of(Kind.WORD))[-1:]


def _text_role(column: Content, words: Content, has_meaning: bool) -> Role:
    """Return the role of a column that holds neither words nor topics."""
    is_foreign = column.share_of(Kind.FOREIGN) > 0.5
    if column.echoes(words):
        return Role.SOUND
    if column.quotes(words) >= 0.5 and not is_foreign:
        return Role.EXAMPLE
    often = 2 if column.number < words.number else 4
    if has_meaning or column.repetition >= often or column.indexes(words):
        return Role.OTHER
    if column.heading and role_headed(column.heading) is not Role.WORD:
        is_text = share([bool(_TRANSLATION.match(text)) for text in column.texts]) >= 0.8
        is_translation = is_foreign and is_text and not column.romanizes(words)
        return Role.MEANING if is_translation and column.repetition < _REPEATS else Role.OTHER
    return Role.MEANING if is_foreign or _looseness(column) >= 0.25 else Role.OTHER


def _has_examples(column: Content, words: Content) -> bool:
    """Say whether a column headed as explanations really has the words in use."""
    return key_of(column.heading) in _LOOSE_MEANING_HEADINGS and column.quotes(words) >= 0.3


def _runs_on(column: Content, roles: Roles) -> bool:
    """Say whether a column has the rest of meanings whose commas were not quoted."""
    is_sparse = len(column.texts) <= 0.6 * len(column.cells) and column.repetition < _REPEATS
    return is_sparse and not column.heading and roles.get(column.number - 1) is Role.MEANING


def _doubt(column: Content, words: Content) -> Doubt:
    may_be_words = column.number < words.number and _holds_words(column)
    backwards = [Reading(column, words), Reading(column)] if may_be_words else []
    return Doubt(Reading(words, column), Reading(words), *backwards)


def assign_others(columns: list[Content], words: list[Content], roles: Roles, sure: bool) -> None:
    """Give a role to each column that has none. If the user is `sure`, doubt means no topics."""
    free = [column for column in columns if column.number not in roles]
    foreign = [column for column in free if column.share_of(Kind.FOREIGN) > 0.5]
    for column in columns:
        beside = _nearest(column, words)
        if column in free:
            are_topics = _are_topics(column, beside, alone=len(free) == 1)
            if are_topics is None and not sure:
                raise _doubt(column, beside)
            if are_topics and (not sure or column.named_kinds > 0.5):
                roles[column.number] = Role.TOPICS
            elif column in foreign and _runs_on(column, roles):
                roles[column.number] = Role.MEANING
            elif column in foreign[:-1] and column.romanizes(beside):
                roles[column.number] = Role.SOUND
            else:
                has_meaning = any(
                    roles.get(other.number) is Role.MEANING and _nearest(other, words) is beside
                    for other in columns
                )
                roles[column.number] = _text_role(column, beside, has_meaning)
        elif roles[column.number] is Role.MEANING and not sure and _has_examples(column, beside):
            roles[column.number] = Role.EXAMPLE


def _keep_one_meaning(columns: list[Content], roles: Roles) -> None:
    """Of many kinds of meaning, as in a list with several languages, keep the first."""
    meanings = [column for column in columns if roles.get(column.number) is Role.MEANING]
    if len({key_of(column.heading) for column in meanings}) > 2:
        first = key_of(meanings[0].heading)
        roles |= {c.number: Role.OTHER for c in meanings if key_of(c.heading) != first}


def assign_words(columns: list[Content], chosen: Roles) -> tuple[list[Content], Roles]:
    """Return the columns that may hold words, and the roles that are settled without them."""
    roles = dict(chosen)
    for column in columns:
        role = _role_alone(column)
        if column.number not in chosen and role is not None:
            roles[column.number] = Role.OTHER if role in chosen.values() else role
    words = _word_columns(columns, roles)
    _keep_one_meaning([c for c in columns if c not in words], roles)
    return words, roles
