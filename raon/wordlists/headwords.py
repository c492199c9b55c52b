"""Turning what a list says about a word into an entry, or a reason to skip it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from raon.hangul.words import MAX_WORD, clean, is_word
from raon.lexicon.entries import Entry, as_label, is_topic
from raon.wordlists.summary import Summary

_NOUNS = frozenset("명사 고유명사 일반명사 보통명사 명 noun nouns propernoun n nng nnp".split())
_BULLET = re.compile(r"^\s*(?:\d+\s*[.)]|[-*]\s|[•·▪①-⑳])")
# A homonym number, or Hanja in brackets: 가격03, 배(01), 배¹, 사과(沙果).
_SUFFIX = re.compile(r"(?:[\d¹²³⁰⁴-⁹]{1,3}|[(\[][\d\u3400-\u9fff\uf900-\ufaff\-]+[)\]]){1,2}$")


def headword(text: str) -> tuple[str, str | None]:
    """Return a word without its dictionary marks, and the reason if it is no word."""
    if is_word(text):
        return text, None
    word = clean(_BULLET.sub("", text))
    if len(word) > 2 * MAX_WORD:
        return word, "too_long"
    word = _SUFFIX.sub("", word)
    bare = word.replace("-", "").replace("^", "")
    if not is_word(bare):
        return bare, "too_long" if len(bare) > MAX_WORD else "not_hangul"
    return bare, "affix" if "-" in (word[0], word[-1]) else None


@lru_cache(maxsize=256)
def _parts_of_speech(cell: str) -> frozenset[str]:
    text = unicodedata.normalize("NFC", cell[:200]).lower()
    parts = (re.sub(r"[\W_]", "", part) for part in re.split("[,;/|·‧ㆍ」]", text))
    return frozenset(filter(None, parts))


class Sieve:
    """Decides on each row, and keeps the summary."""

    def __init__(self, summary: Summary, pos: Iterable[str]) -> None:
        self.summary = summary
        wanted = frozenset().union(*map(_parts_of_speech, pos))
        self._wanted = wanted | _NOUNS if wanted & {"명사", "noun"} else wanted

    def entry(
        self,
        source: str,
        line: int,
        text: str,
        topics: tuple[str, ...] = (),
        pos: str = "",
        unit: str = "",
    ) -> Entry | None:
        """Return the entry for a row, or None after noting why it is skipped."""
        word, reason = headword(text)
        given = _parts_of_speech(pos)
        if not text:
            reason = "no_word"
        elif reason is None and "all" not in self._wanted:
            if given and not given & self._wanted:
                reason = "part_of_speech"
            elif unit and clean(unit) not in ("단어", "구"):
                reason = "phrase"
        if reason is None and not all(map(is_topic, topics)):
            reason = "bad_topic"
        if reason:
            self.summary.leave_out(reason, source, line, text or ", ".join(topics))
            return None
        self.summary.taken += 1
        return Entry(word, as_label(topics))
