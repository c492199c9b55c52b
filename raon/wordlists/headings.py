"""The roles that a column may have, and what its heading says about which it has."""

import re
from enum import Enum
from functools import lru_cache

from raon.lexicon.columns import Column
from raon.lexicon.entries import clean_topic
from raon.wordlists.cells import plain


class Role(Enum):
    """What a column holds. Its value is its name in a summary."""

    WORD = "words"
    TOPICS = "topics"
    MEANING = "meanings"
    PART_OF_SPEECH = "parts_of_speech"
    UNIT = "units"  # 단어, 구 or 속담, in a dictionary.
    REGISTER = "registers"  # 방언, 북한어 or 옛말.
    DETAIL = "details"  # One of an export's own columns.
    # Columns with the roles below are left out.
    NUMBER = "numbers"
    LEVEL = "levels"
    EXAMPLE = "sentences"
    SOUND = "pronunciations"
    ORIGIN = "origins"
    MARKUP = "markup"
    OTHER = "other"


Roles = dict[int, Role]  # By the number of the column, from 0.

# These can only head words.
_WORD_HEADINGS = frozenset(
    "단어 낱말 어휘 표제어 단어명 어휘명 제시어 word words headword vocabulary lemma".split()
)
_USUAL_WORD_HEADINGS = frozenset(
    "용어 한국어 한글 우리말 기본형 형태소 바른말 도구어 개념어 korean kor ko kr hangul hangeul "
    "term terms vocab noun nouns token morpheme wordlist 韩语 韓国語 单词 単語".split()
)
_HEADINGS = {
    Role.WORD: "정답 답 이름 명칭 국어 키워드 항목 명사 표현 앞면 answer answers name front "
    "keyword keywords entry item items expression text list",
    Role.TOPICS: "주제 분류 주제어 주제명 범주 의미범주 전문분야 분야 종류 갈래 카테고리 테마 묶음 "
    "대분류 중분류 소분류 topic topics category categories cat theme themes subject genre",
    Role.MEANING: "뜻 뜻풀이 의미 풀이 정의 설명 해설 해석 번역 영어 영문 중국어 일본어 베트남어 "
    "대역어 힌트 문제 뒷면 mean meaning meanings definition definitions def translation "
    "translations trans gloss english eng en back hint clue question description desc explanation "
    "chinese japanese vietnamese spanish french german russian indonesian thai zh ja jp vi es fr "
    "de ru 中文 汉语 意思 翻译 日本語 意味",
    Role.PART_OF_SPEECH: "품사 partofspeech pos wordclass wordtype",
    Role.UNIT: "구성단위 wordunit lexicalunit",
    Role.NUMBER: "번호 순번 연번 순위 순서 빈도 빈도수 횟수 점수 쪽 쪽수 글자수 날짜 no id guid "
    "uuid index idx num number rank count freq frequency score page length date",
    Role.LEVEL: "등급 급수 수준 난이도 단계 단원 학년 학기 주차 차시 과 레벨 level grade "
    "difficulty lesson unit chapter day week topik",
    Role.EXAMPLE: "예문 용례 예시 문장 보기 길잡이말 example examples sentence sentences sample "
    "usage",
    Role.SOUND: "발음 로마자 읽기 pronunciation romanization romanisation romanized roman romaja "
    "ipa reading",
    Role.ORIGIN: "한자 원어 어원 어종 hanja origin etymology",
    Role.MARKUP: "그림 사진 음성 소리 audio sound image img picture url link",
    Role.OTHER: "비고 메모 출처 확인 초성 유의어 비슷한말 반의어 반대말 관련어 활용 오답 금지어 "
    "틀린말 작성자 담당 학생 성명 주제및상황범주 note notes memo comment source synonym synonyms "
    "antonym antonyms related deck notetype author forbidden taboo",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split()}
_ROLES |= dict.fromkeys(_WORD_HEADINGS | _USUAL_WORD_HEADINGS, Role.WORD)
# These headings stand above many kinds of column, so the content decides.
_VAGUE = frozenset(
    "구분 유형 영역 그룹 태그 내용 type kind class group tag tags label value".split()
)
# In a heading of several words, such as word_id, the later role in this list wins.
_PRECEDENCE = [Role.WORD, Role.MEANING, Role.TOPICS, *list(Role)[3:]]
_EXPORTED = {column.value.replace(" ", ""): column for column in Column}
_NOISE = re.compile(r"\(.*\)|[\s_\-.:*#\d]")
_TOKEN = re.compile("[A-Z]?[a-z]+|[A-Z]+|[가-힣]+")
_LONGEST = 40


def key_of(heading: str) -> str:
    """Return a heading without its case, spacing, number or note in brackets."""
    return _NOISE.sub("", clean_topic(plain(heading[:80])).lower())


def heads_words(heading: str) -> bool:
    """Return True for a heading that can only stand above words, such as 단어."""
    return key_of(heading) in _WORD_HEADINGS


def heads_words_usually(heading: str) -> bool:
    """Return True for a heading such as 용어 or korean, but not for the vaguer 이름 or text."""
    return key_of(heading) in _WORD_HEADINGS | _USUAL_WORD_HEADINGS


def is_exact_heading(heading: str) -> bool:
    """Return True if a heading is a known one as a whole: answer is, and answerKeyword is not."""
    return key_of(heading) in _ROLES or key_of(heading) in _EXPORTED


def describes_words(heading: str) -> bool:
    """Return True for a heading such as 뜻, which shows that another column has words."""
    return key_of(heading) in ("뜻", "뜻풀이", "품사", "주제", "분류", "예문", "카테고리")


def exported_column(heading: str) -> Column | None:
    """Return the column of an export that has this heading."""
    return _EXPORTED.get(key_of(heading))


def is_heading(text: str) -> bool:
    """Return True if text is the usual name of some column."""
    return role_headed(text) is not None or key_of(text) in _VAGUE or text == "#"


@lru_cache(maxsize=1024)
def role_headed(heading: str) -> Role | None:
    """Return the role that a heading suggests."""
    if (key := key_of(heading)) in _ROLES:
        return _ROLES[key]
    if key in _EXPORTED:
        return Role.DETAIL
    tokens = [token.lower() for token in _TOKEN.findall(clean_topic(heading[:_LONGEST]))]
    if len(heading) > _LONGEST or len(tokens) > 3:
        return None
    if len(tokens) == 1 and len(key) > 3:  # 학습단어, 영어번역
        tokens = [key[-2:]] if key[:2] in _ROLES or key[-2:] in _WORD_HEADINGS else []
    roles = [_ROLES[token] for token in tokens if token in _ROLES]
    # In a Korean heading the last word decides: a column headed 의미 문형 does not hold meanings.
    is_told = 2 * len(roles) >= len(tokens) and key.isascii()
    if not roles or not (is_told or tokens[-1] in _ROLES):
        return None
    if Role.TOPICS in roles and Role.MEANING in roles:
        return Role.OTHER  # The topic's own translation or description.
    return max(roles, key=_PRECEDENCE.index)
