"""Reading a roll of letter dice."""

from collections.abc import Iterable

from raon.errors import DiceError, quote
from raon.hangul.arguments import is_column
from raon.hangul.letters import CONJOINING, CONSONANTS, LETTERS

Dice = str | Iterable[str]

# Half-width vowels come in four runs, with gaps between them.
_HALF_WIDTH = [
    *range(0xFFA1, 0xFFBF),
    *range(0xFFC2, 0xFFC8),
    *range(0xFFCA, 0xFFD0),
    *range(0xFFD2, 0xFFD8),
    *range(0xFFDA, 0xFFDD),
]
_FORMS = {
    **{letter: letter for letter in LETTERS},
    **{chr(code): letter for code, letter in CONJOINING.items()},
    **dict(zip(map(chr, _HALF_WIDTH), LETTERS, strict=True)),
}


def read_faces(dice: object) -> str:
    """Return one compatibility letter for each die, in order, repeats included."""
    if not isinstance(dice, str):
        faces = list(dice) if isinstance(dice, Iterable) else [dice]
        texts = [face for face in faces if isinstance(face, str)]
        if len(texts) < len(faces):
            raise DiceError(
                f"dice must be a string or a sequence of letters, not {quote(dice)}",
                f"주사위는 자모 문자열이나 자모의 목록이어야 해요: {quote(dice)}",
            )
        dice = "".join(texts)
    letters = []
    for character in dice:
        if character in _FORMS:
            letters.append(_FORMS[character])
        elif not (character.isspace() or character in ",/"):
            raise DiceError(
                f"the dice hold {quote(character)}, which is not a single Hangul letter; "
                "write them like ㄱㄴㅁㅅㅇ",
                f"주사위에 자음도 모음도 아닌 글자가 있어요: {quote(character)}. "
                "ㄱㄴㅁㅅㅇ처럼 써 주세요",
            )
    if not letters:
        raise DiceError(
            "the dice hold no letter; write them like ㄱㄴㅁㅅㅇ",
            "주사위에 글자가 하나도 없어요. ㄱㄴㅁㅅㅇ처럼 써 주세요",
        )
    return "".join(letters)


def read_dice(dice: object) -> str:
    """Return the distinct letters of a roll, in order."""
    return "".join(dict.fromkeys(read_faces(dice)))


def read_shared_dice(dice: object) -> str:
    """As `read_dice`, for the one roll on which many words are judged.

    ["ㄱ", "ㄴ"] and ["ㄱㄴ"] are one roll. ["ㄱㄴㅁ", "ㅅㅇㅈ"] is a column of rolls, and raises an
    error, since merging those rolls would accept words that fit neither.
    """
    if not is_column(dice):
        return read_dice(dice)
    faces = list(dice) if isinstance(dice, Iterable) else [dice]
    for face in faces:
        if not isinstance(face, str) or (len(faces) > 1 and sum(c in _FORMS for c in face) > 1):
            raise DiceError(
                "dice must be a string or a sequence of letters, which is one roll for all the "
                f"words, but it holds {quote(face)}; for a roll on each row, use raon.check_rows",
                "주사위는 모든 낱말에 함께 쓸 자모 문자열이나 자모의 목록이어야 해요: "
                f"{quote(face)}. 행마다 주사위가 다르면 raon.check_rows를 써요",
            )
    return read_dice(faces)


def consonants_of(letters: str) -> str:
    """Return the letters without their vowels."""
    return "".join(letter for letter in letters if letter in CONSONANTS)
