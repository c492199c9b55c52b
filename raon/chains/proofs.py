"""Proving who wins a word chain. Every result is exact, and words appear only as graph edges.

A position is the syllable that a player has to follow. A move is a word, known only by its first
syllable (its head) and its last (its tail): 기차 leads from 기 to 차. 두음 법칙 lets one position
use several heads: after 력, a word may start with 력 or 역. The rules below rely on that being
transitive: since 력 may use the head 역, it may also use every head that the position 역 may use.

A proof gives a position a depth, which is the number of moves that the proof takes to end the game.
The player to move wins if the depth is odd, and loses if it is even.

Manner mode forbids a word that nothing can follow. It is modelled by allowing such a word, but
counting it as a foul that loses at once. So in manner mode a player who has no word left has won,
because the opponent's last word was a foul.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

Move = tuple[str, str]  # A head and a tail.
Moves = Mapping[str, Mapping[str, int]]  # For each head, how many words lead to each tail.
Depths = dict[str, int]

_STUCK = "stuck"  # A made-up position that has no moves.
# The core is the part of the graph that `_work_back` leaves undecided. These limits are on its
# number of distinct moves, and not on time, so that every machine gives the same results.
_LARGEST_CORE = 20_000  # A larger core is left undecided.
_SMALL_CORE = 1_000  # In a larger core, only the promising moves are tried.


def is_win(depth: int | None) -> bool:
    """Say whether a depth proves that the player to move wins."""
    return depth is not None and depth % 2 == 1


def is_loss(depth: int | None) -> bool:
    """Say whether a depth proves that the player to move loses."""
    return depth is not None and depth % 2 == 0


class Graph(NamedTuple):
    """A game, or the part of one that is still undecided. It is never changed.

    Attributes:
        moves: The words that are left. No count is 0, and every head has a tail.
        heads: For each position, the heads that it may use. Every head and tail is a position.
        fouls: In manner mode, the positions where a player with no move wins, because the word that
            led there was a foul. A position leaves this set when one of its losing moves is dropped
            from the graph: in the real game that word is still there to be played, so the word
            before it was no foul.
    """

    moves: Moves
    heads: Mapping[str, str]
    fouls: frozenset[str] = frozenset()

    def moves_by(self, heads: Iterable[str]) -> list[Move]:
        """Return the distinct moves that have one of these heads."""
        return [(head, tail) for head in heads for tail in self.moves.get(head, ())]

    def is_only_move(self, move: Move, position: str) -> bool:
        """Say whether a position has just one word left, and that word makes this move."""
        (head, tail), heads = move, self.heads[position]
        only_word = head in heads and self.moves[head] == {tail: 1}
        return only_word and sum(each in self.moves for each in heads) == 1

    def without(self, used: Iterable[Move]) -> "Graph":
        """Return the graph after some words are played. Each move in `used` must be in it."""
        changed: dict[str, dict[str, int]] = {}
        for head, tail in used:
            if head not in changed:
                changed[head] = dict(self.moves[head])
            changed[head][tail] -= 1
            if not changed[head][tail]:
                del changed[head][tail]
        moves = {**self.moves, **changed}
        for head, tails in changed.items():
            if not tails:
                del moves[head]
        return self._replace(moves=moves)


class _Exits(NamedTuple):
    """A graph's moves as bitsets, on which `_work_back` is ten times quicker than on sets.

    Attributes:
        bits: The bit of each position.
        tails: For each head, the bits of its tails.
    """

    bits: Mapping[str, int]
    tails: Mapping[str, int]

    @staticmethod
    def of(graph: Graph) -> "_Exits":
        bits = {position: 1 << number for number, position in enumerate(graph.heads)}
        bit = bits.__getitem__
        return _Exits(bits, {head: sum(map(bit, tails)) for head, tails in graph.moves.items()})

    def without(self, gone: Iterable[Move]) -> "_Exits":
        tails = dict(self.tails)
        for head, tail in gone:
            tails[head] &= ~self.bits[tail]
        return _Exits(self.bits, tails)


def _work_back(graph: Graph, exits: _Exits, depth: int) -> Depths:
    """Decide positions by retrograde analysis, working backwards from those with no moves.

    A position with no moves is lost, and gets the depth `depth`, which must be even. A position is
    lost if all its moves lead to won ones, and won if one leads to a lost one. The depth falls with
    each move of such a proof, so the proof never needs a word twice.
    """
    left = dict.fromkeys(graph.heads, 0)
    for position, heads in graph.heads.items():
        for head in heads:
            left[position] |= exits.tails.get(head, 0)
    depths: Depths = {}

    def decide(positions: list[str], depth: int) -> int:
        for position in positions:
            depths[position] = depth
            del left[position]
        return sum(map(exits.bits.__getitem__, positions))

    won = decide([position for position in graph.fouls if not left[position]], depth - 1)
    while lost := decide([each for each, tails in left.items() if tails & won == tails], depth):
        won |= decide([each for each, tails in left.items() if tails & lost], depth + 1)
        depth += 2
    return depths


def _undecided(graph: Graph, decided: Depths) -> Graph:
    """Return the graph without the decided positions, or the moves that lead to them.

    Those moves all lose: a position with a winning one would have been decided too.
    """
    left = graph.heads.keys() - decided.keys()
    moves, shortened = {}, set()
    for head in left & graph.moves.keys():
        tails = graph.moves[head]
        if kept := {tail: tails[tail] for tail in tails.keys() & left}:
            moves[head] = kept
        if len(kept) < len(tails):
            shortened.add(head)
    # 역 may be a lost position while 력, which may also use the head 역, is undecided. The words
    # that start with 역 are then losing moves of 력, and are dropped too.
    shortened |= graph.moves.keys() & decided.keys() if graph.fouls else set()
    heads = {position: graph.heads[position] for position in left}
    fouls = frozenset(each for each in graph.fouls & left if shortened.isdisjoint(heads[each]))
    return Graph(moves, heads, fouls)


def _merge_twins(graph: Graph) -> dict[str, dict[str, int]]:
    """Return a copy of the moves, with equivalent positions merged.

    If no word that starts with 력 is left, the position 력 has just the moves of 역. Moves to 력
    are then rewritten as moves to 역, which lets `_cancel_pairs` find more pairs.
    """
    twins = {}
    for position in graph.heads.keys() - graph.moves.keys():
        heads = [head for head in graph.heads[position] if head in graph.moves]
        if len(heads) == 1 and (position in graph.fouls) == (heads[0] in graph.fouls):
            twins[position] = heads[0]
    moves = {head: dict(tails) for head, tails in graph.moves.items()}
    for tails in moves.values():
        for tail in tails.keys() & twins.keys():
            tails[twins[tail]] = tails.get(twins[tail], 0) + tails.pop(tail)
    return moves


def _cancel_pairs(graph: Graph) -> Graph:
    """Drop pairs of words that undo each other: 기사 and 사기, or 기러기 and 기중기.

    Whoever wins without the pair also wins with it: if the opponent says 기사, the winner answers
    사기, and the opponent is at 기 again. Pairs at a position in `fouls` are kept, because in
    manner mode the answer might be a forbidden dead end.
    """
    merged, fouls = _merge_twins(graph), graph.fouls
    moves = {}
    for head, tails in merged.items():
        kept = {}
        for tail, count in tails.items():
            if tail in merged and head in merged[tail] and head not in fouls and tail not in fouls:
                count = count % 2 if head == tail else count - merged[tail][head]
            if count > 0:
                kept[tail] = count
        if kept:
            moves[head] = kept
    return graph._replace(moves=moves)


def _settle_loops(graph: Graph) -> Graph:
    """Settle each position whose only move is one word that leads back to it, such as 기러기.

    After that word the opponent has no move, so the word wins. If the position is in `fouls`, the
    word is a forbidden dead end, and is dropped instead.
    """
    loops = [head for head in graph.moves if graph.is_only_move((head, head), head)]
    if not loops:
        return graph
    dead_ends = graph.fouls.intersection(loops)
    moves = {**graph.moves, **{head: {_STUCK: 1} for head in loops}}
    return Graph(
        {head: tails for head, tails in moves.items() if head not in dead_ends},
        {**graph.heads, _STUCK: ""},
        frozenset(each for each in graph.fouls if dead_ends.isdisjoint(graph.heads[each])),
    )


def _simplify(graph: Graph, depth: int) -> Depths:
    """Cancel pairs, settle loops and work back, until nothing changes. Return what is decided.

    The depths do not count the words of cancelled pairs, so a real game may last longer.
    """
    depths: Depths = {}
    while True:
        simpler = _settle_loops(_cancel_pairs(graph))
        decided = _work_back(simpler, _Exits.of(simpler), _even_depth_after(depths, depth))
        if not decided and simpler == graph:
            return depths
        graph = _undecided(simpler, decided)
        decided.pop(_STUCK, None)
        depths |= decided


def _even_depth_after(depths: Depths, least: int) -> int:
    return max(depths.values(), default=least) // 2 * 2 + 2


class Proofs:
    """All that can be proven of one graph.

    `_work_back` decides most positions, and those proofs never use a word twice, so they need not
    be redone for each candidate move. The undecided rest is the core, which is small enough to
    simplify again for each move that is tried.
    """

    def __init__(self, graph: Graph, exits: _Exits | None = None) -> None:
        self.graph = graph
        self._exits = exits or _Exits.of(graph)

    def without(self, used: Sequence[Move]) -> "Proofs":
        """Return the proofs once some of the graph's words are used up."""
        graph = self.graph.without(used)
        gone = [(head, tail) for head, tail in used if tail not in graph.moves.get(head, ())]
        return Proofs(graph, self._exits.without(gone))

    @cached_property
    def _plain(self) -> Depths:
        return _work_back(self.graph, self._exits, 0)

    @cached_property
    def _core(self) -> Graph:
        return _undecided(self.graph, self._plain)

    @cached_property
    def _core_size(self) -> int:
        return sum(map(len, self._core.moves.values()))

    @cached_property
    def _core_depths(self) -> Depths:
        return self._simplified(self._core)

    def _simplified(self, core: Graph) -> Depths:
        if self._core_size > _LARGEST_CORE:
            return {}
        return _simplify(core, _even_depth_after(self._plain, 0))

    def _at(self, position: str) -> int | None:
        return self._plain[position] if position in self._plain else self._core_depths.get(position)

    def _is_in_core(self, move: Move) -> bool:
        return move[1] not in self._plain and move[0] not in self._plain

    def _is_worth_trying(self, move: Move, last: Move | None) -> bool:
        """Say whether to analyse a move. In a small core, every move is analysed.

        In a large core, only the moves that can continue a win that `_simplify` proved are
        analysed: a move to a lost position, a loop (기러기), or the reverse of the last move (사기
        after 기사).
        """
        head, tail = move
        heads = self.graph.heads[tail]
        goes_back = head in heads or (last is not None and last[0] in heads)
        return self._core_size <= _SMALL_CORE or goes_back or is_loss(self._at(tail))

    def _after(self, move: Move, last: Move | None) -> int | None:
        """Return the opponent's depth once a move is made and its word is used up."""
        if not self._is_in_core(move):
            return self._at(move[1])
        if self.graph.is_only_move(move, move[1]):  # It leaves the opponent no word.
            return -1 if move[1] in self.graph.fouls else 0
        if not self._is_worth_trying(move, last):
            return None
        return self._simplified(self._core.without([move])).get(move[1])

    def outlook(self, position: str | None, heads: str, last: Move | None) -> bool | None:
        """Say whether the player to move wins, or return None if that is not proven.

        Args:
            position: The syllable to follow, or None for the first word.
            heads: The heads that the player may use.
            last: The move that led here, if any.
        """
        moves = self.graph.moves_by(heads)
        if not moves:
            return False
        if position is not None and (depth := self._at(position)) is not None:
            return is_win(depth)
        if any(is_loss(self._plain.get(tail)) for _, tail in moves):
            return True
        all_lose = True
        for move in moves:
            depth = self._after(move, last)
            if is_loss(depth):
                return True
            all_lose = all_lose and is_win(depth)
        return False if all_lose else None

    def best(self, moves: Sequence[Move], last: Move | None) -> Move:
        """Return the quickest win, or else an unproven move, or else the slowest loss.

        Among equal moves it is the first.
        """
        wins = [move for move in moves if is_loss(self._plain.get(move[1]))]
        depths = {move: self._after(move, last) for move in wins or moves}
        if wins := [move for move in depths if is_loss(depths[move])]:
            return min(wins, key=lambda move: depths[move] or 0)
        unproven = [move for move in moves if depths[move] is None]
        for move in unproven:
            if not self._opponent_wins(move):
                return move
        return unproven[0] if unproven else max(moves, key=lambda move: depths[move] or 0)

    def _opponent_wins(self, move: Move) -> bool | None:
        """Say whether the opponent wins after a move, or return None if that is not proven.

        This looks one move further than `_after` does, as the opponent's own `outlook` will.
        """
        if self._core_size > _LARGEST_CORE:
            return None
        return self.without([move]).outlook(move[1], self.graph.heads[move[1]], move)
