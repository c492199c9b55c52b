"""Finding words by how they are written."""

from collections.abc import Sequence
from functools import cache

from raon.errors import whole_number
from raon.judge.chain import linking_syllables, read_after
from raon.judge.grounds import Grounds
from raon.lexicon import EVERY_WORD, Lexicon, Offer, index_of
from raon.lexicon.entries import UNRATED
from raon.lexicon.pos import NOUN, Pos, read_pos
from raon.lexicon.search.shape import Shape
from raon.solver.conditions import read_initials, read_spelled, read_syllables, read_tiles

_links_of_syllable = cache(linking_syllables)  # Working them out takes as long as the search.


def find(
    *,
    initials: str | Sequence[str] | None = None,
    spelled: str | Sequence[str] | None = None,
    tiles: str | Sequence[str] | None = None,
    prefix: str | None = None,
    suffix: str | None = None,
    length: int | None = None,
    after: str | None = None,
    topic: str | None = None,
    familiarity: int | None = None,
    vulgar: bool = False,
    pos: Pos = NOUN,
    limit: int | None = 10,
    lexicon: Lexicon | None = None,
) -> list[str]:
    """Return the listed words that meet every condition: most familiar, shortest, 가나다 order.

    Args:
        initials: The initial (초성) of each syllable. "?" is any one, and ㄲ is not ㄱ.
        spelled: All the word's basic letters, in order. "?" is any one.
        tiles: Basic letters to make the word of, each used at most once. In this and in
            `spelled`, a compound letter or a syllable stands for its basic letters.
        prefix: The syllables that it starts with.
        suffix: The syllables that it ends with.
        length: How many syllables it has.
        after: A word that it may follow in a word chain, with 두음 법칙.
        topic: A card that it fits. The card's own name is left out, as `check` refuses it.
        familiarity: From 1 (a child's words) to 6 (all); anything rarer is left out. A word that
            fits the card only in a rare sense counts as 5.
        vulgar: Whether to give vulgar words, slurs, insults and adult words too.
        pos: "noun", "verb", "adjective" or "adverb", a collection of those, or "any".
        limit: The most words to give, or None for all.
        lexicon: A lexicon to search instead of the shipped one.
    """
    shape = Shape(
        0 if length is None else whole_number("length", length, 1),
        "" if after is None else _links_of_syllable(read_after(after)[-1]),
        "" if prefix is None else read_syllables("prefix", prefix),
        "" if suffix is None else read_syllables("suffix", suffix),
        "" if initials is None else read_initials(initials),
        "" if spelled is None else read_spelled(spelled),
        "" if tiles is None else read_tiles(tiles),
    )
    index = index_of(lexicon)
    limit = EVERY_WORD if limit is None else min(whole_number("limit", limit, 0), EVERY_WORD)
    rarest = (
        UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)
    )
    card = None if topic is None else index.topics.resolve(topic)
    offer = Offer(card, rarest, bool(vulgar), False, read_pos(pos))
    if topic is None:
        return index.words_shaped(shape, limit, offer)
    own_name = Grounds(index, topic).own_name
    words = index.words_shaped(shape, limit + 1, offer)
    return [word for word in words if word != own_name][:limit]
