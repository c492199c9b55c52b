"""Deciding whether each word of a list is wanted, and making its entries."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from raon.hangul import count_matches
from raon.hangul.words import clean
from raon.lexicon import index_of
from raon.lexicon.entries import Entry, as_label, is_topic
from raon.lexicon.pos import KOREAN_NAMES, NOUNS_ONLY
from raon.wordlists.cells import Word
from raon.wordlists.grammar import NO_PART, NOUN, parts_of_speech
from raon.wordlists.labels import REGISTERS
from raon.wordlists.summary import EXAMPLES, Summary

_ON_DICE = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"
_SPACED = re.compile("[ ^]")
_TO_SCORE = 2  # The consonant dice that a word must match, in all the modes but one.


class Facts(NamedTuple):
    """What a list says beside a word. A word has a register for each of its senses."""

    topics: tuple[str, ...] = ()
    meaning: str = ""
    pos: str = ""
    unit: str = ""
    registers: tuple[str, ...] = ()
    is_slip: bool = False  # A dictionary lists it only to point to the right spelling.


_label = lru_cache(maxsize=4096)(as_label)


@lru_cache(maxsize=4096)
def _can_be_stored(topics: tuple[str, ...]) -> bool:
    return all(map(is_topic, topics))


@lru_cache(maxsize=256)
def _stored_parts(
    given: frozenset[str], wanted: frozenset[str], ends_in_da: bool
) -> tuple[str, ...]:
    """Return the parts of speech to store a word as, or () to leave the word out.

    `given` has the list's parts of speech for the word, and `wanted` those of --pos, in Korean.
    A wanted word is stored as a noun, so --pos 동사 makes 먹다 playable. If nouns are wanted,
    verbs, adjectives and adverbs are also kept as what they are, except bare stems such as 먹/VV.
    """
    is_wanted = not given or "all" in wanted or bool(given & wanted)
    kept = given if is_wanted or NOUN in wanted else frozenset()
    kept = kept - {NOUN} if ends_in_da else kept & {"부사"}
    return NOUNS_ONLY * is_wanted + tuple(p for p, name in KOREAN_NAMES.items() if name in kept)


class WordFilter:
    """Takes the words that the user asked for, gives each the user's `topic`, and counts them."""

    def __init__(
        self,
        summary: Summary,
        pos: Iterable[str] = (NOUN,),
        nonstandard: bool = False,
        topic: str | None = None,
    ) -> None:
        self.summary = summary
        self._nonstandard = nonstandard
        self._wanted = frozenset[str]().union(*map(parts_of_speech, pos))
        self._topics = () if topic is None else (topic,)
        self._shipped = index_of(None)

    def take(self, source: str, word: Word, facts: Facts) -> list[Entry] | str:
        """Return a word's entry for each of its parts of speech, or the reason to leave it out."""
        if word.fault or facts.is_slip:
            return word.fault or "misspelling"
        parts = NOUNS_ONLY
        if facts.pos or word.pos or facts.unit:
            unit, given = clean(facts.unit), parts_of_speech(facts.pos or word.pos)
            if given == {NO_PART} and (unit == "구" or (not unit and _SPACED.search(word.text))):
                given = frozenset([NOUN])  # A term of several words, such as 인공^지능.
            if unit not in ("", "단어", "어휘", "구") and "all" not in self._wanted:
                return "phrase"
            if not (parts := _stored_parts(given, self._wanted, word.word.endswith("다"))):
                return "part_of_speech"
        if facts.registers and not self._nonstandard and REGISTERS.issuperset(facts.registers):
            return "nonstandard"
        if not _can_be_stored(facts.topics):
            return "bad_topic"
        topics, meaning = facts.topics + self._topics, facts.meaning or word.gloss
        self._count(source, word.word, topics, meaning, parts[:1] == NOUNS_ONLY)
        entry = Entry(word.word, _label(topics), meaning=meaning)
        return [entry] if parts == NOUNS_ONLY else [entry._replace(pos=part) for part in parts]

    def _count(
        self, source: str, word: str, topics: tuple[str, ...], meaning: str, is_noun: bool
    ) -> None:
        summary = self.summary
        summary.taken += 1
        if not is_noun:
            summary.doubt("not_a_noun", word)
            return
        first = summary.first_words.setdefault(source, [])
        if len(first) < EXAMPLES:
            first.append({"word": word, "topics": list(topics), "meaning": meaning})
        if self._shipped.find(word) is None:
            summary.doubt("unknown", word)
        if count_matches(word, _ON_DICE) < _TO_SCORE:
            summary.doubt("never_score", word)
