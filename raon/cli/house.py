"""The house's own words: a word list in any layout, to which a live game adds."""

import csv
import io
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from raon.cli import text_file
from raon.cli.language import tr
from raon.cli.output import warn
from raon.cli.text_file import Change, TextFile
from raon.errors import RaonError
from raon.lexicon import Lexicon, lexicon_or_default
from raon.lexicon.columns import write_names
from raon.lexicon.entries import Entry
from raon.wordlists import WordList

_HEADINGS = "낱말,주제"
_WIDEST = 6  # The columns among which the word's and the topic's are sought.


def create_house(path: str) -> None:
    """Make an empty list if there is none."""
    text_file.create(path, _HEADINGS + "\n")


def lay_house(path: str, lexicon: Lexicon | None) -> Lexicon:
    """Return a lexicon with the house's words over it, and warn of any that were left out."""
    words = WordList(path)
    housed = lexicon_or_default(lexicon).with_words(words)
    if left_out := words.summary.skipped.total():
        place, text = next(iter(words.summary.examples.values()))[0]
        warn(
            tr(
                f"raon: {left_out} left out of the house's words, such as {place}: {text}",
                f"raon: 우리 집 낱말 중 {left_out}개는 읽지 않았어요. 예: {place}: {text}",
            )
        )
    return housed


def _row(cells: dict[int, str], width: int, delimiter: str) -> str:
    line = io.StringIO()
    row = [cells.get(column, "") for column in range(width)]
    csv.writer(line, delimiter=delimiter).writerow(row)
    return line.getvalue().rstrip("\r\n")


def _ways_to_write(word: str, topics: tuple[str, ...], text: str) -> Iterator[list[str]]:
    """Yield lines that may add a word to a list like this one, the likeliest first."""
    names = [write_names((topic,)) for topic in topics]
    if not text.strip("\ufeff \r\n"):
        yield [_HEADINGS, *(_row({0: word, 1: name}, 2, ",") for name in names or [""])]
    if not topics:
        yield [word]
    delimiter = max(",\t;", key=text.count)
    widest = max((line.count(delimiter) + 1 for line in text.splitlines()), default=1)
    width = max(2, min(widest, _WIDEST))
    for word_at, topic_at in permutations(range(width), 2):
        yield [_row({word_at: word, topic_at: name}, width, delimiter) for name in names or [""]]
    for word_at in range(widest if widest <= 100 else 0):  # A column a topic.
        yield [_row({word_at: word}, widest, delimiter)]
    for form in ("{word}\t{topic}", "{topic}: {word}", "{word}: {topic}", "{word} {topic}"):
        yield [form.format(word=word, topic=name) for name in names]


def _entries(path: str) -> Counter[Entry]:
    return Counter(item for item in WordList(path) if isinstance(item, Entry))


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
