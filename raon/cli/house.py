"""The house's own words: a word list in any layout, to which a live game adds.

Where the layout has no place for a word and its card, they go in a second list, after a mark.
"""

import csv
import io
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import permutations

from raon.cli import text_file
from raon.cli.language import tr
from raon.cli.output import warn
from raon.cli.text_file import Change, TextFile
from raon.errors import LexiconError, RaonError
from raon.lexicon import Lexicon, lexicon_or_default
from raon.lexicon.columns import write_names
from raon.lexicon.entries import Entry
from raon.wordlists import WordList

_HEADINGS = "낱말,주제"
_MARK = "# raon play"
_WIDEST = 6  # The columns among which the word's and the topic's are sought.
_NO_LOSS = ("credit", "header", "title", "total")  # Of the reasons for leaving a row out.


def create_house(path: str) -> None:
    """Make an empty list if there is none."""
    text_file.create(path, _HEADINGS + "\n")


def _parts(text: str) -> list[str]:
    """Cut a text at the mark. Lines keep their numbers in the second part too."""
    lines = text.splitlines(keepends=True)
    for at, line in enumerate(lines):
        if line.strip('\ufeff",;\t\r\n ') == _MARK:
            return ["".join(lines[:at]), "\n" * (at + 1) + "".join(lines[at + 1 :])]
    return [text]


@contextmanager
def _word_list(path: str) -> Iterator[WordList]:
    """Yield the list in a file, or its two lists as one."""
    parts: list[str] = []
    if os.path.isfile(path):  # A pipe cannot be read twice.
        with suppress(RaonError, OSError):  # WordList reads more than text, or says why not.
            parts = _parts(TextFile(path).text)
    if len(parts) < 2:
        yield WordList(path)
        return
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        copies = [os.path.join(folder, os.path.basename(path)) for folder in (first, second)]
        for copy, part in zip(copies, parts, strict=True):
            with open(copy, "w", encoding="utf-8", newline="") as file:
                file.write(part)
        try:
            yield WordList(*copies)
        except LexiconError as error:
            messages = str(error), error.korean
            named = (text.replace(copies[0], path).replace(copies[1], path) for text in messages)
            raise LexiconError(*named) from error


def lay_house(path: str, lexicon: Lexicon | None) -> Lexicon:
    """Return a lexicon with the house's words over it, and warn of any that were left out."""
    with _word_list(path) as words:
        housed = lexicon_or_default(lexicon).with_words(words)
    if reasons := [reason for reason in words.summary.examples if reason not in _NO_LOSS]:
        count = sum(words.summary.skipped[reason] for reason in reasons)
        place, text = words.summary.examples[reasons[0]][0]
        example = f"{os.path.basename(place)}: {text}"
        warn(
            tr(
                f"raon: {count} left out of the house's words, such as {example}",
                f"raon: 우리 집 낱말 중 {count}개는 읽지 않았어요. 예: {example}",
            )
        )
    return housed


def _row(cells: dict[int, str], width: int = 2, delimiter: str = ",") -> str:
    line = io.StringIO()
    row = [cells.get(column, "") for column in range(width)]
    csv.writer(line, delimiter=delimiter).writerow(row)
    return line.getvalue().rstrip("\r\n")


def _ways_to_write(word: str, topics: tuple[str, ...], text: str) -> Iterator[list[str]]:
    """Yield lines that may add a word to a list like this one, the likeliest first."""
    names = [write_names((topic,)) for topic in topics] or [""]
    our_rows = [_row({0: word, 1: name}) for name in names]
    parts = _parts(text)
    if not text.strip("\ufeff \r\n"):
        yield [_HEADINGS, *our_rows]
    if not topics:
        yield [word]
    delimiter = max(",\t;", key=parts[-1].count)
    widest = max((line.count(delimiter) + 1 for line in parts[-1].splitlines()), default=1)
    width = max(2, min(widest, _WIDEST))
    for word_at, topic_at in permutations(range(width), 2):
        yield [_row({word_at: word, topic_at: name}, width, delimiter) for name in names]
    if len(parts) == 1:
        yield ["", _MARK, _HEADINGS, *our_rows]


def _entries(path: str) -> Counter[Entry]:
    with _word_list(path) as words:
        return Counter(item for item in words if isinstance(item, Entry))


def _adds_only(old: Counter[Entry], draft: str, word: str, topics: tuple[str, ...]) -> bool:
    """Say whether a draft of the list reads as the old one did, but for this word."""
    try:
        new = _entries(draft)
    except RaonError:
        return False
    added = new - old
    return (
        not old - new
        and {(entry.word, entry.meaning) for entry in added} == {(word, "")}
        and {topic for entry in added for topic in entry.topics or ()} == set(topics)
    )


def add_to_house(path: str, word: str, topics: tuple[str, ...]) -> Change:
    """Add a word at the end of the list, in a form that is tried first and reads back rightly."""
    file, old = TextFile(path), _entries(path)
    with tempfile.TemporaryDirectory() as folder:
        draft = os.path.join(folder, os.path.basename(path))
        for lines in _ways_to_write(word, topics, file.text):
            text = file.with_lines(lines)
            with open(draft, "wb") as copy:
                copy.write(file.encoded(text))
            if _adds_only(old, draft, word, topics):
                return file.write(text)
    raise RaonError(
        f"no line added to {path} would be read rightly. A list headed {_HEADINGS} takes any word",
        f"이 모양의 파일에는 덧붙일 수 없어요: {path}. 첫 줄이 '{_HEADINGS}'인 목록을 써 주세요",
    )
