"""The Python twin of the C kernel, built on `str.translate` and regular expressions.

`import raon` may load this module, so `re` and `letters.Split` are imported only when needed.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

import raon.hangul.letters as letters
from raon.hangul.arguments import iterate_words, not_text, read_text
from raon.hangul.dice import Dice, read_dice, read_shared_dice
from raon.hangul.letters import (
    CONJOINING,
    CONSONANTS,
    FINALS,
    FIRST_SYLLABLE,
    INITIALS,
    LETTERS,
    SPLITS,
    TWO_KEYS,
    VOWELS,
    contained,
    is_syllable,
    put_together,
    spell,
    split_level,
)
from raon.hangul.syllable import Syllable, join_syllables, syllable_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from re import Match, Pattern

# A table for `str.translate`, indexed by code point. A list is quicker here than a dict.
_Translation = list[str | int]

_JOINED = {keys: letter for letter, keys in TWO_KEYS.items()}
_CLUSTERS = {letter: keys for letter, keys in TWO_KEYS.items() if letter in CONSONANTS}
_MEDIAL = "|".join([*(keys for keys in _JOINED if keys[0] in VOWELS), f"[{VOWELS}]"])
_FINAL = "|".join([*_CLUSTERS.values(), f"[{''.join(FINALS)}]"])

_DECOMPOSED = "[가-힣]?[\u1100-\u11ff]+"
# A consonant before a vowel starts the next syllable, and splits a cluster: ㄷㅏㄺㅣ is 달기.
_CLUSTER_BEFORE_VOWEL = f"[{''.join(_CLUSTERS)}](?=[{VOWELS}])"
_TYPED = f"([{INITIALS}])({_MEDIAL})(?:({_FINAL})(?![{VOWELS}]))?|({_MEDIAL})"

_spellings: dict[str, _Translation] = {}
_read_text_dice = lru_cache(maxsize=256)(read_dice)
_syllable_of = cache(syllable_of)


@cache
def _pattern(source: str) -> "Pattern[str]":
    import re

    return re.compile(source)


@cache
def _translation(expand: Callable[[str, int], str], level: int) -> _Translation:
    parts = {"": ""} | {letter: expand(letter, level) for letter in LETTERS}
    table: _Translation = list(range(FIRST_SYLLABLE))
    table += [parts[i] + parts[m] + parts[f] for i in INITIALS for m in VOWELS for f in FINALS]
    for code, letter in (*CONJOINING.items(), *zip(map(ord, LETTERS), LETTERS, strict=True)):
        table[code] = parts[letter]
    return table


@cache
def _to_initials() -> _Translation:
    return [*range(FIRST_SYLLABLE), *(i for i in INITIALS for _ in VOWELS for _ in FINALS)]


def _compose_run(run: "Match[str]") -> str:
    from unicodedata import normalize

    return normalize("NFC", run[0]).translate(CONJOINING)


def _whole_syllables(text: str) -> str:
    """Compose NFD Hangul, and leave every other script exactly as it is."""
    return _pattern(_DECOMPOSED).sub(_compose_run, read_text(text))


def _type_syllable(typed: "Match[str]") -> str:
    initial, medial, final, lone_vowel = (_JOINED.get(keys, keys) for keys in typed.groups(""))
    return lone_vowel or put_together(initial, medial, final)


def _faces(dice: Dice) -> str:
    return _read_text_dice(dice) if type(dice) is str and len(dice) < 64 else read_dice(dice)


def _contents(split: str) -> _Translation:
    return _translation(contained, SPLITS.index(split) if split in SPLITS else split_level(split))


def decompose(text: str, split: "letters.Split" = "none") -> str:
    """Write each syllable as its letters. Other characters pass through."""
    try:
        table = _spellings[split]
    except (KeyError, TypeError):
        table = _spellings[split] = _translation(spell, split_level(split))
    try:
        return str.translate(text, table)
    except TypeError:
        raise not_text(text) from None


def compose(text: str | Syllable | list[Syllable]) -> str:
    """Join letters into syllables as a two-set keyboard would, or write a `Syllable` or a list.

    Other characters pass through, and a whole syllable takes no more letters: 가ㄴ stays 가ㄴ.
    This undoes `decompose` at the levels "none" and "keys", unless the text had loose letters:
    a loose letter may join the syllable before it, so 좋아ㅋㅋ comes back as 좋앜ㅋ.
    """
    if not isinstance(text, str):
        return join_syllables(text)
    text = _whole_syllables(text)
    text = _pattern(_CLUSTER_BEFORE_VOWEL).sub(lambda found: _CLUSTERS[found[0]], text)
    return _pattern(_TYPED).sub(_type_syllable, text)


def initials(text: str) -> str:
    """Replace each syllable with its initial (초성). Other characters pass through."""
    return _whole_syllables(text).translate(_to_initials())


def syllables(text: str) -> list[Syllable]:
    """Return the letters of each syllable. Other characters are left out."""
    return [_syllable_of(c) for c in _whole_syllables(text) if is_syllable(c)]


def matched_jamo(word: str, dice: Dice, split: "letters.Split" = "basic") -> str:
    """Return the distinct dice letters that the word contains, in dice order."""
    contents, faces = _contents(split), _faces(dice)
    held = (word if type(word) is str else read_text(word)).translate(contents)
    return "".join([letter for letter in faces if letter in held])


def count_matches(word: str, dice: Dice, split: "letters.Split" = "basic") -> int:
    """Count the distinct dice letters that the word contains."""
    return len(matched_jamo(word, dice, split))


def count_many(words: Iterable[str], dice: Dice, split: "letters.Split" = "basic") -> list[int]:
    """Return `count_matches` for each word, reading the dice once. A bare string is one word."""
    contents = _contents(split)
    shared = frozenset(_faces(dice) if type(dice) is str else read_shared_dice(dice)).intersection
    return [
        len(shared((word if type(word) is str else read_text(word)).translate(contents)))
        for word in iterate_words(words)
    ]
