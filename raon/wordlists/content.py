"""`Content`: what the first cells of a column look like. `evidence.py` weighs these features."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice

from raon.lexicon.columns import read_names
from raon.wordlists import labels
from raon.wordlists.cells import ANY_DITTO, HANGUL, HANJA, plain, read_cell
from raon.wordlists.formats.rows import Row
from raon.wordlists.grammar import is_noun, is_part_of_speech, is_prose
from raon.wordlists.headings import Role

_NUMBER = re.compile(r"[\d\W_]*\d[\d\W_]*(?:[번회개점쪽위]\)?|e[+-]?\d+)?|[①-⑳]|[가세]로 ?\d+")
_MEDIA = re.compile(r"https?://\S+|\S+\.(?:mp3|ogg|wav|png|jpe?g|gif|svg|webp)|\S+::\S+", re.I)
_ORIGIN = re.compile(rf"[{HANJA}][{HANJA}가-힣\W]*")
_LETTER = re.compile(r"[^\W\d_]")
_LOOSE_PARTICLE = re.compile(r"[~\-]?(?:[을를이가에와과의]|으?로|에서)\s")
_AFTER_A_NOUN = re.compile(r"[을를이가은는에의으로도와과예입들하해했]|\W|$")
# The Latin letters that may spell each initial consonant, from ㄱ to ㅎ.
_ROMANIZED = "gk gk n dt dt rl m bp bp s s aeiouwy jc jc c k t p h".split()

_PAIRS = 40  # The rows in which two columns are compared.
# The usual thresholds for a share of cells.
MOST = 0.5
NEARLY_ALL = 0.8


class CellKind(Enum):
    """What one cell is."""

    WORD = auto()
    PROSE = auto()  # A Korean description or sentence.
    FOREIGN = auto()
    HANJA = auto()
    NUMBER = auto()
    MARKUP = auto()


@lru_cache(maxsize=2048)
def kind_of(cell: str) -> CellKind:
    """Return what a cell that is not empty looks like."""
    text = plain(cell)
    if _NUMBER.fullmatch(text[:50]):
        return CellKind.NUMBER
    if not _LETTER.search(text) or _MEDIA.fullmatch(text[:500]):
        return CellKind.MARKUP
    if _ORIGIN.fullmatch(text):
        return CellKind.HANJA
    words = read_cell(cell)
    if share(word.fault in (None, "affix") and not is_prose(word.text) for word in words) > MOST:
        return CellKind.WORD
    mostly_hangul = 2 * len(HANGUL.findall(text)) >= len(_LETTER.findall(text))
    return CellKind.PROSE if mostly_hangul else CellKind.FOREIGN


def share(values: Iterable[float]) -> float:
    """Return the share of values that are true, or the mean of numbers; 0 if there are none."""
    values = list(values)
    return sum(values) / len(values) if values else 0.0


def _first_word(cell: str) -> str:
    return next(word.word for word in read_cell(cell) if word.fault in (None, "affix"))


def _initial(word: str) -> int:
    return (ord(word[0]) - ord("가")) // 588


def _uses(word: str, text: str) -> bool:
    """Return True if text uses a word: 사과를 먹어요 does, and 사과나무의 열매 does not."""
    if _LOOSE_PARTICLE.match(text) or (word.endswith("다") and word[:-1] in text):
        return True
    return any(_AFTER_A_NOUN.match(rest) for rest in text.split(word)[1:])


class Content:
    """One column of a sample.

    Attributes:
        cells: A cell for each row, with ditto marks filled in.
        texts: The cells that are not empty.
        words: The first word of each row's cell, or "" if the cell holds none.
    """

    def __init__(self, number: int, heading: str, cells: list[str]) -> None:
        self.number, self.heading, self.cells = number, heading, list(cells)
        for at, cell in enumerate(cells):
            if at and cell in ANY_DITTO:
                self.cells[at] = self.cells[at - 1]
        self.texts = list(filter(None, self.cells))
        self._kinds = Counter(map(kind_of, self.texts))
        self.words = [
            _first_word(cell) if cell and kind_of(cell) is CellKind.WORD else ""
            for cell in self.cells
        ]
        self._shares: dict[Callable[[str], bool], float] = {}
        self.holds_words = self.share_of(CellKind.WORD) >= MOST
        self.is_foreign = self.share_of(CellKind.FOREIGN) > MOST

    def share_of(self, *kinds: CellKind) -> float:
        """Return the share of the filled cells that are of these kinds."""
        return sum(self._kinds[kind] for kind in kinds) / max(1, len(self.texts))

    @cached_property
    def phrases(self) -> float:
        """The share of its cells that are phrases. 우리 동네 is one; the noun 된장 찌개 is not."""
        spaced = (read_cell(text)[0] for text in self.texts if kind_of(text) is CellKind.WORD)
        phrases = sum(" " in first.text and not is_noun(first.word) for first in spaced)
        return self.share_of(CellKind.PROSE) + phrases / max(1, len(self.texts))

    @cached_property
    def lists_words(self) -> float:
        """The share of its cells that hold several words: 사과, 포도."""
        return share(len(read_cell(text)) > 1 for text in self.texts)

    @cached_property
    def names(self) -> list[str]:
        """All the names in it, if its cells are taken for lists of topics."""
        return [name for text in self.texts for name in read_names(plain(text))]

    @cached_property
    def repeats(self) -> float:
        """The share of its names that have occurred higher up."""
        return 1 - len(set(self.names)) / len(self.names) if self.names else 0.0

    @property
    def topic_names(self) -> float:
        """The share of its names that are usual names of topics, as 과일 and 공룡 are."""
        return self.share_named(labels.is_topic_name)

    def share_named(self, test: Callable[[str], bool]) -> float:
        """Return the share of its names that pass a test. The answer is kept for each test."""
        if test not in self._shares:
            self._shares[test] = share(map(test, self.names))
        return self._shares[test]

    @cached_property
    def evident_role(self) -> Role | None:
        """The role that its cells show by themselves, whatever the other columns hold."""
        texts = [plain(text[:200]) for text in self.texts]
        repeats = len(set(texts)) < len(texts)
        is_dense = self.heading or share(map(bool, self.cells)) >= MOST
        may_be_words = not repeats and len(texts) > 2 and self.share_of(CellKind.WORD) == 1
        tests: dict[Role, Callable[[str], object]] = {
            Role.NUMBER: lambda text: kind_of(text) is CellKind.NUMBER,
            Role.MARKUP: lambda text: kind_of(text) is CellKind.MARKUP,
            Role.UNIT: lambda text: (repeats or self.heading) and text in labels.UNITS,
            Role.REGISTER: labels.ANY_REGISTER.fullmatch,
            Role.LEVEL: labels.is_level,
            Role.PART_OF_SPEECH: lambda text: is_dense and is_part_of_speech(text),
            Role.OTHER: lambda text: not may_be_words and labels.is_mark(text),
            Role.ORIGIN: lambda text: kind_of(text) is CellKind.HANJA,
        }
        shown = texts[:: len(texts) // _PAIRS + 1]
        shares = ((role, share(map(bool, map(test, shown)))) for role, test in tests.items())
        return next((role for role, passed in shares if passed >= NEARLY_ALL), None)

    def beside(self, words: "Content") -> list[tuple[str, str]]:
        """Return (word, this column's cell in the same row) for the first rows of `words`."""
        pairs = zip(words.words, self.cells, strict=True)
        return list(islice(((word, plain(cell)) for word, cell in pairs if word and cell), _PAIRS))

    def fit(self, words: "Content") -> float:
        """Return how well the words beside it fit the topics that it names, from -1 to 1."""
        return labels.fit((w, name) for w, cell in self.beside(words) for name in read_names(cell))

    def quotes(self, words: "Content") -> float:
        """Return the share of its cells that use the word beside them, as examples do."""
        return share(_uses(word, text) for word, text in self.beside(words))

    def indexes(self, words: "Content") -> bool:
        """Return True if it has the first or last syllable of each word: 가 beside 가위."""
        return share(text in (w[0], w[-1]) for w, text in self.beside(words)) >= NEARLY_ALL

    def echoes(self, words: "Content") -> bool:
        """Return True if it mostly repeats the words beside it, as pronunciations do."""
        return share(word == text.strip("[]") for word, text in self.beside(words)) >= MOST

    def resembles(self, words: "Content") -> float:
        """Return the share of its cells that look like the word beside them: 찌개 and 찌게."""
        return share(len(w) == len(t) and _initial(w) == _initial(t) for w, t in self.beside(words))

    def romanizes(self, words: "Content") -> bool:
        """Return True if it spells the words beside it in Latin letters: usan beside 우산."""
        pairs = [(word, text.lower().lstrip("[/(")[:1]) for word, text in self.beside(words)]
        return share(letter in _ROMANIZED[_initial(word)] for word, letter in pairs) >= NEARLY_ALL


def contents(rows: list[Row], headings: list[str]) -> list[Content]:
    """Return each column that has a heading or holds anything."""
    width = max(len(headings), *(len(row.cells) for row in rows), 0)
    padded = headings + [""] * (width - len(headings))
    columns = (Content(n, padded[n], [row.at(n) for row in rows]) for n in range(width))
    return [column for column in columns if column.heading or column.texts]
