"""The house file: a user's word list, in any layout, to which `raon play` adds accepted words.

If the list's layout has no place for a word and its card, they go in a second list at the end of
the file, under the line `# raon play`. `WordList` and `raon lexicon build` read both lists.
"""

import csv
import io
import os
import tempfile
from collections import Counter
from collections.abc import Iterator

from raon.cli import text_file
from raon.cli.language import tr
from raon.cli.output import warn
from raon.cli.reading_lists import own_warnings, show_warnings
from raon.cli.text_file import Change, TextFile
from raon.errors import RaonError
from raon.lexicon import Lexicon, lexicon_or_default
from raon.lexicon.columns import write_names
from raon.lexicon.entries import Entry
from raon.wordlists import WordList
from raon.wordlists.formats.delimited import PLAY_MARK, is_play_mark
from raon.wordlists.summary import Summary

_HEADINGS = "낱말,주제"
_NO_LOSS = ("credit", "header", "title", "total")  # Rows skipped for these reasons held no word.


def create_house(path: str) -> None:
    """Make an empty list if there is none."""
    text_file.create(path, _HEADINGS + "\n")


def lay_house(path: str, lexicon: Lexicon | None) -> Lexicon:
    """Return a lexicon with the house's words over it, and warn of any that were left out."""
    words = WordList(path)
    with own_warnings():
        housed = lexicon_or_default(lexicon).with_words(words)
    show_warnings(words.summary)
    if words.summary.warnings:
        warn(
            tr(
                f"raon: --house takes no such flags, but a list headed {_HEADINGS} needs none",
                f"raon: --house에는 그 옵션을 줄 수 없어요. "
                f"첫 줄이 '{_HEADINGS}'인 목록은 적힌 그대로 읽어요",
            )
        )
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


def _ways_to_write(
    word: str, topics: tuple[str, ...], text: str, summary: Summary
) -> Iterator[list[str]]:
    """Yield lines that may add a word to a list that was read as in `summary`, likeliest first."""
    names = [write_names((topic,)) for topic in topics] or [""]
    our_rows = [_row({0: word, 1: name}) for name in names]
    if not text.strip("\ufeff \r\n"):
        yield [_HEADINGS, *our_rows]
    if not topics:
        yield [word]
    lines = text.splitlines()
    last_mark = max((at for at, line in enumerate(lines) if is_play_mark(line)), default=0)
    delimiter = max(",\t;", key="".join(lines[last_mark:]).count)
    columns = next(reversed(summary.columns.values()), [])
    places = {column["role"]: column["number"] - 1 for column in reversed(columns)}
    if last_mark:
        yield [_row({0: word, 1: name}, 2, delimiter) for name in names]
    if "words" in places and ("topics" in places or not topics):
        cells = ({places.get("topics", -1): name, places["words"]: word} for name in names)
        yield [_row(row, columns[-1]["number"], delimiter) for row in cells]
    yield ["", PLAY_MARK, _HEADINGS, *our_rows]


def _read(path: str) -> tuple[Counter[Entry], Summary]:
    words = WordList(path)
    with own_warnings():
        return Counter(item for item in words if isinstance(item, Entry)), words.summary


def _adds_only(
    old: Counter[Entry], warnings: int, draft: str, word: str, topics: tuple[str, ...]
) -> bool:
    """Return True if a draft of the list gives the old entries, this word, and nothing else."""
    try:
        new, summary = _read(draft)
    except RaonError:
        return False
    added = new - old
    return (
        not old - new
        and len(summary.warnings) <= warnings
        and {(entry.word, entry.meaning) for entry in added} == {(word, "")}
        and {topic for entry in added for topic in entry.topics or ()} == set(topics)
    )


def _with_word(file: TextFile, word: str, topics: tuple[str, ...]) -> str:
    """Return the text with a word added, in the first form that reads back rightly."""
    path, (old, summary) = file.path, _read(file.path)
    with tempfile.TemporaryDirectory() as folder:
        draft = os.path.join(folder, os.path.basename(path))
        for lines in _ways_to_write(word, topics, file.text, summary):
            text = file.with_lines(lines)
            with open(draft, "wb") as copy:
                copy.write(file.encoded(text))
            if _adds_only(old, len(summary.warnings), draft, word, topics):
                return text
    raise RaonError(
        f"no line added to {path} would be read rightly. A list headed {_HEADINGS} takes any word",
        f"이 모양의 파일에는 덧붙일 수 없어요: {path}. 첫 줄이 '{_HEADINGS}'인 목록을 써 주세요",
    )


def add_to_house(path: str, word: str, topics: tuple[str, ...]) -> Change:
    """Add a word at the end of the list, and leave the rest as it is."""
    return text_file.edit(path, lambda file: _with_word(file, word, topics))
