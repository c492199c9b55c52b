"""Telling the name of a topic from the other short things that stand beside words."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from raon.lexicon import index_of
from raon.wordlists.grammar import is_description, is_noun, is_part_of_speech, is_sentence

REGISTERS = frozenset("방언 북한어 옛말 지역어".split())
STANDARD = "일반어"
ANY_REGISTER = re.compile("|".join([STANDARD, *sorted(REGISTERS)]))
UNITS = frozenset("단어 어휘 구 관용구 속담 문법‧표현".split())

# Nouns that are usual names of topics, beside the shipped topics and their aliases.
_KINDS = frozenset(
    "공룡 포켓몬 캐릭터 만화 동화 드라마 게임 노래 가수 배우 연예인 아이돌 인물 사람 장소 "
    "물건 사물 자연 생활 일상 사회 문화 경제 예술 계절 요일 숫자 생선 고기 곡식 곡물 야채 "
    "요리 반찬 과자 디저트 가축 벌레 스포츠 신체 국가 지역 지명 브랜드 과목 교육 건강 쇼핑 "
    "취향 행동 동작 상태 개념 기타 식생활 의생활 주생활".split()
)
_ENGLISH_KIND = re.compile(
    "(?:movie|celebrity|celebritie|place|location|object|job|sport|brand|character|singer|actor"
    "|idol|people|drama|game|song|anime|nature)s?",
    re.IGNORECASE,
)
_KIND_ENDING = re.compile(
    ".(?:용품|도구|기구|수단|기관|시설|제품|이름|종류|부위|생물|관련|것들)$|..류$"
)
_LESSON = re.compile(
    r"(?:lesson|unit|day|week|chapter|ch)[\W_]*(?:[\d\-.]+|i+|[ⅠⅡ])"
    r"|제?\s*[\d\-]+\s*(?:과|단원|주차?|일차?|회차?|교시|차시|장|월)(?:\s.*)?",
    re.IGNORECASE,
)
_LEVEL = re.compile(
    r"[초중고상하]급?|[A-F][12+]?|[ⅠⅡ]|쉬움|보통|어려움|기초|기본|심화|입문|필수|(?:저|중|고)학년|초등|중등|고등"
    r"|easy|normal|medium|hard|basic|beginner|elementary|intermediate|advanced|common|rare"
    r"|(?:topik|토픽|level|lv|레벨)[\W_]*(?:[\d\-.]+|i+|[ⅠⅡ])급?"
    rf"|제?\s*[\d\-]+\s*(?:급|단계|학년|학기|글자|음절)(?:\s.*)?|{_LESSON.pattern}",
    re.IGNORECASE,
)
_MARK = re.compile(
    r"[OXYNTF○×◯△]|예|네|아니[오요]|완료|미완료|통과|맞음|틀림|확인|있음|없음|yes|no|true|false|checked|done"
    r"|고유어|한자어|외래어|혼종어|순우리말|[월화수목금토일]요일|[ㄱ-ㅣ\s.]+"
    r"|[a-z_]*(?:answer|solution|guess|valid|allowed|accepted)[a-z_]*",  # A Wordle's two lists.
    re.IGNORECASE,
)
_TURN = re.compile(
    r"제? ?\d+ ?[가-힣]{1,4}(?: .*)?|[월화수목금토일](?:요일)?|[ㄱ-ㅎA-Z]|고유어|한자어|외래어"
)
_GROUP = re.compile("(?:.[반팀]|모둠|글자|째 ?[주날]| 낱말| 단어)$")
_TITLE = re.compile(
    r"단어|낱말|어휘|목록|리스트|받아쓰기|급수표|학습지|제시어|[0-9]\s*(?:학년|학기|단원|주차|급)"
    r"|(?:이번|다음|지난) ?[주달]|우리 ?반|오늘의"
    r"|\s(?:모음|정리|이름|종류|명사|용어|우리말|숙제|과제|퀴즈|카드)$"
)
_ABOUT_THE_LIST = re.compile(
    "시트|전체|전부|원본|사본|복사|정답|문제|자료|데이터|통합|요약|최종|수정|추가|백업|연습"
)
_NOTES = re.compile(
    "안내문?|설명서?|사용법|목차|(?:학생 ?)?명단|출처|readme|about|notes|instructions",
    re.IGNORECASE,
)
_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\ufe0f\u200d]")
_FAMILIAR = 2
_PERSON = re.compile("[김이박최정강조윤장임한오서신권황안송류홍]..")
_NAME = re.compile(r"[가-힣]+(?:[ ·ㆍ/&]+[가-힣]+){0,3}")


@cache
def _cards() -> dict[str, str]:
    cards = {}
    for topic in index_of(None).topics:
        english = topic.english.removeprefix("the ")
        singular = re.sub("ies$", "y", english).removesuffix("s")
        for name in (singular, english + "s", english, *topic.aliases, topic.name):
            cards[name.replace(" ", "").replace("colour", "color")] = topic.name
    return cards


def card_named(text: str) -> str | None:
    """Return the shipped topic that text names, in Korean or English."""
    text = _EMOJI.sub("", text)
    return _cards().get(text.lower().replace(" ", "").replace("colour", "color") or "?")


@lru_cache(maxsize=4096)
def is_topic_name(text: str) -> bool:
    """Return True if text is a usual name for a group of words: 과일, 공룡, 바다 동물."""
    if card_named(text) or _ENGLISH_KIND.fullmatch(text):
        return True
    last = re.split("[ ·ㆍ/]", text)[-1]
    return is_label(text) and bool(last in _KINDS or card_named(last) or _KIND_ENDING.search(text))


def is_label(text: str) -> bool:
    """Return True if Korean text could be a topic: short, and no level, mark or part of speech."""
    text = _EMOJI.sub("", text).strip()
    tokens = text.split()
    return bool(_NAME.fullmatch(text)) and not (
        is_level(text)
        or is_mark(text)
        or (len(text) > 1 and is_part_of_speech(text))
        or is_sentence(tokens)
        or is_description(tokens)
    )


def is_level(text: str) -> bool:
    """Return True if text is a level or a lesson: 초급, B, 3과."""
    return _LEVEL.fullmatch(text) is not None


def is_lesson(text: str) -> bool:
    """Return True for a numbered lesson, such as 3과 or Week 2."""
    return _LESSON.fullmatch(text) is not None


def are_a_series(names: list[str]) -> bool:
    """Return True for names in a series: 1주차 and 2주차, 월 and 화, or 햇님반 and 달님반."""
    if len(set(names)) < 2:
        return False
    if is_level(names[0]) and re.search("[0-9]", names[0]):
        return True
    turns = [
        name
        for name in names
        if is_level(name) or _TURN.fullmatch(name) or (_GROUP.search(name) and not is_noun(name))
    ]
    return turns == names or 2 * sum(len(turn) > 1 for turn in turns) > len(names)


def is_mark(text: str) -> bool:
    """Return True if text is a tick, a weekday, a word's origin or its initials."""
    return _MARK.fullmatch(text) is not None


