"""Deciding on each word that a list offers, and keeping the summary."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from raon.hangul import count_matches
from raon.hangul.words import clean
from raon.lexicon import index_of
from raon.lexicon.entries import Entry, as_label, is_topic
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


class Sieve:
    """Takes the words that the user asked for, and gives each their `topic`."""

    def __init__(
        self, summary: Summary, pos: Iterable[str], nonstandard: bool, topic: str | None
    ) -> None:
        self.summary = summary
        self.nonstandard = nonstandard
        self._wanted = frozenset[str]().union(*map(parts_of_speech, pos))
        self._topics = () if topic is None else (topic,)
        self._shipped = index_of(None)

    def fault(self, word: Word, facts: Facts) -> str | None:
        """Return why a word is left out, if it is."""
        if word.fault:
            return word.fault
        if (facts.pos or word.pos or facts.unit) and "all" not in self._wanted:
            unit, given = clean(facts.unit), parts_of_speech(facts.pos or word.pos)
            if given == {NO_PART} and (unit == "구" or (not unit and _SPACED.search(word.text))):
                given = frozenset([NOUN])  # A term of several words, such as 인공^지능.
            if unit not in ("", "단어", "어휘", "구"):
                return "phrase"
            if given and not given & self._wanted:
                return "part_of_speech"
        if facts.registers and not self.nonstandard and REGISTERS.issuperset(facts.registers):
            return "nonstandard"
        return None if all(map(is_topic, facts.topics)) else "bad_topic"

    def take(self, source: str, word: Word, facts: Facts) -> Entry:
        """Return the entry for a word that has no fault."""
        summary, text = self.summary, word.word
        topics, meaning = facts.topics + self._topics, facts.meaning or word.gloss
        summary.taken += 1
        first = summary.first_words.setdefault(source, [])
        if len(first) < EXAMPLES:
            first.append({"word": text, "topics": list(topics), "meaning": meaning})
        if self._shipped.find(text) is None:
            summary.doubt("unknown", text)
        if count_matches(text, _ON_DICE) < _TO_SCORE:
            summary.doubt("never_score", text)
        return Entry(text, as_label(topics), meaning=meaning)
