"""The pieces of text that could make lenient judging, or `vulgar=False`, see more in a word.

Most refused words have none of them, and clues.h then settles the verdict without Python.
"""

from collections import defaultdict
from collections.abc import Callable
from weakref import WeakKeyDictionary

from raon.lexicon import Index
from raon.lexicon.patterns import Kind

_tables: WeakKeyDictionary[Index, bytes] = WeakKeyDictionary()


class Clue:
    """The bits that say what a piece of text is. clues.h has the same."""

    NAME = 1  # 피카츄
    SPELLING = 2  # 돈까스
    MODIFIER = 4  # 두부, which some pattern names as a word that may stand before a head.
    HEAD = 8  # 튀김, the last part of a compound.
    HEAD_OF_TOPICS = 16  # A head that takes any familiar word of some topic before it.
    HEAD_OF_TWO = 32  # A head that takes two words before it.


def clues_of(index: Index) -> dict[str, int]:
    """Return the clues of each piece of text that has any."""
    clues: dict[str, int] = defaultdict(int, dict.fromkeys(index.names, Clue.NAME))
    takes_topics: dict[Kind, bool] = {}

    def read_kind(kind: Kind) -> bool:
        """Mark the words that a kind names, and say whether it holds a whole topic."""
        if kind not in takes_topics:
            for word in kind.words:
                clues[word] |= Clue.MODIFIER
            takes_topics[kind] = any([bool(kind.topics), *map(read_kind, kind.kinds)])
        return takes_topics[kind]

    for head, patterns in index.patterns.by_head.items():
        for pattern in patterns:
            of_topics = Clue.HEAD_OF_TOPICS * read_kind(pattern.modifiers)
            clues[head] |= Clue.HEAD | of_topics | Clue.HEAD_OF_TWO * (pattern.most_modifiers > 1)
    as_head = Clue.HEAD | Clue.HEAD_OF_TOPICS | Clue.HEAD_OF_TWO
    for spelling, standard in index.spellings.items():
        clues[spelling] |= Clue.SPELLING | clues.get(standard, 0) & as_head
    return clues


def shared_table(index: Index, make_table: Callable[[dict[str, int]], bytes]) -> bytes:
    """Return a lexicon's clues as the table that C reads.

    House words bring no names, spellings or patterns, so all houses on one file share its table.
    """
    if index.base not in _tables:
        _tables[index.base] = make_table(clues_of(index.base))
    return _tables[index.base]
