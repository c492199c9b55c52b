"""The signs of particular shapes: tables side by side, grids of words, two-way cards and so on."""

import unicodedata
from difflib import SequenceMatcher
from itertools import pairwise

from raon.wordlists import labels
from raon.wordlists.cells import read_cell
from raon.wordlists.content import Content, Kind, is_prose, share
from raon.wordlists.grammar import is_noun, is_sentence


def side_by_side(columns: list[Content], words: list[Content]) -> list[list[Content]] | None:
    """Return the columns of each table, if several stand side by side."""
    places = [columns.index(column) for column in words]
    sizes = {later - place for place, later in pairwise(places)}
    is_regular = len(sizes) == 1 and len(columns) == len(words) * min(sizes)
    are_headed = len({column.heading for column in words}) == 1 and bool(words[0].heading)
    if min(sizes) <= max(1, places[0]) or not (is_regular or are_headed):
        return None
    starts = [place - places[0] for place in places]
    return [columns[start:end] for start, end in pairwise([*starts, len(columns)])]


def is_a_line_of_words(columns: list[Content]) -> bool:
    """Tell 사과, 배, 학교 from 사과, 과일, 음식 and from 과일, 사과, 배."""
    if len(columns) < 3 or not all(len(c.cells) == 1 and c.words[0] for c in columns):
        return False
    first, *others = (column.words[0] for column in columns)
    fits = labels.share_that_fits((word, first) for word in others) or 0
    return fits < 0.5 and share(list(map(labels.names_a_kind, others))) < 0.5


def is_grid(words: list[Content]) -> bool:
    """Say whether the first row is plainly words like the rest, and not their topics."""
    rows = [list(filter(None, row)) for row in zip(*(c.words for c in words), strict=True)]
    head = rows[0]
    if len(words) < 3 or any(column.heading or column.repetition >= 1.5 for column in words):
        return False
    firsts = list(filter(None, words[0].words))
    if share(list(map(labels.names_a_kind, firsts))) > 0.2:
        return False
    across = share([labels.are_peers(row[:3]) for row in rows])
    if len({len(row) for row in rows[:-1]}) > 1 or len(head) < len(words):
        return across > 0.5 or len(rows) >= 12  # Or else each row may start with its topic.
    down = share([labels.are_peers(column.words[:3]) for column in words])
    is_wide = len(words) >= 8 and len(rows) > 3
    heads_are_kinds = share(list(map(labels.names_a_kind, head))) > 0.2
    return not heads_are_kinds and (across > 0.5 or down > 0.5 or is_wide)


def are_two_way(columns: list[Content]) -> list[Content]:
    """Return the two columns of a deck that has each card in both directions."""
    mixed = [c for c in columns if min(c.share_of(Kind.WORD), c.share_of(Kind.FOREIGN)) >= 0.2]
    if len(mixed) != 2:
        return []
    once = [bool(a) != bool(b) for a, b in zip(mixed[0].words, mixed[1].words, strict=True)]
    return mixed if share(once) >= 0.7 else []


def _look_alike(word: str, other: str) -> bool:
    letters, others = (unicodedata.normalize("NFD", text) for text in (word, other))
    return SequenceMatcher(None, letters, others).ratio() >= 0.5


def are_corrected_by(first: Content, second: Content) -> bool:
    """Say whether the first column may be slips, and the second their spellings: 찌게 → 찌개."""
    pairs = [pair for pair in zip(first.words, second.words, strict=True) if all(pair)]
    return second.known > first.known and share([_look_alike(*pair) for pair in pairs]) > 0.5


def spaces_part_words(column: Content) -> bool | None:
    """Say whether cells are lists like 사과 포도 수박; None if they may be compounds instead."""
    lines = [text.split() for text in column.texts if len(read_cell(text)) == 1]
    loose = [line for line in lines if len(line) > 1 and not is_noun("".join(line))]
    loose = [line for line in loose if all(not read_cell(token)[0].fault for token in line)]
    nouns = share([is_noun(token) for line in loose for token in line])
    if not loose or len(loose) < 0.7 * len(column.texts):
        return False
    length = sum(map(len, loose)) / len(loose)
    peers = share([labels.are_peers(line[:3]) for line in loose])
    if nouns >= 0.75 and (length >= 5 or (length >= 3 and peers >= 0.5)):
        return True
    return None if length >= 2.5 or (peers >= 0.5 and len(loose) > 1) else False


def has_descriptions(column: Content) -> bool:
    """Say whether many cells would be taken for words, though they read as descriptions."""
    words = [word for text in column.texts for word in read_cell(text) if not word.fault]
    return share([is_prose(word) for word in words if not is_sentence(word.text.split())]) >= 0.3


def fills_down(column: Content, words: Content) -> bool:
    """Say whether a topic is written only where it changes, as merged cells are saved in CSV."""
    cells = column.cells
    if column.number > words.number or not (cells and cells[0]) or all(cells):
        return False
    if any(a == b for a, b in pairwise(column.texts)):
        return False
    below, topic = [], ""
    for word, cell in zip(words.words, cells, strict=True):
        topic = cell or topic
        below += [] if cell else [(word, topic)]
    fit = labels.share_that_fits(below)
    return 3 * len(below) >= len(cells) or (fit or 0) >= 0.5
