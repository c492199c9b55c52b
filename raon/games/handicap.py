"""The handicap, which gives a young child an even chance against an adult.

It has three parts: a word needs one dice letter fewer, it earns more, and the player starts with
some points. The head starts were chosen so that an `easy` bot with a handicap wins about half of
its games against `normal`. benchmarks/handicap.py measures that.
"""

from collections.abc import Collection

from raon.errors import RaonError, one_of, quote
from raon.judge.terms import Terms


def read_handicaps(handicaps: object, players: tuple[str, ...]) -> tuple[str, ...]:
    """Return the players who have a handicap, in seat order. One name alone will do."""
    names = [handicaps] if isinstance(handicaps, str) else handicaps
    if not isinstance(names, Collection):
        raise RaonError(
            f"handicaps must be a list of players, not {quote(handicaps)}",
            f"handicaps 값은 참가자의 목록이어야 해요: {quote(handicaps)}",
        )
    chosen = {one_of("handicap", name, players) for name in names}
    return tuple(player for player in players if player in chosen)


def with_handicap(terms: Terms) -> Terms:
    """Return a mode's terms as they are for a player with a handicap."""
    minimum = max(1, terms.minimum - 1)
    if terms.flat_tokens is not None:
        # In most-words a word earns one token. With a handicap it earns one per matched letter.
        return terms._replace(minimum=minimum, flat_tokens=None)
    # In the other modes, a word that matches 3 letters is scored as if it matched 4.
    to_reach = max(0, terms.to_reach - 1)
    return terms._replace(minimum=minimum, to_reach=to_reach, already_paid=terms.already_paid - 1)
