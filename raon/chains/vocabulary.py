"""The words that count in a chain, and the graph of them that chains share."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain, compress
from operator import attrgetter
from weakref import WeakKeyDictionary

from raon.chains.proofs import Graph, Proofs
from raon.judge.chain import SHORTEST, heads_after
from raon.judge.checking import word_judge
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms
from raon.lexicon import EVERY_WORD, Index, Lexicon, Offer
from raon.lexicon.entries import UNRATED
from raon.lexicon.search.shape import Shape
from raon.verdict import Link

_MOST_GRAPHS_KEPT = 16  # For each lexicon. A chain keeps its own graph alive in any case.
_MOST_PROOFS_KEPT = 8  # For each graph.


class SharedGraph:
    """The graph of a vocabulary. Chains with the same lexicon and options share one.

    Attributes:
        proofs_without: Takes the moves played so far, and returns the `Proofs` for the words that
            are left. The latest few results are cached here, so that `outlook` and `best` share
            their work and a `Chain` need not hold any.
    """

    def __init__(self, words: Iterable[str], link: Link, manner: bool) -> None:
        head, tail = (-1, 0) if link.backwards else (0, -1)
        tails_by_head = defaultdict(list)
        for word in words:
            tails_by_head[word[head]].append(word[tail])
        moves = {head: Counter(tails) for head, tails in tails_by_head.items()}
        positions = set(moves).union(*moves.values())
        heads = {position: heads_after(position, link) for position in positions}
        self.graph = Graph(moves, heads, frozenset(positions if manner else ()))
        self.proofs_without = lru_cache(_MOST_PROOFS_KEPT)(Proofs(self.graph).without)


_shared: WeakKeyDictionary[Index, dict[object, SharedGraph]] = WeakKeyDictionary()


class Vocabulary:
    """The words that count under a chain's options, whatever word came before."""

    def __init__(self, lexicon: Lexicon, terms: Terms, link: Link, manner: bool) -> None:
        self._terms, self._link, self._manner = terms._replace(link=link), link, manner
        self._lexicon, self._grounds, self._index = lexicon, terms.grounds(), terms.index
        self._card = None if terms.topic is None else terms.index.topics.resolve(terms.topic)

    def __contains__(self, word: str) -> bool:
        return judge_word(word, self._terms, self._grounds).ok

    def _search(self, shape: Shape, rarest: int, unoffered: bool, own: bool = False) -> list[str]:
        offer = Offer(self._card, rarest, unoffered, own)
        return self._index.words_shaped(
            shape._replace(length=self._link.length or 0), EVERY_WORD, offer
        )

    def _searches(self, shape: Shape, unoffered: bool) -> list[list[str]]:
        """Return lists that hold every word of a shape that counts, and some that do not.

        A search with the chain's familiarity limit would miss two sorts of word that the judge
        accepts: a familiar word that fits the card in a rare sense (농담 on 미술), and a rare word
        that a user added. So these searches are wider than that limit.
        """
        rarest = UNRATED if self._card else self._terms.familiarity or UNRATED
        found = [self._search(shape, rarest, unoffered)]
        if rarest < UNRATED and self._index.has_own_words():
            found.append(self._search(shape, UNRATED, unoffered, own=True))
        return found

    def _every_word(self) -> Iterable[str]:
        """Return every word that counts. They are judged without `link`, so that C can do it."""
        first, *others = self._searches(Shape(), unoffered=True)
        words = list(set(first).union(*others)) if others else first
        if self._link.length is None:
            words = [word for word in words if len(word) >= SHORTEST]
        judge = word_judge(self._terms._replace(link=None), self._lexicon)
        return compress(words, map(attrgetter("ok"), map(judge, words)))

    @cached_property
    def tables(self) -> SharedGraph:
        """The graph of all these words, including those that are never offered."""
        terms, kept = self._terms, _shared.setdefault(self._index, {})
        key = terms.topic, terms.familiarity, terms.vulgar, self._link, self._manner
        if (tables := kept.get(key)) is None:
            if len(kept) >= _MOST_GRAPHS_KEPT:
                kept.clear()
            tables = kept.setdefault(key, SharedGraph(self._every_word(), self._link, self._manner))
        return tables

    def _place(self, word: str) -> tuple[int, int, str]:
        listing = self._index.find(word)
        assert listing is not None
        return self._index.familiarity_on(listing, self._card), len(word), word

    def is_known(self, word: str, familiarity: int) -> bool:
        """Say whether a listed word is this familiar, or is one of a house's own."""
        listing = self._index.find(word)
        assert listing is not None
        return listing.own or self._index.familiarity_on(listing, self._card) <= familiarity

    def to_offer(self, heads: str | None) -> Iterable[str]:
        """Return candidates for the next word, in `find`'s order, without offensive words.

        Each has one of `heads`, or any head if `heads` is None.

        A few of them may not count, so judge each one.
        """
        if heads is None:
            shapes = [Shape()]
        elif self._link.backwards:
            shapes = [Shape(suffix=head) for head in heads]
        else:
            shapes = [Shape(starts=heads)]
        found = [words for shape in shapes for words in self._searches(shape, False) if words]
        return found[0] if len(found) == 1 else sorted(set(chain(*found)), key=self._place)
