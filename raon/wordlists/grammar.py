"""Parts of speech as lists write them, and telling a name from a description or a sentence."""

import re
import unicodedata
from functools import lru_cache

from raon.lexicon import index_of

NOUN = "명사"
NO_PART = "품사없음"
_SPELLINGS = {
    NOUN: "명 고 고유명사 일반명사 보통명사 명사구 이름씨 noun nouns propernoun commonnoun n nng "
    "nnp propn",
    "동사": "동 자동사 타동사 verb verbs actionverb v vi vt vv",
    "형용사": "형 adjective adjectives descriptiveverb adj a va",
    "부사": "부 adverb adverbs adv ad mag maj",
    "대명사": "대 pronoun pron np",
    "수사": "수 numeral number num nr",
    "관형사": "관 determiner det mm",
    "감탄사": "감 interjection interj intj ic",
    "조사": "조 josa particle postposition jks jkc jkg jko jkb jx jc",
    "의존명사": "의 boundnoun dependentnoun counter nnb",
    "보조용언": "보 보조동사 보조형용사 auxiliaryverb aux vx",
    "접사": "접 접두사 접미사 affix prefix suffix xpn xsn xsv xsa xr",
    "접속사": "접속부사 conjunction conj",
    "어미": "ending ep ef ec etm etn",
    "표현": "불 줄어든말 준말 관용구 속담 phrase expression idiom",
    NO_PART: "구",
}
_PARTS = {form: part for part, forms in _SPELLINGS.items() for form in (part, *forms.split())}
_BETWEEN_PARTS = re.compile(r"[,;/|·‧ㆍ∙•「」\[\]()\n]")
_NOT_A_LETTER = re.compile(r"[\W_\dⅠ-ⅿ]")

_SENTENCE_END = re.compile("[다요까죠오]$")
_PARTICLE = re.compile("(?<=.)(?:에서|에게|으로|처럼|부터|까지|보다|[을를이가은는에로도와과나])$")
_MODIFIER = re.compile("(?:[는은운한던된린쁜른큰진긴난간란얀든힌인온할될쓸고게며서]|[있없]는)$")
_BOUND_NOUNS = frozenset("것 곳 때 데 따위".split())


@lru_cache(maxsize=256)
def parts_of_speech(cell: str) -> frozenset[str]:
    """Return each part of speech in a cell such as 「1」명사 「2」부사, by its Korean name."""
    text = unicodedata.normalize("NFC", cell[:200]).lower()
    names = (_NOT_A_LETTER.sub("", name) for name in _BETWEEN_PARTS.split(text))
    return frozenset(_PARTS.get(name, name) for name in names if name)


def is_part_of_speech(text: str) -> bool:
    """Return True if text names parts of speech, and nothing else."""
    parts = parts_of_speech(text)
    return bool(parts) and parts <= _SPELLINGS.keys()


def is_noun(word: str) -> bool:
    """Return True if the shipped lexicon has a word."""
    return index_of(None).find(word) is not None


def is_sentence(tokens: list[str]) -> bool:
    """Return True if several words end as a sentence does."""
    return len(tokens) > 1 and bool(_SENTENCE_END.search(tokens[-1])) and not is_noun(tokens[-1])


def is_description(tokens: list[str]) -> bool:
    """Return True for words joined by grammar, as in 크고 둥근 과일 but not 된장 찌개."""
    return len(tokens) > 1 and (
        tokens[-1] in _BOUND_NOUNS
        or any(
            (_PARTICLE.search(token) or _MODIFIER.search(token)) and not is_noun(token)
            for token in tokens[:-1]
        )
    )


def is_prose(text: str) -> bool:
    """Return True if Hangul text is a description or a sentence, and not the name of something."""
    tokens = text.split()
    return (
        len(tokens) > 1
        and not is_noun("".join(tokens))
        and (len(tokens) > 3 or is_sentence(tokens) or is_description(tokens))
    )
