"""Finding where a table's words start: under its titles, and under its header if it has one."""

import re
from collections import Counter

from raon.wordlists import labels
from raon.wordlists.cells import BULLET, HANGUL, plain, read_cell
from raon.wordlists.content import Content, Kind, is_prose, kind_of, share
from raon.wordlists.formats.rows import Row
from raon.wordlists.grammar import NOUN, is_noun, is_part_of_speech
from raon.wordlists.headings import Role, describes_words, heads_words, is_heading, role_headed
from raon.wordlists.hints import Hints

COMMENT = ("#", "//", "※")
_UNDERLINE = re.compile("[-=─━_*~]{3,}")
_WITHIN = 30
_LOOKED_AT = 40


def contents(rows: list[Row], headings: list[str]) -> list[Content]:
    """Return each column that has a heading or holds anything."""
    width = max(len(headings), *(len(row.cells) for row in rows), 0)
    padded = headings + [""] * (width - len(headings))
    columns = (Content(n, padded[n], [row.at(n) for row in rows]) for n in range(width))
    return [column for column in columns if column.heading or column.texts]


def is_plainly_a_header(row: Row) -> bool:
    """Say whether a row is a header wherever it stands: a list may well hold the word 단어."""
    if row.filled() < 2 or not is_heading(row.cells[-1]):
        return False
    roles = set(map(role_headed, row.texts()))
    return Role.WORD in roles and len(roles) > 1 and all(map(is_heading, row.texts()))


def _has_words(row: Row, at_least: int) -> bool:
    return row.filled() >= at_least and any(
        len(cell.split()) == 1 and not read_cell(cell)[0].fault and not labels.is_title(cell)
        for cell in row.texts()
    )


def _differs_from_its_column(row: Row, below: list[Row]) -> bool:
    """Say whether a cell is plainly a heading, as 영어 is above English and korean above Korean."""
    for number, cell in enumerate(row.cells[:_LOOKED_AT]):
        kinds = Counter(kind_of(text) for other in below if (text := other.at(number)))
        if cell and kinds and (own := kind_of(cell)) in (Kind.WORD, Kind.FOREIGN):
            usual, count = kinds.most_common(1)[0]
            differs = own not in kinds and count >= 0.8 * kinds.total()
            if differs and (is_heading(cell) or (usual is Kind.NUMBER and count > 2)):
                return True
    return False


def _is_header(rows: list[Row], at: int) -> bool:
    row, texts = rows[at], rows[at].texts()
    roles = set(map(role_headed, texts))
    names_words = any(map(heads_words, texts))
    if names_words and roles & {Role.TOPICS, Role.PART_OF_SPEECH, Role.DETAIL}:
        return True
    set_apart = at == 1 and row.after_gap
    if not set_apart and any(_has_words(above, len(texts)) for above in rows[:at]):
        return False
    below = rows[at + 1 : at + _LOOKED_AT]
    numbers = [kind_of(text) is Kind.NUMBER for text in texts]
    if names_words:
        is_counted = len(texts) == 2 and any(numbers) and all(r.filled() == 2 for r in below)
        all_words = all(kind_of(t) is Kind.WORD for r in (row, *below[:1]) for t in r.texts())
        is_in_a_list = len(texts) > 3 and all_words and sum(map(is_heading, texts)) == 1
        return not (is_counted or is_in_a_list)
    if below and any(cell and cell == below[0].at(n) for n, cell in enumerate(row.cells)):
        return False
    if len(texts) == 1:
        return roles == {Role.WORD} and kind_of(texts[0]) is Kind.FOREIGN
    if len(texts) < 5 and HANGUL.search(texts[0]) and any(map(describes_words, texts[1:])):
        return True
    if role_headed(texts[0]) is Role.TOPICS and labels.are_a_series(texts[1:]):
        return True
    if below and texts[0] == NOUN and all(len(t) > 1 and is_part_of_speech(t) for t in texts):
        return not any(map(is_part_of_speech, below[0].texts()))
    headings = share(list(map(is_heading, texts)))
    if headings > 0.5 and Role.WORD in roles and len(roles) > 1:
        return True
    return not any(numbers) and _differs_from_its_column(row, below)


def find_header(rows: list[Row], hints: Hints) -> int | None:
    """Return the place of the row that names the columns' roles, if there is one."""
    places = range(min(len(rows), _WITHIN))
    named = [at for at in places if hints.names_one_of(rows[at].cells)]
    if named:
        return named[0]
    found = next((at for at in places if _is_header(rows, at)), None)
    if found is not None and found + 1 < len(rows) and is_plainly_a_header(rows[found + 1]):
        return found + (not any(map(heads_words, rows[found].cells)))  # Under "이름, 날짜".
    return found


def _are_unlike_their_title(lines: list[str], spaced: bool) -> bool:
    """Say whether the lines under a bare one are numbered, glossed or ruled off from it."""
    if not spaced:
        return len(lines) > 2 and all(map(BULLET.match, lines))
    are_alike = all(map(BULLET.match, lines)) or all(read_cell(line)[0].gloss for line in lines)
    return (are_alike and len(lines) > 1) or _UNDERLINE.fullmatch(lines[0]) is not None


