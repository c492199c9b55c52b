"""Reading the letters and syllables that a user gives to `find`."""

from collections.abc import Sequence

from raon.errors import DiceError, RaonError, WrongType, quote
from raon.hangul.dice import read_faces
from raon.hangul.kernel import decompose
from raon.hangul.letters import CONSONANTS, INITIALS, LETTERS, TWO_KEYS, is_syllable
from raon.hangul.words import clean
from raon.lexicon.search.shape import ANY

_MARKS = {"？": ANY, ",": "", "/": ""}
# A keyboard joins ㄱ and ㅅ into ㄳ as they are typed, and no syllable starts with that.
_CLUSTERS = str.maketrans({each: keys for each, keys in TWO_KEYS.items() if each in CONSONANTS})


def _text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Sequence) and all(isinstance(part, str) for part in value):
        return "".join(value)
    raise WrongType(
        f"{name} must be a string or a list of letters, not {quote(value)}",
        f"{name} 값은 문자열이나 자모의 목록이어야 해요: {quote(value)}",
    )


def _plain_form(character: str) -> str:
    try:
        return read_faces(character)
    except DiceError:
        return _MARKS.get(character, character)


def _tidied(letters: str) -> str:
    """Normalise letters as dice are normalised. Other characters stay, for the caller to refuse."""
    letters = clean(letters)
    return letters.translate({ord(each): _plain_form(each) for each in set(letters)})


def _holds_only(letters: str, allowed: str) -> bool:
    return bool(letters) and not letters.strip(allowed)


def _refusal(name: str, letters: str, allowed: str, english: str, korean: str) -> RaonError:
    if not letters:
        return RaonError(
            f"there is no letter in {name}; it takes {english}",
            f"{name} 값이 비어 있어요. {korean} 써 주세요",
        )
    stranger = quote(letters.lstrip(allowed)[0])
    return RaonError(
        f"{name} cannot hold {stranger}; it takes {english}",
        f"{name} 값에 쓸 수 없는 글자가 있어요: {stranger}. {korean} 써 주세요",
    )


def read_initials(value: object) -> str:
    """Return one initial or wildcard for each syllable."""
    letters, allowed = _text("initials", value), INITIALS + ANY
    if not _holds_only(letters, allowed):
        letters = _tidied(letters).translate(_CLUSTERS)
    if not _holds_only(letters, allowed):
        english = "a consonant or ? for each syllable, like ㅅㄱ"
        raise _refusal("initials", letters, allowed, english, "ㅅㄱ처럼 글자마다 초성이나 ?를")
    return letters


def _basic_letters(name: str, value: object, allowed: str, english: str, korean: str) -> str:
    letters = decompose(_text(name, value), "basic")
    if not _holds_only(letters, allowed):
        letters = decompose(_tidied(letters), "basic")
    if not _holds_only(letters, allowed):
        raise _refusal(name, letters, allowed, english, korean)
    return letters


def read_spelled(value: object) -> str:
    """Return a spelling as basic letters and wildcards."""
    english, korean = "Hangul letters and ?, like ㅌㅗ?ㄱㅣ", "ㅌㅗ?ㄱㅣ처럼 자모와 ?만"
    return _basic_letters("spelled", value, LETTERS + ANY, english, korean)


def read_tiles(value: object) -> str:
    """Return tiles as basic letters, repeats included."""
    english, korean = "Hangul letters, like ㄱㄴㅁㅏㅏㅣ", "ㄱㄴㅁㅏㅏㅣ처럼 자모만"
    return _basic_letters("tiles", value, LETTERS, english, korean)


def read_syllables(name: str, value: object) -> str:
    """Return a prefix or a suffix, cleaned as a word is. It may be empty."""
    if not isinstance(value, str):
        raise WrongType(
            f"{name} must be a string, not {quote(value)}",
            f"{name} 값은 문자열이어야 해요: {quote(value)}",
        )
    syllables = clean(value)
    if not all(map(is_syllable, syllables)):
        raise RaonError(
            f"{name} must be whole Hangul syllables, not {quote(value)}; "
            "single letters go in initials or spelled",
            f"{name} 값은 온전한 한글 글자여야 해요: {quote(value)}. "
            "낱자는 initials나 spelled에 써 주세요",
        )
    return syllables
