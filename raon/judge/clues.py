"""Clues: signs that a refused word may be a name, an everyday spelling or a compound.

치즈돈까스 holds the everyday spelling 돈까스, so lenient judging and `vulgar=False` must look at it
more closely, in Python. Most refused words hold no clue, and clues.h then refuses them in C.
"""

from collections import defaultdict
from collections.abc import Callable
from weakref import WeakKeyDictionary

from raon.lexicon import Index
from raon.lexicon.patterns import Kind

_tables: WeakKeyDictionary[Index, bytes] = WeakKeyDictionary()


class Clue:
    """Bit flags for what a piece of text can be. clues.h defines the same values."""

    NAME = 1  # 피카츄
    SPELLING = 2  # 돈까스
    MODIFIER = 4  # 두부, which some pattern names as a word that may stand before a head.
    HEAD = 8  # 튀김, the last part of a compound.
    HEAD_OF_TOPICS = 16  # A head whose pattern allows any familiar word of a topic before it.
    HEAD_OF_TWO = 32  # A head that allows two modifiers, as 볶음 does in 감자양파볶음.


def clues_of(index: Index) -> dict[str, int]:
    """Return the `Clue` flags of every name, everyday spelling, modifier and head in a lexicon."""
    clues: dict[str, int] = defaultdict(int, dict.fromkeys(index.names, Clue.NAME))
    takes_topics: dict[Kind, bool] = {}

    def read_kind(kind: Kind) -> bool:
        """Flag a kind's words as modifiers. Return True if the kind includes a whole `[topic]`."""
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

    House words add no names, spellings or patterns, so every lexicon that `with_words` makes from
    one file shares that file's table.
    """
    if index.base not in _tables:
        _tables[index.base] = make_table(clues_of(index.base))
    return _tables[index.base]
