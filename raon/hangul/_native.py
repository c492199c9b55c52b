"""The Python twin of the C kernel, built on `str.translate`."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from raon.hangul.dice import Dice, read_dice
from raon.hangul.letters import (
    CONJOINING,
    FINALS,
    FIRST_SYLLABLE,
    INITIALS,
    LETTERS,
    SPLITS,
    VOWELS,
    contained,
    spell,
    split_level,
)


@cache
def _table(expand: Callable[[str, int], str], level: int) -> list[str | int]:
    """Map every code point up to the last syllable; a list is quicker than a dict here."""
    parts = {"": ""} | {letter: expand(letter, level) for letter in LETTERS}
    table: list[str | int] = list(range(FIRST_SYLLABLE))
    table += [parts[i] + parts[m] + parts[f] for i in INITIALS for m in VOWELS for f in FINALS]
    for code, letter in (*CONJOINING.items(), *zip(map(ord, LETTERS), LETTERS, strict=True)):
        table[code] = parts[letter]
    return table


_spellings: dict[str, list[str | int]] = {}
_read_text_dice = lru_cache(maxsize=256)(read_dice)


def _letters(dice: Dice) -> str:
    return _read_text_dice(dice) if type(dice) is str and len(dice) < 64 else read_dice(dice)


def _contents(split: str) -> list[str | int]:
    return _table(contained, SPLITS.index(split) if split in SPLITS else split_level(split))


def decompose(text: str, split: str = "none") -> str:
    """Write each syllable as its letters. Other characters pass through."""
    try:
        table = _spellings[split]
    except (KeyError, TypeError):
        table = _spellings[split] = _table(spell, split_level(split))
    return str.translate(text, table)


def matched_jamo(word: str, dice: Dice, split: str = "basic") -> str:
    """Return the distinct dice letters that the word contains, in dice order."""
    table, letters = _contents(split), _letters(dice)
    held = str.translate(word, table)
    return "".join([letter for letter in letters if letter in held])


def count_matches(word: str, dice: Dice, split: str = "basic") -> int:
    """Count the distinct dice letters that the word contains."""
    return len(matched_jamo(word, dice, split))


def count_many(words: Iterable[str], dice: Dice, split: str = "basic") -> list[int]:
    """Return `count_matches` for each word, reading the dice once."""
    table, shared = _contents(split), frozenset(_letters(dice)).intersection
    return [len(shared(str.translate(word, table))) for word in words]
