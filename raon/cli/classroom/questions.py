"""Setting questions on a lesson's words."""

from collections.abc import Callable, Mapping, Sequence
from itertools import compress
from random import Random
from typing import Any, NamedTuple

from raon.games.components import CONSONANT_DICE, VOWEL_DICE
from raon.hangul import matched_jamo
from raon.hangul.kernel import initials
from raon.hangul.letters import LETTERS
from raon.judge import check
from raon.judge.columns.verdicts import check_column
from raon.judge.options import DEFAULTS, Options
from raon.lexicon import Lexicon
from raon.rules import MOST_JAMO
from raon.verdict import Verdict

USUAL_COUNT = 10
_CONSONANTS = sorted(set("".join(CONSONANT_DICE)))
_VOWELS = sorted(set("".join(VOWEL_DICE)))
_ROLLS_TRIED = 12  # Rolls tried per question. The roll that covers the most new words is kept.


class Target(NamedTuple):
    """A word that a question may be built around, and the card to ask it on."""

    word: str
    topic: str | None


class Question(NamedTuple):
    """A roll, or else a word's initials and a clue. The fields are the keys of `--json`."""

    dice: str | None
    topic: str | None
    answers: tuple[str, ...]
    initials: str | None = None
    clue: str | None = None


def clue_for(verdict: Verdict) -> str:
    """Return a word's meaning with the word itself blanked out; "" if it has no meaning."""
    return (verdict.meaning or "").replace(verdict.word, "○" * len(verdict.word))


class Setter:
    """Sets questions whose answers `raon mark` accepts, given the same lexicon and options."""

    def __init__(self, chance: Random, minimum: int, lexicon: Lexicon, options: Options) -> None:
        self._chance, self._minimum = chance, minimum
        self._split = options.get("split", DEFAULTS["split"])
        self._terms: dict[str, Any] = {"minimum": minimum, "lexicon": lexicon, **options}

    def can_roll_for(self, target: Target) -> bool:
        """Say whether any roll has the word as an answer."""
        return check(target.word, LETTERS, target.topic, **self._terms).ok

    def _clue(self, target: Target) -> str:
        verdict = check(target.word, None, target.topic, **self._terms)
        return clue_for(verdict) if verdict.ok else ""

    def has_clue(self, target: Target) -> bool:
        """Say whether the word is accepted, and has a meaning that says more than the word."""
        return bool(self._clue(target).strip("○ "))

    def _roll_for(self, word: str) -> str:
        """Return consonant dice that a word matches. A word such as 아이 needs a vowel die too."""
        letters = list(matched_jamo(word, LETTERS, self._split))
        self._chance.shuffle(letters)
        letters.sort(key=lambda letter: (letter not in _CONSONANTS, letter not in _VOWELS))
        roll = letters[: self._minimum]
        others = [letter for letter in _CONSONANTS if letter not in roll]
        roll += self._chance.sample(others, max(MOST_JAMO.consonant_dice - len(roll), 0))
        return "".join(sorted(roll))

    def _rolled(self, target: Target, words: Sequence[str]) -> Question:
        roll = self._roll_for(target.word)
        accepted = check_column(words, roll, target.topic, **self._terms).ok
        return Question(roll, target.topic, tuple(compress(words, accepted)))

    def dice_questions(
        self,
        targets: Sequence[Target],
        words_on: Mapping[str | None, Sequence[str]],
        count: int | None,
        on_question: Callable[[int], None],
    ) -> list[Question]:
        """Return rolls chosen so that as many targets as possible are the answer to some roll.

        Each roll is built around a different target while any is left, so that a pupil can
        answer every question without repeating a word.

        Args:
            targets: Words for which `can_roll_for` holds.
            words_on: For each card, the words to look for answers among.
            count: How many questions. None means ten, or more if that covers all the targets.
            on_question: Called with the number of questions so far.
        """
        questions: list[Question] = []
        uncovered, waiting = {target.word for target in targets}, list[Target]()
        wanted = count or min(USUAL_COUNT, len(targets))
        while len(questions) < wanted or (count is None and uncovered):
            on_question(len(questions))
            waiting = waiting or self._chance.sample(targets, len(targets))
            target = next((each for each in waiting if each.word in uncovered), waiting[0])
            waiting.remove(target)
            tried = [self._rolled(target, words_on[target.topic]) for _ in range(_ROLLS_TRIED)]
            best = max(
                tried, key=lambda q: (q not in questions, len(uncovered.intersection(q.answers)))
            )
            questions.append(best)
            uncovered.difference_update(best.answers)
        return questions

    def initials_questions(self, targets: Sequence[Target], count: int | None) -> list[Question]:
        """Return a 초성 question on each of `count` targets, or on all. Each must have a clue."""
        asked: dict[tuple[str | None, str, str], list[str]] = {}
        for target in self._chance.sample(targets, len(targets)):
            key = target.topic, initials(target.word), self._clue(target)
            asked.setdefault(key, []).append(target.word)
        return [
            Question(None, topic, tuple(words), letters, clue)
            for (topic, letters, clue), words in asked.items()
        ][:count]
