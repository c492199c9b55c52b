"""Headings that part a list into sections: [과일], # 동물, or a topic atop a block of words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from raon.hangul.words import is_word
from raon.wordlists import labels
from raon.wordlists.cells import BULLET, plain
from raon.wordlists.content import share
from raon.wordlists.formats.rows import Row, sampled
from raon.wordlists.grammar import is_part_of_speech
from raon.wordlists.headings import is_heading

_FRAMED = re.compile(r"(\W*)(\w.*?|)(\W*)")
_COUNT = re.compile(r"\s*\(\d+\s*개?\)")
_NAMED_AS_TOPIC = re.compile(r"^(?:주제|분류|topic|category)\s*\d*\s*[:：]\s*", re.IGNORECASE)
_HEADING_MARKS = frozenset("#[<【《〈■◆◇▶▷◎=:：")
_LONGEST = 60
_STARTS_WITHIN = 4


class _Style(NamedTuple):
    """How a line is set off from its neighbours."""

    marks: str
    after_gap: bool = False


def _marks_and_name(row: Row) -> tuple[str, str] | None:
    if row.filled() > 1 or len(row.cells[-1]) > _LONGEST:
        return None
    text = _COUNT.sub("", " ".join(plain(row.cells[-1]).split()))
    marks = ""
    if found := BULLET.match(text):
        marks, text = re.sub(r"\w+", "0", found[0].strip()), text[found.end() :]
    before, name, after = framed.groups() if (framed := _FRAMED.fullmatch(text)) else ("", "", "")
    name, is_named = _NAMED_AS_TOPIC.subn("", name)
    return f"{marks}{before}{after}".replace(" ", "") + ":" * is_named, name


def _is_part(name: str) -> bool:
    return len(name) > 1 and is_part_of_speech(name)


def _each_has_words(places: list[int], sample: list[Row]) -> bool:
    return all(later > place + 1 for place, later in pairwise([*places, len(sample)]))


def _stands_apart(places: list[int], sample: list[Row]) -> bool:
    """Headings start above all the words, and each has something under it."""
    above = [cell for row in sample[: places[0]] for cell in row.texts()[:1]]
    return (
        len(places) > 1
        and places[0] < _STARTS_WITHIN
        and not any(is_word(t) and not (is_heading(t) or labels.is_title(t)) for t in above)
        and _each_has_words(places, sample)
    )


def _follows_loose_words(marks: str, names: dict[int, str], sample: list[Row]) -> bool:
    """Say whether these are plainly headings, though words with none stand above them."""
    kinds = share(list(map(labels.names_a_kind, names.values())))
    return (
        min(names) > 0
        and bool(_HEADING_MARKS.intersection(marks))
        and (kinds >= 0.5 or marks in ("[]", "【】"))
        and _each_has_words(list(names), sample)
    )


def _find_style(sample: list[Row]) -> tuple[_Style, bool] | None:
    """Return the style of the headings, and whether each line in that style is one."""
    styled: dict[_Style, dict[int, str]] = defaultdict(dict)
    for at, row in enumerate(sample):
        if found := _marks_and_name(row):
            marks, name = found
            if at == 0 and labels.is_title(name):
                continue
            styled[_Style(marks)][at] = name
            if not marks and (row.after_gap or at == 0):
                styled[_Style("", after_gap=True)][at] = name
    for style, names in sorted(styled.items(), key=lambda item: not item[0].after_gap):
        if not _stands_apart(list(names), sample):
            continue
        if _HEADING_MARKS.intersection(style.marks):
            return style, True
        fit = labels.share_that_fits(
            (word, name)
            for at, name in names.items()
            for word in re.findall("[가-힣]+", " ".join(sample[at + 1].cells))[:1]
        )
        kinds = share([labels.names_a_kind(name) or _is_part(name) for name in names.values()])
        if kinds >= 0.5 and (kinds == 1 if fit is None else fit >= 0.5):
            return style, bool(style.marks or style.after_gap)
    for style, names in styled.items():
        if _follows_loose_words(style.marks, names, sample):
            return style, True
    return None


def mark_sections(rows: Iterator[Row]) -> Iterator[Row]:
    """Yield the same rows, with `section` set on those that head one."""
    sample, rows = sampled(rows)
    if (found := _find_style(sample)) is None:
        yield from rows
        return
    style, always = found
    for at, row in enumerate(rows):
        marks, name = _marks_and_name(row) or (None, "")
        is_apart = row.after_gap or at == 0 or not style.after_gap
        if marks == style.marks and is_apart and (always or labels.names_a_kind(name)):
            says_something = _is_part(name) or labels.may_head_a_topic(name)
            row = row._replace(section=name if says_something else "")
        yield row
