"""Finding the answer in a chat message."""

import re
import unicodedata
from dataclasses import dataclass

from raon.hangul.arguments import read_text
from raon.hangul.letters import put_together, take_apart
from raon.hangul.particles import without_particles
from raon.hangul.words import is_word, without_ignorables
from raon.judge.readings import readings
from raon.lexicon import Index, Lexicon, index_of
from raon.lexicon.entries import UNRATED
from raon.lexicon.pos import NOUN, Pos, read_pos

MAX_MESSAGE = 500  # Characters. A longer message is no answer.
_EVERYDAY = 2  # Up to this familiarity, one word is as likely an answer as another.
_FAMILIAR = 3  # Any adult knows a word of this familiarity.

_ANNOUNCEMENTS = ("정답", "정답은", "답", "답은")

# Words that surround an answer without being one: pronouns, interjections and hedges. They count as
# chatter under particles too, as in 나도 and 정답은.
_CHATTER = frozenset(
    """
    나 난 내 너 넌 네 니 저 전 제 우리 저희 너희 누구 뭐 어디 왜 여기 거기 저기 그
    이거 이건 이게 이것 그거 그건 그게 그것 저거 저건 저게 저것 거 것
    아 아이고 아하 앗 야 어 엥 예 오 오오 와 우와 음 으음 흠 응 자 헐 넵 그래 오케이
    혹시 아마 설마 역시 그럼 그러면 그냥 일단 당연히 진짜 정말 잠깐 다시 듯 해요
    정답 답 생각에 생각엔 생각은 이번엔
    """.split()
)
# The starts of the verbs that offer an answer: 고양이 맞죠, 고양이 아닌가, 고양이로 할게요.
_OFFERING_VERBS = tuple("맞 아니 아닌 아닐 아냐 같 어때 어떤 어떨 할게 할래 하겠 갈게".split())

# The starts of endings that follow a verb's stem and also look like particles: 먹은, 보고, 가니.
_VERB_ENDINGS = tuple("은는을고다나니네냐며면자지죠던든거겠구군잖라시세")

_NOT_SAID = re.compile(r"@\w+|[ㅋㅎㅠㅜ]+|ㄷㄷ+")  # Mentions, laughter and tears.
_TOKEN = re.compile(r"[^\W_]+")
_SYLLABLE = re.compile("[가-힣]")
_BEFORE_LAUGHTER = re.compile("(?![엌녘읔읗])[가-힣](?=[ㅋㅎ])")  # Real words end in those four.


def _without_laughter(found: re.Match[str]) -> str:
    """Remove a final ㅋ or ㅎ that belongs to the laughter after the word.

    Someone who types 고양이 and then ㅋㅋㅋ gets 고양잌ㅋㅋ, because the keyboard joins the first
    ㅋ to 이.
    """
    initial, medial, final = take_apart(found[0])
    return put_together(initial, medial) if final in ("ㅋ", "ㅎ") else found[0]


def _tokens(text: str) -> list[str]:
    """Return the words of a message that have a Hangul syllable."""
    text = unicodedata.normalize("NFC", without_ignorables(text))
    text = _NOT_SAID.sub(" ", _BEFORE_LAUGHTER.sub(_without_laughter, text))
    return [token for token in _TOKEN.findall(text) if _SYLLABLE.search(token)]


