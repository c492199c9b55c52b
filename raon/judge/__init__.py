"""Judging a word against dice, a lexicon and a topic.

`terms.py` says what a word is judged on, and `refusals.py` judges it.
"""

from raon.judge.checking import check, check_many

__all__ = ["check", "check_many"]
