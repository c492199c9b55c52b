"""Headings that divide a list into sections: [과일], # 동물, or a topic atop a block of words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from raon.errors import quote
from raon.hangul.words import is_word
from raon.wordlists import labels
from raon.wordlists.cells import BULLET, plain
from raon.wordlists.content import MOST, share
from raon.wordlists.flags import Flags
from raon.wordlists.formats.rows import Row, sampled
from raon.wordlists.grammar import is_part_of_speech
from raon.wordlists.headings import is_heading
from raon.wordlists.summary import Summary

_FRAMED = re.compile(r"(\W*)(\w.*?|)(\W*)")
_COUNT = re.compile(r"\s*\(\d+\s*개?\)")
_NAMED_AS_TOPIC = re.compile(r"^(?:주제|분류|topic|category)\s*\d*\s*[:：]\s*", re.IGNORECASE)
_HEADING_MARK = re.compile(r"[#\[<【《〈■◆◇▶▷◎=:：]")
_FOREIGN_HEADING = re.compile(r"[A-ZÀ-ÞА-Я][^\d\s가-힣]+(?: [^\d\s가-힣]+){0,3}")
_KOREAN = re.compile("[가-힣]+")
_LONGEST = 60
_NAMED = "주제:"  # The end of the style of a line such as 주제: 과일.
_BLOCK = " "  # The style of a line that has no marks, and starts a block of lines.


def _style_and_name(row: Row, is_first: bool) -> tuple[str | None, str]:
    """Return the marks around a line, such as "[]" for [과일], and the line without them."""
    if row.filled() > 1 or len(row.cells[-1]) > _LONGEST:
        return None, ""
    text, marks = _COUNT.sub("", " ".join(plain(row.cells[-1]).split())), ""
    if found := BULLET.match(text):
        marks, text = re.sub(r"\w+", "0", found[0].strip()), text[found.end() :]
    before, name, after = framed.groups() if (framed := _FRAMED.fullmatch(text)) else ("", "", "")
    name, is_named = _NAMED_AS_TOPIC.subn("", name)
    style = f"{marks}{before}{after}".replace(" ", "") + _NAMED * is_named
    return style or _BLOCK * (row.after_gap or is_first), name


def _is_group(name: str) -> bool:
    return labels.is_topic_name(name) or (len(name) > 1 and is_part_of_speech(name))


def _first_words(names: dict[int, str], sample: list[Row]) -> list[tuple[str, list[str]]]:
    """Return each heading with the first Korean word of each row under it."""
    sections = (sample[at + 1 : end] for at, end in pairwise([*names, len(sample)]))
    firsts = ([_KOREAN.search(" ".join(row.cells)) for row in rows[:4]] for rows in sections)
    words = ([found[0] for found in section if found] for section in firsts)
    return list(zip(names.values(), words, strict=True))


def _find_styles(sample: list[Row], flags: Flags) -> tuple[set[str], int, bool]:
    """Find how the list marks its section headings.

    Return the styles, such as "[]"; the index of the first heading; and whether it was doubtful
    that the first line of each block is a topic, in which case the caller warns.
    """
    styled: dict[str, dict[int, str]] = defaultdict(dict)
    for at, row in enumerate(sample):
        style, name = _style_and_name(row, at == 0)
        if style is not None:
            styled[style][at] = name
    for style, names in styled.items():  # The list's own title may look like a heading.
        if labels.is_title(names.get(0, "")) and (style == _BLOCK or 1 in names):
            del names[0]
    if any(row.filled() > 1 for row in sample):  # Lone cells between the rows of a table.
        styled[""] = dict(sorted((styled[""] | styled[_BLOCK]).items()))
    is_close, is_asked = False, flags.layout == "sections"
    for style, names in sorted(styled.items(), key=lambda item: not _HEADING_MARK.search(item[0])):
        if not names or any(b == a + 1 for a, b in pairwise([*names, len(sample)])):
            continue  # A heading has something under it.
        above = [row.texts()[0] for row in sample[: min(names)]]
        loose = [t for t in above if is_word(t) and not (is_heading(t) or labels.is_title(t))]
        part_the_list = len(names) > 1 and not loose
        groups, styles = share(map(_is_group, names.values())), {style, style or _BLOCK}
        if _HEADING_MARK.search(style):
            is_plain = groups >= MOST or style in ("[]", "【】")
            if part_the_list or (above and is_plain) or is_asked:
                return styles, min(names), False
        elif is_asked and (part_the_list or style == _BLOCK):
            return styles, min(names), False
        elif part_the_list and (style.strip() or flags.layout != "words"):
            sections = _first_words(names, sample)
            fit = labels.fit((word, name) for name, words in sections for word in words[:1])
            if groups >= MOST and (fit >= 0 if groups == 1 else fit > 0):
                are_parts = all(map(is_part_of_speech, names.values()))
                return styles, min(names), style == _BLOCK and not are_parts
            is_close |= style == _BLOCK and all(labels.stands_out(*each) for each in sections)
    return set(), min(styled[_BLOCK], default=0), is_close


def _warn_of_blocks(place: str, name: str, are_topics: bool, summary: Summary) -> None:
    taken, other = ("its topic", "words") if are_topics else ("a word", "topics")
    layout = "words" if are_topics else "sections"
    korean_taken, korean_other = ("주제로", "낱말이라면") if are_topics else ("낱말로", "주제라면")
    summary.warn(
        f"{place}: the first line of each block, such as {name}, was taken for {taken}. "
        f"If those are {other}, give --layout {layout}",
        f"{place}: 묶음마다 첫 줄({name} 등)을 {korean_taken} 읽었어요. "
        f"{korean_other} --layout {layout} 옵션을 주세요",
    )


def mark_sections(
    rows: Iterator[Row], flags: Flags, source: str, summary: Summary
) -> Iterator[Row]:
    """Yield the same rows, with `section` set on those that head one."""
    sample, rows = sampled(rows)
    styles, start, is_close = _find_styles(sample, flags)
    if is_close:
        row = sample[start]
        _warn_of_blocks(f"{source}:{row.line}", plain(row.cells[-1]), bool(styles), summary)
    if not styles:
        yield from rows
        return
    has_warned = False
    for at, row in enumerate(rows):
        style, name = _style_and_name(row, at == 0)
        if style not in styles or at < start or ("" in styles and not _is_group(name)):
            yield row
            continue
        is_topic = (
            flags.layout == "sections"
            or _NAMED in (style or "")
            or _is_group(name)
            or labels.may_head_a_topic(name)
            or (_FOREIGN_HEADING.fullmatch(name) and not labels.is_level(name))
        )
        if not (is_topic or has_warned) and len(name) > 1:  # [ㄱ] is only an index.
            has_warned, place = True, f"{source}:{row.line}"
            summary.warn(
                f"{place}: the heading {quote(name)} was left out. "
                "If such headings are topics, give --layout sections",
                f"{place}: 소제목은 뺐어요: {quote(name)}. "
                "주제라면 --layout sections 옵션을 주세요",
            )
        yield row._replace(section=name if is_topic else "")
