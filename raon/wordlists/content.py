"""What the first cells of a column look like. This is the evidence that roles are told from."""

import re
from collections import Counter
from enum import Enum, auto
from functools import cached_property

from raon.lexicon.columns import read_names
from raon.wordlists import labels
from raon.wordlists.cells import DITTO_WORDS, DITTOS, HANGUL, HANJA, Word, plain, read_cell
from raon.wordlists.grammar import is_description, is_noun, is_part_of_speech, is_sentence
from raon.wordlists.headings import Role

_NUMBER = re.compile(r"[\d\W_]*\d[\d\W_]*(?:[번회개점쪽위]\)?|e[+-]?\d+)?|[①-⑳]|[가세]로 ?\d+")
_MEDIA = re.compile(r"https?://\S+|\S+\.(?:mp3|ogg|wav|png|jpe?g|gif|svg|webp)|\S+::\S+", re.I)
_ORIGIN = re.compile(rf"[{HANJA}][{HANJA}가-힣\W]*")
_LETTER = re.compile(r"[^\W\d_]")
_LOOSE_PARTICLE = re.compile(r"[~\-]?(?:[을를이가에와과의]|으?로|에서)\s")
_AFTER_A_NOUN = re.compile(r"[을를이가은는에의으로도와과예입들하해했]|\W|$")
# The Latin letters that may spell each initial consonant, from ㄱ to ㅎ.
_ROMANIZED = "gk gk n dt dt rl m bp bp s s aeiouwy jc jc c k t p h".split()


class Kind(Enum):
    """What one cell is."""

    WORD = auto()
    PROSE = auto()  # A Korean description or sentence.
    FOREIGN = auto()
    HANJA = auto()
    NUMBER = auto()
    MARKUP = auto()


def is_prose(word: Word) -> bool:
    """Say whether something that is all Hangul is a description or a sentence, not a name."""
    tokens = word.text.split()
    return (
        len(tokens) > 1
        and not is_noun(word.word)
        and (len(tokens) > 3 or is_sentence(tokens) or is_description(tokens))
    )


def kind_of(cell: str) -> Kind:
    """Return what a cell that is not empty looks like."""
    text = plain(cell)
    if _NUMBER.fullmatch(text[:50]):
        return Kind.NUMBER
    if not _LETTER.search(text) or _MEDIA.fullmatch(text[:500]):
        return Kind.MARKUP
    if _ORIGIN.fullmatch(text):
        return Kind.HANJA
    words = read_cell(cell)
    if 2 * sum(word.fault in (None, "affix") and not is_prose(word) for word in words) > len(words):
        return Kind.WORD
    mostly_hangul = 2 * len(HANGUL.findall(text)) >= len(_LETTER.findall(text))
    return Kind.PROSE if mostly_hangul else Kind.FOREIGN


def _uses(word: str, text: str) -> bool:
    """Say whether text uses a word: 사과를 먹어요 does, and 사과나무의 열매 does not."""
    if _LOOSE_PARTICLE.match(text) or (word.endswith("다") and word[:-1] in text):
        return True
    return any(_AFTER_A_NOUN.match(rest) for rest in text.split(word)[1:])


def share(flags: list[bool]) -> float:
    """Return the share of some flags that are true; 0 if there are none."""
    return sum(flags) / len(flags) if flags else 0.0


