"""What can be pushed to the word games.

`at` is the time in seconds on any clock that never runs backwards. Left out, no time passes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Deal:
    """Start a round: turn up the cards, roll the dice and start the timer.

    Give `dice` or `cards` to use a physical roll or deal instead of the seeded one. With
    `reshuffle`, the discards and the won cards go back into the deck first; their points stand.
    """

    at: float | None = None
    dice: str | Sequence[str] | None = None
    cards: Sequence[str] | None = None
    reshuffle: bool = False


@dataclass(frozen=True)
class AddCard:
    """Put a card into the deck, or change the topics of a card that is already in the game.

    A card such as 자라는 것 can stand for the `topics` 꽃 and 나무. With no `topics`, a card
    stands for the topic of the same name.
    """

    card: str
    topics: Sequence[str] = ()
    at: float | None = None


@dataclass(frozen=True)
class Declare:
    """Say a word. In `TakeCards`, the word is the name of a card.

    Attributes:
        card: The face-up card that the word is for, in the two modes that have topics. If it is
            left out, the game chooses a card that the word fits.
        reroll: The letter of the die to reroll; by default the first matched consonant.
        rolled: The face that the rerolled die landed on, if a real die was rolled.
        move: In `MostJamo`, tokens to bring from other cards when the hand runs out.
        overrule: The table accepts the word whatever the lexicon says.
        as_of: For a word that was said earlier in the round, such as a disputed one, the length
            of the game's `history` at that moment. The word is judged on the dice and tokens of
            that moment, counts before the words that followed it, and rerolls no die.
    """

    player: str
    word: str
    card: str | None = None
    at: float | None = None
    reroll: str | None = None
    rolled: str | None = None
    move: Mapping[str, int] | None = None
    overrule: bool = False
    as_of: int | None = None


@dataclass(frozen=True)
class Veto:
    """The table refuses an accepted word. Its tokens go back, and later words and rerolls stand.

    The word stays in the game's `said`, so nobody may say it again. A veto may also come after the
    round has ended, until the next `Deal`. The round is then scored again, or resumes if the vetoed
    word was what ended it.

    Attributes:
        player: Whose word to veto, if several players said it; by default the last to say it.
    """

    word: str
    player: str | None = None
    at: float | None = None


@dataclass(frozen=True)
class Tick:
    """Let time pass. At or after the game's `deadline`, this ends the round."""

    at: float


@dataclass(frozen=True)
class EndRound:
    """End the round now, by the players' agreement."""

    at: float | None = None


@dataclass(frozen=True)
class Claim:
    """Claim the win, in `MostDice` and `TakeCards`."""

    player: str
    at: float | None = None


Action = Deal | AddCard | Declare | Veto | Tick | EndRound | Claim
"""Anything that can be pushed to a word game."""
