"""Guessing the word that was meant, from the mistakes that people make."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from raon.hangul.keyboard import compose, retype
from raon.hangul.letters import (
    FINALS,
    INITIALS,
    VOWELS,
    is_syllable,
    neighbours,
    put_together,
    take_apart,
)
from raon.hangul.words import is_word
from raon.lexicon import Index
from raon.lexicon.entries import UNRATED

_LONGEST = 12  # Beyond this many syllables a near miss is a coincidence.

# What each thing counts against a guess. A step of familiarity counts 1.
_SAME_SOUND = 1
_CLOSE_SOUND = 2
_WRONG_KEY = 4
_ANY_LETTER = 6
_OFF_THE_CARD = 4


def _pairs(groups: str, cost: int) -> dict[tuple[str, str], int]:
    """Give a cost to mixing up any two letters of a group. "-" is the lack of a final."""
    letters = ([letter.strip("-") for letter in group] for group in groups.split())
    return {(a, b): cost for group in letters for a, b in permutations(group, 2)}


# For the initial, the medial and the final. "-ㅅ" is 사이시옷.
_BY_EAR = (
    _pairs("ㄱㅋ ㄷㅌ ㅂㅍ ㅈㅊ ㄴㄹ ㄹㅇ ㅍㅎ ㄲㅋ", _CLOSE_SOUND)
    | _pairs("ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ", _SAME_SOUND),
    _pairs("ㅕㅔ ㅓㅗ ㅗㅜ ㅜㅡ ㅏㅑ ㅓㅕ ㅗㅛ ㅜㅠ ㅢㅡ ㅟㅣ ㅘㅏ", _CLOSE_SOUND)
    | _pairs("ㅐㅔ ㅒㅖ ㅔㅖ ㅙㅚㅞ ㅢㅣ", _SAME_SOUND),
    _pairs("ㄴㅇ ㄴㅁ", _CLOSE_SOUND)
    | _pairs("-ㅅ ㄱㄲㅋㄳㄺ ㄷㅅㅆㅈㅊㅌㅎ ㅂㅍㅄㄼㄿ ㄴㄵㄶ ㄹㄺㄼㄽㄾㅀ ㅁㄻ", _SAME_SOUND),
)
_KEY_ROWS = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_NEXT_KEYS = {row[at : at + 2][::step] for row in _KEY_ROWS for at in range(9) for step in (1, -1)}

_neighbours = cache(neighbours)
_Guess = tuple[str, int]  # A spelling, and what its mistakes cost.


@cache
def _alike(syllable: str) -> dict[str, int]:
    """Return the syllables that people write for this one by ear, with their costs."""
    letters, found = take_apart(syllable), {}
    for place, choices in enumerate((INITIALS, VOWELS, FINALS)):
        for other in choices:
            if cost := _BY_EAR[place].get((letters[place], other)):
                changed = [*letters[:place], other, *letters[place + 1 :]]
                found[put_together(*changed)] = cost
    return found


def _twice_by_ear(word: str) -> dict[str, int]:
    """Return the word with any two syllables changed by ear, and the cost of each."""
    guesses = {}
    for first, second in combinations(range(len(word)), 2):
        start, middle, end = word[:first], word[first + 1 : second], word[second + 1 :]
        for one, cost in _alike(word[first]).items():
            for two, more in _alike(word[second]).items():
                guesses[f"{start}{one}{middle}{two}{end}"] = cost + more
    return guesses


def _carried_across(word: str) -> Iterator[str]:
    """Yield the word with a consonant moved to the syllable before or after, as it sounds."""
    for at in range(len(word) - 1):
        (initial, medial, final), after = take_apart(word[at]), take_apart(word[at + 1])
        if not final and after[0] in FINALS and after[0] != "ㅇ":  # 어름 for 얼음
            pair = put_together(initial, medial, after[0]) + put_together("ㅇ", *after[1:])
        elif after[0] == "ㅇ" and final in tuple(INITIALS):  # 쓸에기 for 쓰레기
            pair = put_together(initial, medial) + put_together(final, *after[1:])
        else:
            continue
        yield word[:at] + pair + word[at + 2 :]


def _one_letter_away(word: str) -> list[str]:
    guesses = []
    for at, character in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        if is_syllable(character):
            guesses += [f"{before}{changed}{after}" for changed in _neighbours(character)]
        else:  # A loose letter is one too many, or lacks its partner.
            guesses.append(before + after)
            if character in INITIALS:
                guesses += [before + put_together(character, vowel) + after for vowel in VOWELS]
            else:
                guesses += [compose(before + initial + character + after) for initial in INITIALS]
    return guesses


def _cost_of_one_letter(typed: str, meant: str) -> int:
    if not is_word(typed):
        return _WRONG_KEY
    wrong, right = next((a, b) for a, b in zip(typed, meant, strict=True) if a != b)
    letters = zip(take_apart(wrong), take_apart(right), strict=True)
    # A final that is missed or added is one key wrong too.
    is_next_key = any(a + b in _NEXT_KEYS or bool(a) != bool(b) for a, b in letters)
    return _alike(wrong).get(right, _WRONG_KEY if is_next_key else _ANY_LETTER)


def _listed_guesses(word: str, index: Index) -> Iterator[_Guess]:
    for meant in index.listed(_one_letter_away(word)):
        yield meant, _cost_of_one_letter(word, meant)
    if is_word(word):
        costs = _twice_by_ear(word) | dict.fromkeys(_carried_across(word), _SAME_SOUND)
        yield from ((meant, costs[meant]) for meant in index.listed(costs))


def suggest(word: str, index: Index, topics: tuple[str, ...]) -> str | None:
    """Guess at a word that the lexicon lacks, preferring one on these topics.

    It is never a vulgar word, and it is an unrated one only if a list names the slip.
    """
    if not 0 < len(word) <= 5 * _LONGEST:
        return None
    # A phone capitalises the first key, and Caps Lock all of them.
    typed = [retype(word), retype(word.lower())] if word.isascii() else [compose(word)]
    for spelling in filter(is_word, typed):
        meant = index.misspellings.get(spelling) or index.spellings.get(spelling) or spelling
        if listing := index.find(meant):
            is_unrated_guess = meant == spelling and listing.familiarity == UNRATED
            return None if listing.vulgar or is_unrated_guess else meant

    loose = [character for character in typed[0] if not is_syllable(character)]
    if word.isascii() or len(typed[0]) > _LONGEST or len(loose) > 1:
        return None
    if loose and not ("ㄱ" <= loose[0] <= "ㅣ" and len(typed[0]) > 1):
        return None
    ranked = []
    for meant, cost in _listed_guesses(typed[0], index):
        if (listing := index.find(meant)) and not listing.vulgar and listing.familiarity < UNRATED:
            is_off_the_card = bool(topics) and set(topics).isdisjoint(listing.topics)
            ranked.append(
                (cost + listing.familiarity + _OFF_THE_CARD * is_off_the_card, cost, meant)
            )
    return min(ranked)[-1] if ranked else None
