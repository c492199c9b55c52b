"""The dice and the deck. The rulebook prints no faces, so these are ours."""

from collections.abc import Callable, Sequence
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


def read_roll(dice: object, consonants: int, vowels: int) -> str:
    """Return the faces of a physical roll of so many dice, consonants first."""
    faces = read_faces(dice)
    if (len(consonants_of(faces)), len(faces)) != (consonants, consonants + vowels):
        raise IllegalAction(
            f"Give {consonants} consonant and {vowels} vowel faces, not {quote(faces)}.",
            f"자음 {consonants}개와 모음 {vowels}개가 필요해요: {quote(faces)}",
        )
    return "".join(sorted(faces, key=VOWELS.__contains__))


def read_cards(cards: object) -> tuple[str, ...]:
    """Return the names of some cards, cleaned."""
    given = cards if isinstance(cards, list | tuple) else ()
    names = tuple(clean_topic(card) if isinstance(card, str) else "" for card in given)
    if not names or not all(map(is_topic, names)) or len(set(names)) < len(names):
        raise RaonError(
            f"cards must be a list of one or more different names, not {quote(cards)}",
            f"카드는 서로 다른 이름이 하나 이상 있는 목록이어야 해요: {quote(cards)}",
        )
    return names


class Deck(NamedTuple):
    """Where every card is."""

    stock: tuple[str, ...]
    face_up: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()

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
                    raise IllegalAction(
                        f"The deck has no card {quote(card)}.",
                        f"더미에 없는 카드예요: {quote(card)}",
                    )
            stock.remove(card)
            face_up.append(card)
        return Deck(tuple(stock), tuple(given or face_up), discards, taken)
