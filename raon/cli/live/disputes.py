"""Words that the lexicon refused, and that the table may still accept until the round ends."""

from dataclasses import dataclass

from raon.games import WordGame


@dataclass(frozen=True)
class Dispute:
    """One refused word. A saved game keeps these.

    Attributes:
        card: The card that the player named, if any.
        reroll: The die that the player chose, if any.
        round: The number of its round.
        step: The length of the game's history when the word was said.
    """

    player: str
    word: str
    card: str | None
    reroll: str | None
    round: int
    step: int

    def words_since(self, game: WordGame) -> list[str]:
        """Return the words that have been accepted since this one was said."""
        events = game.history[self.step :].events()
        return [event["word"] for event in events if event["event"] == "word"]

    def is_open(self, game: WordGame) -> bool:
        """Return True while its round runs and its word has not been accepted.

        A dispute is not deleted when its word is accepted, so that an undo opens it again.
        """
        running = game.round == self.round and game.deadline is not None
        return running and self.word not in self.words_since(game)


def dispute_named(text: str, disputes: list[Dispute]) -> tuple[Dispute | None, str]:
    """Return the dispute whose word starts the text, ignoring spaces, and the rest of the text.

    "몽실 냥 동물" gives the dispute over 몽실냥, and "동물". The longest match wins.
    """
    parts = text.split()
    for cut in range(len(parts), 0, -1):
        for dispute in disputes:
            if dispute.word == "".join(parts[:cut]):
                return dispute, " ".join(parts[cut:])
    return None, text
