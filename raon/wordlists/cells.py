"""Reading one cell: its words, without their markup, numbering, dictionary marks and glosses."""

import re
import unicodedata
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from raon.hangul.words import MAX_WORD, clean, is_word
from raon.wordlists.grammar import is_part_of_speech

DITTOS = frozenset(["〃", "″", '"', '""', "''", "”", "“", "々", "↑", "同上"])
ANY_DITTO = DITTOS | {"상동", "위와 같음", "위와 동일", "ditto"}
HANGUL = re.compile("[가-힣]")
HANJA = r"\u3400-\u9fff\uf900-\ufaff"
BULLET = re.compile(
    r"\s*(?:\(\s*(?:\d+|[가나다라마바사아자차카타파하ㄱ-ㅎa-z])\s*\)|\[\d+\]|\[[ xX]?\]"
    r"|\d+(?:-\d+)?\s*(?:[.):]|[번위][.)\s]|\s-\s)|\d+\s|[가나다라마바사아자차카타파하ㄱ-ㅎa-z][.)](?=\s*[가-힣])"
    r"|[-*+–]\s|[*★☆•·ㆍ∙▪▫◦‣○●□☐☑✓✔①-⒇㉠-㉻❶-➓])\s*"
)
# What separates a word from its gloss on one line, as in 사과 - apple.
DASH = re.compile(r"\s[-–—=]{1,2}>?\s|[:：]+|[=→⇒–—…]|(?<=[가-힣)])\s?-\s?(?=[A-Za-z]{2})")
SPACE_BEFORE_LATIN = re.compile(r"(?<=[가-힣)\]])\s+(?=[A-Za-z][a-z ][A-Za-z])")
BRACKETED = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]|\{\{c\d+::|(?:::[^{}:]*)?\}\}|\*\*|`", re.IGNORECASE
)
_MAY_BE_MARKED_UP = re.compile(r"[<&\[{*`]")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
# A homonym number, or Hanja in brackets: 가격03, 배(01), 배¹, 사과(沙果).
_HOMONYM = re.compile(rf"(?:[\d¹²³⁰⁴-⁹]{{1,3}}|[(\[][\d{HANJA}\-]+[)\]]){{1,2}}$")
_NUMBERED = re.compile(r"([가-힣]+)(?:\d\d|\(\d\d\))")
_ORIGIN = re.compile(rf"[\d{HANJA}\-\s▽]*|[\d,]+[회번개]|-?하다|[을를이가은는]")
_TAG = re.compile(  # 사과/NNG, 사과/25
    r"(?<=[가-힣\d])(?:_*\d*/([A-Z]{2,3}|Noun|Verb|Adjective|Adverb|Josa)|/[\d,]+|_+\d+)$"
)
_LINK = re.compile("→|⇒|[-=]>|[-–>]")
_BETWEEN_WORDS = re.compile(
    rf"{BRACKETED.pattern}|([,;/|、，\r\n]|\s[·ㆍ•]\s|\s(?=\d{{1,3}}[.)]\s*[가-힣]|[①-⑳]))"
)
_QUOTES = "\"'“”‘’「」『』"


class Word(NamedTuple):
    """What a cell, or a part of one, says. `fault` is the reason if it is not a word."""

    word: str
    fault: str | None = None
    text: str = ""  # The word as written, such as 된장 찌개. Empty if it needed no cleaning.
    gloss: str = ""
    pos: str = ""


def plain(text: str) -> str:
    """Return text in NFC, without the markup of flashcards, web pages and Markdown."""
    if _MAY_BE_MARKED_UP.search(text):
        text = _MARKUP.sub("", _BREAK.sub("\n", text))
        text = _ENTITY.sub(lambda entity: unescape(entity[0]), text).strip()
    # NFC takes quadratic time on a long run of combining accents, so long text is left alone.
    return unicodedata.normalize("NFC", text) if len(text) <= 20 * MAX_WORD else text


def without_bullet(text: str) -> str:
    """Return text without the number or the bullet before it."""
    found = BULLET.match(text)
    return text[found.end() :] if found else text


def masked(text: str) -> str:
    """Return text of the same length, with each pair of brackets as (___)."""
    return BRACKETED.sub(lambda found: "(" + "_" * (len(found[0]) - 2) + ")", text)


