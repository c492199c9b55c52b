"""The dice and the deck. The rulebook does not list the dice's faces, so raon chose its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from raon.engine.errors import IllegalAction
from raon.errors import DiceError, RaonError, quote
from raon.hangul.dice import consonants_of, read_faces
from raon.hangul.letters import VOWELS
from raon.lexicon.entries import clean_topic, is_topic

CONSONANT_DICE = ("ㄱㄴㅁㅅㅊㅎ", "ㄱㄷㄹㅇㅈㅋ", "ㄴㄹㅂㅅㅇㅌ", "ㄱㄷㅁㅂㅈㅍ", "ㄴㄹㅅㅇㅊㅎ")
VOWEL_DICE = ("ㅏㅓㅗㅜㅡㅣ", "ㅏㅓㅕㅗㅜㅣ", "ㅏㅑㅕㅗㅡㅣ", "ㅓㅕㅛㅜㅠㅣ")


def read_dice_faces(name: str, dice: object, count: int, letters: str) -> tuple[str, ...]:
    """Return `count` dice, each as the string of its faces, all of which are among `letters`."""
    faces = tuple(map(read_faces, dice)) if isinstance(dice, list | tuple) else ()
    if len(faces) != count or not set("".join(faces)) <= set(letters):
        raise DiceError(
            f"{name} must be a list of {count} dice with only {name} on them, not {quote(dice)}",
            f"{name} 값은 그 글자만 적힌 주사위 {count}개여야 해요: {quote(dice)}",
        )
    return faces


def dice_in_words(consonants: int, vowels: int) -> tuple[str, str]:
    """Return "4 consonants and 1 vowel" in English and Korean. A kind with no die is left out."""
    kinds = [k for k in ((consonants, "consonant", "자음"), (vowels, "vowel", "모음")) if k[0]]
    return (
        " and ".join(f"{count} {name}{'s' * (count > 1)}" for count, name, _ in kinds),
        "와 ".join(f"{name} {count}개" for count, _, name in kinds),
    )


def read_roll(dice: object, consonants: int, vowels: int) -> str:
    """Check that a physical roll has this many consonants and vowels. Return consonants first."""
    faces = read_faces(dice)
    if (len(consonants_of(faces)), len(faces)) != (consonants, consonants + vowels):
        english, korean = dice_in_words(consonants, vowels)
        raise IllegalAction(
            f"Give {english}, not {quote(faces)}.", f"{korean}가 필요해요: {quote(faces)}"
        )
    return "".join(sorted(faces, key=VOWELS.__contains__))


def read_reroll(reroll: object, rolled: object, choices: str) -> tuple[str | None, str | None]:
    """Return the die to reroll, which must be among `choices`, and the face that it landed on.

    Either is None if the player did not give it.
    """
    die = None if reroll is None else read_roll(reroll, 1, 0)
    face = None if rolled is None else read_roll(rolled, 1, 0)
    if (die or face) and not choices:
        raise IllegalAction("No die is rerolled.", "다시 굴릴 주사위가 없어요.")
    if die and die not in choices:
        shown = " ".join(choices)
        raise IllegalAction(
            f"Reroll a die that the word matched: {shown}.", f"낱말에 든 주사위({shown})만 굴려요."
        )
    return die, face


def _names(given: object) -> tuple[str, ...] | None:
    """Return a list of cards or topics, cleaned, or None if it is no such list."""
    if not isinstance(given, list | tuple):
        return None
    names = tuple(clean_topic(name) if isinstance(name, str) else "" for name in given)
    return names if all(map(is_topic, names)) else None


def read_cards(cards: object) -> tuple[str, ...]:
    """Return the names of some cards, cleaned."""
    names = _names(cards)
    if not names or len(set(names)) < len(names):
        raise RaonError(
            f"cards must be a list of one or more different names, not {quote(cards)}",
            f"카드는 서로 다른 이름이 하나 이상 있는 목록이어야 해요: {quote(cards)}",
        )
    return names


def read_covers(covers: object) -> dict[str, tuple[str, ...]]:
    """Return the topics that each of some cards stands for, cleaned."""
    if isinstance(covers, Mapping):
        cards = _names(list(covers))
        lists = [_names([v] if isinstance(v, str) else v) for v in covers.values()]
        if cards is not None and None not in lists:
            return {card: topics or () for card, topics in zip(cards, lists, strict=True)}
    raise RaonError(
        f"each card must be a name, with a list of the topics that it covers, not {quote(covers)}",
        f"카드마다 이름과, 그 카드가 뜻하는 주제의 목록이 필요해요: {quote(covers)}",
    )


class Deck(NamedTuple):
    """Where every card is: yet to be dealt, face up, discarded, or taken by a player."""

    stock: tuple[str, ...]
    face_up: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()

    def every_card(self) -> tuple[str, ...]:
        """Return the cards, wherever they are."""
        return self.stock + self.face_up + self.discards + self.taken

    def with_card(self, card: str) -> "Deck":
        """Add a card to the stock, unless it is somewhere already."""
        return self if card in self.every_card() else self._replace(stock=(*self.stock, card))

    def take(self, card: str) -> "Deck":
        """Give a face-up card to a player."""
        rest = tuple(other for other in self.face_up if other != card)
        return self._replace(face_up=rest, taken=(*self.taken, card))

    def cleared(self) -> "Deck":
        """Discard the face-up cards."""
        return self._replace(face_up=(), discards=self.discards + self.face_up)

    def dealt(
        self, count: int, given: Sequence[str] | None, pick: Callable[[Sequence[str]], str]
    ) -> "Deck":
        """Turn up `count` cards, or as many as exist: the `given` ones, or ones that are picked.

        Discards are reshuffled when the stock runs out. A deck too small even for that, such as
        a class's three topics, takes back won cards too; their points stand.
        """
        stock, discards, taken = list(self.stock), self.discards, self.taken
        count = min(count, len(stock) + len(discards) + len(taken))
        if given is not None and len(given) != count:
            raise IllegalAction(
                f"Deal {count} cards, not {len(given)}.", f"카드는 {count}장을 펼쳐야 해요."
            )
        face_up: list[str] = []
        while len(face_up) < count:
            if not stock and discards:
                stock, discards = list(discards), ()
            elif not stock:
                stock, taken = list(taken), ()
            if given is None:
                card = pick(stock)
            else:
                waiting = [name for name in given if name not in face_up]
                card = next((name for name in waiting if name in stock), waiting[0])
                if card not in stock:
                    raise self._not_in_stock(card)
            stock.remove(card)
            face_up.append(card)
        return Deck(tuple(stock), tuple(given or face_up), discards, taken)

    def _not_in_stock(self, card: str) -> IllegalAction:
        if card in self.every_card():
            return IllegalAction(
                f"The deck has no card {quote(card)} left: it has been played.",
                f"이미 나온 카드예요: {quote(card)}",
            )
        return IllegalAction(
            f"The deck has no card {quote(card)}.", f"더미에 없는 카드예요: {quote(card)}"
        )
