"""Warnings of Korean words that were left out, and of lines that were joined into one word."""

import re

from raon.errors import quote
from raon.wordlists.cells import plain
from raon.wordlists.formats.rows import Row
from raon.wordlists.grammar import is_noun
from raon.wordlists.summary import EXAMPLES, Summary

_TOKEN = re.compile("[가-힣]{2,}")
_FEW = 2  # Losing this many words gives no warning: they may be a note or a greeting.
_ONE_IN = 5  # Nor does losing fewer than one word in this many.


class Losses:
    """Counts the Korean words that one table lost or joined, and warns if there are many."""

    def __init__(self, source: str, summary: Summary) -> None:
        self._source, self._summary, self._taken_before = source, summary, summary.taken
        self._lost = 0
        self._first_lost = self._first_reason = ""
        self._joined: list[tuple[int, str]] = []

    def note_left_out(self, reason: str, line: int, text: str) -> None:
        """Count the Korean words in text that gave no word. A sentence counts as one."""
        if reason not in ("not_hangul", "too_long", "no_word", "sentence") or text.isascii():
            return
        text = plain(text[:1000])
        nouns = sum(map(is_noun, _TOKEN.findall(text)))
        is_a_sentence = reason == "sentence" or (nouns and text.endswith((".", "?", "!")))
        self._count(1 if is_a_sentence else nouns, reason, line, text)

    def note_title(self, row: Row) -> None:
        """Count a title that looks like a row of words, as 가오뿡,동물 does."""
        is_a_row = row.filled() > 1 and _TOKEN.fullmatch(plain(row.texts()[0]))
        self._count(bool(is_a_row), "title", row.line, ", ".join(row.texts()))

    def _count(self, words: int, reason: str, line: int, text: str) -> None:
        if words and not self._lost:
            self._first_lost, self._first_reason = f"{line}: {quote(text)}", reason
        self._lost += words

    def note_joined(self, line: int, text: str, word: str) -> None:
        """Note a line joined into one word, such as 눈사람 겨울, unless it is a noun: 된장 찌개."""
        if len(self._joined) <= EXAMPLES and not is_noun(word):
            self._joined.append((line, text))

    def warn(self, word_column: int) -> None:
        """Add the warnings, once the table is read. The words' column is numbered from 1."""
        source, summary, lost = self._source, self._summary, self._lost
        taken, keep = summary.taken - self._taken_before, f"--word-column {word_column}"
        if lost > _FEW and lost * _ONE_IN >= lost + taken:
            flags = keep if self._first_reason == "sentence" else "--word-column, --delimiter"
            summary.warn(
                f"{source}: {lost:,} Korean words or phrases were not taken, and {taken:,} were. "
                f"The first is on line {self._first_lost}. To read it otherwise, see {flags}",
                f"{source}: 낱말이나 구절 {taken:,}개를 넣고 {lost:,}개는 넣지 않았어요. "
                f"처음 뺀 줄은 {self._first_lost}. 다르게 읽으려면: {flags}",
            )
        if self._joined:
            shown = [f"{line}: {quote(text)}" for line, text in self._joined[:EXAMPLES]]
            lines = ", ".join(shown) + ", ..." * (len(self._joined) > EXAMPLES)
            summary.warn(
                f"{source}: lines with spaces were each joined into one word ({lines}). Give "
                f"{keep} if that is right, or --delimiter space {keep} to take the first words",
                f"{source}: 빈칸이 있는 줄을 한 낱말로 붙여 읽었어요({lines}). 맞다면 {keep}, "
                f"첫 낱말만 넣으려면 --delimiter space {keep} 옵션을 주세요",
            )
