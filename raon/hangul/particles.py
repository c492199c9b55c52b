"""Korean particles (조사), many of which change with the sound before them.

One table serves both directions: `attach` adds a particle, and `without_particles` removes them.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from raon.errors import RaonError, quote
from raon.hangul.arguments import read_text
from raon.hangul.letters import CONSONANTS, FINALS, FIRST_SYLLABLE, is_syllable
from raon.hangul.words import is_word


class Particle(NamedTuple):
    """A particle's two forms, which may be the same, and its place in a chain such as 에서만은."""

    after_final: str
    after_vowel: str
    place: int

    def form_after(self, final: str) -> str:
        """Return the form that follows this final consonant. `final` is "" after a vowel."""
        like_a_vowel = _LIKE_A_VOWEL.get(self.after_final[0])
        return self.after_vowel if final in ("", like_a_vowel) else self.after_final

    def undecided(self) -> str:
        """Return both forms, as they are written after an unknown sound: 은(는), (으)로."""
        if self.after_final == self.after_vowel:
            return self.after_final
        if self.after_final[1:] == self.after_vowel:
            return f"({self.after_final[0]}){self.after_vowel}"
        return f"{self.after_final}({self.after_vowel})"


# The order of particles in a chain. Inner particles come first, and there may be several (에서 +
# 만). Then comes one outer particle (은) or one form of 이다 (인데), and then a last particle (요).
_INNER, _OUTER, _COPULA, _LAST = range(4)
_SUFFIX = 4  # 률 is no particle, but it changes as one does, so `attach` takes it.
_NEXT_PLACE = {_INNER: _INNER, _OUTER: _LAST, _COPULA: _LAST, _LAST: _SUFFIX}

# "은/는" gives the form after a final and then the form after a vowel. "(이)나" is 이나/나.
_TABLE = {
    _INNER: """
        과/와 (으)로 (으)로서 (으)로써 (이)랑 같이 까지 께 께서 대로 더러 들 마다 마저 만 만큼 밖에
        보다 부터 뿐 에 에게 에게서 에다 에다가 에서 조차 처럼 치고 하고 한테 한테서
    """,
    _OUTER: """
        은/는 이/가 을/를 도 두 의 엔 에선 (으)론 (이)나 (이)나마 (이)든 (이)든가 (이)든지
        (이)라도 (이)라야 (이)란 (이)야말로
    """,
    # The vocative particles (민수야, 지민아) are here too. 아/야 is listed before (이)야, so
    # `attach` takes a bare 야 for the vocative.
    _COPULA: """
        아/야 (이)시여 (이)여 (이)야 (이)거나 (이)거든 (이)겠다 (이)겠죠 (이)겠지 (이)고 (이)구나
        (이)군 (이)네 (이)냐 (이)니 (이)니까 (이)다 (이)던 (이)라 (이)라고 (이)라고도 (이)라는
        (이)라니 (이)라니까 (이)라면 (이)라서 (이)랍니다 (이)래 (이)며 (이)면 (이)므로 (이)자
        (이)잖아 (이)죠 (이)지 (이)지만 이에요/예요 이어서/여서 이어도/여도 이어야/여야 이었고/였고
        이었나/였나 이었네/였네 이었는데/였는데 이었다/였다 이었던/였던 이었습니다/였습니다
        이었어/였어 이었으나/였으나 이었으며/였으며 이었지/였지 이었지만/였지만
        인 인가 인데 인듯 인지 일걸 일까 일듯 일지 임 입니 입니까 입니다
    """,
    _LAST: "(이)요 커녕",
    _SUFFIX: "률/율",
}

# Exceptions, by a particle's first syllable. After ㄹ, 으로 takes the form that it has after a
# vowel (서울로), and so does 률 after ㄴ (환율).
_LIKE_A_VOWEL = {"으": "ㄹ", "률": "ㄴ"}


def _both_forms(written: str) -> tuple[str, str]:
    """Return the two forms that 은/는, 은(는), 은(는)커녕 or (으)로 stands for."""
    if bracketed := re.fullmatch(r"(\w*)\((\w+)\)(\w*)", written):
        start, inside, rest = bracketed.groups()
        return (start + rest, inside + rest) if start else (inside + rest, rest)
    first, slash, second = written.partition("/")
    return first, second if slash else first


_PARTICLES = [
    Particle(*_both_forms(written), place)
    for place, row in _TABLE.items()
    for written in row.split()
]
_BY_FORM: dict[str, list[Particle]] = {}
for _particle in _PARTICLES:
    for _form in dict.fromkeys(_particle[:2]):
        _BY_FORM.setdefault(_form, []).append(_particle)

# The first syllable and the last two of every particle. Most words have no particle, and these sets
# show that quickly.
_STARTS = frozenset(form[0] for form in _BY_FORM)
_ENDS = frozenset(form[-2:] for form in _BY_FORM)
_MOST_IN_A_CHAIN = 4  # 친구들에게만은


def without_particles(word: str) -> list[tuple[str, int]]:
    """Return each way to read a word as a stem and particles, the longest stem first.

    Each comes with its number of particles: 수박에는 gives (수박에, 1) and (수박, 2). A form of
    이다 counts as two, since it is 이 and an ending.
    """
    found = []
    if (word[-1:] in _ENDS or word[-2:] in _ENDS) and is_word(word):
        for at in range(len(word) - 1, 0, -1):
            if word[at] in _STARTS and (count := _count_particles(_final(word[at - 1]), word[at:])):
                found.append((word[:at], count))
    return found