def headword(text: str) -> Word:
    """Return a word without its dictionary marks: 가격03 gives 가격, and 인공^지능 인공지능."""
    if is_word(text):
        return Word(text)
    word = clean(text)
    if len(word) > 2 * MAX_WORD:
        return Word(word, "too_long")
    word = _HOMONYM.sub("", word)
    bare = word.replace("-", "").replace("^", "")
    if not is_word(bare):
        return Word(bare, "too_long" if len(bare) > MAX_WORD else "not_hangul", text)
    return Word(bare, "affix" if "-" in (word[0], word[-1]) else None, text)


def _glossed(text: str) -> Word:
    """Read one word, with whatever stands in brackets or after a dash."""
    text = without_bullet(text).strip()
    glosses, pos = [], ""
    if (found := BRACKETED.match(text)) and is_part_of_speech(found[0]):
        pos, text = found[0], text[found.end() :].lstrip()
    outside = masked(text)
    if found := DASH.search(outside) or SPACE_BEFORE_LATIN.search(outside):
        if not (gloss := text[found.end() :].strip(" _")):
            return Word(text, "not_hangul", text)  # A label, such as "이름:".
        text, outside, glosses = text[: found.start()], outside[: found.start()], [gloss]
    end = len(outside.rstrip())
    while outside.endswith(")", 0, end) and (start := outside.rfind("(", 0, end)) > 0:
        note = text[start + 1 : end - 1].strip()
        if is_part_of_speech(note) and (len(note) > 1 or note in "명동형부nv"):
            pos = note
        elif not _ORIGIN.fullmatch(note):
            glosses.insert(0, note)
        end = len(outside[:start].rstrip())
    text = text[:end].strip(_QUOTES)
    if found := _TAG.search(text):
        pos, text = found[1] or pos, text[: found.start()]
    return headword(text)._replace(gloss="; ".join(glosses), pos=pos)


def _parts(text: str) -> list[str]:
    """Split text between words, but not inside brackets."""
    parts, start = [], 0
    for found in _BETWEEN_WORDS.finditer(text):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    parts.append(text[start:])
    if len(parts) == 1 and len(dotted := re.split("[·ㆍ]", text)) > 2:
        parts = dotted
    return [part for part in map(str.strip, parts) if part]


def chain_in(text: str) -> list[str]:
    """Return the words of a round of 끝말잇기, such as 사과 → 과일 → 일기, if text is one."""
    words = [word.strip() for word in _LINK.split(text)]
    if len(words) < 3 or not all(len(word) > 1 and is_word(word) for word in words):
        return []
    links = sum(word[-1] == following[0] for word, following in pairwise(words))
    return words if 2 * links >= len(words) - 1 else []


def _read_part(text: str) -> Word:
    return _glossed(text) if len(text) <= 10 * MAX_WORD else Word(text, "too_long", text)


def read_cell(cell: str) -> list[Word]:
    """Return the words of a cell; at least one, even if it is faulty."""
    if is_word(cell):
        return [Word(cell)]
    if (numbered := _NUMBERED.fullmatch(cell)) and is_word(numbered[1]):
        return [Word(numbered[1], text=cell)]
    text = plain(cell)
    if chain := chain_in(text):
        return list(map(Word, chain))
    parts = _parts(text)
    if len(parts) < 2:
        return [_read_part(parts[0]) if parts else Word("", "not_hangul", cell)]
    words = list(map(_read_part, parts))
    sound = [word for word in words if not word.fault]
    if len(sound) == len(words) and all(word.gloss for word in words):
        return words
    if "\n" in text:
        if not words[0].fault and len(sound) == 1:  # The back of a card, under its front.
            return [words[0]._replace(gloss=text.partition("\n")[2].strip())]
    elif not (whole := _read_part(text)).fault:
        return [whole]  # The commas are those of its gloss.
    is_prose = any(
        word.text.count(" ") > 2 or word.text.endswith((".", "?", "!")) for word in words
    )
    if 2 * len(sound) > len(words) and not (is_prose and len(words) < 5):
        return words
    return [Word(text, "not_hangul", text)]
