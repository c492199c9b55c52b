"""Reading what people type in a word game."""

import re
from collections.abc import Sequence

from raon.errors import RaonError
from raon.games import Declare
from raon.games.word_game import WordGame
from raon.hangul.letters import CONSONANTS


def speaker(line: str, players: Sequence[str], people: Sequence[str]) -> tuple[str, str]:
    """Return who typed a line, and the rest of it. A person alone need not say."""
    labels = {str(players.index(name) + 1): name for name in people} | {n: n for n in people}
    for label in sorted(labels, key=len, reverse=True):
        found = re.match(rf"{re.escape(label)}(:\s*|\s+|$)", line, re.IGNORECASE)
        if found and (len(people) > 1 or line[found.end() :]):
            return labels[label], line[found.end() :]
    if len(people) == 1:
        return people[0], line
    seats = ", ".join(f"{players.index(name) + 1} {name}" for name in people)
    raise RaonError(
        f"Start with your name or seat number: {seats}.", f"이름이나 자리 번호부터 적어요: {seats}."
    )


def card_named(text: str, cards: Sequence[str]) -> str | None:
    """Return the face-up card with this name or number."""
    numbered = {str(number): card for number, card in enumerate(cards, 1)}
    return text if text in cards else numbered.get(text)


def _word_and_cards(game: WordGame, parts: list[str]) -> tuple[list[str], Sequence[str]]:
    """Cut a card's name or number off the end. Without one, the word may be for any card."""
    for cut in range(1, len(parts)):
        name = " ".join(parts[cut:])
        if card := card_named(name, game.cards):
            return parts[:cut], [card]
        one_word = "".join(parts) in game.lexicon
        if name.isdigit() or (not one_word and name in game.lexicon.topics):
            return parts[:cut], [name]  # Meant as a card, so the game says that it is not face up.
    return parts, game.cards


def declarations(game: WordGame, player: str, text: str, at: float) -> list[Declare]:
    """Read "WORD [CARD] [DIE]". With no card named, return one for each card, best first."""
    parts, reroll = text.split(), None
    if len(parts) > 1 and len(parts[-1]) == 1 and parts[-1] in CONSONANTS:
        reroll = parts.pop()
    cards: Sequence[str | None] = [None]
    if game.rules.topics:
        parts, cards = _word_and_cards(game, parts)

    def merit(action: Declare) -> tuple[bool, ...]:
        verdict = game.judge(action)
        fits = action.card in verdict.topics
        return not verdict.ok, not fits, not verdict.tokens, not verdict.overrulable

    return sorted((Declare(player, "".join(parts), c, at, reroll) for c in cards), key=merit)


def moves(text: str, piles: dict[str, int], cards: Sequence[str], short: int) -> dict[str, int]:
    """Read "새 꽃:1": tokens come from these cards in turn, as many as are said or needed."""
    move: dict[str, int] = {}
    for part in text.replace(",", " ").split():
        name, _, number = part.partition(":")
        card = card_named(name, cards)
        if card not in piles or not re.fullmatch("[0-9]{0,2}", number):
            raise RaonError(f"You have no tokens to move on {name}.", f"옮길 토큰이 없어요: {name}")
        if card and (tokens := int(number or min(piles[card] - move.get(card, 0), short))) > 0:
            move[card] = move.get(card, 0) + tokens
            short -= tokens
    return move