def is_title(text: str) -> bool:
    """Return True if text has a word that is common in titles, such as 단어 or 3학년."""
    return _TITLE.search(text) is not None


def is_person(text: str) -> bool:
    """Return True if text looks like a pupil's name."""
    return _PERSON.fullmatch(text) is not None and not is_noun(text)


def may_head_a_topic(name: str) -> bool:
    """Return True if the name of a sheet or a section is the topic of its words."""
    if is_topic_name(name):
        return True
    return (
        len(name) > 1
        and is_label(name)
        and not (is_title(name) or is_person(name) or _ABOUT_THE_LIST.search(name))
    )


def is_sheet_of_notes(name: str) -> bool:
    """Return True if a sheet's name says that it is about the list, and no part of it."""
    return _NOTES.fullmatch(name.strip()) is not None


def topics_of(word: str) -> set[str]:
    """Return the shipped topics of a word."""
    listing = index_of(None).find(word)
    return set(listing.topics if listing else ())


def is_everyday(text: str) -> bool:
    """Return True if text is a familiar noun, or two of them joined, as 우리동네 is."""

    def is_familiar(word: str) -> bool:
        listing = index_of(None).find(word)
        return listing is not None and 0 < listing.familiarity <= _FAMILIAR

    word = text.replace(" ", "")
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    if is_noun(word):
        return is_familiar(word)
    return any(all(map(is_familiar, pair)) for pair in halves)


def fit(pairs: Iterable[tuple[str, str]]) -> float:
    """Return 1 if all (word, topic) pairs fit, -1 if none does, and 0 if the lexicon cannot say."""
    judged = [
        card in topics
        for word, name in pairs
        if (card := card_named(name)) and word != card and (topics := topics_of(word))
    ]
    return 2 * sum(judged) / len(judged) - 1 if judged else 0


def are_peers(words: list[str]) -> bool:
    """Return True if several words are all on one shipped topic, as 사과, 포도 and 수박 are."""
    return len(words) > 1 and bool(set.intersection(*map(topics_of, words)))


def stands_out(head: str, words: list[str]) -> bool:
    """Return True if a word is unlike those under it: 마법 above 척수골, or 새콤이 above 사과."""
    words = words[:4]
    if is_everyday(head) and len(words) > 1 and not any(map(is_everyday, words)):
        return True
    return are_peers(words) and not are_peers([head, *words])