def _final(syllable: str) -> str:
    return FINALS[(ord(syllable) - FIRST_SYLLABLE) % len(FINALS)]


@lru_cache(maxsize=4096)
def _count_particles(
    final: str, ending: str, first_place: int = _INNER, most: int = _MOST_IN_A_CHAIN
) -> int | None:
    """Return how many particles make up an ending, or None if it is not a chain of particles.

    The first must agree with the final before it, and each other with the particle before it. After
    the ㄱ of 수박, 에서는 gives 2 and 는 gives None. The ending is whole syllables.
    """
    if not ending:
        return 0
    for size in range(len(ending) if most else 0, 0, -1):
        form, rest = ending[:size], ending[size:]
        for particle in _BY_FORM.get(form, ()):
            if first_place <= particle.place < _SUFFIX and _agrees(particle, form, final):
                next_place = _NEXT_PLACE[particle.place]
                more = _count_particles(_final(form[-1]), rest, next_place, most - 1)
                if more is not None:
                    return more + (2 if particle.place == _COPULA else 1)
    return None


def _agrees(particle: Particle, form: str, final: str) -> bool:
    """Say whether this form can follow a final. People also write 사과이다 and 수박요."""
    keeps_its_vowel = form == particle.after_final and len(form) > 1 and form[0] == "이"
    return keeps_its_vowel or form in ("요", particle.form_after(final))


# The last syllable of each digit and capital letter, as it is read out: 3 is 삼, and L is 엘.
_READ_OUT = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True)) | dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ%",
        "이비씨디이프지치이이이엘엠엔오피큐알스티유이유스이트트",
        strict=True,
    )
)
_SILENT_MARKS = ".,!?:;…‥·。、'\"`~*_>！？．，～"
_BRACKETS = {")": "(", "）": "（", "]": "["}
_LONGEST_READ = 200  # Only this many characters at the end of a word are looked at.


def _last_spoken(word: str) -> str:
    """Return the last character that is read out: 과 of ‘사과’!, and 박 of 수박(西瓜)."""
    text = unicodedata.normalize("NFC", word[-_LONGEST_READ:])
    while text := text.rstrip():
        last, category = text[-1], unicodedata.category(text[-1])
        before = text.rpartition(_BRACKETS[last])[0] if last in _BRACKETS else ""
        # Brackets after a word hold a note on it. In "영화 [괴물]" they hold a title.
        if any(map(str.isalnum, before)) and not (last == "]" and before[-1].isspace()):
            text = before
        elif last in _SILENT_MARKS or category in ("Pe", "Pf"):
            text = text[:-1]
        else:
            return last
    return ""


def _last_final(word: str) -> str | None:
    """Return the final that the word ends in when read out: empty if none, None if unknown."""
    last = _last_spoken(word)
    last = _READ_OUT.get(last, last)
    if is_syllable(last):
        return _final(last)
    # A lone consonant is read by its name, which ends in that consonant: ㄴ is 니은.
    return last if last and last in CONSONANTS else None


def _split_first(chain: str) -> tuple[Particle, str] | None:
    """Return the first particle of a chain such as 으로부터, and the rest of the chain."""
    for size in range(min(len(chain), _LONGEST_READ), 0, -1):
        form, rest = chain[:size], chain[size:]
        for particle in _BY_FORM.get(form, ()):
            never_changes = particle.after_final == particle.after_vowel
            if not rest or never_changes:
                return particle, rest
            if is_word(rest) and _count_particles(_final(form[-1]), rest):
                return particle, rest
    return None


def _read_particle(written: str) -> tuple[Particle, str]:
    """Split the argument of `attach` into its first particle and the rest: 으로 and 부터.

    The argument may give one form (으로부터) or both ((으)로부터).
    """
    forms = _both_forms(written)
    for form in forms:
        if split := _split_first(form):
            particle, rest = split
            if {particle.after_final + rest, particle.after_vowel + rest}.issuperset(forms):
                return split
    raise RaonError(
        f"{quote(written)} is not a particle that raon knows; write one like 은, 은(는) or 으로/로",
        f"모르는 조사예요: {quote(written)}. '은', '은(는)', '으로/로'처럼 써 주세요",
    )


def attach(word: str, particle: str) -> str:
    """Add a particle in the form that the word's last sound asks for: 사과는, 수박은, 서울로.

    Give either form or both: 은, 는, 은(는) or 은/는. A particle that never changes, such as 의, is
    added as it is, and one that is not known raises RaonError.

    Closing quotes, punctuation and a note in brackets are passed over: ‘사과’를, 수박(西瓜)은. A
    digit, a capital or a lone consonant is read out in Korean: CPU는. After anything else both
    forms are written: Tom은(는), Tom(으)로.
    """
    word = read_text(word)
    first, rest = _read_particle(unicodedata.normalize("NFC", read_text(particle)))
    if (final := _last_final(word)) is not None:
        return word + first.form_after(final) + rest
    return word + first.undecided() + rest
