"""The mistakes that people make in typing a Korean word, and the cost of each one.

The higher a guess's cost, the lower suggest.py ranks it. Every mistake is an edit of keystrokes, so
one may move a syllable boundary: 당므 is 다음 with two keys swapped.
"""

from collections.abc import Iterator

from raon.hangul.letters import CONSONANTS, TWO_KEYS, VOWELS
from raon.lexicon.near.edits import EDGE, KEYS, Edit, Edits

# Costs, from the likeliest mistake to the least likely.
SAME_SOUND = 7  # 찌게 for 찌개, 궁물 for 국물
CLOSE_SOUND = 15  # 코키리 for 코끼리
MISSED_KEY = 16  # 고야이 for 고양이
SWAPPED_KEYS = 16  # 당므 for 다음
NEARBY_KEY = 21  # 고양리 for 고양이: a key was hit instead of its neighbour, or as well.
ANY_KEY = 22

_ROWS = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_SHIFTED = dict(zip("ㅂㅈㄷㄱㅅㅐㅔ", "ㅃㅉㄸㄲㅆㅒㅖ", strict=True))
_CONSONANTS = "".join(key for key in KEYS if key in CONSONANTS)
_VOWELS = "".join(key for key in KEYS if key in VOWELS)

# How to recognise an initial, a medial or a final among keystrokes. Each pair holds the keys that
# may come just before such a letter, and the keys that may come just after it.
_INITIAL = (KEYS + EDGE, _VOWELS)
_MEDIAL = (_CONSONANTS, _CONSONANTS + EDGE)
_FINAL = (_VOWELS, _CONSONANTS + EDGE)

# Letters that sound alike. Any letter of a group may be typed for any other: ㅔ for ㅐ in 찌게. "-"
# stands for no final, as in 기대값 for 기댓값.
_BY_EAR = (
    (_INITIAL, SAME_SOUND, "ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ"),
    (_INITIAL, CLOSE_SOUND, "ㄱㅋ ㄷㅌ ㅂㅍ ㅈㅊ ㄴㄹ ㄹㅇ ㅍㅎ ㄲㅋ"),
    (_MEDIAL, SAME_SOUND, "ㅐㅔ ㅕㅔ ㅒㅖ ㅔㅖ ㅙㅚㅞ ㅢㅣ"),
    (_MEDIAL, CLOSE_SOUND, "ㅓㅗ ㅗㅜ ㅜㅡ ㅏㅑ ㅓㅕ ㅗㅛ ㅜㅠ ㅢㅡ ㅟㅣ ㅘㅏ"),
    (_FINAL, SAME_SOUND, "-ㅅ ㄱㄲㅋㄳㄺ ㄷㅅㅆㅈㅊㅌㅎ ㅂㅍㅄㄼㄿ ㄴㄵㄶ ㄹㄺㄼㄽㄾㅀ ㅁㄻ"),
    (_FINAL, CLOSE_SOUND, "ㄴㅇ ㄴㅁ"),
)

# The sound changes of standard pronunciation, for a word that is written as it is said.
_STOPS = "ㄱㄲㅋㄷㅅㅆㅈㅊㅌㅂㅍ"
_SOUND_CHANGES = (
    Edit((), ("ㅇ",), SAME_SOUND, before=_VOWELS, after=_CONSONANTS),  # 어름 for 얼음
    Edit(("ㅇ",), (), SAME_SOUND, before=_VOWELS, after=_CONSONANTS),  # 쓸에기 for 쓰레기
    *(  # 학꾜 for 학교
        Edit((tense,), (plain,), SAME_SOUND, after=_STOPS, before=_VOWELS)
        for plain, tense in zip("ㄱㄷㅂㅅㅈ", "ㄲㄸㅃㅆㅉ", strict=True)
    ),
    *(  # 궁물 for 국물
        Edit((nasal,), (stops,), SAME_SOUND, after=_VOWELS, before="ㄴㅁ")
        for nasal, stops in (("ㅇ", "ㄱㄲㅋ"), ("ㄴ", "ㄷㅅㅈㅊㅌㅎ"), ("ㅁ", "ㅂㅍ"))
    ),
    *(  # 추카 for 축하
        Edit((aspirated,), (stops, "ㅎ"), SAME_SOUND, before=_VOWELS)
        for aspirated, stops in (("ㅋ", "ㄱ"), ("ㅌ", "ㄷㅅㅈㅊㅌ"), ("ㅍ", "ㅂ"), ("ㅊ", "ㅈ"))
    ),
    Edit(("ㄴ",), ("ㄹ",), SAME_SOUND, after="ㅇㅁ", before=_VOWELS),  # 종노 for 종로
    Edit(("ㄹ",), ("ㄴ",), SAME_SOUND, before="ㄹ"),  # 날로 for 난로
    Edit(("ㄹ",), ("ㄴ",), SAME_SOUND, after="ㄹ"),  # 설랄 for 설날
    Edit(("ㅈ",), ("ㄷ", "ㅇ"), SAME_SOUND, before="ㅣ"),  # 해도지 for 해돋이
    Edit(("ㅊ",), ("ㅌ", "ㅇ"), SAME_SOUND, before="ㅣ"),  # 피부치 for 피붙이
    Edit(("ㄴ",), ("ㅇ",), SAME_SOUND, after="ㄴㅁㅇ", before="ㅣㅑㅕㅛㅠ"),  # 솜니불 for 솜이불
    Edit((), ("ㅎ",), SAME_SOUND, after="ㄴㄹㅁ", before=_VOWELS),  # 저놔 for 전화
)


def _keys_of(letter: str) -> tuple[str, ...]:
    return tuple(TWO_KEYS.get(letter, letter).strip("-"))


def _by_ear() -> Iterator[Edit]:
    for (after, before), cost, groups in _BY_EAR:
        for group in groups.split():
            letters = [_keys_of(letter) for letter in group]
            for typed in letters:
                others = [meant for meant in letters if meant != typed]
                # One edit with a choice of keys is quicker to search than an edit for each key.
                if choice := "".join(meant[0] for meant in others if len(meant) == 1):
                    others = [(choice,), *(meant for meant in others if len(meant) != 1)]
                yield from (Edit(typed, meant, cost, after, before) for meant in others)


def _by_hand() -> Iterator[Edit]:
    yield Edit((), (KEYS,), MISSED_KEY)
    yield Edit((KEYS,), (KEYS,), ANY_KEY)
    yield Edit((KEYS,), (), ANY_KEY)
    padded = ("", *_ROWS, "")
    for above, row, below in zip(padded, _ROWS, padded[2:], strict=False):
        for at, key in enumerate(row):
            # Each row lies half a key to the right of the row above it.
            left = max(at - 1, 0)
            near = above[at : at + 2] + row[left : at + 2] + below[left : at + 1]
            near += "".join(_SHIFTED.get(each, "") for each in near)
            typed = (key + _SHIFTED.get(key, ""),)
            yield Edit(typed, (near,), NEARBY_KEY)
            yield Edit(typed, (), NEARBY_KEY, after=near)
            yield Edit(typed, (), NEARBY_KEY, before=near)


MISTAKES = Edits([*_SOUND_CHANGES, *_by_ear(), *_by_hand()], SWAPPED_KEYS)
