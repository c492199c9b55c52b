"""The words of one round, kept so that its tokens can be counted again.

A veto takes a word out of the middle of a round, and a dispute that is settled late puts one in.
Either way the game goes back to the deal and places the words again, in the order they were said.
"""

from typing import NamedTuple

from raon.games.actions import Declare
from raon.games.components import Deck


class AcceptedWord(NamedTuple):
    """A word that was accepted and has not been vetoed.

    Attributes:
        action: The declaration, with its card filled in.
        standard: The spelling under which it counts as said: 돈가스 for 돈까스.
        dice: The dice that it was judged on.
        step: The length of the game's history just after it was said.
    """

    action: Declare
    standard: str
    dice: str
    step: int


class Ending(NamedTuple):
    """How a round ended, and the seconds that were left."""

    how: str
    seconds_left: float


class RoundLog(NamedTuple):
    """The current round, or the last one until the next is dealt.

    Attributes:
        deck: Where the cards were just after the deal.
        scores: The scores at the deal, in seat order.
        rolls: (step, dice) for the deal and each reroll. `step` is the history's length just after.
        words: The words that stand, in the order they were said.
        ending: None while the round runs.
    """

    deck: Deck
    scores: tuple[int, ...] = ()
    rolls: tuple[tuple[int, str], ...] = ()
    words: tuple[AcceptedWord, ...] = ()
    ending: Ending | None = None

    def as_of(self, step: int) -> "RoundLog":
        """Return the rolls and words from when the history had this length."""
        return self._replace(
            rolls=tuple(roll for roll in self.rolls if roll[0] <= step),
            words=tuple(word for word in self.words if word.step <= step),
        )

    def with_roll(self, step: int, dice: str) -> "RoundLog":
        """Note that the dice have changed."""
        return self._replace(rolls=(*self.rolls, (step, dice)))

    def with_word(self, word: AcceptedWord) -> "RoundLog":
        """Add a word, before any that were said after it."""
        at = len(self.words)
        while at and self.words[at - 1].step > word.step:
            at -= 1
        return self._replace(words=(*self.words[:at], word, *self.words[at:]))

    def without(self, word: AcceptedWord) -> "RoundLog":
        """Take a word out."""
        return self._replace(words=tuple(other for other in self.words if other is not word))