class Content:
    """One column of a sample. `cells` has a cell for each row, with ditto marks filled in."""

    def __init__(self, number: int, heading: str, cells: list[str]) -> None:
        self.number, self.heading, self.cells = number, heading, list(cells)
        for at, cell in enumerate(cells):
            if at and (cell in DITTOS or cell in DITTO_WORDS):
                self.cells[at] = self.cells[at - 1]
        self.texts = list(filter(None, self.cells))

    @cached_property
    def kinds(self) -> list[Kind | None]:
        """The kind of each row's cell."""
        kinds = {text: kind_of(text) for text in set(self.texts)}
        return [kinds.get(cell) for cell in self.cells]

    def share_of(self, *kinds: Kind) -> float:
        """Return the share of the filled cells that are of these kinds."""
        return share([kind in kinds for kind in self.kinds if kind])

    @cached_property
    def words(self) -> list[str]:
        """The first word of each row's cell, or "" if it holds none."""
        return [
            read_cell(cell)[0].word if kind is Kind.WORD else ""
            for cell, kind in zip(self.cells, self.kinds, strict=True)
        ]

    @cached_property
    def known(self) -> float:
        """The share of its words that the shipped lexicon has."""
        return share([is_noun(word) for word in self.words if word])

    @cached_property
    def lists_words(self) -> bool:
        """Whether most of its cells hold several words."""
        return share([len(read_cell(text)) > 1 for text in self.texts]) >= 0.5

    @cached_property
    def names(self) -> Counter[str]:
        """How often each name occurs, if the cells are taken for lists of topics."""
        return Counter(name for text in self.texts for name in read_names(plain(text)))

    @property
    def repetition(self) -> float:
        """How many times a name occurs, on average."""
        return self.names.total() / len(self.names) if self.names else 0.0

    @cached_property
    def named_kinds(self) -> float:
        """The share of its names that are usual names of topics."""
        return share(list(map(labels.names_a_kind, self.names.elements())))

    def fit_of(self, words: "Content") -> float | None:
        """Return how well the words beside it fit the shipped topics that it names."""
        pairs = zip(words.words, self.cells, strict=True)
        return labels.share_that_fits((w, name) for w, cell in pairs for name in read_names(cell))

    @cached_property
    def evident_role(self) -> Role | None:
        """The role that its content shows alone, without regard to the other columns."""
        texts = [plain(text[:200]) for text in self.texts]
        distinct = set(texts)
        if self.share_of(Kind.NUMBER) >= 0.8:
            return Role.NUMBER
        if self.share_of(Kind.MARKUP) >= 0.8:
            return Role.MARKUP
        if distinct and distinct <= labels.UNITS and (len(texts) > len(distinct) or self.heading):
            return Role.UNIT
        if distinct and all(map(labels.ANY_REGISTER.fullmatch, distinct)):
            return Role.REGISTER
        if len(texts) >= 2 * len(distinct) and share(list(map(labels.names_a_list, texts))) > 0.5:
            return Role.OTHER
        if share(list(map(labels.is_level, texts))) >= 0.8:
            return Role.LEVEL
        is_dense = bool(self.heading) or 2 * len(texts) >= len(self.cells)
        if is_dense and share(list(map(is_part_of_speech, texts))) >= 0.8:
            return Role.PART_OF_SPEECH
        may_be_words = len(texts) == len(distinct) > 2 and self.share_of(Kind.WORD) == 1
        if not may_be_words and share(list(map(labels.is_mark, texts))) >= 0.8:
            return Role.OTHER
        return Role.ORIGIN if self.share_of(Kind.HANJA) >= 0.6 else None

    def _beside(self, words: "Content") -> list[tuple[str, str]]:
        pairs = zip(words.words, self.cells, strict=True)
        return [(word, plain(cell)) for word, cell in pairs if word and cell]

    def quotes(self, words: "Content") -> float:
        """Return the share of its cells that use the word beside them, as examples do."""
        return share([_uses(word, text) for word, text in self._beside(words)])

    def indexes(self, words: "Content") -> bool:
        """Say whether it holds the first or the last syllable of the words beside it."""
        pairs = self._beside(words)
        return share([text in (word[0], word[-1]) for word, text in pairs]) >= 0.9

    def echoes(self, words: "Content") -> bool:
        """Say whether it mostly repeats the words beside it, as their pronunciations do."""
        return share([word == text.strip("[]") for word, text in self._beside(words)]) >= 0.5

    def romanizes(self, words: "Content") -> bool:
        """Say whether it spells the words beside it in Latin letters."""
        spelled = [
            text.lower().lstrip("[/(")[:1] in _ROMANIZED[(ord(word[0]) - ord("가")) // 588]
            for word, text in self._beside(words)
            if HANGUL.match(word)
        ]
        return share(spelled) >= 0.8
