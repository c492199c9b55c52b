"""`Chain`: the referee of a word chain, and its opponent."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Set
from functools import partial
from itertools import islice
from typing import Any, Literal

from raon.chains.proofs import Move, Proofs
from raon.chains.vocabulary import Vocabulary
from raon.errors import RaonError, WrongType, quote, require_type, whole_number
from raon.hangul.letters import is_syllable
from raon.hangul.words import MAX_WORD, clean
from raon.judge.chain import head_and_tail, heads_after
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms, read_terms
from raon.lexicon import EVERY_WORD, Lexicon, lexicon_or_default
from raon.lexicon.entries import UNRATED
from raon.verdict import Link, Verdict


class Chain:
    """A word chain (끝말잇기): it judges each word, proves who wins, and chooses a reply.

    The words said are its whole state, so a host stores `said` and builds the chain again.

    Args:
        said: The words so far, in order. They must link up and not repeat, but the lexicon is not
            asked about them, so a stored chain still opens after the lexicon has changed. The
            first may have any length, so that a game can open on a single syllable.
        dueum: Whether 두음 법칙 applies, so that 역사 may follow 기력.
        backwards: Play 앞말잇기, in which a word ends as the word before starts.
        length: The syllables in each word: 3 is 쿵쿵따. None is two or more.
        manner: Refuse a word that no unused word could follow, as `dead_end`.
        lexicon: A lexicon to use instead of the shipped one.
        familiarity: Refuse words that are rarer than this, from 1 (a child's words) to 6 (all).
            Words that a user added to the lexicon are never too rare.
        vulgar: Accept vulgar words. `moves` and `best` never give one in any case.
        topic: A card that every word must fit.
    """

    def __init__(
        self,
        said: Iterable[str] = (),
        *,
        dueum: bool = True,
        backwards: bool = False,
        length: int | None = None,
        manner: bool = False,
        lexicon: Lexicon | None = None,
        familiarity: int | None = None,
        vulgar: bool = True,
        topic: str | None = None,
    ) -> None:
        switches = {"dueum": dueum, "backwards": backwards, "manner": manner, "vulgar": vulgar}
        for name, value in switches.items():
            require_type(name, value, bool)
        if length is not None:
            whole_number("length", length, 1, MAX_WORD)
        terms = read_terms(
            None, topic, {"familiarity": familiarity, "vulgar": vulgar}, lexicon=lexicon
        )
        self._arguments: dict[str, Any] = switches | {
            "length": length,
            "lexicon": lexicon,
            "familiarity": familiarity,
            "topic": topic,
        }
        self._terms, self._manner = terms, manner
        self._link = Link(None, dueum, backwards, length)
        self._vocabulary = Vocabulary(lexicon_or_default(lexicon), terms, self._link, manner)
        self._said: dict[str, None] = {}  # An ordered set.
        # The (head, tail) of each word said, except those outside the vocabulary, which are not in
        # the graph: a stored chain may hold words that the lexicon lacks.
        self._used: tuple[Move, ...] = ()
        self._restore(said)

    def _restore(self, said: Iterable[str]) -> None:
        if isinstance(said, str | bytes | Set | Mapping) or not isinstance(said, Iterable):
            raise WrongType(
                f"said must be a list of words in order, like ['기차'], not {quote(said)}",
                f"said 값은 ['기차']처럼 낱말을 차례대로 담은 목록이어야 해요: {quote(said)}",
            )
        vouched = Terms(self._terms.index, said=self._said, overrule=True)
        for number, word in enumerate(said, 1):
            require_type(f"said[{number - 1}]", word, str)
            verdict = judge_word(word, vouched._replace(link=self._link if self._said else None))
            if not verdict:
                raise RaonError(
                    f"said is not a chain at word {number}: {verdict.explain('en')}",
                    f"said의 {number}번째 낱말이 규칙에 맞지 않아요: {verdict.explain('ko')}",
                )
            self._add(verdict.word)

    def _add(self, word: str) -> None:
        self._said[word] = None
        self._link = self._link._replace(after=word)
        if word in self._vocabulary:
            self._used += (head_and_tail(word, self._link),)

    @property
    def said(self) -> tuple[str, ...]:
        """The words so far, in order."""
        return tuple(self._said)

    def _is_dead_end(self, used_heads: Counter[str], word: str) -> bool:
        """Return True if no unused word could follow `word`, which must be valid and unused.

        `word` cannot follow itself, so 기러기 is not counted among the words that start with 기.
        """
        moves, heads = self._vocabulary.tables.graph.moves, heads_after(word, self._link)
        left = sum(sum(moves[head].values()) - used_heads[head] for head in heads if head in moves)
        follows_itself = head_and_tail(word, self._link)[0] in heads
        return left == int(follows_itself)

    def _judge(self) -> Callable[[object], Verdict]:
        """Return the judge of the next word."""
        terms = self._terms._replace(link=self._link, said=self._said)
        if self._manner:
            used_heads = Counter(head for head, _ in self._used)
            terms = terms._replace(is_dead_end=partial(self._is_dead_end, used_heads))
        return partial(judge_word, terms=terms, grounds=terms.grounds())

    def check(self, word: str) -> Verdict:
        """Return the verdict on a word as the next one, without playing it."""
        return self._judge()(word)

    def play(self, word: str) -> Verdict:
        """Judge a word as `check` does, and add it to `said` if it is accepted."""
        verdict = self.check(word)
        if verdict:
            self._add(verdict.word)
        return verdict

    def _heads(self) -> str | None:
        """Return the heads that the next word may have, or None if it is the first."""
        after = self._link.after
        return None if after is None else heads_after(after, self._link)

    def _last_move(self) -> Move | None:
        after = self._link.after
        return None if after is None else head_and_tail(after, self._link)

    def _proofs(self) -> Proofs:
        return self._vocabulary.tables.proofs_without(self._used)

    def moves(self, limit: int | None = 10) -> list[str]:
        """Return words that may come next, the most familiar first. `limit=None` gives all.

        Like `find`, it leaves out vulgar words, insults and adult words, even where they count.
        """
        limit = EVERY_WORD if limit is None else min(whole_number("limit", limit, 0), EVERY_WORD)
        return list(islice(filter(self._judge(), self._vocabulary.to_offer(self._heads())), limit))

    def outlook(self, syllable: str | None = None) -> Literal["win", "lose"] | None:
        """Say whether the player to move wins or loses against best play; None if it is not proven.

        The proof counts every word that `check` would accept, vulgar or not.

        Args:
            syllable: Ask instead about a player who has to follow this syllable now.
        """
        last = self._last_move() if syllable is None else None
        position = _read_syllable(syllable) if syllable is not None else last and last[1]
        proofs = self._proofs()
        if position is None:
            heads = "".join(proofs.graph.moves)
        else:
            heads = heads_after(position, self._link)
        wins = proofs.outlook(position, heads, last)
        return None if wins is None else "win" if wins else "lose"

    def best(self, familiarity: int | None = None) -> str | None:
        """Return the best of `moves`, or None if there is none. The word is not played.

        The best word is the one with the quickest proven win. Failing that it is a word whose
        outcome is unproven, and failing that the word that loses most slowly. Among equal words it
        is the most familiar.

        Args:
            familiarity: Choose only among words this familiar, and words that a user added to the
                lexicon. 1 makes an easy opponent.
        """
        rarest = (
            UNRATED if familiarity is None else whole_number("familiarity", familiarity, 1, UNRATED)
        )
        judge, words = self._judge(), {}
        for word in self._vocabulary.to_offer(self._heads()):
            move = head_and_tail(word, self._link)
            if move not in words and self._vocabulary.is_known(word, rarest) and judge(word):
                words[move] = word
        return words[self._proofs().best(list(words), self._last_move())] if words else None

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), **self._arguments), (self.said,)

    def __repr__(self) -> str:
        return f"<Chain of {len(self._said)} word{'s' * (len(self._said) != 1)}>"


def _read_syllable(value: object) -> str:
    syllable = clean(value) if isinstance(value, str) else ""
    if len(syllable) != 1 or not is_syllable(syllable):
        raise RaonError(
            f"syllable must be one whole Hangul syllable, like 름, not {quote(value)}",
            f"syllable 값은 '름'처럼 온전한 한글 한 글자여야 해요: {quote(value)}",
        )
    return syllable
