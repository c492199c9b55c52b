"""Reading what people type in a word game."""

import re
from collections.abc import Sequence

from raon.cli.box import card_like
from raon.errors import RaonError
from raon.games import Declare, WordGame
from raon.games.components import read_roll
from raon.hangul.letters import CONSONANTS, is_syllable, neighbours
from raon.judge import check
from raon.lexicon import index_of
from raon.lexicon.entries import UNRATED

_LONGEST_NAME = 4  # The most words in a card's name. 교실에 있는 것 has three.


def named_first(line: str, players: Sequence[str], people: Sequence[str]) -> tuple[str | None, str]:
    """Return the person whose name or seat number starts a line, if any, and the rest of it."""
    labels = {str(players.index(name) + 1): name for name in people} | {n: n for n in people}
    for label in sorted(labels, key=len, reverse=True):
        found = re.match(rf"{re.escape(label)}(:\s*|\s+|$)", line, re.IGNORECASE)
        if found and (len(people) > 1 or line[found.end() :]):
            return labels[label], line[found.end() :]
    return None, line


def speaker(line: str, players: Sequence[str], people: Sequence[str]) -> tuple[str, str]:
    """Return who typed a line, and the rest of it. A sole person need not give a name."""
    person, rest = named_first(line, players, people)
    if person is not None:
        return person, rest
    if len(people) == 1:
        return people[0], line
    seats = ", ".join(f"{players.index(name) + 1} {name}" for name in people)
    raise RaonError(
        f"Start with your name or seat number: {seats}.", f"이름이나 자리 번호부터 적어요: {seats}."
    )


def card_named(text: str, cards: Sequence[str]) -> str | None:
    """Return the face-up card with this name, however it is spaced, or this number."""
    names = {str(number): card for number, card in enumerate(cards, 1)}
    names |= {card.replace(" ", ""): card for card in cards}
    return text if text in cards else names.get(text.replace(" ", ""))


def _card_of_topic(text: str, game: WordGame) -> str | None:
    """Return the face-up card that names the same topic, such as 운동 for 스포츠."""
    find = index_of(game.lexicon).topics.find
    topic = find(text)
    return next((card for card in game.cards if topic and find(card) == topic), None)


def card_in(text: str, game: WordGame) -> str:
    """Return the face-up card with this name, number or topic, or else the text unchanged."""
    return card_named(text, game.cards) or _card_of_topic(text, game) or text


def is_roll(game: WordGame, text: str) -> bool:
    """Return True if the text is the faces of all of a game's dice."""
    try:
        read_roll(text, game.rules.consonant_dice, game.rules.vowel_dice)
    except RaonError:
        return False
    return not any(map(is_syllable, text))


def _names_in(text: str, known: Sequence[str]) -> list[str]:
    """Split text at commas or else at spaces, but keep a known name or 먹을 것 in one piece."""
    if "," in text:
        return [name.strip() for name in text.split(",") if name.strip()]
    spaceless = {name.replace(" ", "") for name in known}
    names: list[str] = []
    parts = text.split()
    while parts:
        lengths = range(min(len(parts), _LONGEST_NAME), 1, -1)
        length = next((n for n in lengths if "".join(parts[:n]) in spaceless), 1)
        length += parts[length : length + 1] == ["것"]
        names.append(" ".join(parts[:length]))
        del parts[:length]
    return names


def card_names(text: str, known: Sequence[str]) -> list[str]:
    """Read the names of some cards. Those that are `known` are spelled as they are there."""
    return [card_like(name, known) for name in _names_in(text, known)]


def card_meant(name: str, known: Sequence[str], game: WordGame) -> str | None:
    """Return the known card that a name is probably a typo of, such as 동물 for 동뮬.

    The name must be one letter away from the card, and must not itself be a rated word.
    """
    if name in known or (check(name, lexicon=game.lexicon).familiarity or UNRATED) < UNRATED:
        return None
    near = {
        name[:at] + changed + name[at + 1 :]
        for at, syllable in enumerate(name)
        if is_syllable(syllable)
        for changed in neighbours(syllable)
    }
    return next((card for card in known if card in near), None)


def _word_and_card(game: WordGame, parts: list[str]) -> tuple[list[str], str | None]:
    """Cut a card's name or number off the end, if there is one."""
    one_word = game.judge(Declare(game.players[0], "".join(parts))).basis is not None
    for cut in range(1, len(parts)):
        name = " ".join(parts[cut:])
        if card := card_named(name, game.cards):
            return parts[:cut], card
        if not one_word and (card := _card_of_topic(name, game)):
            return parts[:cut], card
        if name.isdigit() or (not one_word and name in (*game.deck, *game.lexicon.topics)):
            return parts[:cut], name  # Meant as a card, so the game says that it is not face up.
    return parts, None


def declaration(game: WordGame, player: str, text: str, at: float) -> Declare:
    """Read "WORD [CARD] [DIE]"."""
    parts, card, reroll = text.split(), None, None
    if len(parts) > 1 and len(parts[-1]) == 1 and parts[-1] in CONSONANTS:
        reroll = parts.pop()
    if game.rules.topics:
        parts, card = _word_and_card(game, parts)
    return Declare(player, "".join(parts), card, at, reroll)


def moves(text: str, piles: dict[str, int], cards: Sequence[str], short: int) -> dict[str, int]:
    """Read which cards to move tokens from, for a hand that is `short` of so many.

    "꽃:1 새" moves one token from 꽃, and then as many from 새 as are still needed and there.
    """
    move: dict[str, int] = {}
    for name in cards:  # So that a name of several words is one part.
        text = text.replace(name, name.replace(" ", ""))
    for part in text.replace(",", " ").split():
        name, _, number = part.partition(":")
        card = card_named(name, cards)
        if card not in piles or not re.fullmatch("[0-9]{0,2}", number):
            raise RaonError(f"You have no tokens to move on {name}.", f"옮길 토큰이 없어요: {name}")
        if card and (tokens := int(number or min(piles[card] - move.get(card, 0), short))) > 0:
            move[card] = move.get(card, 0) + tokens
            short -= tokens
    return move