def _is_title(row: Row, below: list[Row], width: int) -> bool:
    texts, text = row.texts(), " ".join(plain(row.texts()[0][:200]).split())
    spaced = " " in text
    if text.startswith(COMMENT):
        return True
    if len(texts) > 1:
        return width == 1 and spaced and (labels.is_title(" ".join(texts)) or below[0].after_gap)
    if (
        width > 1
        and below[0].filled() > 1
        and (below[0].after_gap or spaced or not HANGUL.search(text))
    ):
        is_the_only_one = all(other.filled() > 1 for other in below)
        return below[0].after_gap or is_the_only_one or not is_noun(text.replace(" ", ""))
    word = read_cell(text)[0]
    if (BULLET.match(text) and not labels.is_title(text)) or word.gloss:
        return False
    if _are_unlike_their_title([other.cells[-1] for other in below], spaced):
        return True
    others_spaced = share([" " in other.cells[-1] for other in below])
    set_apart = below[0].after_gap and not (len(below) > 1 and all(r.after_gap for r in below))
    if others_spaced > 0.7 and not set_apart and text.count(" ") > 2 and word.fault is None:
        return False  # Like the lines under it, it is words between spaces.
    if labels.is_title(text):
        stands_out = width > 1 or set_apart or (spaced and not others_spaced)
        return stands_out or text == "단어장" or not is_noun(word.word)
    if not spaced or set_apart:
        return spaced
    if is_noun(word.word):
        return False
    if is_prose(word):
        return others_spaced < 0.2
    # The only phrase of a list is its title, unless it is the kind of thing that follows it.
    last = text.split()[-1].removesuffix("들")
    is_like_them = any(labels.are_peers([last, other.cells[-1]]) for other in below[:3])
    return len(below) > 3 and not others_spaced and is_noun(last) and not is_like_them


def count_titles(rows: list[Row], sheet: str) -> int:
    """Return how many rows stand above the words of a table that has no header."""
    width = sorted(row.filled() for row in rows)[len(rows) // 2]
    at = int(len(rows) > 1 and rows[0].texts() == [sheet])
    while at + 1 < len(rows) and _is_title(rows[at], rows[at + 1 : at + _LOOKED_AT], width):
        at += 1
    return at


def heads_topics(columns: list[Content]) -> bool:
    """Say whether the headings of these columns are the topics of the words under them."""
    worded = [column for column in columns if column.share_of(Kind.WORD) >= 0.5]
    worded = [column for column in worded if column.evident_role is None]
    heads = [plain(column.heading) for column in worded]
    second_row = [cell for column in worded for cell in column.texts[:1]]
    if not all(heads) or any(map(heads_words, heads)) or not heads:
        return False
    if any(column.named_kinds > 0.5 or column.repetition >= 1.5 for column in worded):
        return False
    if any(len(read_cell(head)) > 1 for head in heads) and any(c.lists_words for c in worded):
        return False
    if labels.are_a_series(heads) and not labels.are_a_series(second_row):
        return Role.TOPICS not in map(role_headed, heads)
    if all(map(role_headed, heads)):
        return False
    kinds = list(map(labels.names_a_kind, heads))
    fit = labels.share_that_fits((w, plain(c.heading)) for c in worded for w in c.words)
    fits = fit is not None and fit >= 0.6
    others = [c for c in columns if c not in worded and c.heading]
    others = [c for c in others if labels.is_level(c.heading) or not is_heading(c.heading)]
    if any(kind_of(column.heading) in column.kinds for column in others):
        return fits and all(kinds) and len(heads) > 1  # The row is like those under it.
    if all(kinds) or fits:
        return True
    if any(map(is_heading, heads)) or len(set(heads)) < max(2, len(heads)):
        return False
    if not all(all(column.cells[: len(column.texts)]) for column in worded):
        return False  # A list under a topic has no holes.
    if fit is None and share(kinds) >= 0.5 and (kinds[0] or len(heads) > 2):
        return True
    apart = [kind or _stands_out(column) for kind, column in zip(kinds, worded, strict=True)]
    if len(heads) > 2 and (share(apart) > 0.5 or _are_plainer_than_their_words(worded)):
        return True
    return _are_ragged(worded)


def _are_plainer_than_their_words(columns: list[Content]) -> bool:
    """Say whether everyday headings stand above rare words, as no first row of a grid does."""
    heads = [plain(column.heading) for column in columns]
    below = [word for column in columns for word in column.words[:3] if word]
    return (
        all(labels.names_a_kind(head) or labels.is_everyday(head) for head in heads)
        and len(below) >= 2 * len(heads)
        and share(list(map(labels.is_everyday, below))) <= 0.1
    )


def _are_ragged(columns: list[Content]) -> bool:
    """Say whether columns end as no grid's do, whether its words run across or down."""
    lengths = [len(column.texts) for column in columns]
    if lengths != sorted(lengths, reverse=True):
        return True
    is_tall = lengths[0] >= len(lengths) > 2 and not columns[0].named_kinds
    return is_tall and lengths[0] > lengths[-2] and lengths[0] > lengths[-1] + 1


def _stands_out(column: Content) -> bool:
    """Say whether a heading is unlike the words under it: they are all rare, or all of a kind."""
    head, words = read_cell(column.heading)[0].word, list(filter(None, column.words))[:4]
    if len(words) > 1 and column.known == 0:
        return is_noun(head)
    return len(words) > 1 and labels.are_peers(words) and not labels.are_peers([head, *words])
