"""Judging one row on its own dice and topic, where a bad cell is a refusal and not an error."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from raon.errors import DiceError
from raon.judge.columns.sources import is_missing
from raon.judge.refusals import refuse_row
from raon.lexicon import Index
from raon.verdict import Reason, Verdict

_TOPICS_KEPT = 4096


class RowJudge:
    """Calls a function such as `check` with a row's word, dice and topic.

    Missing dice or a missing topic reach the function as None. Unreadable dice are refused as
    `bad_dice`, and a topic that the lexicon lacks as `unknown_card`.
    """

    def __init__(self, judge: Callable[[Any, Any, str | None], Verdict], index: Index) -> None:
        self._judge = judge
        # Searching for an unknown name is slow, and a column repeats its mistakes.
        self._find_topic = lru_cache(_TOPICS_KEPT)(index.topics.find)

    def topic_named(self, cell: object) -> str | None:
        """Return the lexicon's name for the topic in a cell, or None if it has no such topic."""
        return self._find_topic(str.__str__(cell)) if isinstance(cell, str) else None

    def __call__(self, word: object, dice: object, topic: object) -> Verdict:
        card = self.topic_named(topic)
        try:
            verdict = self._judge(word, None if is_missing(dice) else dice, card)
        except DiceError:
            return refuse_row(word, Reason.BAD_DICE, dice)
        if card is None and not is_missing(topic):
            return refuse_row(word, Reason.UNKNOWN_CARD, topic)
        return verdict
