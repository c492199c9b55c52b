"""What sets one word mode apart from the others, as values."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A mode's fixed rules: `game.rules`, or `MostJamo.rules`. House rules are `game.options`.

    Attributes:
        consonant_dice: How many consonant dice are rolled.
        vowel_dice: How many vowel dice are rolled.
        minimum: The dice letters that a word must match.
        cards: The cards turned up in a round, besides `cards_per_player` for each player.
        cards_per_player: See `cards`.
        topics: Whether a word goes on a card, whose topic it must fit.
        rerolls: Whether an accepted word rerolls a consonant that it matched.
        tokens: Each player's tokens at the start of a round, if they can run out.
        rounds: The rounds in a game, if their number is fixed.
        target: The score at which a win may be claimed, if it may.
    """

    consonant_dice: int
    vowel_dice: int = 0
    minimum: int = 2
    cards: int = 0
    cards_per_player: int = 0
    topics: bool = False
    rerolls: bool = True
    tokens: int | None = None
    rounds: int | None = None
    target: int | None = None