@dataclass
class _Finder:
    """The options of one call, and whether the message began with 정답."""

    index: Index
    lenient: bool
    pos: tuple[str, ...]
    is_announced: bool

    def listed_familiarity(self, word: str, parts: tuple[str, ...]) -> int | None:
        """Return the word's best familiarity as one of these parts of speech, or None."""
        listings = [self.index.find_as(word, part) for part in parts]
        return min([each.familiarity for each in listings if each], default=None)

    def familiarity(self, word: str) -> int | None:
        """Return the familiarity of a word that counts under the options, or None."""
        familiarity = self.listed_familiarity(word, self.pos)
        if familiarity in (None, UNRATED) and self.lenient and NOUN in self.pos:
            found = [reading.listing.familiarity for reading in readings(word, self.index)]
            return min(found, default=familiarity)
        return familiarity

    def word_in(self, token: str) -> str | None:
        """Return the listed word or chatter word in a token, without its particles; or None.

        A familiar word and few particles are preferred, and then the longer word: 말이요 is 말 and
        not 말이, but 종이요 is 종이 and not 종.
        """
        if not is_word(token):
            return None
        found = []
        for word, particles in [(token, 0), *without_particles(token)]:
            familiarity = 1 if word in _CHATTER else self.familiarity(word)
            if familiarity and (
                self.is_announced or self.is_likely(token, word, particles, familiarity)
            ):
                # Each particle counts as one level rarer, and a word with no particle as one level
                # more familiar. So 지적도 is read as one word, and not as 지적 + 도.
                ending = min(particles, len(token) - len(word)) or -1
                rarity = max(familiarity, _EVERYDAY) + ending
                found.append((rarity, -len(word), word))
        return min(found)[-1] if found else None

    def is_likely(self, token: str, word: str, particles: int, familiarity: int) -> bool:
        """Return True if `token` is probably `word` and its particles, and not a verb form.

        Nearly any one or two syllables are listed as some rare noun, but whoever types 하다 or 가고
        means the verb.
        """
        if word in _CHATTER:
            return True
        if not particles:
            if familiarity < UNRATED:
                return True
            other_parts = tuple(part for part in self.pos if part != NOUN)
            if self.listed_familiarity(word, other_parts):
                return True
        if familiarity == UNRATED and len(word) < 3 and particles != 1:
            return False
        if len(word) == 1 and familiarity >= _FAMILIAR:
            return False
        # If the token is a rated noun and particles, ignore verb stems that are shorter than the
        # noun: 대지를 is 대지 + 를, and not a form of 대다.
        shortest_stem = len(word) if particles and familiarity < UNRATED else 1
        as_verb = self.familiarity_as_verb(token, shortest_stem)
        is_plain_noun = len(word) > 1 and familiarity <= _FAMILIAR
        return as_verb is None or familiarity < as_verb + is_plain_noun

    def familiarity_as_verb(self, token: str, shortest_stem: int) -> int | None:
        """Return the familiarity of the verb or adjective that a token may be a form of, if any."""
        found = [
            self.listed_familiarity(token[:at] + "다", ("verb", "adjective"))
            for at in range(shortest_stem, len(token))
            if token.startswith(_VERB_ENDINGS, at)
        ]
        return min(filter(None, found), default=None)

    def answer(self, tokens: list[str]) -> str | None:
        """Return the word that the tokens of a message give as an answer, or None."""
        said = tokens[1:] if self.is_announced else tokens
        whole = "".join(said)
        is_familiar = is_word(whole) and (self.familiarity(whole) or UNRATED) <= _FAMILIAR
        # 오 징 어 is one word spelled out, but 아 사자 is not the word 아사자.
        if is_familiar and len(said) in (1, len(whole)):
            return whole
        while len(said) > 1 and self.is_chatter(said[0]):
            said = said[1:]
        while len(said) > 1 and self.is_chatter(said[-1]):
            said = said[:-1]
        word = self.word_in("".join(dict.fromkeys(said)))  # An answer may be said twice.
        if word and word not in _CHATTER:
            return word
        return whole if is_familiar else None

    def is_chatter(self, token: str) -> bool:
        """Say whether a token may stand beside an answer."""
        word = self.word_in(token)
        return word in _CHATTER if word else token.startswith(_OFFERING_VERBS)


def extract(
    text: str, *, lexicon: Lexicon | None = None, lenient: bool = False, pos: Pos = NOUN
) -> str | None:
    """Return the word that a chat message gives as its answer, or None if it gives none.

    `extract("정답 고양이요!! ㅋㅋ")` is "고양이". Particles, forms of 이다, punctuation, emoji,
    laughter and hedges such as 혹시 are left off. Text that is a familiar word as it stands comes
    back whole. A message that says more than one word, or has over 500 characters, gives None.

    Args:
        text: The message.
        lexicon: The words to look for; by default, the shipped ones.
        lenient: Also find what lenient judging accepts. The word comes back as it was spelled.
        pos: The parts of speech to look for, as in `check`.
    """
    text, index, parts = read_text(text), index_of(lexicon), read_pos(pos)
    tokens = _tokens(text) if len(text) <= MAX_MESSAGE else []
    is_announced = len(tokens) > 1 and tokens[0] in _ANNOUNCEMENTS
    return _Finder(index, bool(lenient), parts, is_announced).answer(tokens)
