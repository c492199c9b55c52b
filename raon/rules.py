"""The numbers of the four word modes. Scoring, its C and the games all read them here."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A mode's fixed rules: `game.rules`, or `MostJamo.rules`. House rules are `game.options`.

    Attributes:
        consonant_dice: How many consonant dice are rolled.
        vowel_dice: How many vowel dice are rolled. With none, a vowel never counts.
        minimum: The dice letters that a word must match.
        cards: The cards turned up in a round, besides `cards_per_player` for each player.
        cards_per_player: See `cards`.
        topics: Whether a word goes on a card, whose topic it must fit.
        rerolls: Whether an accepted word rerolls a consonant that it matched.
        tokens: Each player's tokens at the start of a round, if they can run out.
        rounds: The rounds in a game, if their number is fixed.
        target: The score at which a win may be claimed, if it may.
        tokens_per_word: What every accepted word earns. None means a token for each letter matched.
        outbid_by: A word must match at least this many more letters than there are tokens already
            down. With 1, a bid of three is beaten only by four letters or more.
        tops_up: Whether the tokens already down are the player's own, so that a word of four
            letters on a pile of three adds one token.
        looks_up: Whether the word must be in the lexicon.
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
    tokens_per_word: int | None = None
    outbid_by: int = 0
    tops_up: bool = False
    looks_up: bool = True


MOST_JAMO = Rules(
    consonant_dice=5, cards=1, cards_per_player=1, topics=True, tokens=12, rounds=5, tops_up=True
)
MOST_WORDS = replace(MOST_JAMO, tokens_per_word=1, tops_up=False)
MOST_DICE = Rules(consonant_dice=5, vowel_dice=4, minimum=1, target=20, outbid_by=1)
TAKE_CARDS = Rules(
    consonant_dice=4,
    vowel_dice=1,
    cards=3,
    rerolls=False,
    target=10,
    tokens_per_word=1,
    looks_up=False,
)
