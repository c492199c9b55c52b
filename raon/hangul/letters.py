"""The 51 modern letters, how they make syllables, and how compound ones split."""

from raon.errors import one_of

LETTERS = "".join(map(chr, range(ord("ㄱ"), ord("ㅣ") + 1)))
CONSONANTS = LETTERS[:30]
VOWELS = LETTERS[30:]
INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
FIRST_SYLLABLE = ord("가")

# The conjoining forms of the letters, which NFD text is made of.
CONJOINING = {
    start + offset: letter
    for start, letters in ((0x1100, INITIALS), (0x1161, VOWELS), (0x11A8, FINALS[1:]))
    for offset, letter in enumerate(letters)
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Split = Literal["none", "keys", "basic"]
else:

    def __getattr__(name: str) -> object:
        """Make `Split` on first use, since `typing` takes longer to import than raon."""
        if name != "Split":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from typing import Literal

        return Literal[SPLITS]


SPLITS: "tuple[Split, ...]" = ("none", "keys", "basic")


def _parts(table: str) -> dict[str, str]:
    return {entry[0]: entry[1:] for entry in table.split()}


# Each entry is a compound letter and then its parts. These take two keys to type.
TWO_KEYS = _parts(
    "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ "
    "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ"
)
_ONE_KEY = _parts("ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ")


def split_level(split: object) -> int:
    """Return 0, 1 or 2 for "none", "keys" or "basic"."""
    return SPLITS.index(one_of("split", split, SPLITS))


def spell(letter: str, level: int) -> str:
    """Write a letter as its parts at one split level: ㅙ is ㅗㅐ at level 1, and ㅗㅏㅣ at 2."""
    for parts in (TWO_KEYS, _ONE_KEY)[:level]:
        letter = "".join(parts.get(part, part) for part in letter)
    return letter


def contained(letter: str, level: int) -> str:
    """Return the dice letters that a letter matches: at level 2, ㅙ matches ㅙㅗㅐㅏㅣ."""
    return "".join(dict.fromkeys("".join(spell(letter, step) for step in range(level + 1))))


def is_syllable(character: str) -> bool:
    """Say whether one character is a whole modern syllable."""
    return "가" <= character <= "힣"


def take_apart(syllable: str) -> tuple[str, str, str]:
    """Return the initial, medial and final of a syllable. The final may be empty."""
    rest, final = divmod(ord(syllable) - FIRST_SYLLABLE, len(FINALS))
    initial, medial = divmod(rest, len(VOWELS))
    return INITIALS[initial], VOWELS[medial], FINALS[final]


def put_together(initial: str, medial: str, final: str = "") -> str:
    """Return the syllable of these letters."""
    rest = INITIALS.index(initial) * len(VOWELS) + VOWELS.index(medial)
    return chr(FIRST_SYLLABLE + rest * len(FINALS) + FINALS.index(final))


def neighbours(syllable: str) -> str:
    """Return the syllables that differ from this one in its initial, medial or final alone."""
    code, step, found = ord(syllable), 1, ""
    for choices in (len(FINALS), len(VOWELS), len(INITIALS)):
        first = code - (code - FIRST_SYLLABLE) // step % choices * step
        found += "".join(map(chr, range(first, first + choices * step, step)))
        step *= choices
    return found.replace(syllable, "")
