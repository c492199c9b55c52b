"""Marking answers, and adding up each pupil's points."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from raon import scoring
from raon.cli.classroom.answer_file import Answer
from raon.cli.classroom.questions import clue_for
from raon.cli.language import current, tr
from raon.errors import DiceError
from raon.hangul.dice import read_faces
from raon.hangul.kernel import initials
from raon.hangul.letters import INITIALS
from raon.hangul.words import clean
from raon.judge import check
from raon.judge.columns.row_judge import RowJudge
from raon.judge.options import DEFAULTS, Options
from raon.judge.refusals import refuse_row
from raon.lexicon import Lexicon, index_of
from raon.solver.find import find
from raon.verdict import Reason, Verdict

_RULINGS_KEPT = 65_536


class Mark(NamedTuple):
    """The ruling on one answer.

    Attributes:
        verdict: The judge's verdict. Marking may still refuse an accepted word, such as a repeat.
        reason: None, the value of a `Reason`, "wrong_initials" or "wrong_meaning".
        is_clue_unknown: Whether no word has the question's clue, so that it was not checked.
    """

    verdict: Verdict
    points: int
    reason: str | None = None
    explanation: str = ""
    suggestion: str | None = None
    is_clue_unknown: bool = False

    def refused(self, reason: str, explanation: str) -> "Mark":
        """Return this mark as a refusal."""
        return self._replace(points=0, reason=reason, explanation=explanation)

    def to_dict(self) -> dict[str, Any]:
        """Return `check`'s keys, as marking leaves them, and the points."""
        keys = self.verdict.to_dict() | {"ok": self.reason is None, "reason": self.reason}
        return keys | {"tokens": keys["tokens"] if keys["ok"] else 0, "points": self.points}


@dataclass
class Total:
    """One pupil's rows, those of them that were accepted, and their points."""

    answers: int = 0
    accepted: int = 0
    points: int = 0


def totals(marked: Iterable[tuple[Answer, Mark]]) -> dict[str | None, Total]:
    """Return each pupil's total, in the order in which the pupils first appear."""
    by_pupil: dict[str | None, Total] = defaultdict(Total)
    for answer, mark in marked:
        total = by_pupil[answer.pupil]
        total.answers += 1
        total.accepted += mark.reason is None
        total.points += mark.points
    return by_pupil


def _standard(verdict: Verdict) -> str:
    """Return an accepted word in its standard spelling: 돈까스 is the same answer as 돈가스."""
    return (verdict.suggestion if verdict.basis == "spelling" else None) or verdict.word


class Marker:
    """Marks answers by `check`, or by the scoring of a game mode such as "most-words"."""

    def __init__(
        self, mode: str | None, minimum: int, lexicon: Lexicon | None, options: Options
    ) -> None:
        self._mode, self._minimum, self._lexicon, self._options = mode, minimum, lexicon, options
        self._judge_row = RowJudge(self._judge, index_of(lexicon))
        # A class gives the same few answers to a question, and explaining a refusal is slow.
        self._rule = lru_cache(_RULINGS_KEPT)(self._rule_on)
        self._words_for = cache(self._words_with_clue)

    def _judge(self, word: str, dice: str | None, topic: str | None) -> Verdict:
        lexicon, options = self._lexicon, self._options
        match self._mode:
            case "most-jamo" if dice is not None:
                return scoring.most_jamo(word, dice, topic, lexicon=lexicon, **options)
            case "most-words" if dice is not None:
                return scoring.most_words(word, dice, topic, lexicon=lexicon, **options)
            case "most-dice" if dice is not None:
                return scoring.most_dice(word, dice, lexicon=lexicon, **options)
            case "take-cards" if dice is not None:
                return scoring.take_cards(word, dice, **options)
        return check(word, dice, topic, minimum=self._minimum, lexicon=lexicon, **options)

    def _words_with_clue(self, letters: str, clue: str) -> frozenset[str]:
        if not set(letters) <= set(INITIALS):
            return frozenset()
        pos = self._options.get("pos", DEFAULTS["pos"])
        words = find(initials=letters, vulgar=True, pos=pos, limit=None, lexicon=self._lexicon)
        verdicts = (self._judge(word, None, None) for word in words)
        return frozenset(v.word for v in verdicts if clean(clue_for(v)) == clean(clue))

    def _on_initials(self, mark: Mark, letters: str, clue: str) -> Mark:
        """For a 초성 question, also check that the word has these initials and fits the clue."""
        meant = self._words_for(letters, clue) if clue else frozenset()
        mark, word = mark._replace(is_clue_unknown=bool(clue) and not meant), mark.verdict.word
        if mark.reason is not None:
            return mark
        if initials(word) != letters:
            return mark.refused(
                "wrong_initials",
                tr(
                    f"The initials of {word} are {initials(word)}, not {letters}.",
                    f"초성이 달라요. 문제는 {letters}, {word}의 초성은 {initials(word)}.",
                ),
            )
        if meant and not meant & {word, _standard(mark.verdict)}:
            return mark.refused(
                "wrong_meaning",
                tr("The clue is for another word.", "초성은 맞지만 뜻이 다른 낱말이에요."),
            )
        return mark

    def _rule_on(self, word: str, dice: str | None, topic: str, letters: str, clue: str) -> Mark:
        try:
            letters = letters and read_faces(letters)
            verdict = self._judge_row(word, dice, topic or None)
        except DiceError:
            letters, verdict = "", refuse_row(word, Reason.BAD_DICE, letters)
        points = int(verdict.ok) if dice is None else verdict.tokens
        reason = verdict.reason and verdict.reason.value
        mark = Mark(verdict, points, reason, verdict.explain(current()), verdict.suggestion)
        return self._on_initials(mark, letters, clue) if letters else mark

    def mark_all(self, answers: Iterable[Answer], on_row: Callable[[], None]) -> Iterator[Mark]:
        """Yield the mark of each answer. A word scores only once for each pupil."""
        scored: set[tuple[str, str]] = set()
        for answer in answers:
            on_row()
            mark = self._rule(answer.word, answer.dice, answer.topic, answer.initials, answer.clue)
            if mark.reason is None and answer.pupil is not None:
                if (key := (answer.pupil, _standard(mark.verdict))) in scored:
                    again = tr(
                        "This pupil has already scored with this word.",
                        "앞에서 이미 점수를 받은 낱말이에요.",
                    )
                    mark = mark.refused(Reason.ALREADY_USED.value, again)
                scored.add(key)
            yield mark
